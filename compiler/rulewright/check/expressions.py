"""Checks expressions. Each form in the grammar has a function here, in `selections` or in `comparisons`."""

from collections.abc import Callable
from functools import partial

from rulewright.check import maps, places, references
from rulewright.check.errors import CheckError, check_independently
from rulewright.check.scope import Scope
from rulewright.check.typing import as_list, common_type, fit, need_list, unify
from rulewright.model.building import operation, truth
from rulewright.model.expressions import (
    CanDo,
    Conditional,
    Constant,
    Expr,
    ListOf,
    Operation,
)
from rulewright.model.nouns import Field
from rulewright.model.types import (
    NOTHING,
    NUMBER,
    PIECE,
    PLAYER,
    REGION,
    TRUTH,
    Base,
    Type,
    list_of,
)
from rulewright.parse import Term

Checker = Callable[[Scope, Term], Expr]

_CHECKERS: dict[str, Checker] = {}


def checks_expression(*forms: str) -> Callable[[Checker], Checker]:
    """Makes a function the one that `check_expression` calls for these forms of the grammar."""

    def register(checker: Checker) -> Checker:
        _CHECKERS.update(dict.fromkeys(forms, checker))
        return checker

    return register


def check_expression(scope: Scope, term: Term, wanted: Type | None = None) -> Expr:
    """`wanted` only settles what an ambiguous name means; `typed` also insists on it."""
    match term.form:
        case "name":
            return references.resolve_name(scope, term, wanted)
        case "conditional":
            condition = typed(scope, term[0], TRUTH)
            type, (then, otherwise) = unify(scope, [check_expression(scope, term[n], wanted) for n in (1, 2)])
            return Conditional(term.span, type, condition, then, otherwise)
        case "list_of":
            items = [check_expression(scope, part, wanted and wanted.item) for part in term]
            type, items = unify(scope, items) if items else (NOTHING, [])
            return ListOf(term.span, list_of(type), tuple(items))
    return _CHECKERS[term.form](scope, term)


def typed(scope: Scope, term: Term, wanted: Type) -> Expr:
    return fit(scope, check_expression(scope, term, wanted), wanted)


def check_quantity(scope: Scope, term: Term, wanted: Type = NUMBER) -> Expr:
    """Like `typed`, but here `a` is 1: `gain a coin`, `draw a card`."""
    if (
        term.text in ("a", "an")
        and wanted == NUMBER
        and not (term.text in scope.bound or term.text in scope.names.things)
    ):
        return Constant(term.span, NUMBER, 1)
    return typed(scope, term, wanted)


def effect_field(scope: Scope, name: Term) -> Field:
    effects = {field.id: field for field in scope.nouns.fields.values() if field.type.base is Base.EFFECT}
    if name.text not in effects:
        raise scope.names.unknown("effect", name.span, effects, "A piece's own is called `effect`.")
    scope.use(effects[name.text], name.span)
    scope.names.index.use("fields", name.text, name.span)
    return effects[name.text]


@checks_expression("broken")
def _check_broken(scope: Scope, term: Term) -> Expr:
    raise CheckError


@checks_expression("number")
def _check_number(scope: Scope, term: Term) -> Expr:
    return Constant(term.span, NUMBER, int(term.text))


@checks_expression("no")
def _check_no(scope: Scope, term: Term) -> Expr:
    return truth(term.span, False)


@checks_expression("negate")
def _check_negation(scope: Scope, term: Term) -> Expr:
    if term[0].form == "number":
        return Constant(term.span, NUMBER, -int(term[0].text))
    return operation(term.span, NUMBER, "negate", typed(scope, term[0], NUMBER))


@checks_expression("add", "subtract", "multiply", "divide", "remainder")
def _check_arithmetic(scope: Scope, term: Term) -> Expr:
    left, right = _check_operands(scope, term, NUMBER)
    if term.form in ("divide", "remainder") and isinstance(right, Constant) and right.value == 0:
        raise CheckError("division-by-zero", "Nothing can be divided by 0.", right.span)
    return operation(term.span, NUMBER, term.form, left, right)


