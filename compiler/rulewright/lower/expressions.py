"""Expressions become terms.

`price of card > coins` becomes `greater(field price[sure_design(card)], counter coins[player])`.
A query needs a loop, so lowering one may also add instructions, or a function: see `queries`.
"""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from rulewright.lower import queries
from rulewright.lower.builder import Builder
from rulewright.lower.ops import OPS
from rulewright.lower.simplifying import (
    NO,
    YES,
    apply,
    conditional,
    conjunction,
    disjunction,
    equality,
    is_constant,
    is_sure,
    known,
    negation,
    number,
    number_in,
    text,
)
from rulewright.lower.terms import (
    Apply,
    Call,
    Const,
    CounterOf,
    FieldOf,
    Items,
    Named,
    Setting,
    Term,
    Watched,
    ZoneOf,
)
from rulewright.model import expressions as model
from rulewright.model.expressions import Expr
from rulewright.model.geometry import frame_of
from rulewright.model.primitives import ANY, LIST
from rulewright.model.types import DESIGN, NOTHING, PLAYER, REGION, TRUTH, Base, Type, list_of

Watch = Callable[[Term], Term]  # it wraps a result, so that the trace sees it
LONGEST_UNROLLED_LINE = 16


def lower_expr(b: Builder, expr: Expr, wanted: Type | None = None) -> Term:
    """`wanted` says what `nothing` or `[]` stands for here: no piece, an empty region, 0."""
    match expr:
        case model.Variable():
            return b.variable_for(expr.local)
        case model.Constant():
            if wanted and _settles(wanted, expr.type):
                return Const(None, wanted)
            return Const(expr.value, expr.type)
        case model.Operation():
            return _lower_operation(b, expr)
        case model.CounterRef():
            return lower_counter(b, expr)
        case model.ZoneRef():
            return ZoneOf(expr.zone, expr.type, _lower_if_given(b, expr.player))
        case model.FieldRef():
            return _lower_field(b, expr)
        case model.ValueRef():
            return _lower_value(b, expr)
        case model.IsA():
            return apply("contains", Setting("kind", expr.kind, list_of(DESIGN)), lower_expr(b, expr.design))
        case model.Query():
            return queries.lower_query(b, expr)
        case model.Conditional():
            return _lower_conditional(b, expr)
        case model.ListOf():
            kind = wanted if wanted and wanted.item and _settles(wanted, expr.type) else expr.type
            return Items(kind, tuple([lower_expr(b, item, kind.item) for item in expr.items]))
        case model.OptionRef():
            return Setting("option", expr.option, expr.type)
        case model.FormulaRef():
            formula = b.program.scripts.dispatcher("formula", expr.field, expr.type)
            return Call(formula, lower_expr(b, expr.player), known(_lower_design(b, expr.design)))
        case model.CanDo():
            can_do = b.program.scripts.dispatcher("can_do", expr.field, TRUTH)
            return Call(can_do, lower_expr(b, expr.player), lower_expr(b, expr.piece))
        case model.HasCode() | model.Past() | model.Running():
            raise AssertionError("desugaring leaves none of these")
        case _:
            assert_never(expr)


def lower_lazily(b: Builder, expr: Expr, wanted: Type | None = None) -> Term:
    """A term that needs no instruction before it, for a place where it may never be worked out."""
    was_lazy, b.is_lazy = b.is_lazy, True
    term = lower_expr(b, expr, wanted)
    b.is_lazy = was_lazy
    return term


def lower_after(b: Builder, earlier: Term, expr: Expr) -> Term:
    """The right side of `and`, which is only worked out if the left side holds."""
    return lower_expr(b, expr) if is_constant(earlier, True) else lower_lazily(b, expr)


def narrow_to(b: Builder, condition: Expr | None) -> None:
    """What follows only happens if the condition holds."""
    if isinstance(condition, model.Operation) and condition.operator == "and":
        narrow_to(b, condition.operands[0])
        narrow_to(b, condition.operands[1])
    elif condition is not None:
        b.narrow(lower_expr(b, condition))


