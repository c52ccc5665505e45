"""Short ways to write core code. Each expression takes its place in the source from its first operand.

lines = Lines(span)
left = lines.let("left", pieces)
lines.when(apply("greater", length(left), number(span, 1)), [...])
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from rulewright.desugar import core
from rulewright.desugar.primitives import PRIMITIVES
from rulewright.diagnostics import Span
from rulewright.model.building import all_of, is_something, truth, variable
from rulewright.model.expressions import (
    Code,
    Constant,
    Expr,
    ListOf,
    Local,
    Operation,
    Query,
    QueryKind,
    Selection,
    Variable,
    ZoneRef,
)
from rulewright.model.types import NUMBER, TRUTH, Base, Type, list_of
from rulewright.model.walk import rewrite

T = TypeVar("T")


def apply(operator: str, *operands: Expr) -> Expr:
    result = PRIMITIVES[operator].result
    assert result is not None
    return Operation(
        operands[0].span, result(operands[-1].type) if callable(result) else result, operator, operands
    )


def number(at: Span, value: int) -> Expr:
    return Constant(at, NUMBER, value)


def compare(left: Expr, operator: str, right: int) -> Expr:
    return apply(operator, left, number(left.span, right))


def length(items: Expr) -> Expr:
    return apply("length", items)


def has_items(items: Expr) -> Expr:
    return compare(length(items), "unequal", 0)


def at_least_zero(amount: Expr) -> Expr:
    if isinstance(amount, Constant) and isinstance(amount.value, int):
        return number(amount.span, max(0, amount.value))
    return apply("max", number(amount.span, 0), amount)


def list_with(item: Expr) -> Expr:
    return ListOf(item.span, list_of(item.type), (item,))


def holds(at: Span, tests: Iterable[Expr | None]) -> Expr:
    return all_of(tests) or truth(at, True)


def query(kind: QueryKind, selection: Selection, item: Expr | None = None) -> Expr:
    if kind in ("any", "all"):
        result = TRUTH
    elif kind in ("each", "list"):
        result = list_of(item.type if item else selection.local.type)
    else:
        result = selection.local.type if kind in ("first", "last") else NUMBER
    return Query(selection.span, result, kind, selection, item)


def each_of(items: Expr, name: str) -> tuple[Selection, Variable]:
    """All the items of a list, and the one in hand."""
    assert items.type.item is not None
    local = Local(name, items.type.item)
    return Selection(items.span, local, items), variable(items.span, local)


def without_gaps(pieces: Expr) -> Expr:
    """A piece or a list of pieces, as a list in which none is nothing."""
    if isinstance(pieces, Operation) and PRIMITIVES[pieces.operator].has_no_gaps:
        return pieces
    selection, piece = each_of(pieces if pieces.type.base is Base.LIST else list_with(pieces), "piece")
    return query("each", replace(selection, where=is_something(piece)))


def substitute(code: T, values: Mapping[Local, Expr]) -> T:
    """The same code, reading these values in place of those locals."""

    def change(node: Code) -> Code:
        if isinstance(node, Variable) and node.local in values:
            return replace(values[node.local], span=node.span)
        return node

    return rewrite(code, change) if values else code


class Lines(list[core.Statement]):
    """A block under construction, all of which stands for one line of the source."""

    def __init__(self, at: Span) -> None:
        super().__init__()
        self.at = at

    def let(self, name: str, value: Expr, type: Type | None = None) -> Variable:
        local = Local(name, type or value.type)
        self.append(core.Let(self.at, local, value))
        return variable(self.at, local)

    def let_empty(self, name: str, item: Type) -> Variable:
        return self.let(name, ListOf(self.at, list_of(item), ()))

    def once(self, name: str, value: Expr) -> Expr:
        """The value as it is now, for using later or twice."""
        core_of_it = value.player if isinstance(value, ZoneRef) else value
        if core_of_it is None or isinstance(core_of_it, Variable | Constant):
            return value
        return self.let(name, value)

    def bind(self, local: Local | None, value: Expr) -> None:
        if local:
            self.append(core.Let(self.at, local, value))

    def set(self, target: Variable, value: Expr) -> None:
        self.append(core.Update(self.at, "set", target, value))

    def add(self, target: Variable, value: Expr) -> None:
        self.append(core.Update(self.at, "add", target, value))

    def subtract(self, target: Variable, value: Expr) -> None:
        self.append(core.Update(self.at, "subtract", target, value))

    def when(
        self, condition: Expr | None, then: Iterable[core.Statement], otherwise: Iterable[core.Statement] = ()
    ) -> None:
        then, otherwise = tuple(then), tuple(otherwise)
        if condition is None:
            self.extend(then)
        elif then or otherwise:
            self.append(core.If(self.at, condition, then, otherwise))

    def for_each(self, selection: Selection, body: Iterable[core.Statement]) -> None:
        self.append(core.ForEach(self.at, selection, tuple(body)))

    def repeat_while(self, tests: Iterable[Expr | None], body: Iterable[core.Statement]) -> None:
        self.append(core.While(self.at, holds(self.at, tests), tuple(body)))

    def call(self, routine: str, player: Expr, *arguments: Expr) -> None:
        self.append(core.Call(self.at, routine, player, arguments))
