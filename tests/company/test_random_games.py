"""Random rules for docs/designers/players.md mean the same to generated code as to the plain interpreter."""

import pytest

from tests.games.sandbox.checks import check_company


@pytest.mark.parametrize("seed", range(5))
def test_random_games_run_in_lockstep(tmp_path, seed):
    assert check_company(tmp_path, seed) > 0
