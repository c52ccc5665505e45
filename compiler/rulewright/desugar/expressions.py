"""Rewrites the expressions that the core has no form for.

`card in hand` with only the highest `cost` becomes
`card in hand where cost of card is (highest cost of other for each other in hand)`.
"""

from dataclasses import replace
from functools import partial, reduce
from typing import TypeVar

from rulewright.desugar import history
from rulewright.desugar.building import apply, each_of, holds, number, query
from rulewright.model.building import all_of, conjuncts, is_something, modules_on, truth
from rulewright.model.expressions import (
    Code,
    Conditional,
    Constant,
    Expr,
    HasCode,
    IsA,
    ListOf,
    Operation,
    Past,
    Query,
    Running,
    Selection,
    Variable,
)
from rulewright.model.game import Game
from rulewright.model.statements import Choose, ForEach, Pick
from rulewright.model.types import DESIGN, NUMBER, TRUTH, list_of
from rulewright.model.walk import rewrite, walk

T = TypeVar("T")


def desugar_expressions(game: Game, code: T) -> T:
    """All those in `code`, which may be any node or a tuple of nodes."""
    return rewrite(code, partial(_desugar_node, game))


def _desugar_node(game: Game, node: Code) -> Code:
    match node:
        case Selection(only_best=True):
            return _tied_for_best(node)
        # A choice of several keeps its `distinct`, as all the twins stay on offer.
        case Query() | Choose() | ForEach() | Pick() if node.selection.distinct:
            return replace(node, selection=without_repeats(node.selection))
        case HasCode():
            return has_code(game, node.field, node.design)
        case Operation(operator="kinds"):
            return _count_kinds(game, *node.operands)
        case Past():
            return history.recall(game, node)
        case Running():
            return history.runner_of(node)
        case _:
            return node


def _count_kinds(game: Game, designs: Expr) -> Expr:
    at, (selection, design) = designs.span, each_of(designs, "design")
    tests = (
        all_of([is_something(design), IsA(at, TRUTH, design, kind)]) for kind in game.nouns.counted_kinds()
    )
    found = (query("any", with_fresh_locals(replace(selection, where=test))) for test in tests)
    ones = tuple(Conditional(at, NUMBER, is_found, number(at, 1), number(at, 0)) for is_found in found)
    return query("sum", *each_of(ListOf(at, list_of(NUMBER), ones), "found"))


def _tied_for_best(selection: Selection) -> Selection:
    assert selection.order is not None
    rivals = with_fresh_locals(selection)
    unordered = replace(rivals, order=None, only_best=False, distinct=None)
    best = query("highest" if selection.descending else "lowest", unordered, rivals.order)
    where = all_of([*conjuncts(selection.where), apply("equal", selection.order, best)])
    return replace(selection, where=where, order=None, only_best=False)


def without_repeats(selection: Selection) -> Selection:
    """The same items, with no `distinct`."""
    if selection.distinct is None:
        return selection
    keyed, items = (with_fresh_locals(replace(selection, order=None)) for _ in range(2))
    keys = query("list", replace(keyed, distinct=None), keyed.distinct)
    firsts = apply("first_of_each", keys, query("each", replace(items, distinct=None)))
    return replace(selection, source=firsts, filters=(), where=None, distinct=None)


def with_fresh_locals(selection: Selection) -> Selection:
    """A copy that can stand inside the original, as each local is bound in one place."""
    fresh = {node.local: replace(node.local) for node in walk(selection) if isinstance(node, Selection)}

    def rename(node: Code) -> Code:
        if isinstance(node, Variable | Selection) and node.local in fresh:
            return replace(node, local=fresh[node.local])
        return node

    return rewrite(selection, rename)


def has_code(game: Game, field: str, design: Expr) -> Expr:
    at, always, sometimes = design.span, [], []
    for name, scripts in game.scripts.get(field, {}).items():
        named = Constant(at, DESIGN, name)
        if not scripts[0].needs and all(script.has_code for script in scripts):
            always.append(named)
            continue
        has_it: Expr = truth(at, False)
        for script in scripts:  # the last whose modules are on is the one in force
            is_on = holds(at, modules_on(script.needs, at))
            has_it = Conditional(at, TRUTH, is_on, truth(at, script.has_code), has_it)
        sometimes.append(apply("and", apply("equal", design, named), has_it))
    among = apply("contains", ListOf(at, list_of(DESIGN), tuple(always)), design)
    return reduce(partial(apply, "or"), sometimes, among)
