"""Makes terms, simplifying what is plain at once."""

from typing import Any

from rulewright.lower.ir import Function, Term, Var
from rulewright.model.types import EFFECT, NOTHING, NUMBER, TEXT, TRUTH, Base, Type

# What isn't a value of the language borrows a type that no variable of a rule can have.
OPTIONS = EFFECT
VOID = NOTHING

YES = Term("constant", TRUTH, data=True)
NO = Term("constant", TRUTH, data=False)
PASS = Term("pass_action", NUMBER)
STATE = Term("state", VOID)

_OPPOSITES = {
    "equal": "unequal",
    "less": "at_least",
    "greater": "at_most",
    "contains": "lacks",
    "overlaps": "avoids",
    "inside": "outside",
    "is_empty": "has_items",
}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_NEVER_NOTHING = {"next", "previous", "design", "known", "create"}


def constant(value: Any, type: Type) -> Term:
    return Term("constant", type, data=value)


def number(value: int) -> Term:
    return Term("constant", NUMBER, data=value)


def text(value: str) -> Term:
    return Term("constant", TEXT, data=value)


def call(function: Function, *args: Term) -> Term:
    return Term("call", function.returns or VOID, args, function)


def test(op: str, *args: Term) -> Term:
    return Term(op, TRUTH, args)


def is_constant(term: Term, value: object) -> bool:
    return term.op == "constant" and term.data == value


def number_in(term: Term) -> int | None:
    """The number that a term always is, if it is written out or is a named constant."""
    inner = term.args[0] if term.op == "named" else term
    return inner.data or 0 if inner.op == "constant" and inner.type.base is Base.NUMBER else None


def negation(term: Term) -> Term:
    if term.op == "constant":
        return NO if term.data else YES
    if term.op == "not":
        return term.args[0]
    if term.op in _OPPOSITES:
        return Term(_OPPOSITES[term.op], TRUTH, term.args)
    return test("not", term)


def conjunction(left: Term, right: Term) -> Term:
    if left.op == "constant":
        return right if left.data else NO
    return left if is_constant(right, True) else test("and", left, right)


def disjunction(left: Term, right: Term) -> Term:
    if left.op == "constant":
        return YES if left.data else right
    return left if is_constant(right, False) else test("or", left, right)


def equality(left: Term, right: Term) -> Term:
    if left.op == "constant":
        if right.op == "constant" and not left.type.is_region and left.type.base is not Base.LIST:
            same = left.data == right.data or (
                left.type.base in (Base.NUMBER, Base.TRUTH) and not left.data and not right.data
            )
            return YES if same else NO
        left, right = right, left
    if right.op == "constant" and right.type.base is Base.TRUTH:
        return left if right.data else negation(left)
    if left.op == "length" and is_constant(right, 0):
        return test("is_empty", left.args[0])
    return test("equal", left, right)


def not_negative(term: Term) -> Term:
    value = number_in(term)
    if term.op in ("length", "area") or (value is not None and value >= 0):
        return term
    return Term("max", NUMBER, (number(0), term))


def is_sure(term: Term) -> bool:
    """Whether a term is never nothing."""
    if isinstance(term, Var):
        return term.is_sure
    return term.data is not None if term.op == "constant" else term.op in _NEVER_NOTHING


def known(term: Term) -> Term:
    """The term, with a fault if it is nothing."""
    return term if is_sure(term) else Term("known", term.type, (term,))
