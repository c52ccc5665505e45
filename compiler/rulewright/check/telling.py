"""Checks `reveal` and `look at` for what isn't a piece.

reveal whether card is red          # a fact about one face, which players and bots remember
reveal coins to opponent            # a secret counter
"""

from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.check.typing import mismatch
from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, CounterRef, Expr, Operation, Selection, ValueRef
from rulewright.model.statements import Tell
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, shape_of, walk

_TELLABLE = (Base.NUMBER, Base.TRUTH, Base.WORD, Base.PLAYER, Base.DESIGN)


def check_tell(scope: Scope, at: Span, fact: Expr, listener: Expr | None) -> Tell:
    if isinstance(fact, CounterRef) and scope.nouns.counters[fact.counter].is_secret:
        if fact.key:
            raise CheckError(
                "wrong-type", "A counter with `by` can't be revealed.", fact.span, "Use a counter for each."
            )
        return Tell(at, fact, None, listener)
    nodes = list(walk(fact))
    faces = [node.operands[0] for node in nodes if isinstance(node, Operation) and node.operator == "design"]
    if not faces or fact.type.base not in _TELLABLE:
        hint = "It can also be a secret counter, or something printed on a piece, as in `colour of card`."
        raise mismatch(fact, "a piece", hint)
    if not _is_about_one_face(nodes, faces):
        hint = "Take them in turn, as in `for each card in hand: reveal whether card is red`."
        raise CheckError("wrong-type", "A fact must be about what is printed on one piece.", fact.span, hint)
    return Tell(at, fact, faces[0], listener)


def _is_about_one_face(nodes: list[Code], faces: list[Expr]) -> bool:
    """A value that is handed a piece could look at more than its face."""
    bound = {node.local for node in nodes if isinstance(node, Selection)}
    given = [each for node in nodes if isinstance(node, ValueRef) for each in node.arguments]
    is_one_face = len(set(map(shape_of, faces))) == 1 and bound.isdisjoint(locals_read(faces[0]))
    return is_one_face and not any(each.type.base is Base.PIECE for each in given)
