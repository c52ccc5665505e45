"""Cards that were invented without regard to the language, to find its limits."""

from pathlib import Path

import pytest

from rulewright.diagnostics.render import render_all
from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.scenarios import run_scenarios
from tests.games.invariants import check_game

PACK = Path(__file__).parent / "ten_cards"


def test_the_scenarios_pass_and_cover_every_card():
    results = run_scenarios(load(PACK))
    problems = [problem for outcome in results.failures for problem in outcome.problems]
    assert not problems, render_all(problems)
    assert results.outcomes
    assert results.uncovered == []


@pytest.mark.parametrize("players", [2, 3])
def test_random_games_keep_every_invariant(players):
    pack = load(PACK)
    assert (
        check_game(pack.game, load_engine(pack.game, pack.setup), {"players": players}, 1, reload_every=50)
        > 0
    )
