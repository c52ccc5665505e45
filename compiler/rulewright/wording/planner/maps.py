"""Where on a map the items of a selection are, in a game that has maps.

choose a lake in neighbours of home        "Choose a lake next to your home."
"""

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.types import Base, Type, list_of
from rulewright.wording import tree as t
from rulewright.wording.planner import expressions, moves, operations
from rulewright.wording.planner.discourse import Discourse


def plan_whereabouts(discourse: Discourse, region: e.Expr) -> t.Phrase | None:
    """None if there is no better way to put it than "in" the region."""
    if discourse.nouns.maps is None:
        return None

    def say(key: str, *parts: e.Expr) -> t.Phrase:
        # To touch a joined region is to touch any of its parts.
        phrases = (
            expressions.plan_list(discourse, operations.chain(discourse, part, "union"), "or")
            for part in parts
        )
        return t.construct(key, **dict(zip("abc", phrases, strict=False)))

    match discourse.bare(region):
        case e.FieldRef(field="cells", design=board):
            return say("on the map", board)
        case e.Operation(operator="neighbours", operands=(around,)):
            return say("next to cells", around)
        case e.Operation(
            operator="edges" | "links" | "corners" | "ends" | "cells_beside", operands=(beside,)
        ):
            return say("touching cells", beside)
        case e.Operation(operator="reach", operands=(start, steps, e.FieldRef(field="cells"))):
            return say("in reach", start, steps)
        case e.Operation(operator="reach", operands=operands):
            return say("in reach through", *operands)
        case e.Operation(operator="group", operands=operands):
            return say("joined to cells", *operands)
    return None


def plan_dice(discourse: Discourse, rolled: e.Expr) -> t.Phrase:
    """Whatever else a zone holds, only its dice are rolled."""
    if discourse.operands(rolled, "contents"):
        rolled = replace(discourse.bare(rolled), type=list_of(Type(Base.PIECE, ("die",))))
    return moves.plan_moved(discourse, rolled)
