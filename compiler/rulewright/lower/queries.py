"""Selections and queries become plain loops."""

from rulewright.lower import expressions, terms
from rulewright.lower.builder import Builder
from rulewright.lower.facts import subject_of
from rulewright.lower.ir import Term, Var
from rulewright.model.expressions import Expr, Operation, Query, Selection
from rulewright.model.types import DESIGN, NUMBER, Base, Type, list_of


def source(b: Builder, selection: Selection) -> tuple[Term, tuple[Expr, ...]]:
    """The list to go through, and the filters that are still to be tested."""
    program = b.program
    items = expressions.term(b, selection.source)
    b.var(selection.local).is_sure = program.facts.has_no_gaps(selection.source)
    filters = tuple(test for test in selection.filters if not program.facts.always_passes(selection, test))
    kind, design = subject_of(selection, filters[0]) if filters else (None, None)
    if kind and items.op == "designs":
        return Term("designs_of", items.type, data=kind), filters[1:]
    if design and items.op == "in_play":
        program.lasting.add(design)
        return Term("copies_in_play", items.type, (*items.args, terms.constant(design, DESIGN))), filters[1:]
    return items, filters


def enter(b: Builder, selection: Selection, items: Term, filters: tuple[Expr, ...], is_busy: bool) -> Var:
    """Steps into a loop over the items that pass the filters. A busy one looks each design up once."""
    variable = b.var(selection.local)
    b.loop(variable, items)
    if is_busy and variable.is_sure and variable.type.base is Base.PIECE:
        design = b.let("design", Term("design", DESIGN, (variable,)))
        design.is_sure = True
        b.designs = b.designs | {variable: design}
    for test in filters:
        expressions.narrow(b, test)
    return variable


def each(b: Builder, selection: Selection, backwards: bool = False) -> Var:
    """Steps into a loop over the selected items, in the order of their source."""
    return _each_of(b, selection, *source(b, selection), backwards)


def _each_of(
    b: Builder, selection: Selection, items: Term, filters: tuple[Expr, ...], backwards: bool = False
) -> Var:
    is_busy = len(filters) + (selection.where is not None) > 1 or _is_compound(selection.where)
    variable = enter(
        b, selection, Term("reversed", items.type, (items,)) if backwards else items, filters, is_busy
    )
    expressions.narrow(b, selection.where)
    return variable


def _is_compound(test: Expr | None) -> bool:
    return isinstance(test, Operation) and test.operator in ("and", "or")


def each_in_order(b: Builder, selection: Selection, backwards: bool = False) -> Var:
    if selection.order is None:
        return each(b, selection, backwards)
    items = selected(b, selection)
    variable = b.var(selection.local)
    b.loop(variable, Term("reversed", items.type, (items,)) if backwards else items)
    return variable


def selected(b: Builder, selection: Selection) -> Term:
    """The selected items as a list."""
    kind = list_of(selection.local.type)
    items, filters = source(b, selection)
    if not filters and selection.where is None and selection.order is None:
        return items
    found = collector(b, "found", kind)
    keys = collector(b, "keys", list_of(NUMBER)) if selection.order else None
    with b:
        b.do("append", found, _each_of(b, selection, items, filters))
        if keys and selection.order:
            b.do("append", keys, expressions.term(b, selection.order))
    if keys:
        return Term("ranked", kind, (found, keys, terms.YES if selection.descending else terms.NO))
    return Term("tuple", kind, (found,))


def collector(b: Builder, name: str, kind: Type) -> Var:
    return b.let(name, Term("collector", kind))


def query(b: Builder, expr: Query) -> Term:
    selection = expr.selection
    if expr.kind == "each":
        return selected(b, selection)
    is_whole = all(b.program.facts.always_passes(selection, test) for test in selection.filters)
    if is_whole and selection.where is None and selection.order is None and expr.item is None:
        return _of_whole_list(b, expr, expressions.term(b, selection.source))
    if expr.item is None:
        return _search(b, expr)
    return _fold(b, expr, expr.item)


def _of_whole_list(b: Builder, expr: Query, items: Term) -> Term:
    if items.op == "cells":
        op = {"count": "area", "any": "has_items", "first": "first_cell", "last": "last_cell"}[expr.kind]
        return Term(op, expr.type, items.args)
    if expr.kind in ("count", "any"):
        return Term("length" if expr.kind == "count" else "has_items", expr.type, (items,))
    items = b.named("items", items)
    end = Term("index", expr.type, (items, terms.number(0 if expr.kind == "first" else -1)))
    return Term(
        "conditional", expr.type, (terms.test("has_items", items), end, terms.constant(None, expr.type))
    )


def _search(b: Builder, expr: Query) -> Term:
    """`count`, `any`, `first` and `last`."""
    name = {"count": "count", "any": "found"}.get(expr.kind, expr.kind)
    result = b.let(name, terms.constant(None, expr.type))
    with b:
        if expr.kind == "count":
            each(b, expr.selection)
            b.emit("set", Term("add", NUMBER, (result, terms.number(1))), result)
            return result
        if expr.kind == "any":
            each(b, expr.selection)
            b.emit("set", terms.YES, result)
        else:
            b.emit("set", each_in_order(b, expr.selection, backwards=expr.kind == "last"), result)
        b.emit("break")
    return result


def _fold(b: Builder, expr: Query, item: Expr) -> Term:
    """The kinds that work something out for each item."""
    if expr.kind == "all":
        result = b.let("every", terms.YES)
        with b:
            each(b, expr.selection)
            b.narrow(terms.negation(expressions.term(b, item)))
            b.emit("set", terms.NO, result)
            b.emit("break")
        return result
    if expr.kind == "union" and expr.type.base is Base.LIST:
        return _chained(b, expr, item)
    if expr.kind in ("sum", "union"):
        op = "add" if expr.kind == "sum" else "union"
        result = b.let("total", terms.constant(None, expr.type))
        with b:
            each(b, expr.selection)
            b.emit("set", Term(op, expr.type, (result, expressions.term(b, item, expr.type))), result)
        return result
    is_list = expr.kind == "list"
    found = collector(b, "found", expr.type if is_list else list_of(NUMBER))
    with b:
        (each_in_order if is_list else each)(b, expr.selection)
        b.do("append", found, expressions.term(b, item, found.type.item))
    return Term("tuple" if is_list else expr.kind, expr.type, (found,))


def _chained(b: Builder, expr: Query, item: Expr) -> Term:
    """Lists end to end."""
    found = collector(b, "found", expr.type)
    with b:
        each_in_order(b, expr.selection)
        if isinstance(item, Query) and item.kind == "each":
            b.do("append", found, each_in_order(b, item.selection))
        else:
            b.do("extend", found, expressions.term(b, item, expr.type))
    return Term("gathered", expr.type, (found,))
