"""Durations, delays and changed turns: each statement records an entry, which a later moment acts on.

    at the end of this turn: lose 2 coins

records the player in a ledger. As `turn` ends, it runs the block for each entry that is due, oldest first.
Entries are numbered in the order that they were made, so comparing with that of a run tells which came first.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce
from itertools import takewhile
from typing import Literal

from rulewright.desugar import core, events, heads
from rulewright.desugar.building import Lines, apply, compare, each_of, has_items, length, query, substitute
from rulewright.desugar.context import Agenda, Context, Delay
from rulewright.desugar.expressions import with_fresh_locals
from rulewright.desugar.history import runs_of
from rulewright.desugar.ledgers import Ledger
from rulewright.model import rules as said_rules
from rulewright.model import statements as said
from rulewright.model.building import all_of, truth, variable
from rulewright.model.expressions import Expr, Local, Variable
from rulewright.model.turns import is_in
from rulewright.model.types import NUMBER, PLAYER
from rulewright.model.walk import locals_read

Edge = Literal["start", "end"]


def _start_lease(line: said.Temporarily | said.Later | said.DoAction, ledger: Ledger) -> core.Statement:
    values: dict[Local, Expr] = {}
    for let in line.kept:  # an amount that is worked out at once reads the copies before it
        values[let.local] = substitute(let.value, values)
    kept = list(values.values())
    return ledger.record(line.span, kept, singled_out=kept)


def _start_pending(context: Context, line: said.Temporarily | said.Later) -> core.Statement:
    ledger = context.books.ledger_of(line.lease, context.author.rule)
    copies = {let.local for let in line.kept}
    context.books.pending[ledger.name] = core.Pending(
        span=line.span,
        **context.credit(),
        is_delay=isinstance(line, said.Later),
        kept=tuple(let.local for let in takewhile(lambda let: not locals_read(let) & copies, line.kept)),
    )
    return _start_lease(line, ledger)


def desugar_duration(context: Context, line: said.Temporarily) -> list[core.Statement]:
    for ending in line.until:
        if isinstance(ending, said.Moment):
            context.books.agendas[ending.routine].endings.append((ending, line.lease))
    return [_start_pending(context, line), *events.test_conditions(context, line.span)]


def desugar_delay(context: Context, line: said.Later, body: core.Block) -> list[core.Statement]:
    context.books.agendas[line.moment.routine].delays.append(
        Delay(line.moment, line.lease, context.author, body)
    )
    return [_start_pending(context, line)]


def desugar_do_action(
    context: Context, line: said.DoAction, then: core.Block, otherwise: core.Block
) -> Lines:
    at, lines, ending = line.span, Lines(line.span), Lines(line.span)
    if line.clauses or line.waivers:
        ledger = context.books.ledger_of(line.lease, context.author.rule)
        lines.append(_start_lease(line, ledger))
        ending.append(ledger.strike_latest(at))
    if line.condition or line.unpaid:
        ledger = heads.demand_ledger(context, line)
        lines.append(_start_lease(line, ledger))
        ending.append(ledger.strike_each(at))  # the action does that as it begins, if it is taken
    lines += take_action(
        core.TakeAction(at, line.player, (line.action,), line.optional, otherwise), ending, then
    )
    return lines


def take_action(offer: core.TakeAction, ending: list[core.Statement], then: core.Block) -> Lines:
    """`ending` follows whether or not an action is taken, and `then` only if one is."""
    at, lines = offer.span, Lines(offer.span)
    if not then and not (ending and offer.otherwise):
        lines += [offer, *ending]
        return lines
    has_acted = lines.let("has_acted", truth(at, True))
    lines += [replace(offer, otherwise=(core.Update(at, "set", has_acted, truth(at, False)),)), *ending]
    lines.when(has_acted, then, offer.otherwise)
    return lines


def recall_kept(context: Context, lease: said.Lease, entry: Expr, body: core.Block) -> list[core.Statement]:
    """Gives the kept locals that a block reads their values, which then outlast the entry."""
    values, read = context.books.kept_values(lease, context.books.ledger_of(lease), entry), locals_read(body)
    return [core.Let(entry.span, local, value) for local, value in values.items() if local in read]


# Moments


def _is_due(routine: said_rules.Routine, moment: said.Moment, ledger: Ledger, entry: Variable) -> Expr | None:
    """Whether the run that is under way has the moment that an entry waits for."""
    at, runs = entry.span, runs_of(routine.id)
    if not moment.is_next:  # a run inside the one that made the entry doesn't count
        return apply(
            "or", apply("greater", entry, runs.latest(at)), compare(length(runs.entries(at)), "equal", 1)
        )
    is_own = apply("equal", ledger.read(entry, 0, PLAYER), runs.read(runs.latest(at), 0, PLAYER))
    return all_of([apply("less", entry, runs.latest(at)), None if routine.for_the_table else is_own])


def end_leases(
    context: Context, routine: said_rules.Routine, agenda: Agenda, edge: Edge
) -> list[core.Statement]:
    at, lines = routine.span, Lines(routine.span)
    endings = [(moment, lease) for moment, lease in agenda.endings if moment.edge == edge]
    tests = events.test_conditions(context, at) if endings else []
    ledgers = [(moment, context.books.ledger_of(lease)) for moment, lease in endings]
    due = [(ledger, partial(_is_due, routine, moment, ledger)) for moment, ledger in ledgers]
    has_ended = None
    if tests:
        searches = (query("any", ledger.select(at, is_due)[0]) for ledger, is_due in due)
        has_ended = lines.let("has_ended", reduce(partial(apply, "or"), searches))
    for ledger, is_due in due:
        selection, entry = ledger.select(at, is_due)
        lines.for_each(selection, [ledger.strike(entry)])
    lines.when(has_ended, tests)
    return lines


def _delays_of(routine: str, edge: Edge) -> str:
    return f"a delay until the {edge} of {routine} is due"


def run_delays(context: Context, routine: said_rules.Routine, agenda: Agenda, edge: Edge) -> Lines:
    lines, due = Lines(routine.span), []
    for delay in agenda.delays:
        if delay.moment.edge == edge:
            ledger = context.books.ledger_of(delay.lease)
            due.append(
                query("each", ledger.select(lines.at, partial(_is_due, routine, delay.moment, ledger))[0])
            )
    if due:
        all_due = reduce(partial(apply, "join"), due)
        selection, entry = each_of(all_due, "entry")
        call = core.Call(lines.at, _delays_of(routine.id, edge), variable(lines.at, routine.player), (entry,))
        running = Lines(lines.at)
        running.for_each(replace(selection, order=entry if due[1:] else None), [call])
        if edge == "start":
            return running
        # One of them may make another that is due at the same end.
        lines.repeat_while([has_items(with_fresh_locals(selection).source)], running)
    return lines


def delay_triggers(
    context: Context, routine: str, agenda: Agenda
) -> Iterator[tuple[str, list[Variable], list[core.Trigger]]]:
    """For each routine that runs one delayed block: its name, its player and parameter, and its triggers."""
    for edge in ("start", "end"):
        if delays := [delay for delay in agenda.delays if delay.moment.edge == edge]:
            at = delays[0].moment.span
            given = [variable(at, Local("player", PLAYER)), variable(at, Local("entry", NUMBER))]
            yield (
                _delays_of(routine, edge),
                given,
                [_as_trigger(context, delay, given[1]) for delay in delays],
            )


def _as_trigger(context: Context, delay: Delay, entry: Variable) -> core.Trigger:
    ledger, at = context.books.ledger_of(delay.lease), delay.lease.span
    entry = replace(entry, span=at)
    return core.Trigger(
        span=at,
        **delay.author._asdict(),
        target="its delay",
        condition=ledger.has(entry),
        timing="after",
        body=(*recall_kept(context, delay.lease, entry, delay.body), ledger.strike(entry), *delay.body),
    )


# Extra and skipped runs


def _reschedule_ledger(verb: str, phase: str) -> Ledger:
    return Ledger(f"{verb} {phase}")


def desugar_reschedule(line: said.Reschedule) -> core.Statement:
    return _reschedule_ledger(line.verb, line.phase).record(line.span, [line.player])


def run_unless_skipped(context: Context, phase: said_rules.Routine, run: core.Call) -> Lines:
    lines = Lines(run.span)
    may_play = is_in(context.game.nouns, run.player) if phase.per_player else None
    lines.when(may_play, _use_skip(phase, run) if ("skip", phase.id) in context.survey.rescheduled else [run])
    return lines


def _use_skip(phase: said_rules.Routine, run: core.Call) -> Lines:
    lines, at = Lines(run.span), run.span
    skips, whose = _reschedule_ledger("skip", phase.id), [] if phase.for_the_table else [run.player]
    skip = lines.let("skip", query("first", skips.select(at, lambda entry: skips.matches(entry, whose))[0]))
    lines.when(compare(skip, "unequal", 0), [skips.strike(skip)], [run])
    return lines


def extra_runs(context: Context, phase: said_rules.Routine, run: core.Call) -> Lines:
    at, lines, step = run.span, Lines(run.span), Lines(run.span)
    if ("extra", phase.id) in context.survey.rescheduled:
        extras = _reschedule_ledger("extra", phase.id)
        entry = step.let("extra", query("first", extras.select(at)[0]))
        player = step.let("player", extras.read(entry, 0, PLAYER))
        step += [extras.strike(entry), *run_unless_skipped(context, phase, replace(run, player=player))]
        lines.repeat_while([extras.has_any(at)], step)
    return lines
