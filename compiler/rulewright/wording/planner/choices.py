"""Choices as steps, with what happens when they are declined or can't be made.

may pay 2 coins: draw 1 card  ->  You may pay 2 coins to draw 1 card.
"""

from __future__ import annotations

from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import Local, Selection
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, selections, sentences, statements
from rulewright.wording.planner.discourse import Discourse

_DIE = [1, 6]


def plan_choose(discourse: Discourse, selection: Selection, rest: list[statements.Line]) -> list[t.Step]:
    """The conditions that follow a choice describe what is chosen, and are taken out of `rest`."""
    local, tests = selection.local, []
    while rest and isinstance(rest[0], s.Require) and local in locals_read(rest[0]):
        tests.append(rest[0].condition)
        rest.pop(0)
    if not tests and _is_short(selection) and rest and _acts_on(discourse, rest[0], local):
        with discourse.after_the_subject():
            chosen = selections.plan_selection(discourse, selection, where="from")
            discourse.expect(local, replace(chosen, determiner="a"))
        return []
    subject = discourse.subject()
    chosen = selections.plan_one(discourse, selection, tests)
    if discourse.vocabulary.noun_of(local) == t.Term("number"):
        chosen = t.modify(chosen, t.adjunct("lettered", name=discourse.name_by_letter(local)))
    discourse.topic = local if local.type.base is Base.PIECE else None
    return [t.order(subject, "choose", chosen)]


def plan_several(discourse: Discourse, count: int, line: s.Statement) -> list[t.Step]:
    """ "discard 2 cards of your choice from your hand", for one such choice made `count` times."""
    match _lines_of_choice(line):
        case (s.Choose(selection=selection), s.Command(verb="move" | "remove") as move):
            local = selection.local
        case _:
            return []
    if (
        not _is_short(selection)
        or not _acts_on(discourse, move, local)
        or local in locals_read(move.operands[1:])
    ):
        return []
    is_optional = isinstance(line, s.Offer)
    with discourse.scope():
        with discourse.after_the_subject():
            chosen = amounts.counted(count, selections.plan_selection(discourse, selection, where="from"))
            discourse.expect(local, t.construct("up to n", n=chosen) if is_optional else chosen)
        steps = statements.plan_line(discourse, move, [])
        return _as_optional(discourse, steps) if is_optional else steps


def plan_attempt(discourse: Discourse, attempt: s.Attempt) -> list[t.Step]:
    steps = _plan_bargain(discourse, attempt.head, attempt.body)
    return steps + _plan_failure(discourse, attempt.otherwise)


def plan_offer(discourse: Discourse, offer: s.Offer) -> list[t.Step]:
    first = offer.alternatives[0]
    if offer.optional and len(offer.alternatives) == 1 and not first.label:
        steps = _plan_bargain(discourse, first.head, first.body)
    else:
        lead = t.order(discourse.subject(), "choose one")
        steps = [t.Listing(lead, tuple(_plan_alternative(discourse, each) for each in offer.alternatives))]
    if offer.optional:
        steps = _as_optional(discourse, steps)
    return steps + _plan_failure(discourse, offer.otherwise, offer.optional)


def plan_take_action(discourse: Discourse, line: s.TakeAction) -> list[t.Step]:
    subject = discourse.subject()
    offered = (discourse.game.routines[name] for name in line.actions)
    actions = list(filter(discourse.figures.is_on, offered))
    steps: list[t.Step]
    if len(actions) == 1:
        steps = [t.order(subject, t.Deed(actions[0], stands_alone=True))]
    else:
        steps = [t.order(subject, "take action", t.Coordination(tuple(map(t.Title, actions)), "or"))]
    if line.optional:
        steps = _as_optional(discourse, steps)
    return steps + _plan_failure(discourse, line.otherwise, line.optional)


def plan_pick(discourse: Discourse, pick: s.Pick) -> list[t.Step]:
    subject, selection = discourse.subject(), pick.selection
    with discourse.scope():
        ends = [discourse.figure(end) for end in discourse.operands(selection.source, "range")]
        if ends == _DIE and selection.where is None:
            step = t.order(subject, "roll")
            discourse.refer_as(selection.local, t.NounPhrase(t.Term("result"), "the"))
        else:
            step = t.order(subject, "at random", selections.plan_one(discourse, selection))
        steps = [step, *statements.plan_block(discourse, pick.body)]
    return steps + _plan_failure(discourse, pick.otherwise)


def _is_short(selection: Selection) -> bool:
    return selection.where is None and not selection.only_best


def _lines_of_choice(line: s.Statement) -> tuple[statements.Line, ...]:
    match line:
        case s.Attempt(otherwise=()):
            return *line.head, *line.body
        case s.Offer(alternatives=(s.Alternative(label="") as only,), optional=True, otherwise=()):
            return *only.head, *only.body
    return ()


def _acts_on(discourse: Discourse, line: s.Line, local: Local) -> bool:
    """Whether the chosen thing is the object of this order, so that the two can make one sentence."""
    match line:
        case s.Command(operands=(first, *_)) if line.verb != "give":
            return discourse.is_local(first, local)
        case s.Call(arguments=(first,)) if first.type.base is Base.PIECE:
            routine = discourse.game.routines[line.routine]
            return discourse.vocabulary.ends_in_hole(routine) and discourse.is_local(first, local)
    return False


def _plan_bargain(discourse: Discourse, head: s.Head, body: s.Block) -> list[t.Step]:
    """What the head asks, and then what doing it brings."""
    planned = statements.plan_lines(discourse, (*head, *body))
    price = [step for line, step in planned if line in head]
    reward = [step for line, step in planned if line not in head]
    if not price or not reward or not any(isinstance(line, s.Pay) for line in head):
        return price + reward
    payment, purpose = price[-1], reward[0]
    if (
        len(reward) == 1
        and sentences.is_order(payment)
        and sentences.is_for(purpose, t.referent_of(payment.subject))
    ):
        in_order_to = t.adjunct("in order to", a=replace(purpose, mood="infinitive"))
        return [*price[:-1], replace(payment, adjuncts=(in_order_to,))]
    return [*price, sentences.introduce(_if_done(discourse), reward)]


def _plan_failure(discourse: Discourse, otherwise: s.Block, is_optional: bool = False) -> list[t.Step]:
    key = "if they cannot" if discourse.actor else "if you cannot"
    return statements.plan_under(discourse, t.construct("otherwise" if is_optional else key), otherwise)


def _if_done(discourse: Discourse) -> t.Construction:
    return t.construct("if they do" if discourse.actor else "if you do")


def _as_optional(discourse: Discourse, steps: list[t.Step]) -> list[t.Step]:
    """The first step becomes "you may …", and the others follow "if you do"."""
    if not steps:
        return []
    first, *rest = steps
    order = sentences.lead_of(first) if isinstance(first, t.Listing) else first
    if not sentences.is_for(order, discourse.actor or t.YOU):
        return [t.Listing(replace(t.order(discourse.subject(), "do this"), modal="may"), tuple(steps))]
    offer = replace(order, modal="may")
    if rest and sentences.lead_of(rest[0]) != _if_done(discourse):
        rest = [sentences.introduce(_if_done(discourse), rest)]
    return [replace(first, lead=offer) if isinstance(first, t.Listing) else offer, *rest]


def _plan_alternative(discourse: Discourse, alternative: s.Alternative) -> t.Step:
    steps = statements.plan_block(discourse, (*alternative.head, *alternative.body))
    return sentences.introduce(
        t.Label(alternative.label), steps or [t.order(discourse.subject(), "do nothing")], "titled"
    )
