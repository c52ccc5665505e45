"""Each row of the table of primitives is worded in every language, and loses none of its operands."""

from dataclasses import replace
from functools import cache

import pytest

from rulewright.analysis import analyse
from rulewright.model.expressions import Operation, ValueRef, Variable
from rulewright.model.primitives import PRIMITIVES
from rulewright.model.setup import Setup
from rulewright.model.statements import Command, Create
from rulewright.model.types import Base, Type
from rulewright.model.walk import walk
from rulewright.wording import LANGUAGES, Words, plain

GAME = """
format: 1
game: demo
players: 2-3
boards: {world: {cells: hexagons, map: ". ."}}
cards: {castle: {starts_in: attic}}
dice: {cube: {faces: 1-6, starts_in: cellar}}
zones: {attic: {}, cellar: {}}
values: {alpha: size of attic, bravo: size of attic, delta: size of attic, probe: 0}
procedures:
"""
MODULE = "{format: 1, module: winter, per: player}"
OPERANDS = ("alpha", "bravo", "delta")
# For each verb a line that has it, and the names that its wording must keep.
VERBS = {
    "move": ("move top of attic to cellar", "attic cellar"),
    "move_under": ("move top of attic under cellar", "attic cellar"),
    "swap": ("swap attic with cellar", "attic cellar"),
    "exchange": ("swap top of attic with top of cellar", "attic cellar"),
    "remove": ("remove top of attic", "attic"),
    "create": ("create castle in cellar", "castle cellar"),
    "shuffle": ("shuffle attic", "attic"),
    "reveal": ("reveal top of attic", "attic"),
    "look": ("look at top of attic", "attic"),
    "confide": ("reveal top of attic to player in secret", "attic"),
    "transform": ("turn top of attic into castle", "attic castle"),
    "give": ("give winter to player", "winter"),
    "roll": ("roll cellar", "cellar"),
}
ONLY_IN_THE_CORE = {"move_all", "move_all_under"}
# The checker writes these with constants for operands, so they are worded among the shipped games.
WITH_CONSTANTS = {"prize", "in_turn_after"}


@cache
def demo():
    procedures = "".join(f"  try_{verb}: {{effect: {line}}}\n" for verb, (line, _) in VERBS.items())
    unsaved = {"/demo/game.yaml": GAME + procedures, "/demo/winter.yaml": MODULE}
    analysis = analyse("/demo", unsaved=unsaved, use_disk=False)
    assert [found.message for found in analysis.diagnostics if found.severity == "error"] == []
    return analysis.game


def assert_worded(entry, names):
    for lang in LANGUAGES:
        text = plain(Words(demo(), Setup(("winter",)), lang).derived(entry))
        assert [name for name in names if name not in text.lower()] == [], text
        assert not set(text) & set("_{}[]"), text


def applied(primitive):
    """A value that applies the primitive to the values alpha, bravo and delta, as if they had its types."""
    probe = demo().values["probe"]
    player = Variable(probe.span, probe.player.type, probe.player)
    types = [
        Type(Base.LIST, item=Type(Base.PIECE)) if t == Type(Base.LIST) else t for t in primitive.parameters
    ]
    operands = tuple(
        ValueRef(probe.span, t, name, player, ()) for t, name in zip(types, OPERANDS, strict=False)
    )
    result = primitive.result(types[-1]) if callable(primitive.result) else primitive.result
    return replace(probe, type=result, base=Operation(probe.span, result, primitive.name, operands))


@pytest.mark.parametrize(
    "name", [name for name, row in PRIMITIVES.items() if not row.is_verb and name not in WITH_CONSTANTS]
)
def test_an_operation_is_worded_with_all_its_operands(name):
    primitive = PRIMITIVES[name]
    assert_worded(applied(primitive), OPERANDS[: len(primitive.parameters)])


@pytest.mark.parametrize(
    "verb", [name for name, row in PRIMITIVES.items() if row.is_verb and name not in ONLY_IN_THE_CORE]
)
def test_a_verb_is_worded_with_all_that_it_names(verb):
    procedure = demo().routines[f"try_{verb}"]
    [line] = (node for node in walk(procedure.body) if isinstance(node, Command | Create))
    assert getattr(line, "verb", "create") == verb
    assert_worded(procedure, VERBS[verb][1].split())
