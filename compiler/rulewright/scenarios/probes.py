"""The parts of a condition whose values explain why it doesn't hold."""

from collections.abc import Iterator

from rulewright.model.expressions import Constant, Expr, IsA, ListOf, Operation, Query, Variable, ZoneRef
from rulewright.model.types import Base
from rulewright.model.walk import walk

_CONNECTIVES = {"and", "or", "not"}


def probes(condition: Expr) -> Iterator[Expr]:
    """Both sides of each comparison, and what each search looked through."""
    match condition:
        case Operation(operator=operator, operands=operands) if operator in _CONNECTIVES:
            for operand in operands:
                yield from probes(operand)
        case Operation(operands=operands):
            for operand in operands:
                yield from _side(operand, condition)
        case Query(selection=selection):
            yield from _side(selection.source, condition)
        case IsA(design=design):
            yield from _side(design, condition)


def _side(side: Expr, whole: Expr) -> Iterator[Expr]:
    if _is_literal(side):
        return
    if side.type.base is Base.ZONE and isinstance(side, ZoneRef):
        return
    # `hand is empty` compares a length that nobody wrote, so the hand is what to show.
    if side.span.text == whole.span.text and isinstance(side, Operation):
        for operand in side.operands:
            yield from _side(operand, whole)
    else:
        yield side


def _is_literal(side: Expr) -> bool:
    def is_plain(node: object) -> bool:
        negative = isinstance(node, Operation) and node.operator == "negate"
        return negative or isinstance(node, Constant | ListOf | Variable)

    return all(map(is_plain, walk(side)))
