"""Choices as steps, with what happens when they are declined or can't be made.

may pay 2 coins: draw 1 card  ->  You may pay 2 coins to draw 1 card.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import (
    Selection,
    Variable,
)
from rulewright.model.walk import locals_read
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    choosing,
    selections,
    sentences,
    statements,
)
from rulewright.wording.planner.discourse import Discourse

_DIE = [1, 6]


def plan_attempt(discourse: Discourse, attempt: s.Attempt) -> list[t.Step]:
    steps = plan_bargain(discourse, attempt.head, attempt.body)
    return steps + plan_outcomes(discourse, (), attempt.otherwise)


def plan_offer(discourse: Discourse, offer: s.Offer) -> list[t.Step]:
    first = offer.alternatives[0]
    if offer.optional and len(offer.alternatives) == 1 and not first.label:
        steps = plan_bargain(discourse, first.head, first.body, is_optional=True)
        if (not first.head and len(first.body) > 1 and _may_come_to_nothing(first.body[0])) or _is_one_deed(
            discourse, first, steps
        ):
            steps = _as_one_order(discourse, steps)
    else:
        lead = t.order(discourse.subject(), f"choose {offer.count}")
        options = tuple(_plan_alternative(discourse, each) for each in offer.alternatives)
        either = sentences.as_alternatives(options, discourse.actor or t.YOU) if offer.count == 1 else None
        steps = [replace(either, subject=lead.subject) if either else t.Listing(lead, options)]
    if offer.optional:
        steps = as_optional(discourse, steps)
    return steps + plan_outcomes(discourse, (), offer.otherwise, offer.optional)


def _may_come_to_nothing(line: s.Statement) -> bool:
    """If so, an "if you do" after it would seem to ask for more than that the player agreed."""
    if isinstance(line, s.Command):
        return line.verb != "shuffle" and not isinstance(line.operands[0], Variable)
    return isinstance(line, s.Update) and line.verb in ("lose", "subtract")


def _is_one_deed(discourse: Discourse, offered: s.Alternative, steps: list[t.Step]) -> bool:
    """Whether it is two orders about one piece, so that neither can happen without the other."""
    match offered.body:
        case (s.Command() as first, s.Command() | s.DoEffect() | s.Repeat(body=(s.DoEffect(),)) as second):
            pieces = discourse.pieces_in(first)
            is_short = len(steps) == 2 and sentences.in_one_sentence(steps) is not None
            return is_short and len(pieces) == 1 and pieces == discourse.pieces_in(second)
    return False


def _as_one_order(discourse: Discourse, steps: list[t.Step]) -> list[t.Step]:
    """ "discard your hand and draw 3 cards", for "you may" to govern whole."""
    orders = [step for step in steps if sentences.is_for(step, discourse.actor or t.YOU)]
    if len(steps) == 1:
        return steps
    if len(orders) < len(steps) or not sentences.in_one_sentence(steps):
        return [t.Listing(t.order(discourse.subject(), "do this"), tuple(steps))]
    others = [replace(order, mood="infinitive") for order in orders[1:]]
    return [t.with_adjuncts(orders[0], t.adjunct("and then", a=t.coordinate(others)))]


def plan_take_action(discourse: Discourse, line: s.TakeAction) -> list[t.Step]:
    subject = discourse.subject()
    offered = (discourse.game.routines[name] for name in line.actions)
    actions = list(filter(discourse.figures.is_on, offered))
    if not actions:  # all are of modules that are off
        return statements.plan_block(discourse, line.otherwise) or [t.order(subject, "do nothing")]
    steps: list[t.Step]
    if len(actions) == 1:
        steps = [t.order(subject, t.Deed(actions[0], stands_alone=True))]
    else:
        steps = [t.order(subject, "take action", t.Coordination(tuple(map(t.Title, actions)), "or"))]
    if line.optional:
        steps = as_optional(discourse, steps)
    return steps + plan_outcomes(discourse, line.then, line.otherwise, line.optional)


def plan_pick(discourse: Discourse, pick: s.Pick) -> list[t.Step]:
    selection, body = pick.selection, list[statements.Line](pick.body)
    with discourse.scope():
        ends = [discourse.figure(end) for end in discourse.operands(selection.source, "range")]
        if ends == _DIE and selection.where is None:
            steps: list[t.Step] = [t.order(discourse.subject(), "roll")]
            discourse.refer_as(selection.local, t.NounPhrase(t.Term("result"), "the"))
        else:
            steps = choosing.plan_choose(discourse, selection, body, at_random=True)
        planned = [(pick, step) for step in steps] + statements.plan_lines(discourse, body)
        steps = _under_if_done(discourse, planned, [selection])
    return steps + plan_outcomes(discourse, (), pick.otherwise)


def plan_bargain(
    discourse: Discourse, head: s.Head, body: s.Block, is_optional: bool = False, is_sure: bool = False
) -> list[t.Step]:
    """What the head asks, and then what doing it brings. `is_sure`: there is no need for an "if"."""
    planned = statements.plan_lines(discourse, (*head, *body))
    price = [step for line, step in planned if line in head]
    reward = [step for line, step in planned if line not in head]
    if not price or not reward or not any(isinstance(line, s.Pay) for line in head):
        chosen = [line.selection for line in head if isinstance(line, s.Choose)]
        return price + reward if is_optional else _under_if_done(discourse, planned, chosen, is_sure)
    payment, purpose = price[-1], reward[0]
    if (
        len(reward) == 1
        and sentences.is_order(payment)
        and sentences.is_for(purpose, t.referent_of(payment.subject))
    ):
        return [
            *price[:-1],
            t.with_adjuncts(payment, t.adjunct("in order to", a=replace(purpose, mood="infinitive"))),
        ]
    return [*price, sentences.introduce(if_done(discourse), reward)]


def plan_outcomes(
    discourse: Discourse, then: s.Block, otherwise: s.Block, is_optional: bool = False
) -> list[t.Step]:
    """What follows `if you do` and `or else`."""
    steps = statements.plan_under(discourse, if_done(discourse), then)
    who = "they" if discourse.actor else "you"
    if otherwise:
        discourse.topic = discourse.tally = None
    return steps + statements.plan_under(
        discourse, t.construct(f"if {who} {'do not' if is_optional else 'cannot'}"), otherwise
    )


def if_done(discourse: Discourse) -> t.Construction:
    return t.construct("if they do" if discourse.actor else "if you do")


def as_optional(discourse: Discourse, steps: list[t.Step]) -> list[t.Step]:
    """The first step becomes "you may …", and the others follow "if you do"."""
    if not steps:
        return []
    first, *rest = steps
    order = sentences.lead_of(first) if isinstance(first, t.Listing) else first
    if not sentences.is_for(order, discourse.actor or t.YOU):
        return [t.Listing(replace(t.order(discourse.subject(), "do this"), modal="may"), tuple(steps))]
    offer = replace(order, modal="may")
    if rest and (len(rest) > 1 or sentences.lead_of(rest[0]) != if_done(discourse)):
        rest = [sentences.introduce(if_done(discourse), rest)]
    return [replace(first, lead=offer) if isinstance(first, t.Listing) else offer, *rest]


def _under_if_done(
    discourse: Discourse,
    planned: Sequence[tuple[statements.Line, t.Step]],
    chosen: Sequence[Selection],
    is_sure: bool = False,
) -> list[t.Step]:
    """A step that doesn't mention what was chosen would be read as happening even with nothing to choose."""
    doubtful = {each.local for each in chosen if not selections.is_never_empty(discourse, each)}
    steps = [step for _, step in planned]
    for index, (line, _) in enumerate(planned):
        if (
            index
            and doubtful
            and not isinstance(line, s.Pick | s.Choose | s.Require | s.Let)
            and doubtful.isdisjoint(locals_read(line))
        ):
            if is_sure:
                return _as_one_effect(steps[:index], steps[index:])
            if not sentences.is_for(steps[index - 1], discourse.actor or t.YOU):
                index = 1  # "if you do" would be taken for what someone else has just done
            return [*steps[:index], sentences.introduce(if_done(discourse), steps[index:])]
    return steps


def _as_one_effect(first: list[t.Step], others: list[t.Step]) -> list[t.Step]:
    """ "destroy a unit and draw a card": the rules say that without a unit neither happens."""
    steps = first + others
    are_deeds = all(sentences.is_order(step) and step.verb != "choose" for step in steps)
    if are_deeds and len(steps) == 2 and (sentence := sentences.in_one_sentence(steps, "and")):
        return [sentence]
    return [*first, sentences.under(t.construct("afterwards"), others[0]), *others[1:]]


def _plan_alternative(discourse: Discourse, alternative: s.Alternative) -> t.Step:
    """A card only prints its label if the pack has given that word a name."""
    discourse.topic = None
    steps = plan_bargain(discourse, alternative.head, alternative.body) or [
        t.order(discourse.subject(), "do nothing")
    ]
    word = discourse.nouns.words.get(alternative.label)
    if not discourse.on_card or (word and word.wording.name):
        return sentences.introduce(t.Label(alternative.label), steps, "titled")
    return sentences.in_one_sentence(steps) or t.Passage(tuple(steps))
