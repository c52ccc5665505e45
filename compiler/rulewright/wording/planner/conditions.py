"""Conditions as claims: `not (cursed and wood is 0)` is "you are not cursed or you have at least 1 wood".

Negation is pushed inwards until it reaches a verb.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulewright.model import building
from rulewright.model import expressions as e
from rulewright.model.game import IN_FORCE
from rulewright.model.nouns import Entry
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    bounds,
    comparisons,
    descriptions,
    expressions,
    history,
    operations,
    queries,
    selections,
    sentences,
    uses,
)
from rulewright.wording.planner.discourse import Discourse


def plan_claim(discourse: Discourse, expr: e.Expr, holds: bool = True) -> t.Claim:
    """The condition, or with `holds` off its opposite."""
    nouns = discourse.nouns
    match expr := discourse.resolved(expr):
        case e.Constant():
            return t.construct("always" if bool(expr.value) == holds else "never")
        case e.Variable():
            return t.fact(discourse.mention(expr.local), "is true" if holds else "is false")
        case e.Operation():
            return _plan_operation(discourse, expr, holds)
        case e.IsA():
            kind = t.NounPhrase(t.Name(nouns.kinds[expr.kind]), "a")
            return t.fact(expressions.plan_phrase(discourse, expr.design), "is", kind, holds)
        case e.CanDo():
            effect = expressions.owned(discourse, expressions.effect_noun(discourse, expr.field), expr.piece)
            return t.fact(effect, "can be done", holds=holds)
        case e.Conditional():
            then, condition = plan_claim(discourse, expr.then, holds), plan_claim(discourse, expr.condition)
            return t.Conditional(then, condition, plan_claim(discourse, expr.otherwise, holds))
        case e.Query():
            return _plan_quantified(discourse, expr, holds)
        case e.ValueRef():
            return _plan_value(discourse, expr, holds)
        case e.FormulaRef():
            formula = expressions.owned(
                discourse, t.NounPhrase(t.Name(nouns.fields[expr.field])), expr.design
            )
            return t.fact(formula, "is met", holds=holds)
        case e.FieldRef():
            return plan_flag(discourse, nouns.fields[expr.field], (expr.design, expr.key), holds)
        case e.CounterRef():
            return plan_flag(discourse, nouns.counters[expr.counter], (expr.subject, expr.key), holds)
        case e.OptionRef():
            return t.Flag(nouns.options[expr.option], negated=not holds)
        case e.HasCode():
            effect = replace(
                expressions.effect_noun(discourse, expr.field), determiner="a" if holds else "no"
            )
            return t.fact(expressions.plan_phrase(discourse, expr.design), "has", effect)
        case e.ZoneRef() | e.ListOf() | e.Past() | e.Running():
            raise AssertionError(f"`{expr.span.text}` is no condition")
        case _:
            assert_never(expr)


def plan_all(
    discourse: Discourse, tests: Sequence[e.Expr], holds: bool = True, conjunction: t.Conjunction = "and"
) -> t.Claim:
    """Several conditions in one claim. Those that are lists themselves go last, where they can't mislead."""
    if holds and conjunction == "and":
        tests = bounds.with_ranges(discourse, tests)
    simple = [plan_claim(discourse, test, holds) for test in tests if not _is_compound(discourse, test)]
    compound = [plan_claim(discourse, test, holds) for test in tests if _is_compound(discourse, test)]
    if not compound or len(tests) == 1:
        return sentences.aggregate(simple + compound, conjunction)
    if not simple or len(compound) > 1:
        compound = [t.construct("brackets", n=claim) for claim in compound]
    groups = [sentences.aggregate(simple, conjunction)] if simple else []
    whole, *others = groups + compound
    for other in others:
        whole = t.construct(f"{conjunction} besides", a=whole, b=other)
    return whole


def conjuncts(*tests: e.Expr | None) -> list[e.Expr]:
    return [part for test in tests for part in building.conjuncts(test)]


def plan_flag(
    discourse: Discourse, entry: Entry, about: Sequence[e.Expr | None], holds: bool
) -> t.Clause | t.Flag:
    """A yes-or-no field or counter, or a keyword, of the first thing in `about`."""
    things = list(filter(None, about))
    if not things:
        return t.Flag(entry, negated=not holds)
    subject = expressions.plan_phrase(discourse, things[0])
    if entry.id in discourse.game.keywords:
        return t.fact(subject, "has", t.Title(discourse.game.keywords[entry.id]), holds)
    keys = (t.adjunct("for", a=expressions.plan_phrase(discourse, key)) for key in things[1:])
    return t.Flag(entry, subject, tuple(keys), negated=not holds)


