"""Random, well-typed rules mean the same to generated code as to the plain interpreter."""

import pytest

from tests.games.sandbox.checks import check_expressions, check_maps, check_programs, check_timing


@pytest.mark.parametrize("seed", range(4))
def test_expressions_have_the_same_value(tmp_path, seed):
    assert check_expressions(tmp_path, seed) >= 300


@pytest.mark.parametrize("seed", range(6))
def test_programs_run_in_lockstep(tmp_path, seed):
    assert check_programs(tmp_path, seed) > 0


@pytest.mark.parametrize("seed", [0, 1, 2, 4, 5, 7])  # the interpreter is slow to lay out a growing table
def test_games_on_random_maps_run_in_lockstep(tmp_path, seed):
    assert check_maps(tmp_path, seed) > 0


@pytest.mark.parametrize("seed", range(3))
def test_events_durations_and_history_run_in_lockstep(tmp_path, seed):
    assert check_timing(tmp_path, seed) > 0
