"""Runs a playtest from start to finish."""

from collections.abc import Callable

from rulewright.playtest.games import Plan, play_batch, table_for
from rulewright.playtest.results import Results
from rulewright.playtest.tally import Tally
from rulewright.playtest.workers import hire_crew


def run(
    plan: Plan,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda played: None,
) -> Results:
    """Plays the games. Ctrl-C ends the run early, with the results so far."""
    table = table_for(plan)
    tally, interrupted = Tally(), False
    try:
        with hire_crew(plan, jobs, scheduler) as crew:
            for _, batch in crew.play(play_batch, range(plan.games)):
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
        table.supplied_kinds(),
    )
