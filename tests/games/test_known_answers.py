"""Figures that are known from outside this project."""

import json
from collections import Counter
from itertools import islice

import pytest

from tests.building import play


def layers(state):
    """For each number of moves, every position with the number of move sequences that lead to it."""
    layer = [(state, 1)]
    while layer:
        yield layer
        states, ways = {}, Counter()
        for parent, count in layer:
            for action in () if parent.is_terminal else parent.legal_actions():
                child = after(parent, action)
                key = repr(child.view(0))
                states[key] = child
                ways[key] += count
        layer = [(states[key], ways[key]) for key in states]


def after(state, action):
    child = state.clone()
    child.apply(action)
    return child


def test_tic_tac_toe_has_255168_games(engine_of):
    positions = [entry for layer in layers(engine_of("tic_tac_toe").new_game()) for entry in layer]
    results = Counter()
    for state, count in positions:
        if state.is_terminal:
            results[tuple(state.winners())] += count
    assert results == {(0,): 131_184, (1,): 77_904, (0, 1): 46_080}
    assert len(positions) == 5_478


def test_connect_four_has_the_known_move_sequences(engine_of):
    first_seven = islice(layers(engine_of("connect_four").new_game()), 7)
    counts = [sum(count * len(state.legal_actions()) for state, count in layer) for layer in first_seven]
    assert counts == [7, 49, 343, 2_401, 16_807, 117_649, 823_536]


@pytest.mark.parametrize(
    ("game", "cells"),
    [("tic_tac_toe", "a1 b1 c1 a2 b2 c2 a3 b3 c3"), ("connect_four", "a1 b1 c1 d1 e1 f1 g1")],
)
def test_ascending_actions_go_in_reading_order(engine_of, game, cells):
    state = engine_of(game).new_game()
    assert [state.describe(action).split()[-1] for action in state.legal_actions()] == cells.split()


def test_kuhn_poker_has_12_views_at_its_decisions(engine_of):
    pending = [engine_of("kuhn_poker").new_game(seed=seed) for seed in range(60)]
    views = set()
    while pending:
        state = pending.pop()
        if not state.is_terminal:
            views.add(json.dumps(state.view(state.current_player), sort_keys=True))
            pending += [after(state, action) for action in state.legal_actions()]
    assert len(views) == 12


def card_of(state, seat):
    return state.view(seat)["seats"][seat]["zones"]["hand"][0]["design"]


@pytest.mark.parametrize("seat", [0, 1])
def test_kuhn_resampling_gives_the_opponent_either_other_card_equally_often(engine_of, seat):
    state = engine_of("kuhn_poker").new_game(seed=3)
    dealt = Counter(card_of(state.resample(seat, seed), 1 - seat) for seed in range(1000))
    assert set(dealt) == {"jack", "queen", "king"} - {card_of(state, seat)}
    assert all(440 <= times <= 560 for times in dealt.values())  # 3.8 standard deviations


@pytest.mark.parametrize(
    ("moves", "stake", "winner"),
    [
        ("check check", 1, None),
        ("bet call", 2, None),
        ("check bet call", 2, None),
        ("bet fold", 1, 0),
        ("check bet fold", 1, 1),
    ],
)
def test_kuhn_pays_the_net_chips(engine_of, moves, stake, winner):
    for seed in range(12):
        state = engine_of("kuhn_poker").new_game(seed=seed)
        higher = max((0, 1), key=lambda seat: ["jack", "queen", "king"].index(card_of(state, seat)))
        won = higher if winner is None else winner
        assert list(play(state, *moves.split()).scores()) == [
            stake if seat == won else -stake for seat in (0, 1)
        ]
