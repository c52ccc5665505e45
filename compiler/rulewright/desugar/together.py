"""What happens at the same moment: the players' parts of a simultaneous step, and pieces that change hands.

    for each player at once:                    seal players
      move hand to hand of next of player       while someone acts at once:
                                                    set aside their hand; end their part
                                                unseal; deliver what was set aside

`runtime.sealing` runs that loop twice: once to ask each player in private, and once for real.
"""

from dataclasses import replace
from typing import TypeVar, cast

from rulewright.desugar import core, events
from rulewright.desugar.building import Lines, apply, each_of, length, list_with, number, query, without_gaps
from rulewright.desugar.context import Context, Parcels
from rulewright.desugar.expressions import with_fresh_locals
from rulewright.diagnostics import Span
from rulewright.model import statements as said
from rulewright.model.building import all_of, is_something, operation, variable
from rulewright.model.expressions import Expr, ListOf, Variable, ZoneRef
from rulewright.model.types import PIECE, PLAYER, ZONE, Base
from rulewright.model.walk import walk

T = TypeVar("T")


def open_parcels(lines: Lines) -> Parcels:
    return Parcels(
        *(lines.let_empty(*each) for each in (("passed", PIECE), ("bound_for", ZONE), ("givers", PLAYER)))
    )


def passes_pieces(body: said.Block) -> bool:
    return any(isinstance(node, said.Command) and is_passing(node) for node in walk(body))


def is_passing(line: said.Command) -> bool:
    """Whether it moves pieces to a zone that is another player's."""
    if line.verb != "move" or len(line.operands) > 2 or not isinstance(place := line.operands[1], ZoneRef):
        return False
    is_own = isinstance(place.player, Variable) and place.player.local is line.actor
    return place.player is not None and not is_own


def without_parcels(context: Context, line: T) -> T:
    """A piece that has been sent still lies where it was, but it can't be chosen again."""
    if not context.parcels or not isinstance(line, core.Choose | said.Pick | said.ChooseSeveral):
        return line
    selection = line.selection
    if selection.local.type.base is not Base.PIECE:
        return line
    is_sent = apply("contains", context.parcels.pieces, variable(selection.span, selection.local))
    where = all_of([apply("not", is_sent), selection.where])
    return cast(T, replace(line, selection=replace(selection, where=where)))


def act_at_once(line: said.ForEach, body: core.Block) -> Lines:
    at, lines = line.span, Lines(line.span)
    acting = operation(at, PLAYER, "acting_at_once")
    part = core.Let(at, line.selection.local, acting), *body, core.Command(at, "end_part", ())
    lines.append(core.Command(at, "seal", (query("each", with_fresh_locals(line.selection)),)))
    lines.repeat_while([is_something(acting)], part)
    lines.append(core.Command(at, "unseal", ()))
    return lines


def set_aside(parcels: Parcels, pieces: Expr, place: Expr, giver: Expr, *, may_repeat: bool = False) -> Lines:
    lines, noting = Lines(pieces.span), Lines(pieces.span)
    pieces, place = lines.let("pieces", without_gaps(pieces)), lines.once("place", place)
    sent = ListOf(lines.at, parcels.pieces.type, ()) if may_repeat else parcels.pieces
    lines.append(core.Command(lines.at, "set_aside", (pieces, place, sent)))
    selection, piece = each_of(pieces, "piece")
    for column, value in zip(parcels, (piece, place, giver), strict=True):
        noting.add(column, list_with(value))
    lines.for_each(selection, noting)
    return lines


def deliver(context: Context, parcels: Parcels, at: Span) -> Lines:
    lines = Lines(at)
    numbers, n = each_of(apply("range", number(at, 1), length(parcels.pieces)), "n")
    piece, place, giver = (apply("item", n, column) for column in parcels)
    moving = events.desugar_move(context, core.Command(at, "deliver", (piece, place)), giver)
    lines.for_each(numbers, moving)
    lines.append(core.Command(at, "check_capacities", (parcels.places,)))
    lines += events.test_conditions(context, at)
    return lines


def desugar_swap(context: Context, line: said.Command) -> Lines:
    lines, actor = Lines(line.span), variable(line.span, line.actor)
    one, other = (lines.once("place", each) for each in line.operands)
    parcels = open_parcels(lines)
    for source, place in ((one, other), (other, one)):
        lines += set_aside(
            parcels, apply("contents", source), place, actor, may_repeat=True
        )  # they may be one zone
    lines += deliver(context, parcels, line.span)
    return lines
