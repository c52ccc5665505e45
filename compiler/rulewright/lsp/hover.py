"""What is said of the place under the pointer, in Markdown: a name's type, or what an effect prints as.

**coins**: a counter, one for each player. It is a number.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from typing import Any

from rulewright.analysis import Analysis
from rulewright.check.builtins import FUNCTIONS
from rulewright.check.typing import describe_type
from rulewright.diagnostics import Symbol
from rulewright.link.context import with_article
from rulewright.link.linked import implied_modules
from rulewright.lsp.outline import CURSOR, Leaf, code_start, schemas_at
from rulewright.model.expressions import Variable
from rulewright.model.game import Game
from rulewright.model.nouns import Counter, Design, Entry, Field, Kind, Option, Zone
from rulewright.model.rules import Routine, Value
from rulewright.model.setup import Setup
from rulewright.model.walk import walk
from rulewright.validate.derived import DESIGN_SECTIONS
from rulewright.wording import LANGUAGES, Words, plain

_SEEN_BY = {"everyone": "everyone", "owner": "its owner", "others": "all but its owner", "nobody": "nobody"}


def describe_symbol(symbol: Symbol, analysis: Analysis) -> str:
    game = analysis.game
    entry = game and _find_entry(game, symbol.section, symbol.id)
    heading = f"**{_escape_markdown(symbol.id)}**"
    if game and symbol.section == "locals":
        return f"{heading}: {_escape_markdown(_type_of_local(symbol, game))}"
    if not game or not entry:
        return f"{heading}: {with_article(symbol.section.removesuffix('s'))}"
    what = entry.family if isinstance(entry, Design) else symbol.section.removesuffix("s")
    facts = _escape_markdown(", ".join([with_article(what), *_facts_about(entry)]))
    return "\n\n".join([f"{heading}: {facts}", *_wording_of(analysis, entry)])


def describe_leaf(leaf: Leaf, role: str, analysis: Analysis) -> str:
    """For a place that is no name of the pack: a key, a built-in function, or the rest of an effect."""
    text = leaf.text.replace(CURSOR, "")
    path = (*leaf.path, text) if leaf.is_key else leaf.path
    parts = []
    if code_start(leaf, role, analysis.linked):
        word = "".join(re.findall(rf"\w*{CURSOR}\w*", leaf.text)).replace(CURSOR, "")
        parts += [
            f"**{_escape_markdown(word)}**: {_escape_markdown(each.meaning)}"
            for each in FUNCTIONS.get(word, ())
        ]
    elif leaf.is_key:
        known = (each.get("properties", {}).get(text, {}) for each in schemas_at(leaf, role, analysis.linked))
        parts += [each["description"] for each in known if "description" in each][:1]
        if text != "effect":
            return "".join(parts)
    else:
        return ""
    return "\n\n".join(parts + _wording_at(path, leaf, analysis))


def _wording_at(path: Sequence[str], leaf: Leaf, analysis: Analysis) -> list[str]:
    """Of the entry that this path of keys leads into."""
    if not analysis.game or len(path) < 2:
        return []
    section = "designs" if path[0] in (*DESIGN_SECTIONS, "change") else path[0]
    entry = _find_entry(analysis.game, section, path[1])
    if not entry:
        return []
    modules = _module_of_change(analysis.game, path[1], leaf) if path[0] == "change" else frozenset()
    return _wording_of(analysis, entry, "".join(path[2:3]), modules)


def _find_entry(game: Game, section: str, id: str) -> Entry | None:
    if section in ("phases", "actions", "procedures"):
        return game.routines.get(id)
    entries: Any = getattr(game, section, None) or getattr(game.nouns, section, {})
    found: Entry | None = entries.get(id)
    return found


def _module_of_change(game: Game, design: str, leaf: Leaf) -> frozenset[str]:
    revisions = game.nouns.revisions.get(design, ())
    return next(
        (each.needs for each in revisions if each.span.place.line - 1 == leaf.first_line), frozenset()
    )


def _facts_about(entry: Entry) -> Iterator[str]:
    if isinstance(entry, Counter | Field | Option | Value):
        yield f"which is {describe_type(entry.type)}"
    if isinstance(entry, Counter) and entry.per:
        yield f"one for each {entry.per}"
    if isinstance(entry, Zone | Routine) and entry.per_player:
        yield "one for each player"
    if isinstance(entry, Zone) or (isinstance(entry, Counter) and entry.is_secret):
        yield f"seen by {_SEEN_BY[entry.visible]}"
    if isinstance(entry, Design) and entry.kind != entry.family:
        yield f"of the kind {entry.kind}"
    if isinstance(entry, Kind) and entry.lineage[1:]:
        yield f"of {entry.lineage[1]}"
    if isinstance(entry, Value | Routine):
        yield from (f"taking {each.name}, {describe_type(each.type)}" for each in entry.parameters)
    if entry.module and entry.module != entry.id:
        yield f"from the module {entry.module}"


def _type_of_local(symbol: Symbol, game: Game) -> str:
    """A use has it, if the checker got that far."""
    code = (*game.values.values(), *game.routines.values(), *game.rules.values(), *game.keywords.values())
    for node in walk(*code, *game.all_scripts()):
        if isinstance(node, Variable) and node.span.text == symbol.id and node.span.place in symbol.uses:
            return describe_type(node.type)
    return "a name within this entry"


def _wording_of(
    analysis: Analysis, entry: Entry, field: str = "", modules: frozenset[str] = frozenset()
) -> list[str]:
    """The entry's text. With `field`, also what that code says if the pack has a text of its own."""
    game, found = analysis.game, []
    assert game
    words = _words_with(game, entry.needs | modules)
    if isinstance(entry, Design):
        entry = words.designs.get(entry.id, entry)
    if field and not (isinstance(entry, Design) and field in entry.code):
        field = "effect"
    # With mistakes, the game may lack what the wording of this entry looks up.
    with suppress(LookupError) if analysis.failed else nullcontext():
        printed = plain(words.text(entry)) if field in ("", "effect") else ""
        derived = plain(words.derived(entry, field)) if field else printed
        if printed:
            found.append(f"Printed as:\n{_as_block_quote(printed)}")
        if derived and derived != printed:
            found.append(f"The code says:\n{_as_block_quote(derived)}")
    if found and analysis.failed:
        found.append("Lines with mistakes are left out.")
    return found


def _words_with(game: Game, modules: frozenset[str]) -> Words:
    on = implied_modules(game.nouns.modules, modules)
    setup = Setup(tuple(name for name in game.nouns.modules if name in on))
    return Words(game, setup, next((lang for lang in game.nouns.languages if lang in LANGUAGES), "en"))


def _as_block_quote(text: str) -> str:
    return "  \n".join(f"> {_escape_markdown(line)}" for line in text.splitlines())


def _escape_markdown(text: str) -> str:
    """A designer's text stays text. An `_` inside a word needs no escape, which some editors would show."""
    return re.sub(r"[\\`*\[\]<>&#|~]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
