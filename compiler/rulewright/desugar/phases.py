"""What `do` runs for a phase.

    do turn          # a phase `per: player`, with a module's phase `births` put after it

becomes

    for each player in turn_order: call turn
    if the module is on: call births
"""

from rulewright.desugar import core, durations
from rulewright.desugar.building import Lines
from rulewright.desugar.context import Context
from rulewright.diagnostics import Span
from rulewright.model.building import all_of, everyone, has_modules, modules_on, variable
from rulewright.model.expressions import Expr, Local, Selection, ValueRef
from rulewright.model.game import TURN_ORDER, phases_beside
from rulewright.model.primitives import PLAYERS
from rulewright.model.rules import Routine
from rulewright.model.types import PLAYER


def as_usual(routine: str) -> str:
    """The routine that runs another without the triggers that are under way."""
    return f"{routine} as usual"


def run_phase(context: Context, phase: Routine, runner: Expr, at: Span) -> list[core.Statement]:
    """A phase, for each player if it is per player, between the phases that are put beside it."""
    game, each, run = context.game, Local("player", PLAYER), Lines(at)
    player = variable(at, each) if phase.per_player else runner
    call = core.Call(at, phase.id, player, ())
    has_them = all_of(has_modules(player, game.nouns.personal_modules(phase.needs), at))
    run.when(
        has_them,
        [*durations.run_unless_skipped(context, phase, call), *durations.extra_runs(context, phase, call)],
    )
    if phase.per_player:
        players = ValueRef(at, PLAYERS, TURN_ORDER, runner, ()) if TURN_ORDER in game.values else everyone(at)
        run[:] = [core.ForEach(at, Selection(at, each, players), tuple(run))]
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
