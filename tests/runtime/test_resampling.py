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


HISTORY = """
kinds: {card: {starts_in: deck, fields: {rank: number}}}
cards: {one: {rank: 1}, two: {rank: 2}, three: {rank: 3}, four: {rank: 4}}
zones: {deck: {visible: nobody}, hand: {per: player, visible: owner}}
options: {shown: {default: yes}}
values:
  now: sum of rank of card for each card played this turn
  then: sum of rank of card for each card played last turn
  depth: position(first card played last turn, deck)
actions:
  play:
    during: turn
    effect: |
      choose a card in hand
      if shown: reveal card
      move card to deck
      shuffle deck
phases:
  main:
    effect: |
      shuffle deck
      move (first four in deck) to hand
      do turn
      may do nothing
  turn:
    effect: |
      may take an action
      may do nothing
"""


@pytest.fixture(scope="module")
def with_history(tmp_path_factory):
    return build(tmp_path_factory.mktemp("history"), HISTORY)


def sampled(state, seat, name):
    return Counter(state.resample(seat, seed).value(name) for seed in range(200))


@pytest.mark.parametrize(("shown", "ranks"), [(True, {4}), (False, {1, 2, 3, 4})])
def test_a_card_that_is_shuffled_away_stays_in_the_history_of_those_who_saw_it(with_history, shown, ranks):
    state = play(with_history.new_game(options={"shown": shown}), "play four")
    assert (set(sampled(state, 0, "now")), set(sampled(state, 1, "now"))) == ({4}, ranks)
    play(state, "pass")
    assert (set(sampled(state, 0, "then")), set(sampled(state, 1, "then"))) == ({4}, ranks)
    state.stage({"redeal": 1, "seat": 0})
    assert state.value("then") == 4


def test_a_history_does_not_tell_where_its_card_went(with_history):
    depths = sampled(play(with_history.new_game(), "play four", "pass"), 1, "depth")
    assert set(depths) == {1, 2, 3, 4}
    assert all(30 < count < 70 for count in depths.values())


def test_samples_follow_the_game_from_step_to_step(with_history):
    state = with_history.new_game()
    for move in ("play four", "pass", "pass"):
        for seat in (1, 0):
            assert state.resample(seat, 5).design == state.clone().resample(seat, 5).design
        play(state, move)
