"""Lines that find several things at once, and the pronouns that they leave for the lines after them.

choose any number of cards in hand; move those to discards; draw that many cards
->  Discard any number of cards, then draw that many cards.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import assert_never

from rulewright.model import statements as s
from rulewright.model.building import all_of
from rulewright.model.expressions import Expr, IsA, Local, Operation, Selection, Variable
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    amounts,
    choices,
    choosing,
    comparisons,
    expressions,
    selections,
    sentences,
    statements,
)
from rulewright.wording.planner.discourse import Discourse

# The verb of "… this way", where the order's own would say too little without its place.
_TOLD_BY = dict.fromkeys(["move", "move on top", "move_under", "shuffle into", "refill"], "shift")
_TOLD_BY |= {
    "look": "see",
    "reveal from": "reveal",
    "return": "shift",
    "remove": "take away",
    "pass": "shift",
    "discard down": "discard",
}


def bind_pronouns(
    discourse: Discourse, pronouns: s.Pronouns, order: t.Clause, noun: t.NounPhrase, is_one: bool = False
) -> None:
    """`order` found some of `noun`. They are then "them", "those cards" or "the cards revealed this way"."""
    if isinstance(order.verb, str):
        order = t.order(order.subject or t.YOU, _TOLD_BY.get(order.verb, order.verb), noun)
    if local := pronouns.those:
        discourse.refer_as(local, t.NounPhrase(noun.noun, "that", "singular" if is_one else "plural"))
        discourse.topic, discourse.handled[local] = local, order
        discourse.found = None if is_one else local
        if is_one:
            discourse.singles.add(local)
    if pronouns.rest:
        discourse.refer_as(pronouns.rest, t.construct("the rest"))
    if pronouns.that_many:
        found = t.NounPhrase(noun.noun, number="plural", modifiers=(t.ThisWay(order),))
        discourse.refer_as(pronouns.that_many, t.construct("length", a=found))
        discourse.tally = pronouns.that_many


def as_only_one(
    discourse: Discourse, selection: Selection, also: Sequence[Expr] = ()
) -> tuple[Expr, Expr | None] | None:
    """For a selection from `those` that are just one: that one, and what is asked of it."""
    source = discourse.bare(selection.source)
    if not isinstance(source, Variable) or source.local not in discourse.singles:
        return None
    known = discourse.referents[source.local].later if source.local in discourse.referents else None

    def is_known(test: Expr) -> bool:
        kind = t.Name(discourse.nouns.kinds[test.kind]) if isinstance(test, IsA) else None
        is_called_so = isinstance(known, t.NounPhrase) and known.noun == kind
        return is_called_so or (kind is not None and discourse.vocabulary.are_all(source, kind))

    return source, all_of([*filterfalse(is_known, selection.filters), selection.where, *also])


def plan_choice(discourse: Discourse, line: s.ChooseSeveral, rest: list[statements.Line]) -> list[t.Step]:
    """If the next line does something to all that are chosen, the two make one order."""
    chosen, body = line.chosen, list[statements.Line](line.body)
    discourse.origins[chosen] = discourse.bare(line.selection.source)
    if line.pronouns.those:
        discourse.inlined[line.pronouns.those] = Variable(line.span, chosen.type, chosen)
    following = body or ([] if line.otherwise else rest)
    pronouns = line.pronouns._replace(those=chosen)
    if following and choosing.acts_on(discourse, following[0], chosen) and _is_short(discourse, line):
        with discourse.after_the_subject():
            items = _plan_items(
                discourse, line, choosing.preposition_for(discourse, following[0], line.selection)
            )
            quantity = selections.some_of_them(
                discourse, line.selection, _plan_quantity(discourse, line, items)
            )
        bind_pronouns(discourse, pronouns, t.order(t.YOU, "choose"), items)
        discourse.expect(chosen, quantity)
        deed = following.pop(0)
        steps = statements.plan_line(discourse, deed, [] if body else following)
        if isinstance(deed, s.Call) and not _is_its_object(discourse, deed):
            discourse.tally, discourse.found = pronouns.that_many, chosen
        if (
            isinstance(deed, s.Command | s.Call)
            and isinstance(steps[0], t.Clause)
            and _is_its_object(discourse, deed)
        ):
            own_tally = isinstance(deed, s.Command) and deed.pronouns.that_many
            bind_pronouns(
                discourse, pronouns._replace(that_many=own_tally or pronouns.that_many), steps[0], items
            )
    else:
        subject, items = discourse.subject(), _plan_items(discourse, line, "in")
        quantity = selections.some_of_them(discourse, line.selection, _plan_quantity(discourse, line, items))
        is_offered = line.at_random and line.selection.local.type.base is Base.DESIGN and discourse.on_card
        steps = [order := t.order(subject, "look" if is_offered else "choose", quantity)]
        bind_pronouns(discourse, pronouns, order, items)
    if line.in_head and line.needs_some:
        steps = [
            t.with_adjuncts(step, t.adjunct("in full")) if sentences.is_order(step) else step
            for step in steps
        ]
    own = {chosen, line.pronouns.those, line.pronouns.that_many}
    planned = statements.plan_lines(discourse, body)
    while (
        planned
        and not line.optional
        and not own.isdisjoint(locals_read(planned[0][0]))
        and (isinstance(planned[0][0], statements.Simple) or _asks_for_some(discourse, line, planned[0][0]))
    ):
        steps.append(planned.pop(0)[1])  # with none chosen it does nothing, so it needs no "if"
    if line.optional:
        steps = choices.as_optional(discourse, steps)
    if planned:
        is_partial = line.needs_some and not line.is_cost
        lead = t.construct("if any") if is_partial else choices.if_done(discourse)
        steps.append(sentences.introduce(lead, [step for _, step in planned]))
    return steps + choices.plan_outcomes(discourse, (), line.otherwise, line.optional or not line.needs_some)


def plan_revealing(discourse: Discourse, line: s.RevealFrom) -> t.Clause:
    subject, pile = expressions.plan_phrase(discourse, line.player), discourse.bare(line.zone)
    noun = t.NounPhrase(discourse.vocabulary.noun_of_items(pile))
    some: t.Phrase = t.construct("plural indefinite", n=replace(noun, number="plural"))
    if line.most:
        some = t.construct("up to n", n=amounts.plan_amount(discourse, line.most, noun))
    clause = t.order(subject, "reveal from", some, place=expressions.plan_phrase(discourse, pile))
    if line.most:
        clause = t.with_adjuncts(clause, t.adjunct("one at a time"))
    for local in filter(None, line.pronouns[:2]):
        discourse.origins[local] = pile
    if not (line.wanted and line.count):
        bind_pronouns(discourse, line.pronouns, clause, noun)
        return clause
    is_one = discourse.figure(line.count) == 1
    with discourse.scope():
        noun = selections.plan_selection(
            discourse, line.wanted, "singular" if is_one else "plural", where=None
        )
    wanted = selections.one_of(noun) if is_one else amounts.plan_amount(discourse, line.count, noun)
    bind_pronouns(discourse, line.pronouns, t.order(subject, "find"), noun, is_one)
    if not is_one:
        discourse.topic = discourse.found = None  # "them" would be taken for all that were revealed
    return t.with_adjuncts(clause, t.adjunct("until revealed", a=wanted))


def asks_for_any(discourse: Discourse, test: Expr) -> bool:
    """Whether it only asks if the line before found anything: `that many > 0`."""
    if not isinstance(test, Operation) or len(test.operands) != 2 or discourse.tally is None:
        return False
    is_some = comparisons.wants_any(test.operator, discourse.figure(test.operands[1]))
    return (
        bool(is_some)
        and discourse.is_local(test.operands[0], discourse.tally)
        and discourse.found is not None
    )


def _asks_for_some(discourse: Discourse, choice: s.ChooseSeveral, line: statements.Line) -> bool:
    """Whether it is an `if` that fails when none were chosen."""
    if not isinstance(line, s.If) or line.otherwise:
        return False
    pair = discourse.operands(line.condition, "equal") or discourse.operands(line.condition, "at_least")
    is_tally = bool(pair) and discourse.is_local(pair[0], choice.pronouns.that_many)
    return is_tally and (discourse.figure(pair[1]) or 0) > 0


def _is_its_object(discourse: Discourse, line: s.Command | s.Call) -> bool:
    """True for "burn those", but not for "deal 1 damage to those"."""
    return isinstance(line, s.Command) or discourse.vocabulary.is_transitive(
        discourse.game.routines[line.routine]
    )


def _is_short(discourse: Discourse, line: s.ChooseSeveral) -> bool:
    return choosing.is_short(discourse, line.selection) and (
        line.number is None or _is_plain(discourse, line.number)
    )


def _is_plain(discourse: Discourse, number: Expr) -> bool:
    return discourse.figure(number) is not None or isinstance(discourse.resolved(number), Variable)


def _plan_items(discourse: Discourse, line: s.ChooseSeveral, where: t.Preposition) -> t.NounPhrase:
    number: t.Number = "singular" if line.number and discourse.figure(line.number) == 1 else "plural"
    with discourse.scope():
        items = selections.plan_selection(
            discourse, line.selection, number, where=where, at_random=line.at_random
        )
        if total := line.total:
            measure = selections.own_measure(discourse, line.selection.local, total.measure)
            key = f"totalling {total.bound}"
            if measure and measure.number == "plural":
                key += " of many"
            what = measure or t.construct("brackets", n=expressions.plan_phrase(discourse, total.measure))
            items = t.modify(
                items, t.adjunct(key, a=what, b=expressions.plan_phrase(discourse, total.amount))
            )
    return items


def _plan_quantity(discourse: Discourse, line: s.ChooseSeveral, items: t.NounPhrase) -> t.Phrase:
    if line.number is None:
        return t.construct("plural indefinite" if line.needs_some else "any number of", n=items)
    if _is_plain(discourse, line.number):
        amount = amounts.plan_amount(discourse, line.number, items)
    else:  # a formula would be lost among what describes them
        letter = discourse.name_by_letter(Local("", line.number.type))
        size = expressions.plan_phrase(discourse, line.number)
        amount = t.modify(replace(items, count=letter), t.adjunct("where letter", name=letter, a=size))
    match line.quantity:
        case "exactly" | "any":
            return amount
        case "up_to":
            return t.construct("up to n", n=amount)
        case "at_least":
            return t.construct("at_least n", n=amount)
        case "all_but":
            return t.construct("all but", n=amount)
        case _:
            assert_never(line.quantity)
