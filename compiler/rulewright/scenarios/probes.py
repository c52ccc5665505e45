"""The parts of a condition whose values explain why it doesn't hold."""

from collections.abc import Iterator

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
                yield from _side(operand)
        case Query(selection=selection):
            yield from _side(selection.source)
        case IsA(design=design):
            yield from _side(design)


def _side(side: Expr) -> Iterator[Expr]:
    match side:
        # `hand is empty` and `card is heat` compare a length and a field that nobody wrote.
        case Operation(operands=(subject,)) | FieldRef(design=subject) if subject.span.end <= side.span.start:
            yield from _side(subject)
        case _ if not _is_literal(side) and not isinstance(side, ZoneRef):
            yield side


def _is_literal(side: Expr) -> bool:
    def is_plain(node: object) -> bool:
        negative = isinstance(node, Operation) and node.operator == "negate"
        return negative or isinstance(node, Constant | ListOf | Variable)

    return all(map(is_plain, walk(side)))
