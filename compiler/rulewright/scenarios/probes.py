"""The parts of a condition whose values explain why it doesn't hold.

coins > size of hand      is explained by `coins` and by `size of hand`
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rulewright.model.expressions import (
    Constant,
    Expr,
    FieldRef,
    IsA,
    ListOf,
    Operation,
    Query,
    Variable,
    ZoneRef,
)
from rulewright.model.types import TRUTH, list_of
from rulewright.model.walk import walk

_CONNECTIVES = {"and", "or", "not"}


class Probe(NamedTuple):
    """Read out as the text of `shown`, the verb, and its value."""

    shown: Expr
    verb: str


def find_probes(condition: Expr) -> Iterator[Probe]:
    """Both sides of each comparison, what each search looked through, and the exceptions to an `all of`."""
    match condition:
        case Operation(operator=operator, operands=operands) if operator in _CONNECTIVES:
            for operand in operands:
                yield from find_probes(operand)
        case Operation(operands=operands):
            for operand in operands:
                yield from _probe_side(operand)
        case Query(kind="all", selection=selection, item=item) if item:
            fails = Operation(item.span, TRUTH, "not", (item,))
            where = Operation(item.span, TRUTH, "and", (selection.where, fails)) if selection.where else fails
            exceptions = Query(
                item.span, list_of(selection.local.type), "each", replace(selection, where=where)
            )
            yield Probe(exceptions, "doesn't hold for")
        case Query(selection=selection):
            yield from _probe_side(selection.source)
        case IsA(design=design):
            yield from _probe_side(design)


def _probe_side(side: Expr) -> Iterator[Probe]:
    match side:
        # `hand is empty` and `card is red` compare a length and a field that nobody wrote.
        case Operation(operands=(subject,)) | FieldRef(design=subject) if subject.span.end <= side.span.start:
            yield from _probe_side(subject)
        case Operation(operator="contents"):
            yield Probe(side, "holds")
        case _ if not _is_literal(side) and not isinstance(side, ZoneRef):
            yield Probe(side, "is")


def _is_literal(side: Expr) -> bool:
    def is_plain(node: object) -> bool:
        negative = isinstance(node, Operation) and node.operator == "negate"
        return negative or isinstance(node, Constant | ListOf | Variable)

    return all(map(is_plain, walk(side)))
