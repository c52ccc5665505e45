"""Events are calls of routines that desugaring adds, and they are only made if something listens.

With `when a card enters hand: …` anywhere in the game, `move card to hand` becomes

    let source = place of card
    move card to hand
    if source is not hand: call "a piece has moved" with card, source and hand

This module writes the calls. `listeners` writes the routines.
"""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.desugar import core
from rulewright.desugar.building import Lines, apply, at_least_zero, each_of, list_with, query, without_gaps
from rulewright.desugar.context import Context
from rulewright.desugar.ledgers import Ledger
from rulewright.diagnostics import Span
from rulewright.model.building import all_of, everyone, is_something
from rulewright.model.expressions import Constant, CounterRef, Expr, Variable, ZoneRef
from rulewright.model.happenings import PLAY, CounterChange, Happening, Movement
from rulewright.model.types import NUMBER, ZONE, Base

WOULD_MOVE = "a piece would move"  # it takes the piece, its source and its place
HAS_MOVED = "a piece has moved"  # the same
ANY_CHANGE = "the table has changed"
# Routines have no results, so a `would` line leaves an entry here, which its caller takes out at once.
REPLACED = Ledger("replaced")


def would_change(counter: str) -> str:
    """It takes the counter's subject and key, if it has them, and for a number the change with its sign."""
    return f"{counter} would change"


def has_changed(counter: str) -> str:
    return f"{counter} has changed"


def effect_run(field: str) -> str:
    """It takes the piece whose code it is, and the one that the code calls `this`."""
    return f"a {field} is done"


def _awaited_happenings(context: Context, *, would: bool) -> Iterator[Happening | str | None]:
    for listener in context.game.listeners:
        if listener.event and (listener.timing == "instead") == would:
            yield listener.event.happening
    if not would:
        yield from (chronicle.happening for chronicle in context.survey.chronicles)


def is_effect_awaited(context: Context, field: str) -> bool:
    return any(each.event and each.event.happening == field for each in context.game.listeners)


def is_change_awaited(context: Context, counter: str, *, would: bool = False) -> bool:
    awaited = _awaited_happenings(context, would=would)
    return any(isinstance(each, CounterChange) and each.counter == counter for each in awaited)


def _is_move_awaited(context: Context, place: Expr, *, would: bool = False, is_new: bool = False) -> bool:
    def may_match(movement: Movement) -> bool:
        if movement.verb == "leaves" or (is_new and movement.origins):
            return not is_new
        if not isinstance(place, ZoneRef):
            return True
        return movement.place == place.zone or (
            movement.place == PLAY and context.game.nouns.zones[place.zone].in_play
        )

    return any(
        isinstance(each, Movement) and may_match(each) for each in _awaited_happenings(context, would=would)
    )


def test_conditions(context: Context, at: Span) -> list[core.Statement]:
    """What follows each change to the table: the `as soon as` lines."""
    if None not in _awaited_happenings(context, would=False):
        return []
    return [core.Call(at, ANY_CHANGE, first_player(at), ())]


def first_player(at: Span) -> Expr:
    return apply("item", Constant(at, NUMBER, 1), everyone(at))


# Moves


def desugar_move(context: Context, command: core.Command, actor: Expr) -> list[core.Statement]:
    """A verb that moves a piece, or a list of pieces, with its events."""
    moved, place, *position = command.operands
    would, when = (_is_move_awaited(context, place, would=timing) for timing in (True, False))
    if not would and not when:
        return [command]
    lines = Lines(command.span)
    is_one = moved.type.base is Base.PIECE
    moved = lines.let("piece", moved) if is_one else lines.let("pieces", without_gaps(moved))
    place = lines.once("place", place)
    command = replace(command, operands=(moved, place, *(lines.once("at", each) for each in position)))
    if is_one:
        lines.when(is_something(moved), _move_one(command, actor, would=would, when=when))
    else:
        lines += _move_several(command, actor, would=would, when=when)
    return lines


def _move_one(command: core.Command, actor: Expr, *, would: bool, when: bool) -> Lines:
    (piece, place, *_), lines, moving = command.operands, Lines(command.span), Lines(command.span)
    source = lines.let("source", apply("place", piece))
    moving.append(command)
    if when:
        moving += _announce_move(HAS_MOVED, actor, piece, source, place)
    if not would:
        lines += moving
        return lines
    lines += _announce_move(WOULD_MOVE, actor, piece, source, place)
    return _unless_replaced(lines, moving)


