"""Rules that would play otherwise than they read get a warning, on the lines marked `# here`."""

from pathlib import Path
from textwrap import indent

import pytest

import rulewright

GAME = """
format: 1
game: shop
players: 2
kinds:
  card: {starts_in: market, fields: {cost: {type: number, default: 1}}}
  crew: {is: card}
  house: {is: card}
cards: {cook: {kind: crew}, shed: {kind: house}}
zones:
  market: {}
  hand: {per: player}
  table: {per: player, in_play: yes}
  attic: {per: player, ordered: no}
counters:
  coins: {per: player}
  points: {per: player}
  debt: {per: player, min: none}
values: {score: coins + points - debt + size of attic, scale: "[1, 2]", reward: "item(3, scale)"}
procedures:
  store: {takes: {card: card, place: zone}, phrase: "store {card} within {place}", effect: move card to place}
  earn: {phrase: earn a wage, effect: gain 1 coin}
phases:
  game: {effect: do turn}
  turn:
    per: player
    effect: |
      may choose a card in market: store card within hand
      for each crew in hand:
        move crew to table
        do effect of crew
      earn a wage
      gain reward points
"""


def card(effect, kind="crew"):
    return {"more.yaml": f"cards:\n  novelty:\n    kind: {kind}\n    effect: |\n{indent(effect, ' ' * 6)}"}


def module(name, effect, keys=""):
    rules = f"rules:\n  {name}_rule:\n    effect: |\n{indent(effect, ' ' * 6)}"
    return {f"{name}.yaml": f"format: 1\nmodule: {name}\n{keys}\n{rules}"}


def pair(first, second, keys=""):
    return module("alpha", first) | module("beta", second, keys)


def line(text):
    return module("solo", f"after turn:\n{indent(text, '  ')}")


