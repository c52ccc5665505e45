"""Numbers as amounts of something: "3 coins", "1 coin for each card in your hand".

Each way of putting a number is tried in turn, and "coins equal to …" is the last resort.
"""

from dataclasses import replace
from typing import NamedTuple

from rulewright.model.expressions import Conditional, Constant, CounterRef, Expr, Operation, Past, ValueRef
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import conditions, expressions, history, operations, queries, selections
from rulewright.wording.planner.discourse import Discourse


class Rate(NamedTuple):
    """So much for each item."""

    size: int
    items: Expr  # a number that counts things


def plan_amount(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase:
    if (number := discourse.figure(expr)) is not None:
        return counted(number, unit)
    expr = discourse.resolved(expr)
    if discourse.tally and discourse.is_local(expr, discourse.tally):
        return t.construct("that many", n=replace(unit, number="plural"))
    for way in (_as_half, _as_rate, _as_sum, _as_capped, _as_either, _as_multiple, _as_offset):
        if phrase := way(discourse, expr, unit):
            return phrase
    size = expressions.plan_phrase(discourse, expr)
    if isinstance(size, t.Mention) and isinstance(size.phrase, t.Letter):
        return replace(unit, count=size.phrase)
    key = "sum equal to" if discourse.vocabulary.is_money(unit.noun) else "equal to"
    return t.construct(key, n=replace(unit, number="plural"), a=size)


def plan_formula(discourse: Discourse, expr: Expr) -> t.Phrase:
    """A number of nothing in particular: "2 for each card in your hand"."""
    if rate := rate_of(discourse, expr):
        each = for_each(discourse, rate)
        return t.Construction(each.key, (("n", t.Figure(rate.size)), *each.holes))
    return expressions.plan_phrase(discourse, expr)


def counted(number: int, unit: t.NounPhrase) -> t.NounPhrase:
    return replace(unit, count=t.Figure(number))


def rate_of(discourse: Discourse, expr: Expr) -> Rate | None:
    if _counts_things(discourse, expr):
        return Rate(1, expr)
    for number, items in _beside_a_figure(discourse, expr, "multiply"):
        if _counts_things(discourse, items) or _is_held(discourse, items):
            return Rate(number, items)
        if _counts_groups(discourse, items):
            return Rate(number, items)
    return Rate(1, expr) if _counts_groups(discourse, expr) else None


def for_each(discourse: Discourse, rate: Rate) -> t.Adjunct:
    with discourse.scope():
        if parts := discourse.operands(rate.items, "divide"):
            return t.adjunct(
                "per few",
                count=expressions.plan_phrase(discourse, parts[1]),
                items=_plan_counted(discourse, parts[0], "plural"),
            )
        return t.adjunct("per", each=_plan_counted(discourse, rate.items, "singular"))


def _counts_things(discourse: Discourse, expr: Expr) -> bool:
    expr = discourse.resolved(expr)
    if _is_held(discourse, expr):
        if not isinstance(expr, CounterRef):
            return True
        return (expr.subject or expr).type.base is Base.PIECE or expressions.is_by_place(discourse, expr)
    is_tally = isinstance(expr, Operation) and expr.operator in ("sets", "kinds", "room")
    is_tally = is_tally or _names_what_it_counts(discourse, expr)
    return is_tally or queries.is_sum_of_counters(discourse, expr) or bool(queries.as_count(discourse, expr))


def _names_what_it_counts(discourse: Discourse, expr: Expr) -> bool:
    if not isinstance(expr, ValueRef) or expr.arguments or not discourse.is_you(expr.player):
        return False
    return discourse.vocabulary.names_what_it_counts(discourse.game.values[expr.value])


def _counts_groups(discourse: Discourse, expr: Expr) -> bool:
    """ "for every 3 cards"."""
    parts = discourse.operands(expr, "divide")
    if not parts or (discourse.figure(parts[1]) or 0) < 2:
        return False
    return _counts_things(discourse, parts[0]) or _is_held(discourse, parts[0])


def _is_held(discourse: Discourse, expr: Expr) -> bool:
    """Whether it is so many of a thing that a player or a piece has, or has gained."""
    expr = discourse.resolved(expr)
    counter = expr.counter if isinstance(expr, Past) else expr
    if not isinstance(counter, CounterRef) or counter.subject is None or counter.type.base is not Base.NUMBER:
        return False
    entry = discourse.nouns.counters[counter.counter]
    return (
        expressions.is_counted(discourse, counter)
        and not discourse.vocabulary.is_money(t.Name(entry))
        and entry.min == 0
    )


def _plan_counted(discourse: Discourse, expr: Expr, number: t.Number) -> t.NounPhrase:
    """What a number counts, without a determiner: "card in your hand", "gem on it", "coin that you have"."""
    expr = discourse.resolved(expr)
    if count := queries.as_count(discourse, expr):
        return selections.plan_counted(discourse, count.selection, number)
    if things := plan_tallied(discourse, expr, number):
        return things
    if isinstance(expr, Past):
        return history.describe_by_past(
            discourse, expr, replace(history.noun_of(discourse, expr), number=number)
        )
    if isinstance(expr, CounterRef):
        assert expr.subject
        holder = expressions.plan_phrase(discourse, expr.subject)
        is_by_word = isinstance(expr.key, Constant) and expr.key.type.base is Base.WORD
        if is_by_word and expressions.is_by_place(discourse, expr) and expr.subject.type.base is Base.PLAYER:
            return replace(expressions.counter_noun(discourse, expr, holder), number=number)
        noun = replace(expressions.counter_noun(discourse, expr), number=number)
        if expr.subject.type.base is Base.PIECE:
            return t.modify(noun, t.adjunct("at", a=holder))
        return t.modify(
            noun, t.adjunct("that you have") if holder == t.YOU else t.adjunct("held by", a=holder)
        )
    return replace(operations.plan_sets(discourse, *discourse.operands(expr, "sets")), number=number)


def plan_tallied(discourse: Discourse, expr: Expr, number: t.Number) -> t.NounPhrase | None:
    """What is counted by a number that is no selection's: "free space in your camp"."""
    if designs := discourse.operands(expr, "kinds"):
        return replace(operations.plan_kinds(discourse, *designs), number=number)
    if _names_what_it_counts(discourse, expr) and isinstance(expr, ValueRef):
        return t.NounPhrase(t.Name(discourse.game.values[expr.value]), number=number)
    if zone := discourse.operands(expr, "room"):
        place = t.adjunct("followed by", a=expressions.plan_place(discourse, zone[0]))
        return t.NounPhrase(t.Term("free space"), number=number, modifiers=(place,))
    return queries.plan_counters_on(discourse, expr, number)


def _beside_a_figure(discourse: Discourse, expr: Expr, operator: str) -> list[tuple[int, Expr]]:
    """The figure that is one operand of this operation, with the other operand."""
    pair = discourse.operands(expr, operator)
    figures = map(discourse.figure, pair)
    return [(figure, other) for figure, other in zip(figures, pair[::-1], strict=True) if figure is not None]


def _as_rate(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    rate = rate_of(discourse, expr)
    return rate and t.modify(counted(rate.size, unit), for_each(discourse, rate))


def _as_half(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    """ "half of your coins"."""
    parts = discourse.operands(expr, "divide")
    if not parts or discourse.figure(parts[1]) != 2:
        return None
    whole = discourse.resolved(parts[0])
    if not isinstance(whole, CounterRef) or discourse.vocabulary.is_money(unit.noun):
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
        return t.construct("up to", n=plan_amount(discourse, limited, unit), most=t.Figure(most))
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
    """ "twice that many coins", "$3 times its level"."""
    for number, other in _beside_a_figure(discourse, expr, "multiply"):
        if discourse.tally and discourse.is_local(other, discourse.tally):
            key = "twice as many" if number == 2 else "times as many"
            return t.construct(key, n=replace(unit, number="plural"), a=t.Figure(number))
        if discourse.vocabulary.is_money(unit.noun):
            factor = operations.plan_operand(discourse, "multiply", other)
            return t.construct("times", n=counted(number, unit), a=factor)
    return None


def _as_offset(discourse: Discourse, expr: Expr, unit: t.NounPhrase) -> t.Phrase | None:
    """ "1 coin less than its price", "X + 1 coins"."""
    offsets = [found for found in _beside_a_figure(discourse, expr, "add") if found[0] > 0]
    if (taken := discourse.operands(expr, "subtract")) and (step := discourse.figure(taken[1]) or 0) > 0:
        offsets.append((-step, taken[0]))
    for step, whole in offsets:
        size = expressions.plan_phrase(discourse, whole)
        if isinstance(size, t.Mention) and isinstance(size.phrase, t.Letter):
            return replace(unit, count=replace(size.phrase, offset=step))
        return t.construct("add by" if step > 0 else "subtract by", n=counted(abs(step), unit), a=size)
    return None
