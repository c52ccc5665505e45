"""Short ways to build and take apart expressions, for the stages that write some of their own.

all_of([is_something(card), *modules_on({"winter"}, span)])
"""

from collections.abc import Iterable

from rulewright.diagnostics import Span
from rulewright.model.expressions import Constant, Expr, Local, Operation, Variable
from rulewright.model.types import MODULE, PLAYER, TRUTH, Base, Type, list_of


def operation(span: Span, type: Type, operator: str, *operands: Expr) -> Operation:
    return Operation(span, type, operator, operands)


def variable(span: Span, local: Local) -> Variable:
    return Variable(span, local.type, local)


def truth(span: Span, value: bool) -> Constant:
    return Constant(span, TRUTH, value)


def all_of(tests: Iterable[Expr | None]) -> Expr | None:
    """The tests joined by `and`, or None if there are none."""
    joined = None
    for test in filter(None, tests):
        joined = operation(test.span, TRUTH, "and", joined, test) if joined else test
    return joined


def conjuncts(condition: Expr | None) -> list[Expr]:
    """The tests that `and` joins."""
    if isinstance(condition, Operation) and condition.operator == "and":
        return [part for operand in condition.operands for part in conjuncts(operand)]
    return [condition] if condition else []


def is_something(expr: Expr) -> Expr:
    return operation(expr.span, TRUTH, "unequal", expr, Constant(expr.span, expr.type, None))


def design_of(expr: Expr) -> Expr:
    """A piece's design. A design stays as it is."""
    if expr.type.base is not Base.PIECE:
        return expr
    return operation(expr.span, Type(Base.DESIGN, expr.type.names), "design", expr)


def modules_on(modules: Iterable[str], span: Span) -> list[Expr]:
    return [operation(span, TRUTH, "module_on", Constant(span, MODULE, name)) for name in sorted(modules)]


def has_modules(player: Expr, modules: Iterable[str], span: Span) -> list[Expr]:
    return [
        operation(span, TRUTH, "has_module", player, Constant(span, MODULE, name)) for name in sorted(modules)
    ]


def everyone(span: Span) -> Expr:
    return operation(span, list_of(PLAYER), "players")
