"""Phases, actions and procedures, with the bookkeeping that other rules need as each begins and ends.

If some card says `this turn:`, the phase `turn` records that it is under way, and ends those lines as it
closes. A routine that no duration and no history names gets nothing.
"""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.desugar import clauses, core, durations, events, heads, history, turns
from rulewright.desugar.context import Agenda, Author, Context
from rulewright.desugar.expressions import desugar_expressions
from rulewright.desugar.listeners import event_routine
from rulewright.desugar.phases import as_usual
from rulewright.desugar.statements import desugar_block
from rulewright.model import rules as said
from rulewright.model.building import all_of, has_modules, modules_on, variable
from rulewright.model.expressions import Code, Expr, Operation
from rulewright.model.game import ROOT_PHASE
from rulewright.model.happenings import Deed
from rulewright.model.nouns import entry_parts
from rulewright.model.turns import is_in
from rulewright.model.walk import rewrite


def desugar_routine(outer: Context, routine: said.Routine) -> Iterator[core.Routine]:
    """The routine, and its twin if some replacement runs it `as usual`."""
    context = outer.written_in(Author(routine.id, f"{routine.role}s"), routine.needs)
    own_head, body = desugar_expressions(context.game, (routine.head, routine.body))
    requirements = [clauses.desugar_requirement(context, line, routine) for line in routine.requirements]
    head = (
        *heads.with_demands(context, routine.id, own_head),
        *(step for steps, _ in requirements for step in steps),
    )
    head, settling = heads.desugar_head(context, head, body, variable(routine.span, routine.player))
    demands = context.survey.demands.get(routine.id, ())
    restrictions = [clauses.desugar_modifier(context, line, routine) for line in routine.restrictions]
    triggers = [
        clauses.desugar_trigger(context, line, routine) for line in clauses.in_running_order(routine.triggers)
    ]
    desugared = core.Routine(
        **entry_parts(routine),
        **context.credit(),
        role=routine.role,
        player=routine.player,
        parameters=routine.parameters,
        guard=_guard_of(context, routine),
        head=heads.with_restrictions(head, restrictions),
        settling=(
            *(heads.demand_ledger(context, line).strike_each(routine.span) for line in demands),
            *settling,
        ),
        body=desugar_block(context, body),
        triggers=tuple(trigger for _, trigger in requirements if trigger.body)
        + tuple(each for each, _ in triggers),
        per_player=routine.per_player,
        during=routine.during,
    )
    yield desugared
    if routine.id in context.survey.run_as_usual:
        yield core.Routine(
            id=as_usual(routine.id),
            span=routine.span,
            **context.credit(),
            role="usual",
            player=routine.player,
            parameters=routine.names,
            body=desugared.body,
            triggers=tuple(
                _as_of_the_run(routine, clauses.only_if(each, is_free))
                for each, is_free in triggers
                if is_free
            ),
        )


def _as_of_the_run(routine: said.Routine, trigger: core.Trigger) -> core.Trigger:
    """`as usual` goes on with the run that is under way, so a duration that began since doesn't count."""

    def date_back(node: Code) -> Code:
        is_now = isinstance(node, Operation) and node.operator == "entries_made"
        return history.runs_of(routine.id).latest(routine.span) if is_now else node

    return replace(trigger, recalls=rewrite(trigger.recalls, date_back))


def _guard_of(context: Context, routine: said.Routine) -> Expr | None:
    if routine.role != "action":
        return None
    at, personal = routine.span, context.game.nouns.personal_modules(routine.needs)
    player = variable(at, routine.player)
    has_them = has_modules(player, personal, at)
    return all_of([*modules_on(routine.needs - personal, at), *has_them, is_in(context.game.nouns, player)])


def keep_time(context: Context, routine: said.Routine, desugared: core.Routine) -> core.Routine:
    """Adds what happens as it begins and ends. Desugaring all other code has filled its agenda."""
    survey, agenda = context.survey, context.books.agendas.get(routine.id, Agenda())
    at, player, runs = routine.span, variable(routine.span, routine.player), history.runs_of(routine.id)
    subject = variable(at, routine.subject) if routine.subject else None
    deeds = [each for each in survey.chronicles if each.happening == Deed(routine.id)]
    is_resumed = routine.id in survey.run_as_usual and any(line.lease for line in routine.triggers)
    is_watched = routine.id in survey.running or is_resumed or agenda.endings or agenda.delays
    opening = (
        *turns.note_action(context, routine),
        *([runs.record(at, [player])] if is_watched else ()),
        *history.begin_period(survey, routine.id, at),
        *(ledger.strike_each(at) for ledger in agenda.first_times),
        *(line for deed in deeds for line in history.record(context.game, survey, deed, player, subject)),
        *durations.end_leases(context, routine, agenda, "start"),
        *(events.test_conditions(context, at) if routine.id == ROOT_PHASE else ()),
    )
    closing = (
        *durations.run_delays(context, routine, agenda, "end"),
        *durations.end_leases(context, routine, agenda, "end"),
        *history.end_period(survey, routine.id, player, for_the_table=routine.for_the_table),
        *turns.bring_back(context, routine),
        *([runs.strike_latest(at)] if is_watched else ()),
    )
    begun = tuple(durations.run_delays(context, routine, agenda, "start"))
    return replace(desugared, opening=opening, begun=begun, closing=closing)


def delay_routines(context: Context) -> Iterator[core.Routine]:
    for routine, agenda in context.books.agendas.items():
        for name, given, triggers in durations.delay_triggers(context, routine, agenda):
            yield event_routine(context, name, given, triggers)
