"""Undo gives exactly the earlier game, and its cost doesn't grow with the game's length."""

import gc
import random

import pytest

from rulewright import load_engine, load_pack
from rulewright.play.timeline import Timeline

ENDLESS = """
    format: 1
    game: endless
    players: 1
    counters:
      coins: {per: player}
    values:
      score: coins
    phases:
      game:
        effect: |
          repeat 5000 times:
            as first player:
              choose a gift from 1 to 3
              gain gift coins
"""


@pytest.fixture
def start(write_pack):
    return load_engine(load_pack(write_pack({"game.yaml": ENDLESS}))).new_game()


def played(start, steps):
    timeline = Timeline(start)
    for _ in range(steps):
        timeline.take(start.legal_actions()[0])
    return timeline


def test_any_mix_of_moves_edits_and_undos_gives_the_game_that_was_played(start):
    chance, timeline, coins = random.Random(1), Timeline(start), [0]
    for _ in range(1500):
        roll = chance.random()
        if roll < 0.02:
            del coins[chance.randint(1, len(coins)) :]
            timeline.rewind(len(coins) - 1)
        elif roll < 0.1:
            coins.append(chance.randrange(50))
            timeline.take({"set": "coins", "to": coins[-1], "seat": 0})
        else:
            choice = chance.choice(timeline.now.state.choices())
            coins.append(coins[-1] + int(choice["name"]))
            timeline.take(choice["action"])
        state = timeline.now.state
        assert state.value("score") == coins[-1]
        if roll < 0.02:
            assert sum("chooses" in line or "by hand" in line for line in state.log(0)) == len(coins) - 1


def test_a_long_game_keeps_few_states(start):
    timeline = played(start, 2000)
    assert len(timeline) == 2000
    assert sum(type(each) is type(start) for each in gc.get_objects()) < 100


def test_the_log_after_an_undo_is_not_told_from_the_start(start, monkeypatch):
    timeline = played(start, 2000)
    applied, apply = [], type(start).apply
    monkeypatch.setattr(type(start), "apply", lambda *move: (applied.append(move), apply(*move)))
    timeline.rewind(1990)
    assert sum("chooses" in line for line in timeline.now.state.log(0)) == 1990
    assert 0 < len(applied) < 100
