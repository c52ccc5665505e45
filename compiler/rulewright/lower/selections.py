"""A selection becomes a loop, with its tests inside.

red card in hand where rank > 3       for card in contents(zone hand[player]):
                                          let design = sure_design(card)
                                          if equal(field color[design], red):
                                              if greater(field rank[design], 3):
"""

from typing import NamedTuple

from rulewright.lower import expressions
from rulewright.lower.builder import Builder
from rulewright.lower.facts import subject_of
from rulewright.lower.simplifying import apply
from rulewright.lower.terms import Const, Setting, Term, Var
from rulewright.model.expressions import Expr, ListOf, Operation, Selection
from rulewright.model.types import DESIGN, NUMBER, Base, Type, list_of


class Source(NamedTuple):
    items: Term  # the list to go through
    filters: tuple[Expr, ...]  # those that are still to be tested


def lower_source(b: Builder, selection: Selection) -> Source:
    """Where the runtime already keeps a shorter list, that takes the place of the first filter."""
    program = b.program
    items = expressions.lower_expr(b, selection.source)
    b.variable_for(selection.local).is_sure = program.facts.has_no_gaps(selection.source)
    filters = tuple(test for test in selection.filters if not program.facts.always_passes(selection, test))
    kind, design = subject_of(selection, filters[0]) if filters else (None, None)
    if kind and items.is_op("designs"):
        return Source(Setting("designs", kind, items.type), filters[1:])
    if design and items.is_op("in_play"):
        program.lasting.add(design)
        return Source(
            apply("copies_in_play", *items.args, Const(design, DESIGN), type=items.type), filters[1:]
        )
    return Source(items, filters)


def loop_over_source(b: Builder, selection: Selection, source: Source, is_busy: bool) -> Var:
    """Steps into a loop over the items that pass the filters. A busy one looks each design up once."""
    item = b.variable_for(selection.local)
    b.loop(item, source.items)
    if is_busy and item.is_sure and item.type.base is Base.PIECE:
        design = Var("design", DESIGN, is_sure=True, other_name=f"{item.name}_design")
        b.designs = b.designs | {item: b.define(design, apply("sure_design", item))}
    for test in source.filters:
        expressions.narrow_to(b, test)
    return item


def loop_over(b: Builder, selection: Selection, source: Source | None = None) -> Var:
    """Steps into a loop over the selected items, in the order of their source."""
    source = source or lower_source(b, selection)
    where = selection.where
    tests = len(source.filters) + (where is not None)
    is_compound = isinstance(where, Operation) and where.operator in ("and", "or")
    item = loop_over_source(b, selection, source, is_busy=tests > 1 or is_compound)
    expressions.narrow_to(b, where)
    return item


def loop_in_order(b: Builder, selection: Selection) -> Var:
    """Steps into a loop over the selected items, sorted if the selection says so."""
    if selection.order is None:
        return loop_over(b, selection)
    items = lower_to_list(b, selection)
    item = b.variable_for(selection.local)
    b.loop(item, items)
    return item


def loop_over_copy(b: Builder, selection: Selection) -> None:
    """Steps into a loop over the items that are selected now, whatever the loop then does to them."""
    item = b.variable_for(selection.local)
    match selection.source:
        case ListOf(items=(only,)):  # one item needs no loop
            b.define(item, expressions.lower_expr(b, only, item.type))
            for test in (*selection.filters, selection.where):
                expressions.narrow_to(b, test)
        case _:
            b.loop(item, lower_to_list(b, selection))


def lower_to_list(b: Builder, selection: Selection) -> Term:
    """The selected items as a list."""
    source = lower_source(b, selection)
    if not source.filters and selection.where is None and selection.order is None:
        return source.items
    found = start_collector(b, selection, list_of(selection.local.type))
    if selection.order is None:
        with b:
            b.do("append", found, loop_over(b, selection, source))
        return apply("collected", found)
    keys = b.let("keys", apply("collector", type=list_of(NUMBER)))
    with b:
        b.do("append", found, loop_over(b, selection, source))
        b.do("append", keys, expressions.lower_expr(b, selection.order))
    return apply("ranked_down" if selection.descending else "ranked", found, keys, type=found.type)


def start_collector(b: Builder, selection: Selection, kind: Type) -> Var:
    return b.let("found", apply("collector", type=kind), other_name=f"found_{selection.local.name}")
