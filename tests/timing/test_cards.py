"""Forty published effects, under names of our own, and the cookbook.

Each effect is written in an expansion alone, as its text reads, and has a scenario.
"""

import re
from pathlib import Path

import pytest
import yaml

from rulewright import check_pack, pack
from tests.games.invariants import check_own_scenarios
from tests.manual.contexts import CARDS

CHECKOUT = Path(__file__).parents[2]
EXPANSIONS = sorted((Path(__file__).parent / "cards").iterdir())
TAGS = ("duel", "aviary", "skyport")  # of the cookbook's blocks


@pytest.mark.parametrize("folder", EXPANSIONS, ids=lambda folder: folder.name)
def test_the_scenarios_pass_and_cover_every_card(folder):
    assert check_own_scenarios(pack.load(folder)).uncovered == []


def _code_in(files, game):
    packs = [yaml.safe_load(file.read_text("utf-8")) for file in files]
    cards = (card for each in packs if each.get("extends", game) == game for card in each["cards"].values())
    return {str(value).strip() for card in cards for value in card.values()}


def _shipped_code(game):
    folder = CHECKOUT / "rules/examples" / game
    return _code_in([folder / "cards.yaml", *folder.glob("*/module.yaml")], game)


def _cookbook_entries(tag):
    page = (CHECKOUT / "docs/designers/cookbook.md").read_text("utf-8")
    entries = re.findall(r"^```(\w+)\n(.*?)\n```$", page, re.MULTILINE | re.DOTALL)
    assert {name for name, _ in entries} == set(TAGS)
    return [code for name, code in entries if name == tag]


@pytest.mark.parametrize("tag", TAGS)
def test_each_entry_of_the_cookbook_is_a_card_that_a_scenario_plays(tag):
    game, _ = CARDS[tag]
    played = _shipped_code(game) | _code_in((each / "module.yaml" for each in EXPANSIONS), game)
    assert [code for code in _cookbook_entries(tag) if code not in played] == []


@pytest.mark.parametrize("tag", TAGS)
def test_each_entry_of_the_cookbook_can_be_copied_into_a_bare_expansion(tag, write_pack):
    game, card = CARDS[tag]
    new = sorted(set(_cookbook_entries(tag)) - _shipped_code(game))
    cards = {f"copy_{number}": card | {"effect": code} for number, code in enumerate(new)}
    module = {"format": 1, "module": "mine", "extends": game, "cards": cards}
    module["requires"] = ["guilds"] if tag == "skyport" else []
    assert check_pack(write_pack({"module.yaml": yaml.safe_dump(module)})) == []
