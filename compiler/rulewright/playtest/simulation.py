"""Runs a playtest from start to finish."""

from collections.abc import Callable
from contextlib import closing

from rulewright.diagnostics import UsageError
from rulewright.playtest import workers
from rulewright.playtest.bots import make_bot
from rulewright.playtest.games import Plan, table_for
from rulewright.playtest.results import Results
from rulewright.playtest.tally import Tally


def run(
    plan: Plan,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda played: None,
) -> Results:
    """Plays the games. Ctrl-C ends the run early, with the results so far."""
    for name in plan.bots:
        make_bot(name)  # so that a wrong name is refused before any worker starts
    table = table_for(plan)
    try:
        table.new_game(0, traced=False)
    except ValueError as error:
        raise UsageError(str(error)) from None
    except table.engine.RuleFault:
        pass  # each game that meets it is counted and saved
    if scheduler:
        from rulewright.playtest.cluster import play_on_cluster

        batches = play_on_cluster(plan, scheduler)
    elif jobs > 1:
        batches = workers.play_in_processes(plan, jobs)
    else:
        batches = workers.play_here(plan)
    tally, interrupted = Tally(), False
    try:
        with closing(batches):
            for batch in batches:
                tally = tally.plus(batch)
                progress(tally.games)
    except KeyboardInterrupt:
        interrupted = True
    modules, left_out = list(plan.setup["modules"]), list(plan.setup["without"])
    return Results(
        table.engine.CATALOG,
        plan.bots,
        plan.seed,
        modules,
        list(plan.designs),
        table.rules,
        left_out,
        tally,
        interrupted,
    )
