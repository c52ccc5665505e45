"""Where a card's lasting line works from, and how often it counts, given all that the line says.

`forbid attack if this is in hand` works from the hand, and not from play.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulewright.check.calls import callees_of, own_code, phase_needing_player, uses_for
from rulewright.check.lasting.frames import Frame
from rulewright.model.building import conjuncts, operation
from rulewright.model.expressions import Expr, Local, Operation, Past, Query, Selection, Variable, ZoneRef
from rulewright.model.nouns import Nouns
from rulewright.model.primitives import PIECES
from rulewright.model.rules import Among, Bearer, InPlay, Routine, Value
from rulewright.model.statements import DoEffect, DoPhase
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk


@dataclass(frozen=True)
class Targets:
    """What lasting lines can aim at. While the routines' bodies are being checked, these lack them."""

    nouns: Nouns
    values: Mapping[str, Value]
    routines: Mapping[str, Routine]
    for_the_table: frozenset[str]  # the phases that act for no player in particular


def settle_bearer(frame: Frame, targets: Targets, condition: Expr | None, code: object) -> Bearer | None:
    """The frame's bearer, now that its condition and its amount or block are known."""
    bearer = frame.bearer
    if bearer is None or not isinstance(bearer.whereabouts, InPlay):
        return bearer
    named = next(filter(None, (_lists_holding(bearer.this, test) for test in conjuncts(condition))), None)
    whereabouts = Among(tuple(named)) if named else _in_play(bearer.this, (condition, code))
    is_in_own_zone = (
        isinstance(whereabouts, InPlay)
        and whereabouts.attached == "never"
        and all(zone.per_player for zone in targets.nouns.zones.values() if zone.in_play)
    )
    counts_once = False
    if frame.owner and not is_in_own_zone:
        counts_once = not involves_player(frame.owner, (condition, code), targets)
    return replace(bearer, whereabouts=whereabouts, counts_once=counts_once)


def _lists_holding(this: Local, test: Expr) -> list[Expr]:
    """The pieces among which `this is in hand`, or several such tests joined by `or`, put the card."""
    match test:
        case Operation(operator="lies_in", operands=(Variable(local=piece), ZoneRef() as zone)):
            if piece is this:
                return [operation(test.span, PIECES, "contents", zone)]
        case Operation(operator="contains", operands=(Past() | Query(selection=Selection(source=Past())), _)):
            pass  # `this was played this turn` names no place
        case Operation(operator="contains", operands=(pieces, Variable(local=piece))):
            if piece is this and this not in locals_read(pieces):
                return [pieces]
        case Operation(operator="or", operands=(left, right)):
            one, other = _lists_holding(this, left), _lists_holding(this, right)
            if one and other:
                return one + other
    return []


def _in_play(this: Local, code: object) -> InPlay:
    """A line that speaks of what the card lies on holds from there, and only there if it needs a carrier."""
    operations = [node for node in walk(code) if isinstance(node, Operation)]
    mentions = [node for node in operations if _asks_for_carrier(node, this)]
    if not mentions:
        return InPlay("never")
    comparisons = (node for node in operations if node.operator in ("equal", "unequal"))
    compared = [side for node in comparisons for side in node.operands]
    needs_one = any(node.operator == "carrier" and node not in compared for node in mentions)
    return InPlay("only" if needs_one else "also")


def _asks_for_carrier(node: Operation, this: Local) -> bool:
    is_on_piece = node.operator == "lies_in" and node.operands[1].type.base is Base.PIECE
    if not is_on_piece and node.operator != "carrier":
        return False
    return isinstance(node.operands[0], Variable) and node.operands[0].local is this


def involves_player(
    player: Local, code: object, targets: Targets, seen: set[Value | Routine] | None = None
) -> bool:
    """Whether code makes use of a player, beyond passing them to values and routines that don't."""
    seen = set() if seen is None else seen
    uses = [use for use in uses_for(player, code) if not isinstance(use, DoEffect)]
    reads = [node for node in walk(code) if isinstance(node, Variable) and node.local is player]
    if len(reads) > len(uses):
        return True
    for use in uses:
        if isinstance(use, DoPhase) and phase_needing_player(use, targets.routines, targets.nouns):
            return True
        for callee in callees_of(use, targets.values, targets.routines):
            if callee not in seen:
                seen.add(callee)
                if involves_player(callee.player, own_code(callee), targets, seen):
                    return True
    return False
