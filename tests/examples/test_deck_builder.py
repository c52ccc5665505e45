"""What the players of the deck-builder may know, and how it takes a designer's own cargo."""

import pytest

import rulewright
from tests.building import play


@pytest.fixture
def deck_builder(engine_of):
    return engine_of("deck_builder")


def staged(engine, *cards, players=3):
    """A new game with extra cards, each given as (design, zone, seat)."""
    state = engine.new_game(players=players, seed=3)
    for design, zone, seat in cards:
        state.stage({"put": design, "zone": zone, "seat": seat})
    return state


def knowledge(state, seat):
    return state.view(seat), state.log(seat)


def zone(state, name, seat, seen_by):
    return [piece.get("design") for piece in state.view(seen_by)["seats"][seat]["zones"][name]]


def attacked(engine, drawn, left):
    """Seat 1 attacks seat 0, which secretly ordered its deck so as to draw one card and leave the other."""
    top = [(design, "deck", 0) for design in ("sentry", "courier", "shed")]
    state = staged(engine, ("navigator", "hand", 0), ("pirate", "hand", 1), *top)
    play(state, "play navigator", left, drawn, "shed")
    for _ in range(4):
        state.stage({"put": "mailbag", "zone": "deck", "seat": 0})
    play(state, "pass", "pass", "play pirate", "pass", "mailbag", "mailbag")
    assert state.current_player == 0
    return state


def test_nobody_can_tell_whether_a_reaction_is_held(deck_builder):
    holding, lacking = (
        attacked(deck_builder, "sentry", "courier"),
        attacked(deck_builder, "courier", "sentry"),
    )
    assert len(holding.legal_actions()) == 2
    assert len(lacking.legal_actions()) == 1
    assert knowledge(holding, 0) != knowledge(lacking, 0)
    for move in ["pass", "mailbag", "mailbag"]:
        for onlooker in (1, 2):
            assert knowledge(holding, onlooker) == knowledge(lacking, onlooker)
        play(holding, move)
        play(lacking, move)
    assert holding.current_player == 1
    assert knowledge(holding, 1) == knowledge(lacking, 1)


def test_a_reaction_is_public_once_it_is_used(deck_builder):
    state = attacked(deck_builder, "sentry", "courier")
    assert "sentry" not in zone(state, "hand", 0, seen_by=1)
    earlier = len(state.log(1))
    play(state, "sentry")
    assert "sentry" in zone(state, "hand", 0, seen_by=1)
    assert "sentry" in " ".join(state.log(1)[earlier:]).lower()


LOOKED_AT = ["hangar", "tea_chest", "silk_bale"]


def navigated(engine, order):
    state = staged(engine, ("navigator", "hand", 0), *((design, "deck", 0) for design in LOOKED_AT))
    play(state, "play navigator", *order)
    return state


def test_cards_that_were_looked_at_stay_known_to_that_seat(deck_builder):
    state = navigated(deck_builder, LOOKED_AT)
    for known in [state, *(state.resample(0, seed) for seed in range(10))]:
        assert zone(known, "deck", 0, seen_by=0) == [None] * 5 + LOOKED_AT[:2]


@pytest.mark.parametrize("onlooker", [1, 2])
def test_others_learn_neither_the_cards_nor_their_order(deck_builder, onlooker):
    state = navigated(deck_builder, LOOKED_AT)
    assert zone(state, "deck", 0, seen_by=onlooker) == [None] * 7
    assert knowledge(state, onlooker) == knowledge(navigated(deck_builder, LOOKED_AT[::-1]), onlooker)
    tops = {zone(state.resample(onlooker, seed), "deck", 0, seen_by=0)[-1] for seed in range(20)}
    assert len(tops) > 1


MELTING_POT = """
    format: 1
    module: foundry
    extends: deck_builder
    cards:
      melting_pot:
        kind: cargo
        cost: 1
        effect: |
          choose a card in hand
          scrap card
          gain cost of card coins
"""
SCRAPPING = """
    defaults:
      given: |
        create melting_pot in hand
        create silk_bale in hand
        do buying
    scenarios:
      the_bale_gives_its_cost_and_is_gone:
        steps:
          - play: silk_bale
          - expect: coins is 6 and box holds silk_bale
      in_older_saves_it_is_sold_too:
        options: {only_held_cargo_sells: no}
        steps:
          - play: silk_bale
          - expect: coins is 6 + 3 and table holds silk_bale
"""


def test_cargo_that_another_has_scrapped_is_not_sold(write_pack):
    folder = write_pack({"module.yaml": MELTING_POT, "scenarios.yaml": SCRAPPING}, name="foundry")
    results = rulewright.run_scenarios(rulewright.load_pack(folder))
    assert [outcome.passed for outcome in results.outcomes] == [True, True]
