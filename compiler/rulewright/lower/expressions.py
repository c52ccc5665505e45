"""Expressions become terms. A query needs a loop first, so this may also emit instructions."""

from collections.abc import Callable
from typing import Any

from rulewright.lower import queries, terms
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Instruction, Term
from rulewright.model import expressions as model
from rulewright.model.expressions import Expr
from rulewright.model.types import DESIGN, NOTHING, NUMBER, TRUTH, Base, Type, list_of

_VAGUE = (Base.NOTHING, Base.UNKNOWN)


def term(b: Builder, expr: Expr, wanted: Type | None = None) -> Term:
    """`wanted` says what `nothing` or `[]` stands for here: no piece, an empty region, 0."""
    if wanted is not None and is_vague(expr.type) and not is_vague(wanted):
        if isinstance(expr, model.Constant):
            return terms.constant(None, wanted)
        if isinstance(expr, model.ListOf) and wanted.item:
            return Term("list", wanted, tuple([term(b, item, wanted.item) for item in expr.items]))
    return _LOWERINGS[expr.__class__](b, expr)


def is_vague(type: Type) -> bool:
    return is_vague(type.item) if type.item else type.base in _VAGUE or type.base is Base.LIST


def narrow(b: Builder, condition: Expr | None) -> None:
    """What follows only happens if the condition holds."""
    if isinstance(condition, model.Operation) and condition.operator == "and":
        narrow(b, condition.operands[0])
        narrow(b, condition.operands[1])
    elif condition is not None:
        b.narrow(term(b, condition))


def both(b: Builder, left: Term, make_right: Callable[[], Term], op: str = "and") -> Term:
    """`and` or `or`, whose right side is only worked out if it matters."""
    code, right = b.aside(make_right)
    if not code:
        return terms.conjunction(left, right) if op == "and" else terms.disjunction(left, right)
    holds = b.let("holds", left, TRUTH)
    with b:
        b.narrow(holds if op == "and" else terms.negation(holds))
        b.code += code
        b.emit("set", right, holds)
    return holds


def counter(b: Builder, ref: model.CounterRef) -> Term:
    subject = () if ref.subject is None else (term(b, ref.subject),)
    held = Term("counter", ref.type, subject, ref.counter)
    return held if ref.key is None else Term("keyed", ref.type, (held, term(b, ref.key)))


def _constant(b: Builder, expr: model.Constant) -> Term:
    return Term("constant", expr.type, (), expr.value)


def _zone(b: Builder, expr: model.ZoneRef) -> Term:
    return Term("zone_ref", expr.type, () if expr.player is None else (term(b, expr.player),), expr.zone)


def _design(b: Builder, expr: Expr) -> Term:
    """A design that is about to be looked up, where nothing is a fault anyway."""
    found = term(b, expr)
    return Term("design", DESIGN, found.args) if found.op == "design_or_nothing" else found


def _field(b: Builder, expr: model.FieldRef) -> Term:
    printed = Term("field", expr.type, (_design(b, expr.design),), expr.field)
    if expr.key is None:
        return printed
    key = terms.known(term(b, expr.key))
    return Term("looked_up", expr.type, (printed, key, terms.constant(None, expr.type)))


def _formula(b: Builder, expr: model.FormulaRef) -> Term:
    function = b.program.scripts.dispatcher("formula", expr.field, expr.type)
    return terms.call(function, term(b, expr.player), terms.known(_design(b, expr.design)))


def _can_do(b: Builder, expr: model.CanDo) -> Term:
    function = b.program.scripts.dispatcher("can_do", expr.field, TRUTH)
    return terms.call(function, term(b, expr.player), term(b, expr.piece))


def _value(b: Builder, expr: model.ValueRef) -> Term:
    value = b.program.game.values[expr.value]
    lowered = b.program.value(value)
    if lowered.constant:
        return lowered.constant
    given = (expr.player, *expr.arguments, expr.piece or model.Constant(expr.span, NOTHING, None))
    wanted = (value.player, *value.parameters, *filter(None, [value.piece]))
    return terms.call(lowered.function, *[term(b, given[n], wanted[n].type) for n in lowered.uses])


def _is_a(b: Builder, expr: model.IsA) -> Term:
    return terms.test("contains", Term("kind", list_of(DESIGN), data=expr.kind), term(b, expr.design))


