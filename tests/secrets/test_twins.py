"""Rules that get no warning tell a seat nothing of the pieces that it has not seen."""

import pytest

from tests.games.sandbox.secrets import check_secrets
from tests.games.sandbox.twins import compare_twins


@pytest.mark.parametrize("seed", range(3))
def test_games_that_look_alike_to_a_seat_tell_it_the_same(tmp_path, seed):
    programs, compared = check_secrets(tmp_path, seed)
    assert programs >= 3
    assert compared >= 100


@pytest.mark.parametrize("game", ["deck_builder", "greenovation", "kuhn_poker"])
def test_the_shipped_games_do_so_too(engine_of, game):
    assert sum(compare_twins(engine_of(game), {}, seed) for seed in range(10)) > 0
