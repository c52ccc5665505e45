"""Forty published effects, under names of our own, and the cookbook.

Each effect is written in an expansion alone, as its text reads, and has a scenario.
"""

import re
from pathlib import Path

import pytest
import yaml

from rulewright import pack
from rulewright.diagnostics.render import render_all
from rulewright.scenarios import run_scenarios

CHECKOUT = Path(__file__).parents[2]
EXPANSIONS = sorted((Path(__file__).parent / "cards").iterdir())
GAMES = {"duel": "duel", "aviary": "aviary", "skyport": "deck_builder"}  # by the name of a code block


@pytest.mark.parametrize("folder", EXPANSIONS, ids=lambda folder: folder.name)
def test_the_scenarios_pass_and_cover_every_card(folder):
    results = run_scenarios(pack.load(folder))
    problems = [problem for outcome in results.failures for problem in outcome.problems]
    assert not problems, render_all(problems)
    assert results.outcomes
    assert results.uncovered == []


def _played_code(game):
    """Of the game's own cards and of those here, all of which scenarios cover."""
    own = CHECKOUT / "rules/examples" / game
    files = [own / "cards.yaml", *own.glob("*/module.yaml"), *(each / "module.yaml" for each in EXPANSIONS)]
    packs = [yaml.safe_load(file.read_text("utf-8")) for file in files]
    cards = (card for each in packs if each.get("extends", game) == game for card in each["cards"].values())
    return {str(value).strip() for card in cards for value in card.values()}


def test_each_entry_of_the_cookbook_is_a_card_that_a_scenario_plays():
    page = (CHECKOUT / "docs/designers/cookbook.md").read_text("utf-8")
    played = {name: _played_code(game) for name, game in GAMES.items()}
    entries = re.findall(r"^```(\w+)\n(.*?)\n```$", page, re.MULTILINE | re.DOTALL)
    assert entries
    assert [code for name, code in entries if code not in played[name]] == []
