"""Small City's modules combine freely, and only matter while they are on."""

import random
import shutil
from dataclasses import replace

import pytest

from rulewright.check import check
from rulewright.diagnostics import Report
from rulewright.engine import load_engine
from rulewright.model.setup import Setup
from rulewright.pack import load
from tests.games.invariants import playout
from tests.games.setups import largest_sets, legal_set, setups
from tests.shipped import engine_of, pack_of

SUMMER = {
    *("workers", "teachers", "beach", "new_citizens", "america", "action_cards", "promises"),
    *("urban_expansion", "leisure", "landmarks", "water_pumps"),
}


@pytest.fixture
def nouns():
    return pack_of("small_city").game.nouns


def test_the_setups_have_every_module_and_city_for_2_to_4_players(nouns):
    found = setups(nouns).values()
    cities = {city for setup in found for city in setup.get("seats", {}).get(0, ())}
    assert {module for setup in found for module in setup["modules"]} >= SUMMER
    assert len(cities) == 8
    assert {setup["players"] for setup in found} == {2, 3, 4}
    assert len(largest_sets(nouns)) == 2


def test_the_order_of_modules_changes_nothing(nouns):
    engine = engine_of("small_city")
    for seed, modules in enumerate(largest_sets(nouns)):
        orders = [modules, modules[::-1], random.Random(seed).sample(modules, len(modules))]
        first, *others = [playout(engine.new_game(3, seed, order), seed) for order in orders]
        assert others == [first, first]


def assert_same_games(game, modules):
    engines = load_engine(game, Setup()), engine_of("small_city")
    for players in (2, 4):
        first, second = (playout(engine.new_game(players, players, modules), players) for engine in engines)
        assert first == second


def test_the_base_game_is_the_same_without_the_folder_of_its_modules(tmp_path):
    without_summer = shutil.ignore_patterns("summer")
    copy = shutil.copytree(pack_of("small_city").folder, tmp_path / "small_city", ignore=without_summer)
    game = load(copy).game
    assert not game.nouns.modules
    assert_same_games(game, [])


@pytest.mark.parametrize("kept", [["beach", "teachers"], ["america", "leisure"]])
def test_a_module_that_is_off_changes_nothing(nouns, kept):
    """The same games are played on a build that lacks the code and the components of all other modules."""
    on = set(legal_set(nouns, kept))
    sections = {
        section: {name: entry for name, entry in getattr(nouns, section).items() if entry.needs <= on}
        for section in ("designs", "zones", "counters", "options")
    }
    revisions = {
        name: tuple(r for r in nouns.revisions.get(name, ()) if r.needs <= on) for name in sections["designs"]
    }
    linked, report = pack_of("small_city").linked, Report()
    drafts = tuple(draft for draft in linked.drafts if draft.entry.needs <= on)
    game = check(
        replace(linked, nouns=replace(nouns, revisions=revisions, **sections), drafts=drafts), report
    )
    assert not report.failed, report.diagnostics
    assert len(drafts) < len(linked.drafts)
    assert_same_games(game, sorted(on))


def test_the_engine_refuses_modules_that_do_not_go_together(nouns):
    engine = engine_of("small_city")
    requiring = [module for module in nouns.modules.values() if module.requires]
    excluding = [module for module in nouns.modules.values() if module.excludes]
    assert requiring and excluding
    for module in requiring:
        with pytest.raises(ValueError, match=f"{module.id} requires"):
            engine.new_game(modules=[module.id])
    for module in excluding:
        both = {*legal_set(nouns, [module.id]), *legal_set(nouns, module.excludes[:1])}
        with pytest.raises(ValueError, match="exclude each other"):
            engine.new_game(modules=both)
