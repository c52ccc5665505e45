"""Hex against OpenSpiel's implementation."""

import random
from collections import Counter

import pytest

GAMES = 500
CELLS = [f"{column}{row}" for row in "12345" for column in "abcde"]  # in the order of OpenSpiel's actions


def test_agrees_with_openspiel_on_every_decision_and_result(engine_of):
    game = pytest.importorskip("pyspiel").load_game("hex", {"board_size": 5})
    chooser, wins = random.Random(0), Counter()
    for _ in range(GAMES):
        ours, theirs = engine_of("hex").new_game(), game.new_initial_state()
        while not theirs.is_terminal():
            legal = {ours.describe(action).removeprefix("place "): action for action in ours.legal_actions()}
            assert ours.current_player == theirs.current_player()
            assert list(legal) == [CELLS[action] for action in theirs.legal_actions()]
            cell = chooser.choice(list(legal))
            ours.apply(legal[cell])
            theirs.apply_action(CELLS.index(cell))
        assert ours.is_terminal
        assert list(ours.scores()) == theirs.returns()
        wins.update(ours.winners())
    assert set(wins) == {0, 1}
