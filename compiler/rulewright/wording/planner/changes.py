"""What a modifier does to its value, as a claim: "your income goes up by 1 coin", "it costs $2 less"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulewright.model.expressions import Constant, CounterRef, Expr, ValueRef, Variable
from rulewright.model.game import IN_FORCE, SCORE
from rulewright.model.rules import Modifier
from rulewright.model.types import Base
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, conditions, expressions, parameters, uses
from rulewright.wording.planner.discourse import Discourse

_GIVING = ({"gets", "gains"}, {"has bonus", "has"}, {"lose"})  # verbs that can share their objects


def plan_change(discourse: Discourse, modifier: Modifier, use: ValueRef) -> t.Claim:
    """`use` is the value, asked of the parameters as the line describes them."""
    amount, change = modifier.amount, modifier.change
    if claim := _as_ability(discourse, modifier, use) or _as_scoring(discourse, modifier, use):
        return claim
    if amount is None:
        return conditions.plan_claim(discourse, use, holds=change == "allow")
    if use.type.base is Base.TRUTH:
        fact = conditions.plan_claim(discourse, use)
        return t.construct("exactly when", a=fact, b=conditions.plan_claim(discourse, amount))
    if change == "decrease" and (left := _what_is_left(discourse, modifier, use, amount)):
        return t.fact(
            uses.plan_value_use(discourse, use), "becomes", expressions.plan_phrase(discourse, left)
        )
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
            is_formula = change == "replace" and amount.type.base is Base.NUMBER and not for_each
            verb = f"change {change}"
            if is_formula:
                verb = "equal to" if discourse.figure(amount) is None else "stands at"
            if is_formula and is_for_that_piece(discourse, modifier, use):
                verb = "becomes equal" if discourse.figure(amount) is None else "becomes figure"
            return replace(t.fact(subject, verb, size), adjuncts=for_each)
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
        case t.Conditional(one, condition, None), t.Conditional(other, same, None) if t.alike(
            condition, same
        ):
            both = _both_bonuses(one, other)
            return both and t.Conditional(both, condition)
        case t.Construction("as long as", ((_, one), (_, condition))), t.Construction("as long as", holes):
            both = _both_bonuses(one, holes[0][1]) if t.alike(condition, holes[1][1]) else None
            return both and t.construct("as long as", a=both, b=condition)
        case t.Clause(object=gift) as one, t.Clause(object=more) as other if gift and more:
            is_same_piece = t.referent_of(one.subject) == t.referent_of(other.subject)
            is_same_verb = any({one.verb, other.verb} <= verbs for verbs in _GIVING)
            is_same_piece = is_same_piece or t.alike(one.subject, other.subject)
            if is_same_piece and is_same_verb and t.alike(one.adjuncts, other.adjuncts):
                earlier = gift.items if isinstance(gift, t.Coordination) else (gift,)
                return replace(one, object=t.Coordination((*earlier, more)))
    return None


def is_for_that_piece(discourse: Discourse, modifier: Modifier, use: ValueRef) -> bool:
    """Whether a duration was laid on one piece, which then "gets" what others only "have" meanwhile."""
    if modifier.lease is None or not use.arguments:
        return False
    value, piece = discourse.game.values[use.value], discourse.bare(use.arguments[0])
    return not (isinstance(piece, Variable) and piece.local in (*value.parameters, value.piece))


def _what_is_left(discourse: Discourse, modifier: Modifier, use: ValueRef, amount: Expr) -> Expr | None:
    """1, where a piece's health is decreased by its health minus 1."""
    terms = discourse.operands(amount, "subtract")
    if not terms or not is_for_that_piece(discourse, modifier, use):
        return None
    entry, piece = expressions.attribute(discourse, terms[0])
    is_all_of_it = entry and entry.id == use.value and piece
    if (
        is_all_of_it
        and piece
        and shape_of(discourse.bare(piece)) == shape_of(discourse.bare(use.arguments[0]))
    ):
        return terms[1]
    return None


