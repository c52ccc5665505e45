"""What a line means, where a careless reading would give another game. The scores are worked out by hand."""

from textwrap import indent

import pytest

import rulewright
from tests.building import names
from tests.games.invariants import check_game

GAME = """
format: 1
game: demo
players: 3
kinds:
  unit:
    starts_in: nothing
    fields:
      strength: {type: number, default: 2}
      suit: {type: [red, blue], default: blue}
      ready: {type: truth, default: yes}
cards:
  bear: {kind: unit}
  dragon: {kind: unit, strength: 5, suit: red}
zones:
  hand: {per: player, visible: owner}
  board: {per: player, in_play: yes}
  centre: {in_play: yes}
  discards: {}
counters:
  coins: {per: player}
  wounds: {per: unit}
  leader: {type: player}
  champion: {type: unit}
  trump: {type: suit, start: red}
keywords:
  flying: {text: It flies.}
  bounty: {takes: {n: number}, effect: gain n coins}
values:
  score: coins
  army: sum of strength of unit for each unit in board
  rival_army: sum of strength of unit for each unit in board of next of player
  worth: {takes: {suit: suit}, is: 1}
  welcome: yes
  in_force: {takes: {card: card}, is: yes}
  turn_order: players with players
rules:
  poor: {effect: forbid welcome of guest if coins of guest < 9}
  tired: {effect: forbid ready of unit}
procedures:
  destroy: {takes: {unit: unit}, effect: move unit to discards}
actions:
  play: {during: main, effect: "choose a card in hand\\nmove card to board"}
phases:
  main: {effect: take an action or else do nothing}
  rest: {effect: do nothing}
  game:
    effect: |
      as first player:
"""
TWO = "create hero in board\ncreate hero in board called latest\ncreate bear in board\n"
ARMY = "for each player: gain army coins"
PLAYED = "create hero in discards called played\ndo effect of played"


@pytest.fixture
def start(write_pack):
    """The game in which seat 1 runs these lines, with a card `hero` that has this effect and these keys."""

    def run(effect, lines, keys="", on=None, **modules):
        hero = f"cards:\n  hero:\n    kind: unit\n    {keys}\n    effect: |\n{indent(effect, ' ' * 6)}"
        files = {"game.yaml": GAME + indent(lines, " " * 8), "hero.yaml": hero}
        files |= {f"{name}.yaml": f"format: 1\nmodule: {name}\n{text}" for name, text in modules.items()}
        pack = rulewright.load_pack(write_pack(files))
        engine, setup = (
            rulewright.load_engine(pack),
            {"players": 3, "modules": [*modules] if on is None else on},
        )
        check_game(pack.game, engine, setup, 0)
        return engine.new_game(**setup)

    return run


@pytest.mark.parametrize(
    ("effect", "lines", "scores"),
    [
        ("increase strength of this by 1", TWO + ARMY, [3 + 3 + 2, 0, 0]),
        ("increase strength of unit by 1 if unit is not this", TWO + ARMY, [3 + 3 + 4, 0, 0]),
        (
            "increase strength of this by wounds of this",
            TWO + "add 3 to wounds of latest\n" + ARMY,
            [9, 0, 0],
        ),
        ("increase strength of champion by 10", TWO + "set champion to latest\n" + ARMY, [6 + 20, 0, 0]),
        ("increase strength of this by 1", "create hero in hand\ngain strength of hero coins", [2, 0, 0]),
        # What singles pieces out holds whoever asks, and `board` is still that of the card's holder.
        (
            "increase strength of unit by 1 if unit is in board",
            TWO + "create bear in board of last player\nfor each player: gain rival_army coins",
            [0, 2, 12],
        ),
        (
            "increase strength of this by size of board",
            TWO + "as last player: gain rival_army coins",
            [0, 0, 12],
        ),
        (
            "increase strength of this by 1\nincrease strength of red by 1",
            TWO + "create dragon in board\n" + ARMY,
            [3 + 3 + 2 + 7, 0, 0],
        ),
        (
            "increase strength of unit by 3 if unit is carrier of this",
            "create bear in board called armed\ncreate hero in armed\ncreate bear in board\n" + ARMY,
            [5 + 2, 0, 0],
        ),
        (
            "increase score by 1 if this is in hand or this is in board",
            "create hero in hand\ncreate hero in board\ncreate hero in discards",
            [2, 0, 0],
        ),
        (
            "after destroy if unit is this: gain 1 coin",
            "create hero in board\ncreate hero in board of last player called victim\ndestroy victim",
            [0, 0, 1],
        ),
        (
            "after destroy by opponent if unit is this: gain 1 coin of opponent",
            "create hero in board called victim\nas last player: destroy victim",
            [0, 0, 1],
        ),
        (
            "after destroy if unit is this or unit is carrier of this: gain 1 coin",
            "create hero in board of last player called host\ncreate hero in host\ndestroy host",
            [0, 0, 2],
        ),
        (
            "increase score by strength of carrier of this",
            "create dragon in board called host\ncreate hero in host\ncreate hero in board",
            [5, 0, 0],
        ),
        (
            "increase score by 1 if carrier of this is nothing",
            "create hero in board called host\ncreate hero in host",
            [1, 0, 0],
        ),
        # Nothing ties the centre to the card or its player, so the bonus is that player's alone.
        (
            "increase strength of unit by 1 if unit is in centre",
            "create hero in board\ncreate bear in centre\n"
            "for each player: gain strength of top of centre coins",
            [3, 2, 2],
        ),
        (
            "waive tired if unit is carrier of this",
            "create bear in board called host\ncreate hero in host\ncreate bear in board\n"
            "for each player: gain (count of ready unit in board of first player) coins",
            [1, 1, 1],
        ),
        (
            "increase score by 10\nforbid in_force of unit if holder of unit is not player and coins > 0",
            "gain 1 coin\nfor each player: create hero in board",
            [11, 0, 0],
        ),
        ("do nothing", "gain count of opponent in players coins", [2, 0, 0]),
        ("increase score of leader by 5", "create hero in board\nset leader to last player", [0, 0, 5]),
        (
            "increase worth of trump by 10",
            "create hero in board\ngain worth of red + worth of blue coins",
            [11 + 1, 0, 0],
        ),
        # Once for each card, however many play, and however often `turn_order` lists them.
        ("after rest by sleeper: gain 1 coin of sleeper", "create hero in centre\ndo rest", [1, 0, 0]),
        ("after rest by opponent: gain 1 coin", "create hero in centre\ndo rest", [0, 1, 1]),
        ("after rest by opponent: gain 1 coin", "create hero in board\nas last player: do rest", [1, 0, 0]),
        (
            "after rest by p if this is in discards: gain worth of red coins of p",
            PLAYED + "\ndo rest",
            [1, 0, 0],
        ),
        ("increase bounty of bear by 2", TWO + "do effect of top of board", [4, 0, 0]),
        (
            "gain 1 coin for each red in board",
            "create bear in board\ncreate dragon in board\n" + PLAYED,
            [1, 0, 0],
        ),
        (
            "choose a unit in board by lowest strength of unit at random: gain strength of unit coins",
            "repeat 9 times: create dragon in board\ncreate bear in board\n" + PLAYED,
            [2, 0, 0],
        ),
    ],
)
def test_a_line_reaches_what_it_says(start, effect, lines, scores):
    assert start(effect, lines).scores() == scores


