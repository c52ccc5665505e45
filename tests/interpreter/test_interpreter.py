"""The interpreter is the reference, so it is held to outside facts, and must be able to disagree."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

from rulewright.model.primitives import PRIMITIVES
from tests.games.invariants import check_game
from tests.interpreter import Fault, geometry
from tests.interpreter.chance import Chance
from tests.interpreter.operators import ON_TABLE, PURE


def test_splitmix64_gives_its_known_sequence():
    chance = Chance(1234567)
    assert [chance.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_every_operator_has_a_meaning():
    assert {*PURE, *ON_TABLE, "and", "or"} == {name for name, row in PRIMITIVES.items() if not row.is_verb}


@pytest.mark.parametrize(
    ("shape", "ways"),
    [
        ({(0, 0), (0, 1)}, 12),  # a domino: 6 across and 6 down
        ({(0, 0), (1, 0), (1, 1)}, 16),  # 4 in each of the 4 squares of 2 by 2
        ({(0, 0), (1, 0), (2, 0), (2, 1)}, 16),  # 8 ways round, each in 2 places
    ],
)
def test_placements_on_three_by_three(shape, ways):
    board = frozenset((row, column) for row in range(3) for column in range(3))
    assert len(geometry.placements(frozenset(shape), board)) == ways


def test_it_uses_nothing_of_the_project_but_the_model():
    files = [file for file in Path(__file__).parent.glob("*.py") if not file.name.startswith("test_")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name.split(".")[1] for name in imported if name.startswith("rulewright")} == {"model"}


@pytest.mark.parametrize("change", [{"visible": "everyone"}, {"capacity": 0}])
def test_lockstep_notices_a_difference(pack_of, engine_of, change):
    game = pack_of("kuhn_poker").game
    zones = {**game.nouns.zones, "hand": replace(game.nouns.zones["hand"], **change)}
    other = replace(game, nouns=replace(game.nouns, zones=zones))
    with pytest.raises((AssertionError, Fault)):
        check_game(other, engine_of("kuhn_poker"), {}, seed=0)
