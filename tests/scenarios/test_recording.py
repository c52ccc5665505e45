"""A saved game becomes a scenario that passes, and fails once the rules change."""

import random

import pytest
import yaml

from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.scenarios import from_save, run_scenarios


@pytest.fixture
def recorded(market):
    pack = load(market())
    engine = load_engine(pack.game, pack.setup)
    state = engine.new_game(players=3, seed=4, modules=["tax"], options={"rounds": 3}, seats={1: "guild"})
    state.stage({"put": "melon", "zone": "basket", "seat": 2})
    state.stage({"set": "coins", "to": 9, "seat": 0})
    state.stage({"set": "debt", "to": {"apple": 2}, "seat": 1})
    state.stage({"run": "tip", "with": [2], "seat": 2})
    for name in ("buy saffron", "rest"):
        state.apply(next(action for action in state.legal_actions() if state.describe(action) == name))
    return lambda **keys: from_save(state.save(), "Saffron, at last!", pack.game, engine, **keys)


def test_it_reads_as_a_designer_would_write_it(recorded):
    scenario = yaml.safe_load(recorded(text="A note: with a colon.", expect=["coins is 6"]))["scenarios"]
    assert scenario == {
        "saffron_at_last": {
            "text": "A note: with a colon.",
            "players": 3,
            "with": ["guild", "tax"],
            "options": {"rounds": 3},
            "seats": {2: ["guild"]},
            "seed": 4,
            "steps": [
                {"do": "create melon in basket of seat_3"},
                {"do": "set coins of seat_1 to 9"},
                {"do": "set debt(apple) of seat_2 to 2"},
                {"do": "as seat_3: tip 2 coin"},
                {"play": "buy saffron"},
                {"play": "rest"},
                {"mover": 3},
            ],
            "expect": "coins is 6\n",
        }
    }


def test_it_passes_until_a_rule_changes(recorded, problems):
    files = {"scenarios.yaml": recorded()}
    assert problems(**files) == {"saffron_at_last": ""}
    files["tax/module.yaml"] = "{format: 1, module: tax}"
    assert "`coins of seat_1` is 7." in problems(**files)["saffron_at_last"]


@pytest.mark.parametrize("game", ["connect_four", "greenovation", "deck_builder", "small_city"])
def test_a_whole_random_game_can_be_recorded(game, pack_of, engine_of, write_pack):
    state, chooser = engine_of(game).new_game(seed=1), random.Random(1)
    while not state.is_terminal:
        state.apply(chooser.choice(state.legal_actions()))
    files = {
        "module.yaml": f"{{format: 1, module: record, extends: {game}}}",
        "scenarios.yaml": from_save(state.save(), "whole", pack_of(game).game, engine_of(game)),
    }
    (outcome,) = run_scenarios(load(write_pack(files))).outcomes
    assert outcome.problems == ()
    assert outcome.state.scores() == state.scores()
