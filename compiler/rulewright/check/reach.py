"""Where a card's lasting line works from, and how often it counts, given all that the line says."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulewright.check.frames import Frame
from rulewright.check.typing import conjuncts, is_something, operation
from rulewright.model.expressions import (
    Constant,
    Expr,
    Local,
    Operation,
    Query,
    Selection,
    ValueRef,
    Variable,
    ZoneRef,
)
from rulewright.model.rules import Routine, Value
from rulewright.model.statements import Call
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, list_of
from rulewright.model.walk import locals_read, walk

_PIECES = list_of(PIECE)


@dataclass(frozen=True)
class Targets:
    values: Mapping[str, Value]
    routines: Mapping[str, Routine]
    for_the_table: frozenset[str]  # the phases that act for no player in particular


def scope_of(frame: Frame, targets: Targets, condition: Expr | None, code: object) -> tuple[Selection, ...]:
    """The frame's selections, now that its condition and its amount or block are known."""
    match frame.selections:
        case [*holders, Selection(source=Operation(operator="in_play")) as in_play]:
            zones = (_zones(in_play.local, test) for test in conjuncts(condition))
            source = next(filter(None, zones), None) or _with_attached(in_play, (condition, code))
        case others:
            return tuple(others)
    cards = replace(in_play, source=source)
    may_be_shared = source is not in_play.source or any(
        zone.in_play and not zone.per_player for zone in frame.scope.nouns.zones.values()
    )
    if holders and may_be_shared and not _involves(holders[0].local, (condition, code), targets, set()):
        cards = replace(cards, filters=(*cards.filters, _counts_once(cards, holders[0].local)))
    return *holders, cards


def either(one: Expr, other: Expr) -> Expr:
    """The pieces of both lists, each once."""
    return operation(one.span, _PIECES, "join", one, operation(one.span, _PIECES, "except", other, one))


def _zones(this: Local, test: Expr) -> Expr | None:
    """The pieces among which `this is in hand`, or several such tests joined by `or`, put the card."""
    match test:
        case Operation(operator="lies_in", operands=(Variable() as piece, ZoneRef() as zone)):
            return operation(test.span, _PIECES, "contents", zone) if piece.local is this else None
        case Operation(operator="contains", operands=(pieces, Variable() as piece)):
            return pieces if piece.local is this and this not in locals_read(pieces) else None
        case Operation(operator="or", operands=(left, right)):
            one, other = _zones(this, left), _zones(this, right)
            return one and other and either(one, other)
    return None


def _with_attached(in_play: Selection, code: object) -> Expr:
    """A line that speaks of what the card lies on holds from there, and only there if it needs a carrier."""
    operations = [node for node in walk(code) if isinstance(node, Operation)]
    mentions = [node for node in operations if _asks_for_carrier(node, in_play.local)]
    if not mentions:
        return in_play.source
    at, host = in_play.span, Local("host", PIECE)
    lying = operation(at, _PIECES, "contents", Variable(at, PIECE, host))
    attached = Query(at, _PIECES, "union", Selection(at, host, in_play.source), lying)
    compared = [
        side for node in operations if node.operator in ("equal", "unequal") for side in node.operands
    ]
    needs_one = any(node.operator == "carrier" and node not in compared for node in mentions)
    return attached if needs_one else either(in_play.source, attached)


def _asks_for_carrier(node: Operation, this: Local) -> bool:
    is_on_piece = node.operator == "lies_in" and node.operands[1].type.base is Base.PIECE
    return (is_on_piece or node.operator == "carrier") and getattr(node.operands[0], "local", None) is this


def _involves(player: Local, code: object, targets: Targets, seen: set[Value | Routine]) -> bool:
    """Whether code makes use of a player, beyond passing them to values and procedures that don't."""
    nodes = list(walk(code))
    uses = [node for node in nodes if isinstance(node, ValueRef | Call) and isinstance(node.player, Variable)]
    handed_on = [use.player for use in uses]
    reads = [node for node in nodes if isinstance(node, Variable) and node.local is player]
    if any(read not in handed_on for read in reads):
        return True
    for use in (use for use in uses if use.player in reads):
        used = (
            targets.values.get(use.value) if isinstance(use, ValueRef) else targets.routines.get(use.routine)
        )
        if used and used not in seen:
            seen.add(used)
            if _involves(used.player, used.base if isinstance(used, Value) else used.body, targets, seen):
                return True
    return False


def _counts_once(cards: Selection, holder: Local) -> Expr:
    """Every player finds a card in a shared zone, so only the first one counts it."""
    at = cards.span
    is_owned = is_something(operation(at, PLAYER, "holder", Variable(at, PIECE, cards.local)))
    seat = operation(at, NUMBER, "seat", Variable(at, PLAYER, holder))
    return operation(at, TRUTH, "or", is_owned, operation(at, TRUTH, "equal", seat, Constant(at, NUMBER, 1)))