@checks_expression("less", "at_most", "greater", "at_least")
def _check_ordering(scope: Scope, term: Term) -> Expr:
    return operation(term.span, TRUTH, term.form, *_check_operands(scope, term, NUMBER))


@checks_expression("and", "or", "not")
def _check_logic(scope: Scope, term: Term) -> Expr:
    try:
        return operation(term.span, TRUTH, term.form, *_check_operands(scope, term, TRUTH))
    except CheckError as error:
        is_this_or_that = term.form == "or" and term[0].form == "is"
        if is_this_or_that and error.code == "wrong-type" and error.at == term[1].span:
            subject, one = (part.span.text for part in term[0])
            error.hint = f"Write `{subject} is {one} or {subject} is {term[1].span.text}`."
        raise


def _check_operands(scope: Scope, term: Term, type: Type) -> list[Expr]:
    return check_independently(*[partial(typed, scope, part, type) for part in term])


@checks_expression("of", "call", "call_for")
def _check_application(scope: Scope, term: Term) -> Expr:
    name, *arguments = term[0] if term.form == "call_for" else term
    player = None
    if term.form == "of" and places.is_anyone(scope, term[1]):
        if name.text == "play" and "play" not in scope.names.things:
            return places.all_in_play(scope, term.span)
        return places.pieces_of_anyone(
            name, lambda each: references.apply_name(scope, name, [lambda _: each], term.span), term.span
        )
    if term.form == "call_for" and name.text in ("top", "bottom") and name.text not in scope.names.things:
        arguments.append(term[1])  # `top (n + 1) of deck`
    elif term.form == "call_for":
        player = typed(scope, term[1], PLAYER)
    return references.apply_name(
        scope, name, [_defer_argument(scope, a) for a in arguments], term.span, player
    )


def _defer_argument(scope: Scope, term: Term) -> references.Argument:
    if term.form in ("name", "conditional", "list_of"):
        return partial(check_expression, scope, term)
    checked = check_expression(scope, term)
    return lambda _: checked


# The operator for two regions, and for two lists.
_COMBINATIONS = {
    "with": ("union", "unite"),
    "without": ("difference", "except"),
    "within": ("intersection", "common"),
    "overlaps": ("overlaps", "common"),
}


@checks_expression("with", "without", "within")
def _check_combination(scope: Scope, term: Term) -> Expr:
    on_regions, on_lists = _COMBINATIONS[term.form]
    left = check_expression(scope, term[0])
    if left.type.is_region:
        return operation(term.span, REGION, on_regions, left, typed(scope, term[1], REGION))
    zone, (left, item) = left, need_list(left)
    right = check_expression(scope, term[1], item if term[1].text in scope.nouns.designs else left.type)
    if term.form == "within" and zone.type.base is Base.ZONE and right.type.is_region:
        return maps.lying_on(scope, zone, right, left.type, term.span)
    if right.type.base is not Base.LIST and (common_type(item, right.type) or item.base is Base.NOTHING):
        right = ListOf(right.span, list_of(right.type), (right,))  # `players without player`
    type, operands = unify(scope, [left, as_list(right) or right])
    if on_lists == "unite" and type.item in (NUMBER, TRUTH):  # two equal amounts are not one thing
        on_lists = "join"
    return operation(term.span, type, on_lists, *operands)


@checks_expression("overlaps")
def _check_overlap(scope: Scope, term: Term) -> Expr:
    both = _check_combination(scope, term)
    assert isinstance(both, Operation)
    if both.operator == "overlaps":
        return operation(term.span, TRUTH, "overlaps", *both.operands)
    length = operation(term.span, NUMBER, "length", both)
    return operation(term.span, TRUTH, "greater", length, Constant(term.span, NUMBER, 0))


@checks_expression("can_do")
def _check_can_do(scope: Scope, term: Term) -> Expr:
    field = effect_field(scope, term[0])
    return CanDo(term.span, TRUTH, field.id, typed(scope, term[1], PIECE), scope.player(term.span))
