"""Small City takes a designer's own action card and city, and refuses set-ups that its rules don't allow."""

import random
import shutil
from pathlib import Path

import pytest

from rulewright.engine import load_engine
from rulewright.pack import load
from rulewright.scenarios import run_scenarios

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
BOARDS = [
    {"mexico_city", "san_francisco"},
    {"miami", "houston"},
    {"quebec", "atlanta"},
    {"new_york", "toronto"},
]


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """The examples, copied out of the checkout."""
    return shutil.copytree(EXAMPLES, tmp_path_factory.mktemp("designer") / "my expansions")


@pytest.fixture(scope="module")
def engine(copies):
    pack = load(copies / "tax_collector", modules=["america", str(copies / "chicago")])
    return load_engine(pack.game, pack.setup)


def deal(engine, seed):
    """The city of each of four players, who pick their sides at random."""
    state, chance = engine.new_game(players=4, seed=seed), random.Random(seed)
    while state.view(0)["phase"] == "choosing_boards":
        state.apply(chance.choice(state.legal_actions()))
    return [seat["counters"]["board"].removesuffix("_map") for seat in state.view(0)["seats"]]


def test_the_card_joins_the_shuffle(engine):
    views = [engine.new_game(seed=seed).view(0) for seed in range(30)]
    rings = [{card["design"] for card in view["zones"]["ring"]} for view in views]
    assert all(len(ring) == 8 and {"mayor", "urban_planner"} <= ring for ring in rings)
    assert {"tax_collector_card" in ring for ring in rings} == {True, False}


def test_the_city_joins_the_deal(engine):
    deals = [deal(engine, seed) for seed in range(30)]
    assert set().union(*deals) == {"chicago"}.union(*BOARDS)
    assert {"chicago" in cities for cities in deals} == {True, False}


def test_no_board_is_dealt_twice(engine):
    for cities in (deal(engine, seed) for seed in range(30)):
        assert all(sum(city in board for city in cities) <= 1 for board in [*BOARDS, {"chicago"}])


@pytest.mark.parametrize("name", ["tax_collector", "chicago"])
def test_its_scenarios_pass(copies, name):
    results = run_scenarios(load(copies / name))
    assert results.outcomes
    assert not results.failures


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"modules": ["landmarks"]}, "beach"),
        ({"modules": ["promises"]}, "leisure"),
        ({"modules": ["america", "beach"]}, "beach"),
        ({"modules": ["america", "urban_expansion"]}, "urban_expansion"),
        ({"modules": ["america"], "options": {"victory": "economic"}}, "victory"),
        ({"modules": ["urban_expansion"], "options": {"victory": "cultural"}}, "victory"),
        ({"modules": ["america"], "seats": {0: "houston", 1: "houston"}}, "houston"),
        ({"modules": ["america"], "seats": {0: "houston", 1: "miami"}}, "miami"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_reason(engine, setup, reason):
    with pytest.raises(ValueError, match=reason):
        engine.new_game(**setup)
