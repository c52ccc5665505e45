"""The routines that events call. Each has the lines that listen for its event as its triggers.

    when a card enters hand: gain 1 coin

becomes a trigger of "a piece has moved", which holds `if place is hand of receiver`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from rulewright.desugar import core, events, history
from rulewright.desugar.building import Lines, apply, compare, has_items, length, substitute
from rulewright.desugar.clauses import (
    applies_anywhere,
    desugar_listener,
    desugar_refill,
    in_running_order,
    limit_to_first_time,
)
from rulewright.desugar.context import Context
from rulewright.desugar.ledgers import Ledger
from rulewright.desugar.pieces import refill_of
from rulewright.model import rules as said
from rulewright.model.building import all_of, everyone, is_something, variable
from rulewright.model.expressions import Conditional, Expr, ListOf, Local, Selection, Variable, ZoneRef
from rulewright.model.happenings import PIECE as ON_PIECE
from rulewright.model.happenings import PLAY, CounterChange, Movement
from rulewright.model.nouns import Counter
from rulewright.model.types import NUMBER, PIECE, PLAYER, ZONE, Base, Type, list_of


def event_routines(context: Context) -> Iterator[core.Routine]:
    for would in (True, False):
        yield _movement_routine(context, would=would)
        for counter in context.game.nouns.counters.values():
            if events.is_change_awaited(context, counter.id, would=would):
                yield _change_routine(context, counter, would=would)
    for field in context.game.scripts:
        if events.is_effect_awaited(context, field):
            yield _effect_run(context, field)
    yield _condition_routine(context)
    for zone in dict.fromkeys(refill.target for refill in context.game.refills):
        yield _refill_routine(context, zone)


def event_routine(
    context: Context, name: str, given: Sequence[Variable], triggers: Sequence[core.Trigger], **parts: Any
) -> core.Routine:
    """`given` are its player and its parameters. A fault in its own code is put down to its first trigger."""
    player, *parameters = (each.local for each in given)
    credit = {"rule": triggers[0].rule, "section": triggers[0].section} if triggers else context.credit()
    return core.Routine(
        id=name,
        span=triggers[0].span if triggers else given[0].span,
        **credit,
        role="event",
        player=player,
        parameters=tuple(parameters),
        triggers=tuple(triggers),
        **parts,
    )


def _make_parameters(context: Context, **types: Type) -> list[Variable]:
    return [variable(context.game.nouns.about.span, Local(name, type)) for name, type in types.items()]


def _event_listeners(context: Context) -> Iterator[tuple[said.Trigger, said.Event]]:
    return ((line, line.event) for line in in_running_order(context.game.listeners) if line.event)


def _bind_listener(
    context: Context,
    line: said.Trigger,
    about: str,
    test: Expr | None,
    given: dict[Local | None, Expr | None],
) -> core.Trigger:
    """The line, reading the routine's own values for the names that its event binds."""
    trigger = desugar_listener(context, line)
    if line.timing == "instead" and line.event and not isinstance(line.event.happening, str):
        trigger = replace(trigger, closing=(*trigger.closing, events.REPLACED.record(line.span, ())))
    trigger = replace(trigger, target=about, guard=all_of([test, trigger.guard]))
    return substitute(trigger, {local: value for local, value in given.items() if local and value})


# Moves


def _movement_routine(context: Context, *, would: bool) -> core.Routine:
    given = mover, piece, source, place = _make_parameters(
        context, mover=PLAYER, piece=PIECE, source=ZONE, place=ZONE
    )
    opening = Lines(mover.span)
    receiver = opening.let("receiver", apply("first_owner", place, source, mover))
    giver = opening.let("giver", apply("first_owner", source, place, mover))
    ends = {"enters": (place, receiver), "leaves": (source, giver)}

    def matches(movement: Movement) -> Expr | None:
        here, there = ends[movement.verb], ends["leaves" if movement.verb == "enters" else "enters"]
        tests = [_is_place(context, movement.place, *here)]
        if movement.origins:
            origins = [_is_place(context, origin, *there) for origin in movement.origins]
            tests.append(reduce(partial(apply, "or"), origins))
        if movement.place == PLAY:
            tests.append(apply("not", _is_place(context, PLAY, *there)))
        return all_of(tests)

    for chronicle in () if would else context.survey.chronicles:
        if isinstance(what := chronicle.happening, Movement):
            recording = history.record(context.game, context.survey, chronicle, ends[what.verb][1], piece)
            opening.when(matches(what), recording)
    triggers = []
    for line, event in _event_listeners(context):
        if isinstance(movement := event.happening, Movement) and (line.timing == "instead") == would:
            host, player = ends[movement.verb]
            values: dict[Local | None, Expr | None] = {
                event.player: player,
                event.piece: piece,
                event.host: host,
            }
            triggers.append(_bind_listener(context, line, "a move", matches(movement), values))
    name = events.WOULD_MOVE if would else events.HAS_MOVED
    return event_routine(context, name, given, triggers, opening=tuple(opening))


