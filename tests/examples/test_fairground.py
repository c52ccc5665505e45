"""A game made of the parts of the format that no shipped game needs."""

from pathlib import Path

import pytest

import rulewright
from rulewright.diagnostics.render import render_all
from tests.games.invariants import check_game

PACK = Path(__file__).parent / "fairground"


def test_the_scenarios_pass():
    results = rulewright.run_scenarios(rulewright.load_pack(PACK))
    problems = [problem for outcome in results.failures for problem in outcome.problems]
    assert not problems, render_all(problems)
    assert results.outcomes


@pytest.mark.parametrize("seed", range(4))
def test_random_games_keep_every_invariant(seed):
    pack = rulewright.load_pack(PACK)
    assert check_game(pack.game, rulewright.load_engine(pack), {"players": 3 + seed % 2}, seed) > 0
