"""Generated rules read as a person would write them."""

import re

import pytest

from rulewright import engine
from rulewright.engine.forms import FORMS
from rulewright.lower.ops import OPS
from tests.building import build, load, names, play
from tests.shipped import GAMES

LOWERED_AWAY = {"seat", "create", "remove", "roll", "swap", "kinds"}
SPELT_BY_CODE = {"and", "or", "not", "conditional", "not_yet", "kept"}
GAME = """
kinds: {card: {starts_in: deck, fields: {rank: number}}}
cards:
  one: {rank: 1}
  two: {rank: 2}
  ban: {rank: 3, effect: "forbid take if rank of card is 2"}
zones: {deck: {}, hand: {per: player, in_play: yes}}
counters: {share: {}}
rules:
  thrift:
    effect: "forbid take if share > 0 and (count of other in hand where rank of other / share > 0) > 1"
phases:
  main: {effect: "repeat 3 times: take an action or else do nothing"}
actions:
  take:
    during: main
    effect: |
      choose a card in deck
      move card to hand
"""


def test_each_operation_has_a_form_that_takes_its_operands():
    assert set(FORMS) == set(OPS) - LOWERED_AWAY - SPELT_BY_CODE
    for name, form in FORMS.items():
        operands = [f"operand_{number}" for number in range(len(OPS[name].parameters))]
        assert sorted(re.findall(r"operand_\d", form.pattern.format(*operands))) == operands, name


def test_a_restriction_is_a_plain_guard_or_a_named_predicate(tmp_path):
    loaded = load(tmp_path, GAME)
    rules = engine.generate(loaded.game, loaded.setup)["rules.py"]
    assert "s.share > 0 and count_other_for_thrift(s, player) > 1" in rules
    assert "if is_forbidden_by_ban(s, player, card):" in rules


def test_a_loop_on_the_right_of_and_only_runs_if_the_left_holds(tmp_path):
    """It would divide by 0."""
    assert names(play(build(tmp_path, GAME).new_game(), "take ban")) == ["take one"]


@pytest.mark.parametrize("game", GAMES)
def test_no_flag_is_set_only_to_be_tested_on_the_next_line(pack_of, game):
    rules = engine.generate(pack_of(game).game, pack_of(game).setup)["rules.py"]
    assert not re.findall(r"(\w+) = (?:True|False)\n\s*if (?:not )?\1:", rules)
    assert not re.findall(r"= True\n\s*break", rules)
