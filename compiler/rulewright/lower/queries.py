"""Queries become plain loops: in place where that is simplest, and else in a function of their own.

A search (`any`, `all`, `first`, `last`) gets a function, so that it can return at the first hit:

    any card in hand where rank > 3       function any_card_for_lead(player: player) -> truth
                                              for card in contents(zone hand[player]):
                                                  if greater(field rank[sure_design(card)], 3):
                                                      return yes
                                              return no

So does any other query that may never be worked out, such as one on the right of `and`.
"""

from typing import NamedTuple, assert_never

from rulewright.lower import expressions, flow
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Function
from rulewright.lower.selections import (
    Source,
    loop_in_order,
    loop_over,
    lower_source,
    lower_to_list,
    start_collector,
)
from rulewright.lower.simplifying import NO, YES, apply, conditional, disjunction, negation, number
from rulewright.lower.terms import Call, Const, Term, Var, in_order
from rulewright.model.expressions import Expr, Local, Query
from rulewright.model.types import DESIGN, NUMBER, Base, list_of
from rulewright.model.walk import locals_read


class OutlinedQuery(NamedTuple):
    function: Function
    designs: dict[Local, Var]  # the parameters that stand for the designs of pieces, looked up by the caller


def lower_query(b: Builder, query: Query) -> Term:
    is_simple = _is_of_whole_list(b, query) and query.kind in ("count", "any", "each")
    if is_search(b, query) or (b.is_lazy and not is_simple):
        return _call_outlined(b, query)
    if _is_of_whole_list(b, query):
        return _ask_whole_list(b, query)
    return _lower_fold(b, query)


def is_search(b: Builder, query: Query) -> bool:
    """Whether it is a loop that can stop early."""
    return query.kind in ("any", "all", "first", "last") and not _is_of_whole_list(b, query)


def return_search(b: Builder, query: Query, watch: "expressions.Watch") -> None:
    """Ends a function with a search."""
    if query.kind in ("first", "last") and query.selection.order:
        b.leave(watch(_find_best(b, query, query.selection.order)))
        return
    hit: Term
    miss = Const(None, query.type)
    with b:
        if query.kind == "any":
            loop_over(b, query.selection)
            hit = YES
        elif query.kind == "all":
            loop_over(b, query.selection)
            b.narrow(negation(expressions.lower_expr(b, _item_of(query))))
            hit, miss = NO, YES
        else:
            items, filters = lower_source(b, query.selection)
            if query.kind == "last":
                items = apply("reversed", items)
            hit = loop_over(b, query.selection, Source(items, filters))
        b.leave(watch(hit))
    b.leave(watch(miss))


def _find_best(b: Builder, query: Query, order: Expr) -> Var:
    """The item that sorting would put first or last, found in one pass."""
    is_last = query.kind == "last"
    if query.selection.descending:
        beats = "at_most" if is_last else "greater"
    else:
        beats = "at_least" if is_last else "less"
    best, best_key = b.let("best", Const(None, query.type)), b.let("best_key", number(0))
    is_first = b.let("is_first", YES)
    with b:
        item = loop_over(b, query.selection)
        key = b.let("key", expressions.lower_expr(b, order))
        b.narrow(disjunction(is_first, apply(beats, key, best_key)))
        b.assign(best, item)
        b.assign(best_key, key)
        b.assign(is_first, NO)
    return best


def _is_of_whole_list(b: Builder, query: Query) -> bool:
    """Whether it takes its source just as it is, and so needs no loop."""
    selection = query.selection
    if selection.where or selection.order or query.item:
        return False
    return all(b.program.facts.always_passes(selection, test) for test in selection.filters)


def _item_of(query: Query) -> Expr:
    assert query.item is not None
    return query.item


