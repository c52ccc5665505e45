"""After changing how something is lowered, run with UPDATE_EXPECTED=1 and review the difference."""

import os
from pathlib import Path

import pytest

from rulewright.desugar import desugar
from rulewright.lower import dump_program, lower
from tests.building import load
from tests.shipped import GAMES

EXPECTED = Path(__file__).with_name("expected.ir")
GAME = """
kinds: {card: {starts_in: deck, fields: {rank: number}}}
cards:
  low: {rank: 1}
  high: {rank: 2, effect: gain 1 coin}
zones: {deck: {}, hand: {per: player}}
counters: {coins: {per: player}}
values:
  price: {takes: {card: card}, is: rank of card}
rules:
  no_hoarding: {effect: "forbid buy if coins > 3 and any other in hand where rank of other is 2"}
  sale: {effect: "decrease price by 1 if deck is not empty"}
phases:
  main:
    effect: |
      shuffle deck
      repeat 2 times: take an action or else end game
actions:
  buy:
    during: main
    effect: |
      choose a card in deck
      pay price of card coins
      move card to hand
      do effect of card
"""


def test_a_small_game_lowers_as_reviewed(tmp_path):
    dump = dump_program(lower(desugar(load(tmp_path, GAME).game)))
    if os.environ.get("UPDATE_EXPECTED"):
        EXPECTED.write_text(dump, encoding="utf-8")
    assert dump == EXPECTED.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_every_function_of_a_shipped_game_can_be_printed(pack_of, game):
    program = lower(desugar(pack_of(game).game))
    headers = [line for line in dump_program(program).splitlines() if line.startswith("function ")]
    assert len(headers) == len(program.all_blocks())