def _move_several(command: core.Command, actor: Expr, *, would: bool, when: bool) -> Lines:
    (pieces, place), at, lines = command.operands, command.span, Lines(command.span)
    selection, piece = each_of(pieces, "piece")
    sources = lines.let("sources", query("list", selection, apply("place", piece)))

    def source_of(piece: Expr) -> Expr:
        return apply("item", apply("position", piece, pieces), sources)

    def has_stayed(piece: Expr) -> Expr:
        return apply("lies_in", piece, source_of(piece))

    moving = pieces
    if would:
        unreplaced = lines.let_empty("unreplaced", piece.type)
        (selection, piece), asking, keeping = each_of(pieces, "piece"), Lines(at), Lines(at)
        asking.when(has_stayed(piece), _announce_move(WOULD_MOVE, actor, piece, source_of(piece), place))
        keeping.add(unreplaced, list_with(piece))
        lines.for_each(selection, _unless_replaced(asking, keeping))
        selection, piece = each_of(unreplaced, "piece")
        moving = lines.let("moving", query("each", replace(selection, where=has_stayed(piece))))
    lines.append(replace(command, operands=(moving, place)))
    if when:
        # A list from history may name a piece twice, but it has only moved once.
        selection, piece = each_of(apply("first_of_each", moving, moving), "piece")
        lines.for_each(selection, _announce_move(HAS_MOVED, actor, piece, source_of(piece), place))
    return lines


def desugar_exchange(context: Context, one: Expr, other: Expr, actor: Expr) -> Lines:
    """Two pieces change places, unless a `would` line replaces either move or takes either away."""
    lines, trying, moving = (Lines(actor.span) for _ in range(3))
    one, other = lines.let("piece", one), lines.let("partner", other)
    moving.append(core.Command(lines.at, "exchange", (one, other)))
    would, when = (_is_move_awaited(context, apply("place", one), would=timing) for timing in (True, False))
    if would or when:
        here, there = (trying.let("place", apply("place", each)) for each in (one, other))
        moves = (one, here, there), (other, there, here)
        for each in moves if when else ():
            moving += _announce_move(HAS_MOVED, actor, *each)
        for each in reversed(moves) if would else ():
            going_on = Lines(lines.at)
            going_on.when(all_of([apply("lies_in", one, here), apply("lies_in", other, there)]), moving)
            moving = _unless_replaced(_announce_move(WOULD_MOVE, actor, *each), going_on)
    are_two = all_of([is_something(one), is_something(other), apply("unequal", one, other)])
    lines.when(are_two, [*trying, *moving])
    return lines


def _announce_move(routine: str, actor: Expr, piece: Expr, source: Expr, place: Expr) -> Lines:
    lines = Lines(piece.span)
    source = lines.once("source", source)
    lines.when(apply("unequal", source, place), [core.Call(lines.at, routine, actor, (piece, source, place))])
    return lines


def _unless_replaced(asking: Lines, usual: Lines) -> Lines:
    asking.when(REPLACED.has_any(asking.at), [REPLACED.strike_each(asking.at)], usual)
    return asking


def announce_creation(context: Context, piece: Expr, place: Expr, actor: Expr) -> list[core.Statement]:
    if not _is_move_awaited(context, place, is_new=True):
        return []
    nowhere = Constant(piece.span, ZONE, None)
    return [core.Call(piece.span, HAS_MOVED, actor, (piece, nowhere, apply("place", piece)))]


# Counters


def desugar_change(
    context: Context, update: core.Update, actor: Expr, loss: Variable | None
) -> list[core.Statement]:
    """An update of a counter, with its events. It sets `loss` to the amount that the counter fell by."""
    assert isinstance(update.target, CounterRef)
    name, lines, usual = update.target.counter, Lines(update.span), Lines(update.span)
    would, when = (is_change_awaited(context, name, would=timing) for timing in (True, False))
    if not (would or when or loss):
        return [update]
    value = lines.once("amount", update.value) if would else update.value
    counter = pin_counter(lines, update.target)
    is_number = counter.type.base is Base.NUMBER
    before = usual.let("before", counter) if when or loss else counter
    usual.append(replace(update, target=counter, value=value))
    if loss:
        usual.set(loss, at_least_zero(apply("subtract", before, counter)))
    if when:
        difference = apply("subtract", counter, before) if is_number else None
        usual.when(
            apply("unequal", counter, before),
            [announce_change(has_changed(name), actor, counter, difference)],
        )
    if not would:
        return [*lines, *usual]
    asked = {"add": value, "subtract": apply("negate", value), "set": apply("subtract", value, counter)}
    lines.append(announce_change(would_change(name), actor, counter, asked[update.how]))
    return _unless_replaced(lines, usual)


def pin_counter(lines: Lines, counter: CounterRef) -> CounterRef:
    """The same counter, whatever happens to what its subject and key are worked out from."""
    subject, key = counter.subject, counter.key
    return replace(
        counter, subject=subject and lines.once("subject", subject), key=key and lines.once("key", key)
    )


def announce_change(
    routine: str, actor: Expr, counter: CounterRef, difference: Expr | None
) -> core.Statement:
    given = (counter.subject, counter.key, difference)
    return core.Call(counter.span, routine, actor, tuple(filter(None, given)))
