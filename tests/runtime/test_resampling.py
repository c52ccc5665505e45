from collections import Counter

import pytest

from tests.building import build, names, play

GAME = """
kinds:
  fruit: {starts_in: deck, back: card}
  stone: {starts_in: deck, back: card}
cards:
  apple: {kind: fruit}
  pear: {kind: fruit}
  plum: {kind: fruit}
  flint: {kind: stone}
  slate: {kind: stone}
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
  basket: {visible: nobody, holds: [fruit]}
phases:
  main:
    effect: |
      shuffle deck
      move (first fruit in deck) to basket
      move top 2 of deck to hand of next of player
      as next of player:
        choose a stone in hand:
          may move stone to deck
        or else: may do nothing
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return build(tmp_path_factory.mktemp("basket"), GAME)


def offered_a_stone(game):
    return [state for seed in range(12) if "pass" not in names(state := game.new_game(seed=seed))]


def hand(state):
    return [piece["design"] for piece in state.view(1)["seats"][1]["zones"]["hand"]]


def design_in_basket(state):
    zone = state.setup.layout.zone_numbers["basket", None]
    return state.setup.layout.ids["design"][state.design[state.contents[zone][0]]]


def test_a_zone_keeps_to_its_kinds_and_each_is_as_likely(game):
    state = game.new_game(seed=next(s for s in range(99) if "pass" in names(game.new_game(seed=s))))
    found = Counter(design_in_basket(state.resample(0, seed)) for seed in range(600))
    assert set(found) == {"apple", "pear", "plum"}
    assert all(160 < count < 240 for count in found.values())


def test_the_mover_always_has_an_option(game):
    state = offered_a_stone(game)[0]
    for seed in range(50):
        sample = state.resample(0, seed)
        assert names(sample) == [name for name in ("flint", "slate") if name in hand(sample)] != []


def test_a_paused_effect_keeps_a_piece_of_its_kind(game):
    state = offered_a_stone(game)[0]
    play(state, names(state)[0])
    taken = set()
    for seed in range(30):
        sample = state.resample(0, seed)
        before = set(hand(sample))
        taken |= before - set(hand(play(sample, "yes")))
    assert taken == {"flint", "slate"}


def test_a_sample_says_nothing_of_the_true_deal(game):
    states = offered_a_stone(game)
    assert len({tuple(hand(state)) for state in states}) > 1
    for seed in range(5):
        samples = [state.resample(0, seed) for state in states]
        assert len({(*hand(sample), design_in_basket(sample)) for sample in samples}) == 1
