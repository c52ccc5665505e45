import pickle
from textwrap import indent

import pytest

from tests.building import build, line_of, play

GAME = """
cards: {ace: {}}
zones: {deck: {}, slot: {capacity: 1}}
counters: {coins: {per: player}, big: {start: 2}}
procedures:
  again: {phrase: go again, effect: "if big > 0: go again\\ngain 1 coin"}
phases:
  main:
    effect: |
      choose one:
        wait: do nothing
        rest: do nothing
      do trouble
  trouble:
    effect: |
"""
FAULTS = {
    "division": ("gain 6 / coins coins", "6 / coins", "divides by 0"),
    "missing piece": ("gain spot of top of deck coins", "top of deck", "there is nothing"),
    "full zone": ("create ace in slot\ncreate  ace in slot", "create  ace", "which is full"),
    "plain loop": ("while coins >= 0: gain 1 coin", "while coins", "may never end"),
    "huge count": ("repeat 999999 * 999999 times: gain 1 coin", "repeat 999999", "may never end"),
    "loop that could ask": (
        "while big > 0:\n  if coins > 5:\n    may gain 1 coin",
        "while big",
        "may never end",
    ),
    "runaway number": ("while big > 0: set big to big * big", "while big", "100 digits"),
    "runaway list": (
        "let x be [1]\nrepeat 28 times: set x to union of x for each y in [1, 2]\nset big to size of x",
        "repeat 28",
        "100,000 items",
    ),
    "runaway pieces": ("while big > 0: create ace in deck", "while big", "20,000 pieces"),
}


@pytest.mark.parametrize(("code", "culprit", "problem"), FAULTS.values(), ids=FAULTS)
def test_a_fault_names_its_rule_its_line_and_the_moves(tmp_path, code, culprit, problem):
    game = build(tmp_path, GAME + indent(code, " " * 6))
    with pytest.raises(game.RuleFault, match=problem) as caught:
        play(game.new_game(), "rest")
    fault = caught.value
    assert (fault.rule, fault.file, fault.line) == ("trouble", "demo/game.yaml", line_of(tmp_path, culprit))
    assert fault.moves == ["rest"]


def test_endless_recursion_is_a_fault(tmp_path):
    game = build(tmp_path, GAME + "      go again")
    with pytest.raises(game.RuleFault, match="may never end") as caught:
        play(game.new_game(), "rest")
    assert caught.value.rule == "again"


def test_a_fault_can_be_sent_and_replayed(tmp_path):
    game = build(tmp_path, GAME + "      gain 6 / coins coins")
    with pytest.raises(game.RuleFault) as caught:
        play(game.new_game(traced=True), "wait")
    fault = pickle.loads(pickle.dumps(caught.value))
    with pytest.raises(game.RuleFault) as again:
        game.load(fault.save)
    assert str(again.value) == str(caught.value)
    assert game.load(fault.save, partial=True).legal_actions() == game.new_game().legal_actions()


def test_a_sample_has_no_moves_to_show(tmp_path):
    game = build(tmp_path, GAME + "      gain 6 / coins coins")
    with pytest.raises(game.RuleFault) as caught:
        play(game.new_game().resample(0, 1), "wait")
    assert (caught.value.rule, caught.value.moves, caught.value.save) == ("trouble", [], "")