def lower_result(b: Builder, expr: Expr, wanted: Type | None, watch: Watch = lambda term: term) -> None:
    """Ends a function with an expression. A search or a chain of cases returns as soon as it can."""
    match expr:
        case model.Query() if queries.is_search(b, expr):
            queries.return_search(b, expr, watch)
        case model.Conditional(otherwise=model.Conditional()):
            _return_cases(b, expr, watch)
        case model.Operation(operator="and" | "or", operands=(left, model.Query() as right)):
            settled, answer = lower_expr(b, left), YES
            if expr.operator == "and":
                settled, answer = negation(settled), NO
            if _return_if(b, settled, lambda: b.leave(watch(answer))):
                lower_result(b, right, wanted, watch)
        case _:
            b.leave(watch(lower_expr(b, expr, wanted)))


def _return_cases(b: Builder, chain: model.Conditional, watch: Watch) -> None:
    rest: Expr = chain
    while isinstance(rest, model.Conditional):
        leave = partial(lower_result, b, rest.then, chain.type, watch)
        if not _return_if(b, lower_expr(b, rest.condition), leave):
            return
        rest = rest.otherwise
    lower_result(b, rest, chain.type, watch)


def _return_if(b: Builder, condition: Term, leave: Callable[[], None]) -> bool:
    """Whether the function may still go on afterwards."""
    with b:
        b.narrow(condition)
        leave()
    return not is_constant(condition, True)


def lower_counter(b: Builder, ref: model.CounterRef) -> CounterOf | Apply:
    held = CounterOf(ref.counter, ref.type, _lower_if_given(b, ref.subject))
    if ref.key is None:
        return held
    return apply("keyed", held, lower_expr(b, ref.key), type=ref.type)


def _settles(wanted: Type, given: Type) -> bool:
    return _is_vague(given) and not _is_vague(wanted)


def _is_vague(type: Type) -> bool:
    if type.item:
        return _is_vague(type.item)
    return type.base in (Base.NOTHING, Base.UNKNOWN, Base.LIST)


def _lower_if_given(b: Builder, expr: Expr | None) -> tuple[Term, ...]:
    return () if expr is None else (lower_expr(b, expr),)


def _lower_design(b: Builder, expr: Expr) -> Term:
    """A design that is about to be looked up, where nothing is a fault anyway."""
    design = lower_expr(b, expr)
    return apply("sure_design", *design.args) if design.is_op("design") else design


def _lower_field(b: Builder, expr: model.FieldRef) -> Term:
    printed = FieldOf(expr.field, expr.type, _lower_design(b, expr.design))
    if expr.key is None:
        return printed
    return apply("looked_up", printed, known(lower_expr(b, expr.key)), Const(None, expr.type))


def _lower_value(b: Builder, expr: model.ValueRef) -> Term:
    value = b.program.game.values[expr.value]
    lowered = b.program.lower_value(value)
    if lowered.constant:
        return lowered.constant
    given = (expr.player, *expr.arguments, expr.piece or model.Constant(expr.span, NOTHING, None))
    wanted = (value.player, *value.parameters, *filter(None, [value.piece]))
    return Call(lowered.function, *[lower_expr(b, given[n], wanted[n].type) for n in lowered.uses])


def _lower_conditional(b: Builder, expr: model.Conditional) -> Term:
    condition = lower_expr(b, expr.condition)
    if isinstance(condition, Const):
        return lower_expr(b, expr.then if condition.value else expr.otherwise, expr.type)
    then, otherwise = lower_lazily(b, expr.then, expr.type), lower_lazily(b, expr.otherwise, expr.type)
    return conditional(condition, then, otherwise, expr.type)


