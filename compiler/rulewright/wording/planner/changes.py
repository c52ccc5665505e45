"""What a modifier does to its value, as a claim: "your income goes up by 1 coin", "it costs $2 less"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulewright.model.expressions import Expr, ValueRef
from rulewright.model.rules import Modifier
from rulewright.model.types import Base
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, conditions, expressions, parameters, uses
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
    if change in ("increase", "decrease") and (bonus := _as_bonus(discourse, modifier, use, amount)):
        return bonus
    subject = uses.plan_value_use(discourse, use)
    match change:
        case "divide":
            divided = (
                t.fact(subject, "halved")
                if discourse.figure(amount) == 2
                else t.fact(subject, "change divide", expressions.plan_phrase(discourse, amount))
            )
            return t.with_adjuncts(divided, t.adjunct("rounded up" if modifier.rounds_up else "rounded down"))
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


def merged(steps: Sequence[t.Step]) -> list[t.Step]:
    """ "It gets +1 attack and +2 health", from neighbours that only differ in the bonus."""
    result: list[t.Step] = []
    for step in steps:
        if result and (both := _both_bonuses(result[-1], step)):
            result[-1] = both
        else:
            result.append(step)
    return result


def _both_bonuses(first: t.Step, second: t.Step) -> t.Claim | None:
    match first, second:
        case t.Personal(one), t.Personal(other):
            both = _both_bonuses(one, other)
            return both and t.Personal(both)
        case t.Conditional(one, condition, None), t.Conditional(other, same, None) if _alike(condition, same):
            both = _both_bonuses(one, other)
            return both and t.Conditional(both, condition)
        case t.Clause(verb="gets" | "has bonus") as one, t.Clause() as other if one.object and other.object:
            is_same_piece = t.referent_of(one.subject) == t.referent_of(other.subject) or _alike(
                one.subject, other.subject
            )
            if is_same_piece and one.verb == other.verb and _alike(one.adjuncts, other.adjuncts):
                earlier = one.object.items if isinstance(one.object, t.Coordination) else (one.object,)
                return replace(one, object=t.Coordination((*earlier, other.object)))
    return None


def _alike(one: object, other: object) -> bool:
    """Whether two parts would read the same. Each line has its own locals, so referents are left aside."""
    if isinstance(one, t.Mention) and isinstance(other, t.Mention):
        return _alike(one.phrase, other.phrase)
    if isinstance(one, t.Relative) and isinstance(other, t.Relative):
        return _alike(one.claims, other.claims)
    parts, others = t.children_of(one), t.children_of(other)
    if not parts or type(one) is not type(other) or len(parts) != len(others):
        return one == other
    return all(map(_alike, parts, others))


def _as_bonus(discourse: Discourse, modifier: Modifier, use: ValueRef, amount: Expr) -> t.Clause | None:
    """ "Each unit has +1 attack", for a number that a piece has."""
    value = discourse.game.values[use.value]
    is_of_piece = [local.type.base for local in value.parameters] in ([Base.PIECE], [Base.DESIGN])
    rate = amounts.rate_of(discourse, amount)
    size = rate.size if rate else discourse.figure(amount)
    if not is_of_piece or size is None or discourse.vocabulary.has_phrase(value):
        return None
    piece = expressions.plan_phrase(discourse, use.arguments[0])
    key = "bonus" if (modifier.change == "increase") == (size >= 0) else "malus"
    bonus = t.construct(key, a=t.Figure(abs(size)), b=expressions.as_named(value))
    clause = t.fact(piece, "gets" if modifier.lease else "has bonus", bonus)
    return t.with_adjuncts(clause, amounts.for_each(discourse, rate)) if rate else clause


def _plan_price(
    discourse: Discourse, modifier: Modifier, use: ValueRef, amount: Expr, unit: t.NounPhrase
) -> t.Clause:
    bought = expressions.plan_phrase(discourse, use.arguments[0])
    price: t.Phrase
    for_each: tuple[t.Adjunct, ...] = ()
    is_for_one = not parameters.is_about_pieces(modifier) and discourse.figures.is_personal(use.value)
    payer = expressions.plan_phrase(discourse, use.player) if is_for_one else t.YOU
    if modifier.change == "replace":
        price = amounts.plan_amount(discourse, amount, unit)
    elif amounts.rate_of(discourse, amount) or discourse.figure(amount) is not None:
        size, for_each = _plan_size(discourse, amount, unit)
        price = t.construct(modifier.change, n=size)
    else:
        price = t.construct(f"{modifier.change} by", a=expressions.plan_phrase(discourse, amount))
    if payer != t.YOU:
        return replace(t.fact(bought, "costs them", price, a=payer), adjuncts=for_each)
    return replace(
        t.fact(bought, "costs you" if discourse.on_card and is_for_one else "costs", price), adjuncts=for_each
    )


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
