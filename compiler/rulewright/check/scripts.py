"""Checks the code that designs and keywords carry."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulewright.check.authors import Author
from rulewright.check.blocks import LASTING, check_block, check_head
from rulewright.check.lasting.holders import bind_keyword
from rulewright.check.names import Names
from rulewright.check.usage import Usage
from rulewright.check.values import check_formula
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import Local
from rulewright.model.nouns import Design, Field, entry_parts
from rulewright.model.rules import Routine, Script
from rulewright.model.types import PIECE, Base, Type
from rulewright.parse import Sentence, parse_effect


@dataclass
class Variant:
    """One design's code for one field, as first written or as a module changed it."""

    design: Design
    field: Field
    needs: frozenset[str]
    author: Author
    played: list[Sentence]
    lasting: list[Sentence]


def split_lasting(sentences: list[Sentence]) -> tuple[list[Sentence], list[Sentence]]:
    """What happens when a card is played, and what lasts while it is in play."""
    played = [sentence for sentence in sentences if sentence.term.form not in LASTING]
    return played, [sentence for sentence in sentences if sentence.term.form in LASTING]


def parse_variants(names: Names) -> Iterator[Variant]:
    for original in names.nouns.designs.values():
        for name, versions in _versions_by_field(names, original).items():
            field = names.nouns.fields[name]
            for index, (needs, design) in enumerate(versions):
                code = design.code.get(name)
                sentences = names.parsed(parse_effect, code) if code and not field.computed else []
                later = tuple(needs for needs, _ in versions[index + 1 :])
                author = Author(
                    design, f"{design.family}s", design.needs | needs, Usage(sentences), design, later
                )
                yield Variant(design, field, needs, author, *split_lasting(sentences))


def _versions_by_field(names: Names, original: Design) -> dict[str, list[tuple[frozenset[str], Design]]]:
    """For each field with code, the design as first written and as each change to that field leaves it."""
    changes = [(each, each.design) for each in names.nouns.revisions.get(original.id, ()) if each.design]
    written = [original, *(design for _, design in changes)]
    versions = {name: [(frozenset[str](), original)] for design in written for name in design.code}
    for revision, design in changes:
        for name in versions.keys() & revision.changed:
            versions[name].append((revision.needs, design))
    return versions


def check_script(names: Names, variant: Variant) -> Script:
    design, field = variant.design, variant.field
    scope = names.scope(variant.author.needs, variant.author)
    code = design.code.get(field.id)
    span, player = code or design.span, scope.bound["player"]
    assert isinstance(player, Local)
    this = scope.bind("this", Type(Base.DESIGN if field.computed else Base.PIECE, (design.kind,)))
    script = Script(
        span=span, design=design.id, field=field.id, needs=variant.needs, player=player, this=this
    )
    if field.computed:
        with scope.reporting():
            return replace(script, formula=code and check_formula(scope, code, field.type))
        return script
    head, rest = check_head(scope, variant.played)
    return replace(
        script, head=head, body=check_block(scope, rest), with_blocks=_lines_with_blocks(variant.played)
    )


def _lines_with_blocks(sentences: list[Sentence]) -> frozenset[Span]:
    """The last line if it has a block, and so on into that block."""
    found = []
    while sentences and sentences[-1].block:
        found.append(sentences[-1].term.span)
        sentences = sentences[-1].block
    return frozenset(found)


def check_keyword(names: Names, draft: Draft, sentences: list[Sentence]) -> Routine:
    scope = names.scope(draft.entry.needs, Author.of_draft(draft, Usage(sentences)))
    player, this = scope.bound["player"], scope.bind("this", PIECE)
    assert isinstance(player, Local)
    with scope.reporting():
        bind_keyword(scope, draft, scope.local("this", draft.entry.span))
    body = check_block(scope, split_lasting(sentences)[0])
    return Routine(**entry_parts(draft.entry), role="keyword", player=player, parameters=(this,), body=body)
