from textwrap import dedent, indent

import pytest

from rulewright.pack import load
from rulewright.scenarios import run_scenarios

MARKET = {
    "game.yaml": """
        format: 1
        game: market
        players: 2-3
        options:
          rounds: {type: number, default: 2}
        kinds:
          ware: {fields: {price: number}}
        cards:
          apple: {kind: ware, price: 1, starts_in: stall, count: 2}
          melon: {kind: ware, price: 4, starts_in: stall}
          saffron: {kind: ware, price: 2, starts_in: stall}
        zones:
          stall: {}
          basket: {per: player}
        counters:
          coins: {per: player, start: 3}
          debt: {per: player, by: ware}
        values:
          score: size of basket
          share: 12 / coins
        procedures:
          tip: {takes: {n: number}, phrase: "tip {n} coin(s)", effect: lose n coins}
        phases:
          game:
            effect: |
              repeat rounds times: do turn
          turn: {per: player, effect: take an action or else do nothing}
          queue:
            per: player
            effect: |
              choose one:
                wait: gain 1 coin
        actions:
          buy:
            during: turn
            effect: |
              choose a ware in stall
              pay price of ware coins
              move ware to basket
          rest: {during: turn, effect: gain 2 coins}
        rules:
          luxury:
            text: Saffron is for the rich.
            effect: forbid buy if ware is saffron and coins < 5
    """,
    "tax/module.yaml": """
        format: 1
        module: tax
        rules:
          levy:
            effect: "after buy: lose 1 coin"
    """,
    "audit.yaml": "{format: 1, module: audit, requires: [tax]}",
    "haven.yaml": "{format: 1, module: haven, excludes: [tax]}",
    "guild.yaml": """
        format: 1
        module: guild
        per: player
        rules:
          dues:
            effect: "after rest: gain 10 coins"
    """,
}


@pytest.fixture
def market(write_pack):
    """Writes the game with these scenarios, which start on line 2 of their file, and any other files."""

    def write(scenarios=None, **files):
        own = (
            {"scenarios.yaml": "scenarios:\n" + indent(dedent(scenarios).lstrip("\n"), "  ")}
            if scenarios
            else {}
        )
        return write_pack(MARKET | own | files, "market")

    return write


@pytest.fixture
def problems(market):
    """Each scenario's problems, as one text."""

    def run(scenarios=None, **files):
        return {
            outcome.id: "\n".join(
                f"{p.place.line} {p.code}: {p.message}\n{p.hint}".strip() for p in outcome.problems
            )
            for outcome in run_scenarios(load(market(scenarios, **files))).outcomes
        }

    return run
