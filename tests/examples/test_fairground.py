"""A game made of the parts of the format that no shipped game needs."""

from pathlib import Path

import pytest

import rulewright
from tests.games.invariants import check_game, check_own_scenarios

PACK = Path(__file__).parent / "fairground"


def test_the_scenarios_pass():
    check_own_scenarios(rulewright.load_pack(PACK))


@pytest.mark.parametrize("seed", range(4))
def test_random_games_keep_every_invariant(seed):
    pack = rulewright.load_pack(PACK)
    assert check_game(pack.game, rulewright.load_engine(pack), {"players": 3 + seed % 2}, seed) > 0
