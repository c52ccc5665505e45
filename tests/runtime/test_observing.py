"""Flat observations, and the edits that paired games rest on."""

from collections import Counter
from random import Random

import pytest

from rulewright.runtime.observing import Sight

GAMES = ["greenovation", "small_city", "deck_builder", "hearts", "tic_tac_toe", "kuhn_poker"]


def positions(engine, most=120):
    state, random = engine.new_game(seed=3), Random(3)
    for _ in range(most):
        if state.is_terminal:
            return
        yield state.clone()
        state.apply(random.choice(state.legal_actions()))


def pieces_in(pieces):
    for piece in pieces:
        yield piece.get("design")
        yield from pieces_in(piece.get("holds", ()))


def test_seats_are_counted_from_the_observer(engine_of):
    state = engine_of("greenovation").new_game(players=3, seed=1)
    state.stage({"set": "coins", "to": 9, "seat": 0})
    seen = state.observe(1)
    assert [seen[Sight("coins", seat)] for seat in range(3)] == [6, 6, 9]
    assert seen[Sight("hand", 1)] == seen[Sight("hand", 2)] == 5
    assert Sight("hand", 0) not in seen


@pytest.mark.parametrize("game", GAMES)
def test_it_has_the_pieces_of_the_view(engine_of, game):
    zones = engine_of(game).CATALOG["zones"]
    for state in list(positions(engine_of(game)))[::7]:
        view = state.view(0)
        holders = [(None, view), *enumerate(view["seats"])]
        expected = Counter(
            (zone, seat, design)
            for seat, holder in holders
            for zone, pieces in holder["zones"].items()
            for design in pieces_in(pieces)
        )
        found = Counter()
        for sight, count in state.observe(0).items():
            if sight.place in zones:
                found[sight[:3]] += count
        assert found == expected


@pytest.mark.parametrize("game", GAMES)
def test_not_even_its_order_depends_on_a_secret(engine_of, game):
    for state in list(positions(engine_of(game)))[::5]:
        seat = state.current_player
        sample = state.resample(seat, 1)
        assert list(sample.observe(seat).items()) == list(state.observe(seat).items())
        assert sample.observe_decision() == state.observe_decision()
        assert list(state.observe_decision().options) == state.legal_actions()


@pytest.mark.parametrize("game", GAMES)
def test_since_gives_the_difference(engine_of, game):
    states = list(positions(engine_of(game)))
    for before, after in zip(states, states[1:] + states[:1], strict=True):
        expected = Counter(after.observe(1))
        expected.subtract(before.observe(1))
        assert after.observe(1, since=before) == {sight: n for sight, n in expected.items() if n}


def test_one_copy_is_turned_into_another_design(engine_of):
    engine = engine_of("hearts")
    state = engine.new_game(seed=1)
    [seat] = state.holders("queen_of_spades")
    assert {"design": "queen_of_spades"} in state.view(seat)["seats"][seat]["zones"]["hand"]
    state.stage({"turn": "queen_of_spades", "copy": 0, "into": "ace_of_clubs"})
    assert state.holders("queen_of_spades") == []
    assert seat in state.holders("ace_of_clubs")
    assert engine.load(state.save()).view(seat) == state.view(seat)


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"turn": "holiday", "copy": 2, "into": "pay_rise"}, "no copy 2"),
        ({"turn": "holiday"}, "no design called None"),
        ({"redeal": "soon"}, "whole number"),
    ],
)
def test_a_bad_edit_changes_nothing(engine_of, edit, complaint):
    state = engine_of("greenovation").new_game(seed=1)
    before = state.save()
    with pytest.raises(ValueError, match=complaint):
        state.stage(edit)
    assert state.save() == before


def test_a_redeal_keeps_the_view_and_the_history(engine_of):
    engine = engine_of("hearts")
    state = engine.new_game(seed=1)
    own, other = state.view(0), state.view(1)
    state.stage({"redeal": 5, "seat": 0})
    assert state.view(0) == own
    assert state.view(1) != other
    assert engine.load(state.save()).view(1) == state.view(1)