def _lower_operation(b: Builder, expr: model.Operation) -> Term:
    name, operands = expr.operator, expr.operands
    if name == "and":
        left = lower_expr(b, operands[0])
        return conjunction(left, lower_after(b, left, operands[1]))
    if name == "or":
        left = lower_expr(b, operands[0])
        return disjunction(left, lower_after(b, negation(left), operands[1]))
    typed = zip(operands, _operand_types(expr), strict=True)
    args = tuple([lower_expr(b, operand, wanted) for operand, wanted in typed])
    if name in _SHORTCUTS and (shorter := _SHORTCUTS[name](b, *args)):
        return shorter
    return Apply(OPS[name], expr.type, args)


def _operand_types(expr: model.Operation) -> tuple[Type | None, ...]:
    """Operands that go together take their types from each other."""
    parameters = OPS[expr.operator].parameters
    if len(parameters) == 2:
        first, second = expr.operands[0].type, expr.operands[1].type
        if parameters[0] is parameters[1] and parameters[0] in (ANY, LIST, REGION):
            return second, first
        if parameters[0] is LIST and parameters[1] is ANY:
            return list_of(second), first.item
        if parameters[0] is ANY and parameters[1] is LIST:
            return second.item, list_of(first)
    return (None,) * len(expr.operands)


# Shortcuts: each gives a quicker or plainer term for some uses of a primitive, and None for the others.


def _shorten_multiply(b: Builder, left: Term, right: Term) -> Term | None:
    if is_constant(left, 1):
        return right
    if number_in(left) is None and number_in(right) is None:  # only then can a number feed on itself
        return apply("product", left, right)
    return None


def _shorten_negate(b: Builder, amount: Term) -> Term | None:
    if isinstance(amount, Const) and isinstance(amount.value, int):
        return number(-amount.value)
    return None


def _shorten_design(b: Builder, piece: Term) -> Term:
    if piece in b.designs:
        return b.designs[piece]
    return apply("sure_design" if is_sure(piece) else "design", piece, type=DESIGN)


def _shorten_contains(b: Builder, items: Term, item: Term) -> Term | None:
    return NO if isinstance(items, Items) and not items.args else None


def _shorten_item(b: Builder, position: Term, items: Term) -> Term | None:
    if is_constant(position, 1) and items.is_op("players"):
        return apply("index", items, number(0), type=PLAYER)
    return None


def _shorten_has_line(b: Builder, region: Term, length: Term) -> Term | None:
    cells, nouns = number_in(length), b.program.game.nouns
    if nouns.maps and nouns.maps.tiling != "squares":
        return None
    if cells is None or not 2 <= cells <= LONGEST_UNROLLED_LINE:
        return None
    if nouns.maps:  # edges and places have bits too
        region = apply("intersection", region, Const(frame_of(nouns), REGION))
    found = Call(b.program.line_finder(cells, b.site), region)
    return Watched("using", found, text(length.rule)) if isinstance(length, Named) else found


def _shorten_lies_in(b: Builder, piece: Term, place: Term) -> Term | None:
    return apply("equal", apply("place", piece), place) if is_sure(piece) else None


def _shorten_has_module(b: Builder, player: Term, module: Term) -> Term | None:
    return apply("contains", apply("seat_modules", player), module) if is_sure(player) else None


def _shorten_module_on(b: Builder, module: Term) -> Term | None:
    if isinstance(module, Const) and isinstance(module.value, str):
        return Setting("module", module.value, TRUTH)
    return None


_SHORTCUTS: dict[str, Callable[..., Term | None]] = {
    "not": lambda b, test: negation(test),
    "equal": lambda b, left, right: equality(left, right),
    "unequal": lambda b, left, right: negation(equality(left, right)),
    "seat": lambda b, player: apply("add", known(player), number(1)),
    "multiply": _shorten_multiply,
    "negate": _shorten_negate,
    "design": _shorten_design,
    "contains": _shorten_contains,
    "item": _shorten_item,
    "has_line": _shorten_has_line,
    "lies_in": _shorten_lies_in,
    "has_module": _shorten_has_module,
    "module_on": _shorten_module_on,
}
