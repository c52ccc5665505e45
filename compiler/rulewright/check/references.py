"""What a name means, alone or applied to arguments."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from rulewright.check import builtins, maps, places
from rulewright.check.errors import CheckError
from rulewright.check.hints import slip_in_binding, unknown_name
from rulewright.check.names import Noun
from rulewright.check.scope import Scope
from rulewright.check.typing import convert, describe_type, fit
from rulewright.diagnostics import Span
from rulewright.diagnostics.names import NameSection
from rulewright.link.linked import Draft
from rulewright.model.building import operation
from rulewright.model.expressions import (
    Constant,
    CounterRef,
    Expr,
    FieldRef,
    FormulaRef,
    OptionRef,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.geometry import frame_size
from rulewright.model.nouns import Counter, Entry, Field, Option, Zone
from rulewright.model.types import CELL, DESIGN, MODULE, NUMBER, PLAYER, REGION, Base, Type, list_of
from rulewright.parse import Term

# Arguments are checked late, once the type that is wanted can settle what a bare name means.
Argument = Callable[[Type | None], Expr]

# One thing that a name could mean, and the section that defines it unless it is built in.
Meaning = tuple[NameSection | None, Callable[[], Expr]]

_CELLS = re.compile(r"[a-z][1-9]\d*( [a-z][1-9]\d*)*")
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SEAT = re.compile(r"seat_([1-9]\d*)")


def resolve_name(scope: Scope, name: Term, wanted: Type | None) -> Expr:
    """The first meaning of a bare name that fits, or else its first meaning."""
    if name.text in scope.bound and (wanted is None or scope.bound[name.text] is None):
        return _index_meaning(scope, name, "locals", scope.local(name.text, name.span))
    first = None
    error = None
    for section, meaning in _meanings_of(scope, name, wanted):
        try:
            expr = meaning()
        except CheckError as found:
            error = error or found
            continue
        if wanted is None or convert(scope, expr, wanted):
            return _index_meaning(scope, name, section, expr)
        first = first or (section, expr)
    if first and not error:
        return _index_meaning(scope, name, *first)
    raise slip_in_binding(scope, name.text, name.span) or error or unknown_name(scope, name, wanted)


def _index_meaning(scope: Scope, name: Term, section: NameSection | None, meaning: Expr) -> Expr:
    if section == "locals":
        scope.index_local(name.text, name.span)
    elif section:
        scope.names.index.use(section, name.text, name.span)
    return meaning


def apply_name(
    scope: Scope, name: Term, arguments: list[Argument], span: Span, player: Expr | None = None
) -> Expr:
    """`name of x` or `name(x, y)`: the pack's own meaning if it works, else the built-in one."""
    error = None
    if thing := scope.names.things.get(name.text):
        try:
            expr = refer_to(scope, thing, name.span, arguments, span, player)
            if not (name.text == "cells" and _has_footprint(scope, arguments[0](None).type)):
                return _index_meaning(scope, name, "values", expr)
        except CheckError as found:
            error = found
    if name.text in builtins.FUNCTIONS and player is None:
        try:
            return builtins.check_call(scope, name.text, [argument(None) for argument in arguments], span)
        except CheckError as found:
            error = error or found
    known = [*scope.names.things, *builtins.FUNCTIONS]
    raise error or scope.names.unknown("field, counter or value", name.span, known)


def refer_to(
    scope: Scope, thing: Noun, at: Span, arguments: list[Argument], span: Span, player: Expr | None = None
) -> Expr:
    entry = entry_of(thing)
    scope.use(entry, at)
    types = parameters_of(thing)
    personal = _belongs_to_a_player(thing)
    if personal and not types and len(arguments) == 1 and player is None:
        player, arguments = fit(scope, arguments[0](PLAYER), PLAYER), []
    elif player and not personal and not isinstance(thing, Field):
        raise CheckError("wrong-type", f"`{entry.id}` doesn't belong to a player.", span, "Remove the `of`.")
    if len(types) != len(arguments):
        if entry.id in scope.names.broken:  # perhaps something else by that name was meant
            raise CheckError
        builtins.check_count(entry.id, len(types), len(arguments), span, _holes_for(scope, thing, types))
    operands = [argument(type) for argument, type in zip(arguments, types, strict=True)]
    if isinstance(thing, Field):
        _check_has_field(scope, operands[0], types[0], thing, at)
    fitted = [fit(scope, operand, type) for operand, type in zip(operands, types, strict=True)]
    found = _make_reference(scope, thing, fitted, span, player or scope.player(span))
    if isinstance(thing, Field) and isinstance(found, ValueRef):
        found = replace(found, piece=_piece_behind(operands[0]))
    return maps.as_cells(scope, found) if isinstance(thing, Field | Option) else found


def _belongs_to_a_player(thing: Noun) -> bool:
    if isinstance(thing, Zone):
        return thing.per_player
    if isinstance(thing, Counter):
        return thing.per == "player"
    return isinstance(thing, Draft)


def _check_has_field(scope: Scope, owner: Expr, wanted: Type, field: Field, at: Span) -> None:
    """For a piece or a design of the wrong kind. Anything else gets the usual message about types."""
    if not convert(scope, owner, DESIGN) or convert(scope, owner, wanted):
        return
    if scope.names.broken.intersection(owner.type.names):
        raise CheckError
    message = f"`{owner.span.text}` is {describe_type(owner.type)}, which has no `{field.id}`."
    raise CheckError("wrong-type", message, at, f"Only these kinds have it: {', '.join(field.kinds)}.")


def keyword_number(scope: Scope, keyword: Draft, piece: Expr) -> Expr:
    span = keyword.entry.span
    return refer_to(scope, scope.nouns.fields[keyword.entry.id], span, [lambda _: piece], span)