def _call_outlined(b: Builder, query: Query) -> Call:
    """A head is lowered several times, and they all share one function for each of its queries."""
    program = b.program
    outer = {local: b.variable_for(local) for local in locals_read(query)}
    looked_up = frozenset(local for local, variable in outer.items() if variable in b.designs)
    key = (query, b.site.rule, looked_up)
    if key not in program.queries:
        program.queries[key] = _outline_query(b, query, looked_up)
    function, designs = program.queries[key]
    arguments = {program.variable_for(local): variable for local, variable in outer.items()}
    arguments |= {design: b.designs[outer[local]] for local, design in designs.items()}
    return Call(function, *[arguments[parameter] for parameter in function.parameters])


def _outline_query(b: Builder, query: Query, looked_up: frozenset[Local]) -> OutlinedQuery:
    program = b.program
    name = f"{query.kind}_{query.selection.local.name}_for_{b.site.rule}"
    title = f"`{' '.join(query.span.text.split())}`"
    function = program.add(Function(name, title, b.site, returns=query.type, is_query=True))
    pieces = sorted(looked_up, key=lambda local: b.variable_for(local).serial)
    designs = {local: Var(f"{local.name}_design", DESIGN, is_sure=True) for local in pieces}
    inner = Builder(program, function)
    inner.designs = {program.variable_for(local): design for local, design in designs.items()}
    expressions.lower_result(inner, query, None)
    flow.drop_unused(function)
    function.parameters = in_order(flow.free_variables(function.body))
    return OutlinedQuery(function, designs)


def _ask_whole_list(b: Builder, query: Query) -> Term:
    if query.kind == "each":
        return lower_to_list(b, query.selection)
    items = expressions.lower_expr(b, query.selection.source)
    if items.is_op("cells"):
        on_region = {"count": "area", "any": "has_items", "first": "first_cell", "last": "last_cell"}
        return apply(on_region[query.kind], *items.args, type=query.type)
    if query.kind == "count":
        return apply("length", items)
    if query.kind == "any":
        return apply("has_items", items)
    items = b.reusable("items", items)
    end = apply("index", items, number(0 if query.kind == "first" else -1), type=query.type)
    return conditional(apply("has_items", items), end, Const(None, query.type), query.type)


def _lower_fold(b: Builder, query: Query) -> Term:
    """The kinds that go through every item."""
    match query.kind:
        case "each":
            return lower_to_list(b, query.selection)
        case "count":
            return _lower_sum(b, query, "count", "add")
        case "sum":
            return _lower_sum(b, query, "total", "add")
        case "union" if query.type.base is Base.LIST:
            return _chain_lists(b, query)
        case "union":
            return _lower_sum(b, query, "region", "union")
        case "highest" | "lowest":
            found = start_collector(b, query.selection, list_of(NUMBER))
            with b:
                loop_over(b, query.selection)
                b.do("append", found, expressions.lower_expr(b, _item_of(query), NUMBER))
            return apply(query.kind, found)
        case "list":
            found = start_collector(b, query.selection, query.type)
            with b:
                loop_in_order(b, query.selection)
                b.do("append", found, expressions.lower_expr(b, _item_of(query), query.type.item))
            return apply("collected", found)
        case "any" | "all" | "first" | "last":
            raise AssertionError("a search stops early, so it is no fold")
        case _:
            assert_never(query.kind)


def _lower_sum(b: Builder, query: Query, name: str, op: str) -> Term:
    """Adds up what each item gives, or 1 for each if it gives nothing."""
    result = b.let(name, Const(None, query.type), other_name=f"{query.selection.local.name}_{name}")
    with b:
        loop_over(b, query.selection)
        more = expressions.lower_expr(b, query.item, query.type) if query.item else number(1)
        b.assign(result, apply(op, result, more, type=query.type))
    return result


def _chain_lists(b: Builder, query: Query) -> Term:
    item = _item_of(query)
    found = start_collector(b, query.selection, query.type)
    with b:
        loop_in_order(b, query.selection)
        if isinstance(item, Query) and item.kind == "each":
            b.do("append", found, loop_in_order(b, item.selection))
        else:
            b.do("extend", found, expressions.lower_expr(b, item, query.type))
    return apply("gathered", found)
