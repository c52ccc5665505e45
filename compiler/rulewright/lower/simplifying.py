"""Makes terms, simplifying what is plain at once.

negation(apply("less", a, b))  # at_least(a, b)
conjunction(YES, test)  # test
"""

from rulewright.lower.ir import If
from rulewright.lower.ops import NEVER_NEGATIVE, NEVER_NOTHING, OPPOSITES, OPS, VOID
from rulewright.lower.terms import Apply, Const, Named, Term, Var
from rulewright.model.types import NUMBER, TEXT, TRUTH, Base, Type


def apply(name: str, *args: Term, type: Type | None = None) -> Apply:
    """An operation by its name. Give the `type` where it says more than the operation's row does."""
    op = OPS[name]
    if type is None:
        type = op.result(args[-1].type) if callable(op.result) else op.result or VOID
    return Apply(op, type, args)


YES = Const(True, TRUTH)
NO = Const(False, TRUTH)
PASS = apply("pass_action")
STATE = apply("state")


def number(value: int) -> Const:
    return Const(value, NUMBER)


def text(value: str) -> Const:
    return Const(value, TEXT)


def is_constant(term: Term, value: object) -> bool:
    return isinstance(term, Const) and term.value == value


def number_in(term: Term) -> int | None:
    """The number that a term always is, if it is written out or is a named constant."""
    if isinstance(term, Named):
        term = term.args[0]
    if not isinstance(term, Const) or term.type.base is not Base.NUMBER:
        return None
    return term.value if isinstance(term.value, int) else 0


def negation(term: Term) -> Term:
    if isinstance(term, Const):
        return NO if term.value else YES
    if term.is_op("not"):
        return term.args[0]
    if isinstance(term, Apply) and term.op.name in OPPOSITES:
        return apply(OPPOSITES[term.op.name], *term.args)
    return apply("not", term)


def conjunction(left: Term, right: Term) -> Term:
    if isinstance(left, Const):
        return right if left.value else NO
    return left if is_constant(right, True) else apply("and", left, right)


def disjunction(left: Term, right: Term) -> Term:
    if isinstance(left, Const):
        return YES if left.value else right
    return left if is_constant(right, False) else apply("or", left, right)


def join_tests(choice: If) -> If:
    """`if a: if b: ...` as `if a and b: ...`, where both tests are of one rule."""
    condition, then = choice.condition, choice.then
    while not choice.otherwise and len(then) == 1 and isinstance(inner := then[0], If):
        if inner.otherwise or inner.site.rule != choice.site.rule:
            break
        condition, then = apply("and", condition, inner.condition), inner.then
    return If(choice.site, condition, then, choice.otherwise)


def conditional(condition: Term, then: Term, otherwise: Term, type: Type) -> Term:
    if isinstance(condition, Const):
        return then if condition.value else otherwise
    return apply("conditional", condition, then, otherwise, type=type)


def equality(left: Term, right: Term) -> Term:
    if isinstance(left, Const):
        if isinstance(right, Const) and not left.type.is_region and left.type.base is not Base.LIST:
            return YES if _are_equal(left, right) else NO
        left, right = right, left
    if isinstance(right, Const) and right.type.base is Base.TRUTH:
        return left if right.value else negation(left)
    if left.is_op("length") and is_constant(right, 0):
        return apply("is_empty", left.args[0])
    return apply("equal", left, right)


def _are_equal(left: Const, right: Const) -> bool:
    if left.type.base in (Base.NUMBER, Base.TRUTH):  # their nothing is 0, or no
        return (left.value or 0) == (right.value or 0)
    return left.value == right.value


def is_never_negative(term: Term) -> bool:
    if isinstance(term, Apply):
        return term.op.name in NEVER_NEGATIVE
    value = number_in(term)
    return value is not None and value >= 0


def at_least_zero(term: Term) -> Term:
    return term if is_never_negative(term) else apply("max", number(0), term)


def is_sure(term: Term) -> bool:
    """Whether a term is never nothing."""
    if isinstance(term, Var):
        return term.is_sure
    if isinstance(term, Const):
        return term.value is not None
    return isinstance(term, Apply) and term.op.name in NEVER_NOTHING


def known(term: Term) -> Term:
    """The term, with a fault if it is nothing."""
    return term if is_sure(term) else apply("known", term)
