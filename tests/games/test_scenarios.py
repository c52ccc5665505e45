"""Every shipped scenario passes, and together they run every shipped rule."""

import random

import pytest

from rulewright.diagnostics.render import render_all
from rulewright.engine import load_engine
from rulewright.scenarios import run_scenarios
from rulewright.scenarios.compiling import compile_scenarios
from rulewright.scenarios.reading import read_scenarios
from tests.games.invariants import check_scenario
from tests.shipped import GAMES, pack_of


@pytest.mark.parametrize("game", GAMES)
def test_the_scenarios_pass_and_cover_every_rule(game):
    results = run_scenarios(pack_of(game))
    problems = [problem for outcome in results.failures for problem in outcome.problems]
    assert not problems, render_all(problems)
    assert results.outcomes
    assert results.uncovered == []


@pytest.mark.parametrize("game", GAMES)
def test_the_interpreter_agrees_on_the_scenarios(game):
    """They reach positions that random play does not. `python -m tests.soak scenarios` replays them all."""
    pack = pack_of(game)
    scenarios = [scenario for scenario in read_scenarios(pack)[0] if len(scenario.steps) < 50]
    sample = random.Random(game).sample(scenarios, min(len(scenarios), 20))
    suite = compile_scenarios(pack.linked, sample)
    engine = load_engine(suite.game, pack.setup)
    for scenario in suite.scenarios:
        check_scenario(scenario, suite, engine)
