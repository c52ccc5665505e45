"""Checks `is`, `is in`, `holds` and `has`, whose meaning depends on what is compared."""

from dataclasses import replace

from rulewright.check.descriptions import need_test, noun_test, test_for_word, without_article
from rulewright.check.errors import CheckError
from rulewright.check.expressions import check_expression, checks_expression, typed
from rulewright.check.maps import nothing_as_cell
from rulewright.check.scope import Scope
from rulewright.check.selections import GENERIC
from rulewright.check.typing import common_type, convert, describe_type, fit, mismatch, need_list
from rulewright.model.building import all_of, operation
from rulewright.model.expressions import (
    Expr,
    Local,
    Operation,
    Query,
    Selection,
    Variable,
    is_this,
)
from rulewright.model.types import (
    MODULE,
    PIECE,
    PLAYER,
    REGION,
    TRUTH,
    ZONE,
    Base,
    Type,
    list_of,
)
from rulewright.parse import Term


@checks_expression("is", "is_not")
def _check_is(scope: Scope, term: Term) -> Expr:
    subject, other = check_expression(scope, term[0]), term[1]
    found = None
    if other.form == "words":
        found = all_of([need_test(scope, subject, word) for word in without_article(other)])
    elif other.form == "name" and other.text not in scope.bound:
        found = test_for_word(scope, subject, other)
    found = found or _check_equality(scope, subject, other, term)
    return _negate_test(found, term) if term.form == "is_not" else _with_span_of(found, term)


def _check_equality(scope: Scope, subject: Expr, other: Term, term: Term) -> Expr:
    wanted = Type(Base.DESIGN, subject.type.names) if subject.type.base is Base.PIECE else subject.type
    right = check_expression(scope, other, wanted)
    if wanted.base is Base.CELL:
        right = nothing_as_cell(scope, right) or right
    type = common_type(subject.type, right.type)
    if type is None or (type.base is Base.WORD and not convert(scope, right, wanted)):
        hint = ""
        if term[0].form in ("any", "none"):
            hint = f"Put the test in the query: `{term[0].span.text} where ... is {other.span.text}`."
        raise mismatch(right, describe_type(subject.type), hint)
    sides = {side.type.base: side for side in (subject, right)}
    if sides.keys() == {Base.PIECE, Base.DESIGN} and is_this(sides[Base.DESIGN]):
        message = "In a formula, `this` is the printed card, and not one copy of it."
        hint = f"To match every copy, write `design of {sides[Base.PIECE].span.text}`."
        raise CheckError("wrong-type", message, sides[Base.DESIGN].span, hint)
    return operation(term.span, TRUTH, "equal", fit(scope, subject, type), fit(scope, right, type))


@checks_expression("is_in", "is_not_in")
def _check_is_in(scope: Scope, term: Term) -> Expr:
    subject = check_expression(scope, term[0])
    if term[1].text == "play" and "play" not in scope.bound and not scope.names.is_declared("play"):
        found: Expr = operation(term.span, TRUTH, "is_in_play", fit(scope, subject, PIECE))
    else:
        found = _check_membership(
            scope, subject, check_expression(scope, term[1], _container_for(subject.type)), term
        )
    return _negate_test(found, term) if term.form == "is_not_in" else found


def _container_for(item: Type) -> Type:
    if item.is_region:
        return REGION
    return ZONE if item.base is Base.PIECE else list_of(item)


def _check_membership(scope: Scope, subject: Expr, whole: Expr, term: Term) -> Expr:
    if subject.type.is_region and whole.type.is_region:
        return operation(term.span, TRUTH, "inside", subject, whole)
    if subject.type.base is Base.PIECE and whole.type.base in (Base.ZONE, Base.PIECE):
        return operation(term.span, TRUTH, "lies_in", subject, whole)
    items, item = need_list(whole)
    if (type := subject.type if item.base is Base.NOTHING else common_type(subject.type, item)) is None:
        raise mismatch(subject, describe_type(item))
    return operation(
        term.span, TRUTH, "contains", fit(scope, items, list_of(type)), fit(scope, subject, type)
    )


@checks_expression("holds")
def _check_holds(scope: Scope, term: Term) -> Expr:
    place, first = check_expression(scope, term[0], ZONE), term[1][0]
    if len(term[1].parts) == 1 and first.text in scope.bound:
        return _check_membership(scope, check_expression(scope, first), place, term)
    items, item = need_list(place)
    *adjectives, noun = words = without_article(term[1])
    nouns = scope.nouns
    name = scope.names.singular(noun.text, lambda word: word in nouns.kinds or word in nouns.designs)
    local = Local(name or "piece", item)
    each = Variable(noun.span, item, local)
    noun_filter = noun_test(scope, each, name, noun) if name else None
    rest = adjectives if noun_filter or noun.text in GENERIC else words
    filters = [*([noun_filter] if noun_filter else []), *(need_test(scope, each, word) for word in rest)]
    return Query(term.span, TRUTH, "any", Selection(term.span, local, items, tuple(filters)))


@checks_expression("has")
def _check_has(scope: Scope, term: Term) -> Expr:
    subject = check_expression(scope, term[0])
    if subject.type.base is not Base.PLAYER and term[1].form == "name":
        return _with_span_of(need_test(scope, subject, term[1]), term)
    return operation(
        term.span, TRUTH, "has_module", fit(scope, subject, PLAYER), typed(scope, term[1], MODULE)
    )


def _negate_test(test: Expr, term: Term) -> Expr:
    if isinstance(test, Operation) and test.operator == "equal":
        return operation(term.span, TRUTH, "unequal", *test.operands)
    return operation(term.span, TRUTH, "not", test)


def _with_span_of(test: Expr, term: Term) -> Expr:
    return replace(test, span=term.span)
