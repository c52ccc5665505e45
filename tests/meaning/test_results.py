"""Small games that once played another game than the one written. The scores are worked out by hand."""

from textwrap import indent

import pytest

import rulewright

GAME = """
format: 1
game: quarry
players: 2
kinds: {card: {starts_in: deck}, gem: {is: card, fields: {hue: [red, blue]}}, rock: {is: card}}
cards: {ruby: {kind: gem, hue: red}, flint: {kind: rock}, slate: {kind: rock}}
zones: {deck: {}, board: {per: player, in_play: yes}}
counters: {coins: {per: player}}
values: {score: coins}
phases:
  game:
    effect: |
      as first player: move top of deck to board
      do turn
  turn:
    per: player
    effect: |
"""


@pytest.fixture
def pack(write_pack):
    def write(turn, **others):
        files = {f"{name}.yaml": text for name, text in others.items()}
        return write_pack({"game.yaml": GAME + indent(turn, " " * 6)} | files)

    return write


def scores(folder, **setup):
    return rulewright.load_engine(rulewright.load_pack(folder)).new_game(**setup).scores()


def test_a_comment_leaves_a_trigger_to_the_opponents(pack):
    line = "after turn by opponent: gain 1 coin # so the opponent is not player one"
    spy = f"cards:\n  spy:\n    effect: |\n      {line}"
    assert scores(pack("do nothing", spy=spy)) == [1, 0]


def test_an_article_may_stand_before_a_name_that_is_set(pack):
    turn = "let best be first gem in deck\nset the best to first rock in deck\nif best is flint: gain 1 coin"
    assert scores(pack(turn)) == [1, 1]


@pytest.mark.parametrize("comment", ["", " # one per gemm"])
def test_a_typo_is_found_though_a_comment_repeats_it(pack, comment):
    [found] = rulewright.check_pack(pack("gain 1 coin for each gemm in deck" + comment))
    assert (found.code, found.hint) == ("unknown-name", "Did you mean `gem`?")


@pytest.mark.parametrize(("selection", "expected"), [("by highest", [1, 1]), ("with the highest", [0, 1])])
def test_by_highest_sorts_and_with_the_highest_filters(pack, selection, expected):
    turn = f"if seat of player is 1:\n  for each player {selection} seat of player: gain 1 coin"
    assert scores(pack(turn)) == expected


@pytest.mark.parametrize(
    ("lists", "size"),
    [
        ("(each card in deck) with (each rock in deck)", 2),
        ("(each gem in deck) with (each rock in deck)", 2),
        ("players with player", 2),
        ("[ruby, flint] with [flint, slate, slate]", 3),
        ("[1, 2] with [2, 2]", 4),
    ],
)
def test_with_adds_no_thing_twice_but_every_number(pack, lists, size):
    assert scores(pack(f"gain size of ({lists}) coins")) == [size, size]


@pytest.mark.parametrize("name", ["alpha", "zeta"])
@pytest.mark.parametrize(("first", "expected"), [("bonus", (1 + 3) * 2), ("double", 1 * 2 + 3)])
def test_after_states_the_order_whatever_the_modules_are_called(pack, name, first, expected):
    head = "format: 1\nmodule: %s\n%s\nrules: {%s: {effect: 'after turn: %s'}}"
    bonus = head % (name, "after: [beta]" if first == "double" else "", "bonus", "gain 3 coins")
    double = head % ("beta", f"after: [{name}]" if first == "bonus" else "", "double", "gain coins coins")
    folder = pack("gain 1 coin", bonus=bonus, double=double)
    assert rulewright.check_pack(folder) == []
    assert scores(folder, modules=[name, "beta"]) == [expected, expected]
    assert scores(folder, modules=["beta"]) == [2, 2]