def _as_ability(discourse: Discourse, modifier: Modifier, use: ValueRef) -> t.Clause | None:
    """ "It gains Quick", "it loses its lasting effects"."""
    value, keyword = discourse.game.values[use.value], discourse.game.keywords.get(use.value)
    is_given = is_for_that_piece(discourse, modifier, use)
    if value.id == IN_FORCE and modifier.change == "forbid" and not discourse.vocabulary.has_phrase(value):
        return t.fact(
            expressions.plan_phrase(discourse, use.arguments[0]), "lose", t.construct("lasting effects")
        )
    size = discourse.figure(modifier.amount) if modifier.amount else None
    if keyword is None or keyword.takes or size is None:
        return None
    if size == 1 and modifier.change in ("replace", "increase", "at_least"):
        verb = "gains" if is_given else "has"
    elif size == 0 and modifier.change in ("replace", "multiply", "at_most"):
        verb = "lose"
    else:
        return None
    return t.fact(expressions.plan_phrase(discourse, use.arguments[0]), verb, t.Title(keyword))


def _as_scoring(discourse: Discourse, modifier: Modifier, use: ValueRef) -> t.Claim | None:
    """ "At the end of the game, score 2 points for each …", "this card is worth 1 point for each …"."""
    value, amount = discourse.game.values[use.value], modifier.amount
    if amount is None or not discourse.on_card or not discourse.is_you(use.player):
        return None
    if value.id == SCORE and modifier.change in ("increase", "decrease"):
        points = amounts.plan_amount(discourse, amount, t.NounPhrase(t.Term("point")))
        order = t.order(t.YOU, "score" if modifier.change == "increase" else "lose", points)
        return t.construct("at the end", a=order)
    if value.of_field and value.id in discourse.figures.scored and len(use.arguments) == 1:
        is_all_there_is = modifier.change == "increase" and _is_blank_on_its_card(discourse, modifier)
        if modifier.change in ("replace", "increase"):
            piece, unit = expressions.plan_phrase(discourse, use.arguments[0]), t.NounPhrase(t.Name(value))
            if modifier.change == "increase" and not is_all_there_is:
                unit = t.qualify(unit, t.adjunct("extra"))
            return t.fact(piece, "is worth", amounts.plan_amount(discourse, amount, unit))
    return None


def _is_blank_on_its_card(discourse: Discourse, modifier: Modifier) -> bool:
    design = discourse.figures.designs.get(modifier.rule)
    if (
        design is None
        or not parameters.is_about_its_card(modifier)
        or len(conditions.conjuncts(modifier.condition)) > 1
    ):
        return False
    siblings = [
        each for each in discourse.game.values[modifier.target].modifiers if each.rule == modifier.rule
    ]
    return not design.fields.get(modifier.target) and len(siblings) == 1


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
    clause = t.fact(piece, "gets" if is_for_that_piece(discourse, modifier, use) else "has bonus", bonus)
    return t.with_adjuncts(clause, amounts.for_each(discourse, rate)) if rate else clause


def _plan_price(
    discourse: Discourse, modifier: Modifier, use: ValueRef, amount: Expr, unit: t.NounPhrase
) -> t.Clause:
    bought = expressions.plan_phrase(discourse, use.arguments[0])
    price: t.Phrase
    for_each: tuple[t.Adjunct, ...] = ()
    is_for_one = not parameters.is_about_pieces(modifier) and discourse.figures.is_personal(use.value)
    payer = expressions.plan_phrase(discourse, use.player) if is_for_one else t.YOU
    is_each = (
        isinstance(bought, t.Mention)
        and isinstance(bought.phrase, t.NounPhrase)
        and bought.phrase.determiner == "each"
    )
    step = discourse.figure(amount)
    if is_each and step and modifier.change != "replace" and is_for_that_piece(discourse, modifier, use):
        return t.order(
            t.YOU, f"{modifier.change} price", bought, a=amounts.counted(step, unit)
        )  # of those that are there now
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
    if counter and counter.by:  # `cost(ship, wood)` is paid in wood
        key = discourse.resolved(use.arguments[-1])
        if not isinstance(key, Constant) or len(use.arguments) != 2:
            return None, False
        stock = CounterRef(use.span, counter.type, counter.id, None, key)
        return expressions.counter_noun(discourse, stock), is_paid
    if counter is None or not counter.shown:
        return None, False
    is_bought = bool(use.arguments) and use.arguments[0].type.base in (Base.PIECE, Base.DESIGN)
    return t.NounPhrase(t.Name(counter)), is_paid and is_bought
