"""What `do` runs for a phase.

    do turn          # a phase `per: player`, with a module's phase `harvest` put after it

becomes

    for each player in turn_order: call turn
    if the module is on: call harvest
"""

from dataclasses import replace
from functools import partial

from rulewright.desugar import core, durations, turns
from rulewright.desugar.building import Lines, apply
from rulewright.desugar.context import Context
from rulewright.diagnostics import Span
from rulewright.model.building import all_of, has_modules, modules_on, variable
from rulewright.model.expressions import Expr, Local, Selection
from rulewright.model.game import phases_beside
from rulewright.model.rules import Routine
from rulewright.model.statements import DoPhase
from rulewright.model.types import PLAYER


def as_usual(routine: str) -> str:
    """The routine that runs another without the triggers that are under way."""
    return f"{routine} as usual"


def desugar_do(context: Context, line: DoPhase) -> list[core.Statement]:
    phase, at, lines = context.game.routines[line.phase], line.span, Lines(line.span)
    if phase.per_player and (line.until or line.until_all_pass):
        going_round = turns.go_round(context, line, partial(_run_for, context, phase))
        return _with_phases_beside(context, phase, line.player, going_round)
    if line.until is None:
        return run_phase(context, phase, line.player, at)
    lines.repeat_while([apply("not", line.until)], run_phase(context, phase, line.player, at))
    return lines


def run_phase(context: Context, phase: Routine, runner: Expr, at: Span) -> list[core.Statement]:
    """A phase, for each player if it is per player, between the phases that are put beside it."""
    if not phase.per_player:
        return _with_phases_beside(context, phase, runner, _run_for(context, phase, replace(runner, span=at)))
    players = Selection(at, Local("player", PLAYER), turns.in_turn_order(context, runner, at))
    each_turn = core.ForEach(at, players, tuple(_run_for(context, phase, variable(at, players.local))))
    return _with_phases_beside(context, phase, runner, [each_turn])


def _run_for(context: Context, phase: Routine, player: Expr) -> Lines:
    at, run = player.span, Lines(player.span)
    call = core.Call(at, phase.id, player, ())
    has_them = all_of(has_modules(player, context.game.nouns.personal_modules(phase.needs), at))
    run.when(
        has_them,
        [*durations.run_unless_skipped(context, phase, call), *durations.extra_runs(context, phase, call)],
    )
    return run


def _with_phases_beside(
    context: Context, phase: Routine, runner: Expr, run: list[core.Statement]
) -> list[core.Statement]:
    before, after = (_run_beside(context, side, phase, runner) for side in ("before", "after"))
    return [*before, *run, *after]


def _run_beside(context: Context, side: str, anchor: Routine, runner: Expr) -> list[core.Statement]:
    statements: list[core.Statement] = []
    for phase in phases_beside(context.game.routines, side, anchor.id):
        at = next(each.anchor for each in phase.insertions if each.side == side)
        run = run_phase(context.with_modules(phase.needs), phase, runner, at)
        is_on = all_of(modules_on(phase.needs - context.on, at))
        statements += [core.If(at, is_on, tuple(run), ())] if is_on else run
    return statements
