"""Cards that were invented without regard to the language, to find its limits."""

from pathlib import Path

import pytest

from rulewright.engine import load_engine
from rulewright.pack import load
from tests.games.invariants import check_game, check_own_scenarios

PACK = Path(__file__).parent / "ten_cards"


def test_the_scenarios_pass_and_cover_every_card():
    assert check_own_scenarios(load(PACK)).uncovered == []


@pytest.mark.parametrize("players", [2, 3])
def test_random_games_keep_every_invariant(players):
    pack = load(PACK)
    assert (
        check_game(pack.game, load_engine(pack.game, pack.setup), {"players": players}, 1, reload_every=50)
        > 0
    )
