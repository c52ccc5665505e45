"""Every number and comparison of a game, each changed by the smallest step.

One engine holds nearly all of them: each change is behind a test of the option `_mutant`. Only the figures
that lay out the table, such as counts and limits, need an engine of their own.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace

from rulewright.diagnostics import Place, Span
from rulewright.model.expressions import Conditional, Constant, FieldRef, Local, Operation, OptionRef
from rulewright.model.nouns import Field, Nouns, Option, Source
from rulewright.model.types import NUMBER, TRUTH, Type

SWITCH = "_mutant"
UNCHANGED = -1
FAMILIES = ("card", "tile", "board", "token")
# What each comparison becomes, and how to get that by changing its right side by 1.
INEQUALITIES = {"<": ("<=", "add"), "<=": ("<", "subtract"), ">": (">=", "subtract"), ">=": (">", "add")}


@dataclass(frozen=True)
class Mutant:
    rule: str
    status: str  # of its provenance, or "own"
    place: Place
    change: str  # the line as changed, or the field and its new value
    number: int | None = None  # the value of the switch; without one it needs an engine of its own
    nouns: Nouns | None = None  # with the change made, if it is to one figure of theirs


def status_of(entry, *keys):
    source = next((entry.sources[key] for key in keys if key in entry.sources), entry.source)
    return source.status if source else "own"


def all_designs(nouns):
    """Each design with the keys that were written for it there, or None for all."""
    yield from ((design, None) for design in nouns.designs.values())
    for revisions in nouns.revisions.values():
        yield from ((revision.design, revision.changed) for revision in revisions if revision.design)


class Mutator:
    """`game` is the given one with the switches in it, and `mutants` lists them."""

    def __init__(self, game, linked):
        self._written = game.nouns
        self._mutants = {}
        self._rewritten = {}
        self._authors = dict(_authors(linked))
        self._numeric = [f for f in game.nouns.fields.values() if f.type == NUMBER and not f.computed]
        parts = ("values", "routines", "scripts", "rules", "keywords", "listeners", "refills")
        code = {part: self._rewrite(getattr(game, part)) for part in parts}
        self.game = replace(game, nouns=self._nouns(game.nouns), **code)
        self.mutants = list(self._mutants.values())

    def _number(self, rule, status, place, change, nouns=None):
        """A line that was compiled in several places is still one mutant."""
        mutant = Mutant(rule, status, place, change, len(self._mutants) + 1, nouns)
        return self._mutants.setdefault((place, change), mutant).number

    # Code

    def _rewrite(self, node):
        if isinstance(node, Mapping):
            return {key: self._rewrite(value) for key, value in node.items()}
        if type(node) is tuple:
            return tuple(map(self._rewrite, node))
        if not is_dataclass(node) or isinstance(node, Local | Type | Source):
            return node
        if id(node) not in self._rewritten:
            parts = {part.name: self._rewrite(getattr(node, part.name)) for part in fields(node)}
            self._rewritten[id(node)] = self._switched(replace(node, **parts))
        return self._rewritten[id(node)]

    def _switched(self, node):
        match node:
            case FieldRef() if any(field.id == node.field for field in self._numeric):
                return _operation("add", node, _one_if(replace(node, field=_shadow(node.field))))
            case Operation(operator="copies", operands=(design,)):
                shadow = FieldRef(node.span, NUMBER, _shadow("count"), design, None)
                return _operation("add", node, _one_if(shadow))
            case Constant() if node.type == NUMBER and re.fullmatch(r"-?\d+", node.span.text):
                number = self._in_code(node.span, str(int(node.span.text) + 1))
                return _operation("add", node, _one_if(number)) if number else node
            case Operation(operator="less" | "at_most" | "greater" | "at_least", operands=(left, right)):
                if sign := _between(node, r"[<>]=?"):
                    written, shift = INEQUALITIES[sign.text]
                    if number := self._in_code(sign, written):
                        return replace(node, operands=(left, _operation(shift, right, _one_if(number))))
            case Operation(operator="equal" | "unequal"):
                word = _between(node, r"\bis(\s+not)?\b")
                if number := word and self._in_code(word, "is not" if word.text == "is" else "is"):
                    return _operation("unequal", node, _is_on(number), type=TRUTH)
        return node

    def _in_code(self, span, written):
        """The constant that switches this change on, unless it is in a scenario."""
        if id(span.origin) not in self._authors:
            return None
        text = span.origin.text
        line = text[: span.start].rpartition("\n")[2] + written + text[span.end :].partition("\n")[0]
        number = self._number(*self._authors[id(span.origin)], span.place, " ".join(line.split()))
        return Constant(span, NUMBER, number)

    # Fields: beside each is a shadow that holds the number of its mutant.

    def _nouns(self, nouns):
        switch = Option(id=SWITCH, span=nouns.about.span, type=NUMBER, default=UNCHANGED)
        shadows = {_shadow(field.id): replace(field, id=_shadow(field.id)) for field in self._numeric}
        shadows[_shadow("count")] = Field(id=_shadow("count"), span=switch.span, type=NUMBER, kinds=FAMILIES)
        return replace(
            nouns,
            options={**nouns.options, SWITCH: switch},
            fields={**nouns.fields, **shadows},
            designs={name: self._shadowed(design) for name, design in nouns.designs.items()},
            revisions={name: tuple(map(self._revision, own)) for name, own in nouns.revisions.items()},
        )

    def _revision(self, revision):
        changed = [
            key for key in ("count", *(field.id for field in self._numeric)) if key in revision.changed
        ]
        design = revision.design and self._shadowed(revision.design)
        return replace(revision, design=design, changed=(*revision.changed, *map(_shadow, changed)))

    def _shadowed(self, design):
        numeric = [field for field in self._numeric if field.id in design.fields]
        shadows = {_shadow(field.id): self._numbers_of(design, field) for field in numeric}
        if "count" in design.spans and not design.starts_in:
            more = design.count + 1
            shadows[_shadow("count")] = self._in_design(design, "count", f"count: {more}", count=more)
        return replace(design, fields={**design.fields, **shadows})

    def _numbers_of(self, design, field):
        """0 is left alone where nobody wrote it."""
        name, value = field.id, design.fields[field.id]
        if field.by:
            return {
                key: n
                and self._in_design(
                    design,
                    name,
                    f"{name} {key}: {n + 1}",
                    fields={**design.fields, name: {**value, key: n + 1}},
                )
                for key, n in value.items()
            }
        if name in design.spans:
            return self._in_design(
                design, name, f"{name}: {value + 1}", fields={**design.fields, name: value + 1}
            )
        alike = (
            d for d, _ in all_designs(self._written) if d.fields.get(name) == value and name not in d.spans
        )
        kind = self._written.kinds[next(alike).kind]
        return value and self._number(
            kind.id, status_of(kind, name), kind.span.place, f"default {name}: {value + 1}"
        )

    def _in_design(self, design, key, change, **parts):
        nouns = replace(self._written, designs={**self._written.designs, design.id: replace(design, **parts)})
        place = design.spans.get(key, design.span).place
        return self._number(design.id, status_of(design, key), place, change, nouns)


def layout_mutants(nouns):
    """The counts of starting pieces, limits, starts, defaults and lists of numbers."""
    keys = {
        "designs": ["count"],
        "counters": ["start", "min", "max"],
        "zones": ["capacity"],
        "options": ["default"],
    }
    for section, names in keys.items():
        entries = getattr(nouns, section)
        for entry in entries.values():
            for key, change, parts in _layout_changes(entry, names):
                span = getattr(entry, "spans", {}).get(key, entry.span)
                mutated = replace(nouns, **{section: {**entries, entry.id: replace(entry, **parts)}})
                yield Mutant(entry.id, status_of(entry, key), span.place, change, nouns=mutated)


def _layout_changes(entry, names):
    for key in names:
        value = getattr(entry, key)
        is_written = key in entry.spans and entry.starts_in if key == "count" else value != 0
        if type(value) is int and is_written:
            yield key, f"{key}: {value + 1}", {key: value + 1}
    for key, value in getattr(entry, "fields", {}).items():
        for index, item in enumerate(value) if isinstance(value, tuple) else ():
            if type(item) is int:
                items = (*value[:index], item + 1, *value[index + 1 :])
                yield key, f"{key}: {list(items)}", {"fields": {**entry.fields, key: items}}


def _authors(linked):
    """For each text of code, the id that it was written under and its status."""
    for draft in linked.drafts:
        if draft.code:
            yield id(draft.code.origin), (draft.entry.id, status_of(draft.entry, "effect", "is"))
    for design, _ in all_designs(linked.nouns):
        for name, code in design.code.items():
            yield id(code.origin), (design.id, status_of(design, name))


def _between(comparison, pattern):
    """Where its sign was written, if it was. The sides of `card is heat` both span all of it."""
    left, right = (operand.span for operand in comparison.operands)
    origin, start, end = comparison.span
    search = re.compile(pattern).search
    found = search(origin.text, left.end, right.start) or search(origin.text, start, end)
    return found and Span(origin, *found.span())


def _shadow(field):
    return f"{SWITCH}_{field}"


def _operation(operator, *operands, type=NUMBER):
    return Operation(operands[0].span, type, operator, operands)


def _is_on(number):
    return _operation("equal", OptionRef(number.span, NUMBER, SWITCH), number, type=TRUTH)


def _one_if(number):
    span = number.span
    return Conditional(span, NUMBER, _is_on(number), Constant(span, NUMBER, 1), Constant(span, NUMBER, 0))