def _conditional(b: Builder, expr: model.Conditional) -> Term:
    condition = term(b, expr.condition)
    if condition.op == "constant":
        return term(b, expr.then if condition.data else expr.otherwise, expr.type)
    then_code, then = b.aside(lambda: term(b, expr.then, expr.type))
    else_code, otherwise = b.aside(lambda: term(b, expr.otherwise, expr.type))
    if not then_code and not else_code:
        return Term("conditional", expr.type, (condition, then, otherwise))
    result = b.let("result", Term("unset", expr.type))
    choice = b.emit("if", condition)
    choice.body = [*then_code, Instruction("set", b.site, then, result)]
    choice.otherwise = [*else_code, Instruction("set", b.site, otherwise, result)]
    return result


def _list(b: Builder, expr: model.ListOf) -> Term:
    return Term("list", expr.type, tuple([term(b, item, expr.type.item) for item in expr.items]))


def _operation(b: Builder, expr: model.Operation) -> Term:
    op, operands = expr.operator, expr.operands
    if op in ("and", "or"):
        return both(b, term(b, operands[0]), lambda: term(b, operands[1]), op)
    args = tuple([term(b, operand, wanted) for operand, wanted in zip(operands, _wanted(expr), strict=False)])
    refine = _REFINEMENTS.get(op)
    return (refine and refine(b, args)) or Term(op, expr.type, args)


def _wanted(expr: model.Operation) -> tuple[Type | None, ...]:
    """Operands that go together take their type from each other."""
    op, operands = expr.operator, expr.operands
    if op in (
        "equal",
        "unequal",
        "join",
        "except",
        "common",
        "union",
        "difference",
        "intersection",
        "overlaps",
    ):
        return operands[1].type, operands[0].type
    if op == "contains":
        return list_of(operands[1].type), operands[0].type.item
    if op == "position":
        return operands[1].type.item, list_of(operands[0].type)
    return None, None, None


def _multiply(b: Builder, args: tuple[Term, ...]) -> Term | None:
    if terms.is_constant(args[0], 1):
        return args[1]
    if any(terms.number_in(arg) is not None for arg in args):
        return None
    return Term("product", NUMBER, args)


def _negate(b: Builder, args: tuple[Term, ...]) -> Term | None:
    return terms.number(-args[0].data) if args[0].op == "constant" and args[0].data else None


def _design_of(b: Builder, args: tuple[Term, ...]) -> Term:
    if args[0] in b.designs:
        return b.designs[args[0]]
    return Term("design" if terms.is_sure(args[0]) else "design_or_nothing", DESIGN, args)


def _contains(b: Builder, args: tuple[Term, ...]) -> Term | None:
    return terms.NO if args[0].op == "list" and not args[0].args else None


def _has_line(b: Builder, args: tuple[Term, ...]) -> Term | None:
    length = terms.number_in(args[1])
    if length is None or not 2 <= length <= 16:
        return None
    found = terms.call(b.program.line_finder(length, b.site), args[0])
    return Term("using", TRUTH, (found,), args[1].data[1]) if args[1].op == "named" else found


_REFINEMENTS: dict[str, Callable[[Builder, tuple[Term, ...]], Term | None]] = {
    "not": lambda b, args: terms.negation(args[0]),
    "equal": lambda b, args: terms.equality(*args),
    "unequal": lambda b, args: terms.negation(terms.equality(*args)),
    "multiply": _multiply,
    "negate": _negate,
    "design": _design_of,
    "contains": _contains,
    "has_line": _has_line,
    "seat": lambda b, args: Term("add", NUMBER, (terms.known(args[0]), terms.number(1))),
    "lies_in": lambda b, args: (
        terms.test("equal", Term("place", args[1].type, args[:1]), args[1])
        if terms.is_sure(args[0])
        else None
    ),
    "has_module": lambda b, args: (
        terms.test("contains", Term("seat_modules", list_of(args[1].type), args[:1]), args[1])
        if terms.is_sure(args[0])
        else None
    ),
    "module_on": lambda b, args: (
        Term("is_on", TRUTH, data=args[0].data) if args[0].op == "constant" and args[0].data else None
    ),
}

_LOWERINGS: dict[type, Callable[[Builder, Any], Term]] = {
    model.Constant: _constant,
    model.Variable: lambda b, expr: b.var(expr.local),
    model.OptionRef: lambda b, expr: Term("option", expr.type, data=expr.option),
    model.ZoneRef: _zone,
    model.CounterRef: counter,
    model.FieldRef: _field,
    model.FormulaRef: _formula,
    model.ValueRef: _value,
    model.Operation: _operation,
    model.IsA: _is_a,
    model.CanDo: _can_do,
    model.Conditional: _conditional,
    model.ListOf: _list,
    model.Query: lambda b, expr: queries.query(b, expr),
}
