"""Hearts against OpenSpiel's implementation, and what its players may know."""

import random

import pytest

DEALS = 1000
# In the order of OpenSpiel's action numbers.
DIRECTIONS = ["none", "left", "across", "right"]
RANKS = [
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
]
CARDS = [f"{rank}_of_{suit}" for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]


@pytest.fixture
def hearts(engine_of):
    return engine_of("hearts")


def hand(state, seat, seen_by=None):
    """The designs in a seat's hand that it, or another seat, knows."""
    view = state.view(seat if seen_by is None else seen_by)
    return {piece["design"] for piece in view["seats"][seat]["zones"]["hand"] if "design" in piece}


def legal_cards(state):
    return {state.describe(action).removeprefix("play "): action for action in state.legal_actions()}


def same_deal(game, state, direction):
    theirs = game.new_initial_state()
    theirs.apply_action(DIRECTIONS.index(direction))
    for dealt in zip(*(sorted(hand(state, seat)) for seat in range(4)), strict=True):
        for card in dealt:
            theirs.apply_action(CARDS.index(card))
    return theirs


def test_agrees_with_openspiel_on_every_decision_and_score(hearts):
    game = pytest.importorskip("pyspiel").load_game("hearts")
    moons = 0
    for seed in range(DEALS):
        direction, rng = DIRECTIONS[seed % 4], random.Random(seed)
        ours = hearts.new_game(seed=seed, options={"passing": direction})
        theirs = same_deal(game, ours, direction)
        while not theirs.is_terminal():
            legal = legal_cards(ours)
            assert ours.current_player == theirs.current_player(), seed
            assert set(legal) == {CARDS[action] for action in theirs.legal_actions()}, seed
            card = rng.choice(sorted(legal))
            ours.apply(legal[card])
            theirs.apply_action(CARDS.index(card))
        returns = theirs.returns()
        assert [26 - points for points in ours.scores()] == returns, seed
        assert list(ours.winners()) == [seat for seat in range(4) if returns[seat] == max(returns)], seed
        moons += sum(ours.scores()) == 3 * 26
    assert moons > 0, "no deal tested shooting the moon"


def pass_cards(state):
    """Everyone passes their first three cards. Returns those of each seat."""
    passed = [set() for _ in range(4)]
    for _ in range(12):
        card, action = min(legal_cards(state).items())
        passed[state.current_player].add(card)
        state.apply(action)
    return passed


@pytest.mark.parametrize(("direction", "distance"), [("left", 1), ("across", 2), ("right", 3)])
def test_passed_cards_stay_known_to_their_giver_alone(hearts, direction, distance):
    state = hearts.new_game(seed=5, options={"passing": direction})
    for giver, cards in enumerate(pass_cards(state)):
        receiver = (giver + distance) % 4
        assert hand(state, receiver, seen_by=giver) == cards
        assert all(cards <= hand(state.resample(giver, seed), receiver) for seed in range(10))
        for other in {0, 1, 2, 3} - {giver, receiver}:
            assert hand(state, receiver, seen_by=other) == set()
            assert not all(cards <= hand(state.resample(other, seed), receiver) for seed in range(10))