def test_a_keyword_as_a_noun_selects_the_cards_that_have_it(start):
    lines = TWO + "for each flying in board: remove flying\ngain size of board coins"
    assert start("do nothing", lines, "keywords: [flying]").scores() == [1, 0, 0]


def test_choosing_by_highest_offers_those_that_are_tied_for_it(start):
    lines = "create bear in board\ncreate dragon in board\ncreate hero in board\n" + PLAYED
    state = start("choose a unit in board by highest strength of unit\nremove unit", lines, "strength: 5")
    assert names(state) == ["dragon", "hero"]


def test_a_card_can_forbid_its_own_play_from_the_hand(start):
    assert names(
        start("forbid play if card is this", "create hero in hand\ncreate bear in hand\ndo main")
    ) == ["play bear"]


def test_a_waiver_frees_its_own_player_alone(start):
    lines = "create hero in board\nfor each player where welcome: gain 1 coin"
    assert start("waive poor", lines).scores() == [1, 0, 0]


def test_a_cards_ban_can_be_waived_and_worded(start):
    ward = "cards: {ward: {kind: unit, starts_in: board, effect: waive hero if this is in board}}"
    state = start("forbid welcome", "create hero in board\ngain 9 coins\nif welcome: gain 1 coin", ward=ward)
    assert state.scores() == [10, 0, 0]
    assert state.engine.catalog()["designs"]["ward"]["text"].endswith("if this unit is on your board.")


def test_keywords_act_even_if_the_effect_stops(start):
    assert start("stop", PLAYED, "keywords: [bounty 3]").scores() == [3, 0, 0]


@pytest.mark.parametrize(
    ("on", "coins"), [([], 1), (["errata"], 7), (["prize"], 21), (["errata", "prize"], 27)]
)
def test_changes_to_an_effect_and_to_keywords_both_hold(start, on, coins):
    changes = {
        "errata": "change: {hero: {effect: gain 7 coins}}",
        "prize": "change: {hero: {keywords: [bounty 20]}}",
    }
    assert start("gain 1 coin", PLAYED, on=on, **changes).scores() == [coins, 0, 0]


@pytest.mark.parametrize(("on", "suits"), [([], ["red", "blue"]), (["more"], ["red", "blue", "green"])])
def test_a_modules_word_is_only_there_while_it_is_on(start, on, suits):
    more = "kinds: {unit: {fields: {suit: [green]}}}"
    assert names(start("do nothing", "choose a suit\nset trump to suit", on=on, more=more)) == suits


def test_two_cards_can_each_replace_what_happens_to_themselves(start):
    ghost = (
        'cards: {ghost: {kind: unit, starts_in: centre, effect: "instead of destroy if unit is this: stop"}}'
    )
    lines = "destroy top of centre\ncreate hero in board\ndestroy top of board\ngain size of centre coins"
    assert start("instead of destroy if unit is this: gain 5 coins", lines, ghost=ghost).scores() == [6, 0, 0]


def test_a_players_module_deals_its_cards_to_that_player(start):
    wizard = "per: player\ncards: {wand: {kind: unit, starts_in: hand}}"
    engine = start(
        "do nothing", "do rest\nfor each player: gain size of hand coins", wizard=wizard
    ).engine.package
    assert engine.new_game(3, seats={1: "wizard"}).scores() == [0, 1, 0]


def test_shuffled_pieces_change_spots(start):
    lines = "create bear in centre at 1 called one\ncreate bear in centre at 2\nshuffle centre\n"
    lines += "gain spot of one coins"
    engine = start("do nothing", lines).engine.package
    assert {engine.new_game(3, seed).scores()[0] for seed in range(10)} == {1, 2}


def test_giving_an_exclusive_module_takes_it_from_whoever_had_it(start):
    crown = "per: player\nexclusive: crown\nrules: {royal: {effect: increase score by 2}}\n"
    crown += "phases: {crowning: {after: rest, effect: give crown to last player}}"
    state = start("do nothing", "do rest", crown=crown)
    assert state.engine.package.new_game(3, seats={0: "crown"}).scores() == [0, 0, 2]
