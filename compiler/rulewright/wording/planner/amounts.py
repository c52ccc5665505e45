"""Numbers as amounts of something: "3 coins", "1 coin for each card in your hand".

Each way of putting a number is tried in turn, and "coins equal to …" is the last resort.
"""

from dataclasses import replace
from typing import NamedTuple

from rulewright.model.expressions import Conditional, CounterRef, Expr, Selection
from rulewright.wording import tree as t
from rulewright.wording.planner import conditions, expressions, operations, selections
from rulewright.wording.planner.discourse import Discourse


class Rate(NamedTuple):
    """So much for each item."""

    size: int
    items: Selection


def plan_amount(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase:
    if (number := discourse.figure(expr)) is not None:
        return counted(number, unit)
    expr = discourse.resolved(expr)
    for way in (_as_rate, _as_share, _as_sum, _as_capped, _as_either, _as_multiple, _as_offset):
        if phrase := way(discourse, expr, unit):
            return phrase
    size = expressions.plan_phrase(discourse, expr)
    if isinstance(size, t.Mention) and isinstance(size.phrase, t.Letter):
        return replace(unit, count=size.phrase)
    key = "sum equal to" if discourse.vocabulary.is_money(unit.noun) else "equal to"
    return t.construct(key, n=replace(unit, number="plural"), a=size)


def counted(number: int, unit: t.NounPhrase) -> t.NounPhrase:
    return replace(unit, count=t.Figure(number))


def rate_of(discourse: Discourse, expr: Expr) -> Rate | None:
    if count := selections.as_count(discourse, expr):
        return Rate(1, count.selection)
    for number, items in _beside_a_figure(discourse, expr, "multiply"):
        if count := selections.as_count(discourse, items):
            return Rate(number, count.selection)
    return None


def for_each(discourse: Discourse, rate: Rate) -> t.Adjunct:
    with discourse.scope():
        return t.adjunct("per", each=selections.plan_selection(discourse, rate.items))


def _beside_a_figure(discourse: Discourse, expr: Expr, operator: str) -> list[tuple[int, Expr]]:
    """The figure that is one operand of this operation, with the other operand."""
    pair = discourse.operands(expr, operator)
    figures = map(discourse.figure, pair)
    return [(figure, other) for figure, other in zip(figures, pair[::-1], strict=True) if figure is not None]


def _as_rate(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    rate = rate_of(discourse, expr)
    return rate and t.modify(counted(rate.size, unit), for_each(discourse, rate))


def _as_share(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    """ "1 coin for every 3 cards in your hand", or "half of your coins"."""
    parts = discourse.operands(expr, "divide")
    if not parts or (divisor := discourse.figure(parts[1]) or 0) < 2:
        return None
    if count := selections.as_count(discourse, parts[0]):
        with discourse.scope():
            items = selections.plan_selection(discourse, count.selection, "plural")
        return t.construct("per few", n=counted(1, unit), count=t.Figure(divisor), items=items)
    whole = discourse.resolved(parts[0])
    if divisor != 2 or not isinstance(whole, CounterRef) or discourse.vocabulary.is_money(unit.noun):
        return None
    with discourse.trial():
        is_the_same = expressions.counter_noun(discourse, whole) == unit
    return expressions.plan_phrase(discourse, expr) if is_the_same else None


def _as_sum(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    """ "4 coins, minus 1 coin for each card in your hand"."""
    if not _is_simple_sum(discourse, expr):
        return None
    added, taken = discourse.operands(expr, "add"), discourse.operands(expr, "subtract")
    first, second = (plan_amount(discourse, term, unit) for term in added + taken)
    return t.construct("and also" if added else "and less", n=first, a=second)


def _is_simple_sum(discourse: Discourse, expr: Expr) -> bool:
    """Whether it adds and takes away figures and rates, and needs no brackets."""
    added, taken = discourse.operands(expr, "add"), discourse.operands(expr, "subtract")
    if not (added or taken) or (taken and _is_simple_sum(discourse, taken[1])):
        return False
    return all(
        discourse.figure(term) is not None or rate_of(discourse, term) or _is_simple_sum(discourse, term)
        for term in added + taken
    )


def _as_capped(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    for most, limited in _beside_a_figure(discourse, expr, "min"):
        return t.construct("up to", n=plan_amount(discourse, limited, unit), most=counted(most, unit))
    return None


def _as_either(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    if not isinstance(expr, Conditional):
        return None
    then, condition = (
        plan_amount(discourse, expr.then, unit),
        conditions.plan_claim(discourse, expr.condition),
    )
    return t.Conditional(then, condition, plan_amount(discourse, expr.otherwise, unit))


def _as_multiple(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    for number, other in _beside_a_figure(discourse, expr, "multiply"):
        factor = operations.plan_operand(discourse, "multiply", other)
        return t.construct("times", n=counted(number, unit), a=factor)
    return None


def _as_offset(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    """ "1 coin less than its price"."""
    offsets = [("add by", *found) for found in _beside_a_figure(discourse, expr, "add")]
    if taken := discourse.operands(expr, "subtract"):
        offsets.append(("subtract by", discourse.figure(taken[1]) or 0, taken[0]))
    for key, step, whole in offsets:
        if step > 0:
            return t.construct(key, n=counted(step, unit), a=expressions.plan_phrase(discourse, whole))
    return None
