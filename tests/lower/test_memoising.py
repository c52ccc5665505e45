from rulewright import engine
from tests.building import load, play

GAME = """
kinds: {card: {starts_in: deck, fields: {rank: number}}}
cards: {one: {rank: 1}, two: {rank: 2}, three: {rank: 3}}
zones: {deck: {}}
counters: {bar: {}, tally: {}, unread: {}}
values:
  high_ranks: sum of rank of card for each card in deck where rank of card > bar
phases:
  main:
    effect: |
      for each step from 1 to 4:
        set tally to tally * 10 + high_ranks
        if step is 1: set bar to 1
        if step is 2: remove top of deck
        if step is 3: turn top of deck into three
      may set unread to 1
"""


def test_a_memoised_value_follows_each_kind_of_change(tmp_path):
    loaded = load(tmp_path, GAME)
    assert "s.memo.get" in engine.generate(loaded.game, loaded.setup)["rules.py"]
    state = engine.load_engine(loaded.game, loaded.setup).new_game()
    assert state.view(0)["counters"]["tally"] == 6523
    assert state.value("high_ranks") == 3
    twin = state.clone()
    state.stage({"set": "bar", "to": 0})
    assert (state.value("high_ranks"), twin.value("high_ranks")) == (4, 3)
    state.stage({"put": "two", "zone": "deck"})
    assert play(state, "yes").value("high_ranks") == 6
