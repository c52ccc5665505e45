"""Rewrites the expressions that the core has no form for.

`card in hand` with only the highest `cost` becomes
`card in hand where cost of card is (highest cost of other for each other in hand)`.
"""

from dataclasses import replace
from typing import TypeVar

from rulewright.model.building import all_of, conjuncts, operation
from rulewright.model.expressions import Code, Query, Selection, Variable
from rulewright.model.types import NUMBER, TRUTH
from rulewright.model.walk import rewrite, walk

T = TypeVar("T")


def desugar_expressions(code: T) -> T:
    """All those in `code`, which may be any node or a tuple of nodes."""
    return rewrite(code, _desugar_node)


def _desugar_node(node: Code) -> Code:
    if isinstance(node, Selection) and node.only_best:
        return _tied_for_best(node)
    return node


def _tied_for_best(selection: Selection) -> Selection:
    assert selection.order is not None
    at, rivals = selection.order.span, _with_fresh_locals(selection)
    unordered = replace(rivals, order=None, only_best=False)
    best = Query(at, NUMBER, "highest" if selection.descending else "lowest", unordered, rivals.order)
    where = all_of([*conjuncts(selection.where), operation(at, TRUTH, "equal", selection.order, best)])
    return replace(selection, where=where, order=None, only_best=False)


def _with_fresh_locals(selection: Selection) -> Selection:
    """A copy that can stand inside the original, as each local is bound in one place."""
    fresh = {node.local: replace(node.local) for node in walk(selection) if isinstance(node, Selection)}

    def rename(node: Code) -> Code:
        if isinstance(node, Variable | Selection) and node.local in fresh:
            return replace(node, local=fresh[node.local])
        return node

    return rewrite(selection, rename)
