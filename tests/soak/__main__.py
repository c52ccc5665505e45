"""The runs that are too long for every change."""

import shutil
import tempfile
import traceback
from pathlib import Path

import click

from rulewright.engine import load_engine
from rulewright.resources import shipped_games
from rulewright.scenarios.compiling import compile_scenarios
from rulewright.scenarios.reading import read_scenarios
from tests.games.invariants import check_game, check_scenario
from tests.games.sandbox.checks import (
    check_company,
    check_expressions,
    check_maps,
    check_programs,
    check_timing,
)
from tests.games.setups import setups
from tests.shipped import GAMES, engine_of, pack_of
from tests.soak.edits import check_edits
from tests.soak.mutations import check_mutations


def combinations(only, size):
    """Plays games of each set-up, with every invariant checked."""
    for game in GAMES:
        model = pack_of(game).game
        for number, (name, setup) in enumerate(setups(model.nouns).items()):
            for seed in range(number, number + (size or 1)) if only in f"{game}/{name}" else ():
                yield _passes(
                    f"{game}/{name}, seed {seed}", check_game, model, engine_of(game), setup, seed, 25
                )


def scenarios(only, size):
    """Replays each scenario in lockstep."""
    for pack in map(pack_of, GAMES):
        if wanted := [s for s in read_scenarios(pack)[0] if only in f"{s.place.name} {s.id}"]:
            suite = compile_scenarios(pack.linked, wanted)
            engine = load_engine(suite.game, pack.setup)
            for scenario in suite.scenarios:
                yield _passes(scenario.id, check_scenario, scenario, suite, engine)


def programs(only, size):
    """Plays packs of random rules in lockstep. Each is left in the temporary folder if it fails."""
    for seed in range(size or 200):
        for check in (check_expressions, check_maps, check_programs, check_timing, check_company):
            name = f"{check.__name__.removeprefix('check_')}-{seed}"
            if only == name or only in name.partition("-")[0]:
                folder = Path(tempfile.mkdtemp(prefix=f"{name}-"))
                passed = _passes(f"{name} in {folder}", check, folder, seed)
                if passed:
                    shutil.rmtree(folder)
                yield passed


def mutations(only, size):
    """Changes each number and comparison, and lists those that no scenario notices."""
    for game in GAMES:
        yield from check_mutations(game, only)


def edits(only, size):
    """Edits each game at random, and compares what a cache gives with what a fresh start does."""
    for game in GAMES:
        if only in game:
            yield _passes(f"edits of {game}", check_edits, shipped_games()[game], game, size or 100)


def _passes(name, check, *arguments):
    try:
        check(*arguments)
    except Exception:
        click.echo(f"FAILED {name}\n{traceback.format_exc()}")
        return False
    click.echo(f"passed {name}", err=True)
    return True


RUNS = {run.__name__: run for run in (combinations, mutations, scenarios, programs, edits)}


@click.command()
@click.argument("run", required=False, type=click.Choice(list(RUNS)))
@click.argument("only", default="", metavar="[FILTER]")
@click.option(
    "--size",
    type=click.IntRange(1),
    help="Games for each set-up (1), packs of random rules (200) or edits (100).",
)
def main(run, only, size):
    """Do one of the long runs, or all five.

    \b
    combinations  Play each set-up of each game. FILTER: small_city/workers+leisure-3
    mutations     List the changes to the rules that no scenario notices. FILTER: summer/beach
    scenarios     Replay each scenario on the plain interpreter. FILTER: summer/beach
    programs      Play random rules in lockstep. FILTER: programs-17
    edits         Edit each game at random, and analyse it with a cache and without. FILTER: hearts

    A filter may be any part of such a name.
    """
    failed = False
    for name in [run] if run else RUNS:
        results = list(RUNS[name](only, size))
        if not results:
            raise click.UsageError(f"`{only}` matches none of the {name}.")
        click.echo(f"{name}: {sum(results)} passed, {len(results) - sum(results)} failed.")
        failed |= not all(results)
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