def parameters_of(thing: Noun) -> list[Type]:
    match thing:
        case Draft():
            return [type for _, type in thing.takes]
        case Field():
            return [Type(Base.DESIGN, thing.kinds), *([thing.by] if thing.by else [])]
        case Counter():
            on_piece = [Type(Base.PIECE, (thing.per,))] if thing.per and thing.per != "player" else []
            return [*on_piece, *([thing.by] if thing.by else [])]
    return []


def printed_field(field: Field, operands: list[Expr], span: Span, player: Expr) -> Expr:
    """A field before any modifier."""
    if field.computed:
        return FormulaRef(span, field.type, field.id, operands[0], player)
    return FieldRef(span, field.type, field.id, operands[0], operands[1] if field.by else None)


def entry_of(thing: Noun) -> Entry:
    return thing.entry if isinstance(thing, Draft) else thing


def _make_reference(scope: Scope, thing: Noun, operands: list[Expr], span: Span, player: Expr) -> Expr:
    match thing:
        case Draft():
            value = scope.names.value(thing, span)
            return ValueRef(span, value.type, value.id, player, tuple(operands))
        case Option():
            return OptionRef(span, thing.type, thing.id)
        case Zone():
            return ZoneRef(span, Type(Base.ZONE, thing.holds), thing.id, player if thing.per_player else None)
        case Counter():
            subject = None
            if thing.per == "player":
                subject = player
            elif thing.per:
                subject = operands[0]
            return CounterRef(span, thing.type, thing.id, subject, operands[-1] if thing.by else None)
    if thing.type.base in (Base.TEXT, Base.EFFECT):
        hint = f"`do {thing.id} of ...` runs it." if thing.type.base is Base.EFFECT else "Make it a `word`."
        raise CheckError(
            "wrong-type", f"`{thing.id}` is {thing.type.base.value}, which rules can't read.", span, hint
        )
    if thing.id in scope.names.modified:
        return ValueRef(span, thing.type, thing.id, player, tuple(operands))
    return printed_field(thing, operands, span, player)


def _piece_behind(subject: Expr) -> Expr | None:
    if isinstance(subject, Variable) and (piece := subject.local.piece):
        return Variable(subject.span, piece.type, piece)
    return subject if subject.type.base is Base.PIECE else None


def _holes_for(scope: Scope, thing: Noun, types: list[Type]) -> list[str]:
    """What a hint writes for each argument."""
    if isinstance(thing, Draft):
        return [name.text for name, _ in thing.takes]
    return [_example_of(scope, type) for type in types]


def _example_of(scope: Scope, type: Type) -> str:
    if type.base not in (Base.DESIGN, Base.PIECE):
        return next(iter(type.names), "...")
    named = ((name, local.type) for name, local in reversed(scope.bound.items()) if local)
    things = ((name, found) for name, found in named if found.base in (Base.DESIGN, Base.PIECE))
    return next((name for name, found in things if scope.names.related(found.names, type.names)), "...")


def _has_footprint(scope: Scope, type: Type) -> bool:
    """`cells of` a piece is where it lies, unless the piece is a board."""
    families = {scope.nouns.kinds[kind].family for kind in type.names}
    return type.base is Base.PIECE and families != {"board"}


def _meanings_of(scope: Scope, name: Term, wanted: Type | None) -> Iterator[Meaning]:
    word, span, nouns = name.text, name.span, scope.nouns

    def constant(entry: Entry, type: Type) -> Expr:
        scope.use(entry, span)
        return Constant(span, type, word)

    if word in scope.bound:
        yield "locals", lambda: scope.local(word, span)
    if thing := scope.names.things.get(word):
        yield "values", lambda: refer_to(scope, thing, span, [], span)
    if word in builtins.CONSTANTS:
        yield None, lambda: builtins.CONSTANTS[word](scope, span)
    if word == "play" and not scope.names.is_declared(word) and (wanted is None or wanted.base is Base.LIST):
        yield None, lambda: places.pieces_in_play(scope, scope.player(span), span)
    if cells := maps.cells_named(scope, word, span):
        section: NameSection | None = "designs" if word in nouns.designs else None
        yield section, lambda: maps.use_cells(scope, cells)
    if design := nouns.designs.get(word):
        yield "designs", lambda: constant(design, Type(Base.DESIGN, (design.kind,)))
    if word in nouns.words:
        yield "words", lambda: Constant(span, Type(Base.WORD, (word,)), word)
    if word in nouns.modules:
        yield "modules", lambda: Constant(span, MODULE, word)
    if word.casefold() in NUMBER_WORDS:
        yield None, lambda: Constant(span, NUMBER, NUMBER_WORDS.index(word.casefold()))
    if scope.is_scenario and (seat := _SEAT.fullmatch(word)):
        everyone = operation(span, list_of(PLAYER), "players")
        yield None, lambda: operation(span, PLAYER, "item", Constant(span, NUMBER, int(seat[1])), everyone)
    if span.text.startswith('"') and _CELLS.fullmatch(word) and not (nouns.maps and nouns.maps.is_growing):
        yield None, lambda: _check_region(scope, name)


def _check_region(scope: Scope, name: Term) -> Expr:
    cells = frozenset((int(cell[1:]) - 1, ord(cell[0]) - ord("a")) for cell in name.text.split())
    height, width = frame_size(scope.nouns)
    if any(row >= height or column >= width for row, column in cells):
        message = f"This lies outside every board: the largest has {width} columns and {height} rows."
        raise CheckError("unknown-name", message, name.span)
    return Constant(name.span, CELL if len(cells) == 1 else REGION, cells)
