"""What a modifier does to its value, as a claim: "your income goes up by 1 coin", "it costs $2 less"."""

from dataclasses import replace
from typing import assert_never

from rulewright.model.expressions import Expr, ValueRef
from rulewright.model.rules import Modifier
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, conditions, expressions, uses
from rulewright.wording.planner.discourse import Discourse


def plan_change(discourse: Discourse, modifier: Modifier, use: ValueRef) -> t.Claim:
    """`use` is the value, asked of the parameters as the line describes them."""
    amount, change = modifier.amount, modifier.change
    if amount is None:
        return conditions.plan_claim(discourse, use, holds=change == "allow")
    if use.type.base is Base.TRUTH:
        fact = conditions.plan_claim(discourse, use)
        return t.construct("exactly when", a=fact, b=conditions.plan_claim(discourse, amount))
    unit, is_price = _unit_of(discourse, use)
    if unit and is_price and change in ("increase", "decrease", "replace"):
        return _plan_price(discourse, modifier, use, amount, unit)
    subject = uses.plan_value_use(discourse, use)
    match change:
        case "multiply" if discourse.figure(amount) == 2:
            return t.fact(subject, "doubled")
        case "exclude":
            return t.fact(subject, "includes", expressions.plan_phrase(discourse, amount), holds=False)
        case "multiply" | "extend" | "allow" | "forbid":
            return t.fact(subject, f"change {change}", expressions.plan_phrase(discourse, amount))
        case "replace" | "increase" | "decrease" | "at_least" | "at_most":
            size, for_each = _plan_size(discourse, amount, unit)
            return replace(t.fact(subject, f"change {change}", size), adjuncts=for_each)
        case _:
            assert_never(change)


def _plan_price(
    discourse: Discourse, modifier: Modifier, use: ValueRef, amount: Expr, unit: t.NounPhrase
) -> t.Clause:
    bought = expressions.plan_phrase(discourse, use.arguments[0])
    verb = "costs you" if discourse.on_card and discourse.is_you(use.player) else "costs"
    if modifier.change == "replace":
        price = t.fact(bought, verb, amounts.plan_amount(discourse, amount, unit))
    else:
        size, for_each = _plan_size(discourse, amount, unit)
        price = replace(t.fact(bought, verb, t.construct(modifier.change, n=size)), adjuncts=for_each)
    return price


def _plan_size(
    discourse: Discourse, amount: Expr, unit: t.NounPhrase | None
) -> tuple[t.Phrase, tuple[t.Adjunct, ...]]:
    """The amount, and the "for each …" that goes at the end of the sentence."""
    rate = amounts.rate_of(discourse, amount)
    number = rate.size if rate else discourse.figure(amount)
    if number is None:
        return expressions.plan_phrase(discourse, amount), ()
    size = amounts.counted(number, unit) if unit and number else t.Figure(number)
    return size, (amounts.for_each(discourse, rate),) if rate else ()


def _unit_of(discourse: Discourse, use: ValueRef) -> tuple[t.NounPhrase | None, bool]:
    """What a value is counted in, and whether it is the price of its first argument."""
    name, is_paid = discourse.figures.units.get(use.value, ("", False))
    counter = discourse.nouns.counters.get(name)
    if counter is None or not counter.shown:
        return None, False
    is_bought = bool(use.arguments) and use.arguments[0].type.base in (Base.PIECE, Base.DESIGN)
    return t.NounPhrase(t.Name(counter)), is_paid and is_bought
