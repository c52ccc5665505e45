"""Mutation testing finds exactly the changes that a pack's scenarios would miss."""

from rulewright.pack import load
from tests.soak.mutations import Hunt

GAME = """
    format: 1
    game: shop
    players: 1
    source: rulebook
    kinds:
      ware: {fields: {price: number, weight: {type: number, default: 4}}}
    cards:
      apple: {kind: ware, price: 1, count: 2, starts_in: stall}
      melon: {kind: ware, price: 6, count: 3, source: assumed}
      quince: {kind: ware, price: 8, count: 5}
    zones:
      stall: {}
    counters:
      coins: {per: player, start: 3, max: 20}
    values:
      rich: coins >= 3
      poor: coins < 1
      broke: coins is 0
      debt: -7
    checks:
      quinces: {that: copies of quince is 5}
"""
SCENARIOS = """
    defaults: {given: do nothing}
    scenarios:
      start:
        expect: |
          rich and not poor and not broke and coins is 3
          price of apple is 1 and size of stall is 2 and weight of melon is 4
"""


def test_what_is_noticed_and_what_is_not(write_pack):
    hunt = Hunt(load(write_pack({"game.yaml": GAME, "scenarios.yaml": SCENARIOS})))
    verdicts = {(mutant.rule, mutant.change): hunt.is_noticed(mutant) for mutant in hunt.mutants}
    assert verdicts == {
        ("ware", "default weight: 5"): True,
        ("apple", "price: 2"): True,
        ("apple", "count: 3"): True,
        ("melon", "price: 7"): False,
        ("melon", "count: 4"): False,
        ("quince", "price: 9"): False,
        ("quince", "count: 6"): True,  # by the check
        ("coins", "start: 4"): True,
        ("coins", "max: 21"): False,
        ("rich", "coins > 3"): True,
        ("rich", "coins >= 4"): True,
        ("poor", "coins <= 1"): False,
        ("poor", "coins < 2"): False,
        ("broke", "coins is not 0"): True,
        ("broke", "coins is 1"): False,
        ("debt", "-6"): False,
    }
    places = {(mutant.rule, mutant.status, mutant.place.line) for mutant in hunt.mutants}
    assert {("melon", "assumed", 9), ("poor", "rulebook", 17)} <= places


def test_the_lines_that_listen_for_an_event_are_changed_too(write_pack):
    game = (
        GAME
        + """
    rules:
      interest:
        effect: |
          when coins increases by n if n > 1:
            until coins decreases: increase debt by 4
    """
    )
    scenarios = "scenarios: {gift: {given: gain 2 coins, expect: debt is -3}}"
    hunt = Hunt(load(write_pack({"game.yaml": game, "scenarios.yaml": scenarios})))
    assert {
        mutant.change: hunt.is_noticed(mutant) for mutant in hunt.mutants if mutant.rule == "interest"
    } == {
        "when coins increases by n if n >= 1:": False,
        "when coins increases by n if n > 2:": True,
        "until coins decreases: increase debt by 5": True,
    }