def _plan_value(discourse: Discourse, ref: e.ValueRef, holds: bool) -> t.Claim:
    value = discourse.game.values[ref.value]
    if value.id in discourse.game.keywords:
        return plan_flag(discourse, value, ref.arguments, holds)
    if value.id == IN_FORCE and ref.arguments and not discourse.vocabulary.has_phrase(value):
        piece = expressions.plan_phrase(discourse, ref.arguments[0])
        return replace(t.fact(piece, "lose", t.construct("lasting effects"), not holds), is_past=True)
    use = uses.plan_use(discourse, value, ref.player, ref.arguments)
    flag = t.Flag(value, use=use, negated=not holds)
    if use.arguments:
        subject, *others = use.arguments
        return replace(flag, subject=subject.phrase, adjuncts=tuple(map(uses.as_adjunct, others)))
    return replace(flag, subject=use.player) if discourse.figures.is_personal(value.id) else flag


def _is_compound(discourse: Discourse, test: e.Expr) -> bool:
    if discourse.operands(test, "and") and bounds.figure_and_bound(discourse, test):
        return False
    inner = next(iter(discourse.operands(test, "not")), test)
    return bool(discourse.operands(inner, "and") or discourse.operands(inner, "or"))


def _plan_operation(discourse: Discourse, expr: e.Operation, holds: bool) -> t.Claim:
    """A test that needs nothing special is worded by the verb of its own name in the phrasebooks."""
    operator, (first, *others) = expr.operator, expr.operands
    if holds and (claim := comparisons.plan_within(discourse, expr)):
        return claim
    if claim := descriptions.plan_sort(discourse, expr, holds):
        return claim
    piece, is_hurt = bounds.wounds_asked(discourse, expr)
    if piece:
        return t.fact(expressions.plan_phrase(discourse, piece), "is damaged", holds=is_hurt == holds)
    if operator in comparisons.OPPOSITE:
        operator = operator if holds else comparisons.OPPOSITE[operator]
        return comparisons.plan_comparison(discourse, operator, first, others[0])
    match operator:
        case "not":
            return plan_claim(discourse, first, not holds)
        case "and" | "or":
            conjunction: t.Conjunction = "and" if (operator == "and") == holds else "or"
            return plan_all(discourse, _flattened(discourse, expr, operator), holds, conjunction)
        case "contains":
            return _plan_membership(discourse, others[0], first, holds)
    subject = expressions.plan_phrase(discourse, first)
    match operator:
        case "lies_in" | "inside":
            verb = "lies wholly" if first.type.is_region and first.type.base is not Base.CELL else "is"
            return t.fact(subject, verb, expressions.plan_place(discourse, others[0]), holds)
        case "overlaps":
            any_of = expressions.plan_list(discourse, operations.chain(discourse, others[0], "union"), "or")
            return t.fact(subject, "overlaps", any_of, holds)
        case "is_in_play":
            return t.fact(subject, operator, holds=holds)

        case "connects":
            start, goal = (expressions.plan_phrase(discourse, end) for end in others)
            return replace(t.order(subject, operator, start, a=goal), negated=not holds)
        case "module_on":
            return t.fact(t.construct("the module", n=subject), operator, holds=holds)
    return t.fact(subject, operator, expressions.plan_phrase(discourse, others[0]), holds)


def _flattened(discourse: Discourse, expr: e.Expr, operator: str) -> list[e.Expr]:
    parts = discourse.operands(expr, operator)
    return [test for part in parts for test in _flattened(discourse, part, operator)] or [expr]


def _plan_membership(discourse: Discourse, item: e.Expr, among: e.Expr, holds: bool) -> t.Claim:
    subject, among = expressions.plan_phrase(discourse, item), discourse.bare(among)
    if isinstance(among, e.Past):
        return replace(history.plan_happened(discourse, among, subject), negated=not holds)
    if isinstance(among, e.ListOf) and among.items:
        options = [expressions.plan_instance(discourse, option) for option in among.items]
        return t.fact(subject, "is", t.coordinate(options, "or"), holds)
    held = queries.holdings_behind(discourse, among)
    if held and isinstance(among, e.ValueRef) and discourse.is_you(among.player):
        vocabulary = discourse.vocabulary
        if vocabulary.are_all(held.source, vocabulary.noun_of(held.local)):
            return t.fact(t.YOU, "own", subject, holds)
    if expressions.is_some_zones(discourse, among):
        return t.fact(subject, "is", expressions.plan_place(discourse, among), holds)
    if place := discourse.operands(among, "contents"):
        return t.fact(subject, "is", expressions.plan_place(discourse, place[0]), holds)
    return t.fact(subject, "is among", expressions.plan_phrase(discourse, among), holds)


def _plan_quantified(discourse: Discourse, query: e.Query, holds: bool) -> t.Claim:
    selection = query.selection
    if query.kind == "any":
        return comparisons.plan_existence(discourse, selection, holds)
    if query.item is None:  # the first or last of a list of yeses and noes
        return t.fact(queries.plan_query(discourse, query), "is true" if holds else "is false")
    with discourse.scope():
        items = replace(
            selections.plan_selection(discourse, selection), determiner="each" if holds else "some"
        )
        discourse.introduce(selection.local, discourse.vocabulary.noun_of(selection.local), first=items)
        return plan_claim(discourse, query.item, holds)