def _is_place(context: Context, wanted: str, place: Expr, owner: Expr) -> Expr:
    at, zones = place.span, context.game.nouns.zones

    def zone_named(name: str) -> Expr:
        return ZoneRef(at, ZONE, name, owner if zones[name].per_player else None)

    if wanted == ON_PIECE:
        return apply("is_piece", place)
    if wanted == PLAY:
        in_play = tuple(zone_named(zone.id) for zone in zones.values() if zone.in_play)
        return apply("contains", ListOf(at, list_of(ZONE), in_play), place)
    return apply("equal", place, zone_named(wanted))


# Counters


def _change_routine(context: Context, counter: Counter, *, would: bool) -> core.Routine:
    subject_type = PLAYER if counter.per == "player" else PIECE
    actor, subject, key, change = _make_parameters(
        context, actor=PLAYER, subject=subject_type, key=counter.by or NUMBER, change=NUMBER
    )
    is_number, opening = counter.type.base is Base.NUMBER, Lines(actor.span)
    given = [actor, *([subject] if counter.per else []), *([key] if counter.by else [])]
    player: Expr = subject if counter.per == "player" else actor
    if counter.per not in (None, "player"):
        holder = apply("holder", subject)
        player = opening.let("player", Conditional(actor.span, PLAYER, is_something(holder), holder, actor))
    tests: dict[str, Expr] = {}
    amounts: dict[str, Expr] = {}
    if is_number:
        given.append(change)
        comparisons = {"increases": "greater", "decreases": "less", "changes": "unequal"}
        tests = {verb: compare(change, operator, 0) for verb, operator in comparisons.items()}
        amounts = {
            "increases": change,
            "decreases": opening.let("fall", apply("negate", change)),
            "changes": change,
        }
    for chronicle in () if would else context.survey.chronicles:
        if isinstance(what := chronicle.happening, CounterChange) and what.counter == counter.id:
            address = (subject if counter.per else None, key if counter.by else None)
            recording = history.record(
                context.game, context.survey, chronicle, player, *address, amounts[what.verb]
            )
            opening.when(tests[what.verb], recording)
    triggers = []
    for line, event in _event_listeners(context):
        happening = event.happening
        if not isinstance(happening, CounterChange) or happening.counter != counter.id:
            continue
        if (line.timing == "instead") == would:
            amount = amounts.get(happening.verb)
            values = {event.player: player, event.piece: subject, event.key: key, event.amount: amount}
            triggers.append(
                _bind_listener(context, line, f"a change of {counter.id}", tests.get(happening.verb), values)
            )
    name = events.would_change(counter.id) if would else events.has_changed(counter.id)
    return event_routine(context, name, given, triggers, opening=tuple(opening))


# Effects


def _effect_run(context: Context, field: str) -> core.Routine:
    given = player, piece, this = _make_parameters(context, player=PLAYER, piece=PIECE, this=PIECE)
    triggers = [
        _bind_listener(context, line, field, None, {event.player: player, event.piece: piece})
        for line, event in _event_listeners(context)
        if event.happening == field
    ]
    body = (core.DoEffect(triggers[0].span, field, piece, player, this),)
    return event_routine(context, events.effect_run(field), given, triggers, body=body)


# Conditions


def _condition_routine(context: Context) -> core.Routine:
    """Each `as soon as` line has a ledger of those for whom it has fired, and whose condition still holds."""
    (first_player,) = given = _make_parameters(context, first_player=PLAYER)
    opening: list[core.Statement] = []
    triggers = []
    for line, event in _event_listeners(context):
        if event.happening is not None:
            continue
        at = line.span
        player = first_player if event.for_the_table else variable(at, event.player)
        trigger = _bind_listener(
            context, replace(line, once_each=None), "a change", None, {event.player: player}
        )
        if not event.for_the_table:
            players = Selection(at, event.player, everyone(at), where=trigger.guard)
            trigger = replace(trigger, guard=None, scope=(players, *trigger.scope))
        fired = context.books.new_ledger(f"{line.rule} has fired")
        holders = [variable(at, selection.local) for selection in trigger.scope]
        opening.append(fired.strike_each(at, partial(_no_longer_applies, trigger, fired, holders)))
        trigger = limit_to_first_time(context, line, trigger, player.local)
        is_new = apply("not", fired.holds(at, holders))
        body = (fired.record(at, holders), *trigger.body)
        triggers.append(replace(trigger, condition=all_of([trigger.condition, is_new]), body=body))
    return event_routine(context, events.ANY_CHANGE, given, triggers, opening=tuple(opening))


def _no_longer_applies(
    trigger: core.Trigger, fired: Ledger, holders: list[Variable], entry: Variable
) -> Expr:
    return apply("not", applies_anywhere(trigger, fired.matches(entry, holders)))


# Refills


def _refill_routine(context: Context, zone: str) -> core.Routine:
    given = owner, wanted = _make_parameters(context, player=PLAYER, wanted=NUMBER)
    triggers = []
    for line in context.game.refills:
        if line.target == zone:
            at, is_own = line.span, context.game.nouns.zones[zone].per_player
            deck = ZoneRef(at, ZONE, zone, owner if is_own else None)
            is_short = apply("less", length(apply("contents", deck)), wanted)
            is_needed = all_of([is_short, has_items(apply("contents", line.source))])
            body = (core.Command(at, "refill", (deck, line.source)),)
            triggers.append(substitute(desugar_refill(context, line, is_needed, body), {line.player: owner}))
    return event_routine(context, refill_of(zone), given, triggers)
