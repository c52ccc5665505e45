"""A designer's expansion works from anywhere on disk."""

import pytest

from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.scenarios import run_scenarios
from tests.games.invariants import check_game, playout

SOLAR_BOOM = """
    format: 1
    module: solar_boom
    extends: greenovation
    name: Solar Boom
    cards:
      attic_heat_pump:
        kind: resource
        name: Attic heat pump
        category: heat        # water, heat or electricity
        type: boiler
        level: 2
        price: 7
        performance: 6
        grey_energy: 2
        count: 2              # copies; 1 if left out
      neighbours_gift:
        kind: chance
        name: Neighbour's gift
        text: Take 3 coins.   # optional: without it, the wording is derived from the effect
        effect: |
          gain 3 coins
    change:
      gas_condensing_boiler: {price: 5}
    remove: [very_cold_winter]
"""
SCENARIOS = """
    scenarios:
      the_gift_pays:
        given: |
          set coins to 1
          create neighbours_gift in hand
          do turn
        steps:
          - play: use neighbours_gift
          - expect: coins is 4
      the_boiler_is_cheaper:
        given: do nothing
        expect: |
          price of gas_condensing_boiler is 5
"""


@pytest.fixture
def solar_boom(write_pack, monkeypatch, tmp_path):
    files = {"module.yaml": SOLAR_BOOM, "scenarios.yaml": SCENARIOS}
    folder = write_pack(files, "Mes jeux/été 2/solar_boom")
    monkeypatch.chdir(tmp_path)
    return load(folder)


def cards_in_a_new_game(engine, modules):
    state = engine.new_game(modules=modules)
    view = state.view(0)
    zones = [zone for part in (view, *view["seats"]) for zone in part["zones"].values()]
    return sum(map(len, zones))


def test_it_is_on_unless_the_base_is_asked_for(solar_boom):
    engine = load_engine(solar_boom.game, solar_boom.setup)
    assert list(engine.DEFAULT_MODULES) == ["solar_boom"]
    winters = solar_boom.game.nouns.designs["very_cold_winter"].count
    assert cards_in_a_new_game(engine, []) == 87
    assert cards_in_a_new_game(engine, None) == 87 + 3 - winters


def test_it_plays_as_the_interpreter_does(solar_boom):
    engine = load_engine(solar_boom.game, solar_boom.setup)
    for modules in (["solar_boom"], []):
        check_game(solar_boom.game, engine, {"players": 3, "modules": modules}, seed=1)


def test_its_own_scenarios_run_and_cover_its_own_rules(solar_boom):
    results = run_scenarios(solar_boom)
    assert [(o.id, o.problems) for o in results.outcomes] == [
        ("the_gift_pays", ()),
        ("the_boiler_is_cheaper", ()),
    ]
    assert "neighbours_gift" in results.rules
    assert results.uncovered == []


def test_switched_off_it_changes_nothing(solar_boom, engine_of):
    engine = load_engine(solar_boom.game, solar_boom.setup)
    for seed in range(3):
        with_it_off = engine.new_game(players=3, seed=seed, modules=[])
        without_it = engine_of("greenovation").new_game(players=3, seed=seed)
        assert playout(with_it_off, seed) == playout(without_it, seed)


MINE = {
    "game.yaml": """
    format: 1
    game: mine
    players: 2
    kinds: {card: {fields: {ore: [tin]}}}
    cards: {pick: {ore: tin}}
    counters: {stock: {by: ore}, uses: {by: card}}
    phases:
      game:
        effect: |
          for each player:
            choose an ore: add 1 to stock(ore)
            choose a card in designs: add 1 to uses(card)
    """,
    "rush/module.yaml": """
    format: 1
    module: rush
    kinds: {card: {fields: {ore: [gold]}}}
    cards: {pan: {ore: gold}}
    """,
}


def test_a_counter_only_shows_the_words_and_designs_of_modules_that_are_on(write_pack):
    pack = load(write_pack(MINE))
    engine = load_engine(pack.game, pack.setup)
    off, on = (engine.new_game(modules=modules).view(0)["counters"] for modules in ([], ["rush"]))
    assert off == {"stock": {"tin": 0}, "uses": {"pick": 0}}
    assert on == {"stock": {"tin": 0, "gold": 0}, "uses": {"pick": 0, "pan": 0}}