DOUBLE = "after turn: set coins to coins * 2"
TRAPS = {
    "a line that never comes into play": ("never-happens", card("increase score by 3  # here", "house")),
    "a line that isn't about the chosen card": (
        "likely-slip",
        card("choose a card in market\nreveal card\ndecrease cost of card by 2  # here"),
    ),
    "a penalty after a choice": (
        "skipped-effect",
        card("choose a card in hand\nmove card to market\nlose 2 coins  # here"),
    ),
    "a penalty before the choice is used": (
        "skipped-effect",
        card("choose a card in hand\nlose 2 coins  # here\nmove card to market"),
    ),
    "a loop that sorts": ("idle-order", line("for each player by highest coins: gain 1 point  # here")),
    "a loop over each one's own": (
        "idle-order",
        line("for each player by lowest coins: set coins to 0  # here"),
    ),
    "a count that sorts": (
        "idle-order",
        line("gain 1 coin for each card in hand by highest cost of card  # here"),
    ),
    "a removal that sorts": ("idle-order", line("remove each card in hand by lowest cost of card  # here")),
    "one reads what the other writes": (
        "unstated-order",
        pair("after turn: gain 3 coins", DOUBLE + "  # here"),
    ),
    "through a procedure and a value": (
        "unstated-order",
        pair("after turn: earn a wage", "after turn if score > 3: create cook in market  # here"),
    ),
    "a gain and a loss that stops at 0": (
        "unstated-order",
        pair("after turn: gain 3 coins", "after turn: lose 2 coins  # here"),
    ),
    "a zone": (
        "unstated-order",
        pair("before turn: create cook in hand", "before turn: gain size of hand points  # here"),
    ),
    "an event": (
        "unstated-order",
        pair("when coins increases: gain 1 point", "when coins changes: set points to 0  # here"),
    ),
    "what an event sets off": (
        "unstated-order",
        pair(
            "after turn: gain 1 coin\nwhen coins increases: gain 1 point",
            "after turn: set points to 0  # here",
        ),
    ),
    "two replacements": (
        "unstated-order",
        pair(
            "when a card would enter table: do nothing", "when a crew would enter table: remove crew  # here"
        ),
    ),
    "a list": ("unstated-order", pair("extend scale with [5]", "extend scale with [7]  # here")),
    "two phases beside one": (
        "unstated-order",
        {
            "alpha.yaml": "format: 1\nmodule: alpha\n"
            "phases: {a: {after: turn, per: player, effect: earn a wage}}",
            "beta.yaml": "format: 1\nmodule: beta\nphases:\n  b:  # here\n"
            "    {after: turn, per: player, effect: set coins to 0}",
        },
    ),
    "a loop that is only left inside another": (
        "endless",
        line("repeat:  # here\n  for each player: leave the loop"),
    ),
    "a line after the loop is left": (
        "never-happens",
        line("repeat:\n  leave the loop\n  gain 1 coin  # here"),
    ),
    "a delay for nobody": (
        "no-player",
        module("solo", "before game:\n  at the end of this game:\n    gain 1 coin  # here"),
    ),
}
SOUND = {
    "a line of a card that is played": card("increase score by 3"),
    "a line that says where it works from": card("increase score by 3 if this is in hand", "house"),
    "a card that another puts into play": card("increase score by 3", "house")
    | line("for each house in hand: store house within table"),
    "a duration for the chosen card": card("choose a card in market\nthis turn: decrease cost of card by 2"),
    "a line about the card itself": card(
        "choose a card in market\nreveal card\nafter store if card is this: gain 1 coin"
    ),
    "a line above the choice": card("decrease cost of card by 2\nchoose a card in market\nreveal card"),
    "a choice in another trigger": card(
        "after turn:\n  choose an opponent\n  gain 1 coin of opponent\nbefore turn by opponent: gain 1 point"
    ),
    "all about the choice": card("choose a card in hand\nlet n be cost of card\nremove card\ngain n coins"),
    "a reward under the choice": card("choose a card in hand:\n  remove card\n  gain 2 coins"),
    "a penalty outside the choice": card("choose a card in hand: remove card\nlose 2 coins"),
    "a choice that always has an option": card("choose an opponent\ngain 1 coin of opponent\nlose 2 points"),
    "a line that prepares for the choice": card(
        "choose an opponent where coins of opponent > 0\nmove hand to attic\nmove hand of opponent to hand"
    ),
    "the highest alone": line("for each player with the highest coins: gain 1 point"),
    "an order of choosing": line(
        "for each player by highest coins: may choose a card in market: remove card"
    ),
    "an order of taking": line("for each player by highest coins: move top of market to hand"),
    "an order of ranks": line(
        "let n be 3\nfor each player by highest coins:\n  gain n points\n  subtract 1 from n"
    ),
    "two gains": pair("after turn: gain 3 coins", "after turn: earn a wage"),
    "a counter without limits": pair("after turn: gain 3 debt", "after turn: lose 1 debt"),
    "different counters": pair("after turn: gain 3 points", DOUBLE),
    "different moments": pair("before turn: gain 3 coins", DOUBLE),
    "a zone without order": pair("after turn: create cook in attic", "after turn: create shed in attic"),
    "different kinds": pair(
        "when a crew would enter table: do nothing", "when a house would enter table: do nothing"
    ),
    **{
        f"with {key}": pair("after turn: gain 3 coins", DOUBLE, f"{key}: [alpha]")
        for key in ("after", "requires", "excludes")
    },
    "a loop that is left": line("repeat:\n  gain 1 coin\n  if coins > 3: leave the loop"),
    "names that a delay keeps": line("choose a card in hand:\n  at the end of this turn: remove card"),
}


@pytest.mark.parametrize(("code", "files"), TRAPS.values(), ids=TRAPS)
def test_a_trap_gets_one_warning_on_its_line(write_pack, code, files):
    [found] = rulewright.check_pack(write_pack({"game.yaml": GAME} | files))
    assert (found.severity, found.code) == ("warning", code)
    assert Path(found.place.file).read_text("utf-8").splitlines()[found.place.line - 1].endswith("# here")


@pytest.mark.parametrize("files", SOUND.values(), ids=SOUND)
def test_sound_rules_get_none(write_pack, files):
    assert rulewright.check_pack(write_pack({"game.yaml": GAME} | files)) == []


def test_the_warning_of_order_shows_both_triggers(write_pack):
    [found] = rulewright.check_pack(
        write_pack({"game.yaml": GAME} | pair("after turn: gain 3 coins", DOUBLE))
    )
    [(_, other)] = found.related
    assert ("gain 3 coins" in other.excerpt, "coins * 2" in found.place.excerpt) == (True, True)
    assert "`after: [alpha]`" in found.hint


def test_a_card_that_is_only_played_if_it_can_be_is_no_trap(write_pack):
    game = GAME.replace("for each crew in hand:", "for each crew in hand where can do effect of crew:")
    files = card("choose a card in market\nremove card\nlose 2 coins")
    assert rulewright.check_pack(write_pack({"game.yaml": game} | files)) == []


def test_modules_that_each_come_after_the_other_are_a_mistake(write_pack):
    files = module("alpha", DOUBLE, "after: [beta]") | module("beta", DOUBLE, "after: [alpha]")
    assert [each.code for each in rulewright.check_pack(write_pack({"game.yaml": GAME} | files))] == ["cycle"]
