import pytest

from rulewright import engine
from tests.building import build, load, names

GAME = """
kinds: {card: {starts_in: deck, fields: {rank: number}}}
cards: {one: {rank: 1}, two: {rank: 2}, deuce: {rank: 2}, ace: {rank: 1}}
zones: {deck: {}, trick: {}}
counters: {bar: {}}
values:
  led: rank of first card in trick
  hurdle: {takes: {n: number}, is: bar + n}
  beaters: count of cards in deck where trick is not empty and rank of card > led
  cleared: sum of (count of cards in deck where rank of card > hurdle(n)) for each n from 0 to 1
  either: count of cards in deck where not (trick is empty or rank of card <= led)
  weighed: sum of (if trick is empty or rank of card > led then 10 else 1) for each card in deck
  first_high: first card in deck by highest rank of card
  last_high: last card in deck by highest rank of card
  first_low: first card in deck by lowest 0 - rank of card
  last_low: last card in deck by lowest rank of card
  none_fits: first card in trick by lowest rank of card
phases:
  main:
    effect: may set bar to 1
"""


@pytest.fixture
def loaded(tmp_path):
    return load(tmp_path, GAME)


def test_a_call_is_only_made_where_its_test_lets_it_be(loaded):
    assert "if led is None:" in engine.generate(loaded.game, loaded.setup)["rules.py"]
    state = engine.load_engine(loaded.game, loaded.setup).new_game()
    assert state.value("beaters") == 0  # `led` would be a fault
    assert (state.value("either"), state.value("weighed")) == (0, 40)
    state.stage({"put": "one", "zone": "trick"})
    assert [state.value(name) for name in ("beaters", "either", "weighed")] == [2, 2, 22]


def test_a_call_is_made_again_when_an_outer_loop_changes_its_argument(loaded):
    state = engine.load_engine(loaded.game, loaded.setup).new_game()
    assert state.value("cleared") == 4 + 2


def test_the_best_item_breaks_ties_as_sorting_would(loaded):
    state = engine.load_engine(loaded.game, loaded.setup).new_game()
    names = ("first_high", "last_high", "first_low", "last_low", "none_fits")
    assert [state.value(name) for name in names] == ["two", "ace", "two", "deuce", None]


SHARED_HAND = """
kinds: {card: {starts_in: hand, fields: {rank: number}}}
cards: {one: {rank: 1}, two: {rank: 2}}
zones: {hand: {per: player}, trick: {}}
values:
  led: rank of first card in trick
actions:
  beat:
    during: main
    effect: |
      choose a card in hand
      require trick is empty or rank of card > led
      move card to trick
  drop:
    during: main
    effect: |
      choose a card in hand
      remove card
phases:
  main:
    effect: may take an action
"""


@pytest.mark.parametrize("traced", [False, True])
def test_an_option_that_fails_a_kept_test_is_still_tried_for_the_next_action(tmp_path, traced):
    state = build(tmp_path, SHARED_HAND).new_game(traced=traced)
    assert names(state) == ["beat one", "beat two", "drop one", "drop two", "pass"]
    state.stage({"put": "one", "zone": "trick"})
    assert names(state) == ["beat two", "drop one", "drop two", "pass"]


@pytest.mark.parametrize("name", ["loop_limit", "missing"])
def test_a_value_may_have_the_name_of_a_constant_of_the_runtime(tmp_path, name):
    loaded = load(tmp_path, GAME.replace("values:", f"values:\n  {name}: 7\n  twice: {name} + {name}"))
    assert engine.load_engine(loaded.game, loaded.setup).new_game().value("twice") == 14
