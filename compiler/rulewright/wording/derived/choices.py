"""Choices and payments as steps, with what happens when they are declined or can't be made."""

from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import Local, Selection, Variable
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.wording.derived import amounts, effects, orders, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step, led
from rulewright.wording.rich import capital, mark


def choose(speaker: Speaker, selection: Selection, rest: orders.Rest) -> list[Step]:
    """The conditions that follow a choice describe what is chosen, and are taken out of `rest`."""
    local, tests = selection.local, []
    while rest and isinstance(rest[0], s.Require) and local in locals_read(rest[0]):
        tests.append(rest[0].condition)
        rest.pop(0)
    is_short = not tests and selection.where is None
    if is_short and rest and _acts_on(speaker, rest[0], local):
        with speaker.after_the_subject():
            speaker.expect(local, speaker.det("a", selections.select(speaker, selection, place="from")))
        return []
    subject = orders.subject_of(speaker)
    chosen = selections.one(speaker, selection, tests)
    if speaker.noun_of(local) == speaker.grammar.noun("number"):
        chosen = speaker.det("lettered", chosen, name=speaker.name_by_letter(local))
    speaker.topic = local if local.type.base is Base.PIECE else None
    return [Step(speaker.say("choose", a=chosen), *subject)]


def several(speaker: Speaker, count: int, line: s.Statement) -> list[Step]:
    """ "discard 2 cards of your choice from your hand", for one such choice that is made again and again."""
    match line:
        case s.Attempt(head=head, body=body, otherwise=()):
            pass
        case s.Offer(
            alternatives=(s.Alternative(head=head, body=body, label=""),), optional=True, otherwise=()
        ):
            pass
        case _:
            return []
    match (*head, *body):
        case (s.Choose(selection=Selection(where=None) as selection), s.Command(verb="move") as move):
            if not _acts_on(speaker, move, selection.local) or selection.local in locals_read(
                move.operands[1:]
            ):
                return []
        case _:
            return []
    is_optional = isinstance(line, s.Offer)
    with speaker.scope():
        with speaker.after_the_subject():
            chosen = selections.select(speaker, selection, plural=True, place="from")
            chosen = speaker.det("counted", chosen, count=count)
            speaker.expect(selection.local, speaker.det("up to n", chosen) if is_optional else chosen)
        steps = [orders.order(speaker, move, [])]
        return _may(speaker, steps) if is_optional else steps


def _acts_on(speaker: Speaker, line: s.Line, local: Local) -> bool:
    """Whether the chosen thing is the object of this order, so that the two can make one sentence."""
    match line:
        case s.Command(operands=(first, *_)) if line.verb != "give":
            pass
        case s.Call(arguments=(first,)) if first.type.base is Base.PIECE:
            if not speaker.lexicon.phrase(speaker.game.routines[line.routine]).endswith("}"):
                return False
        case _:
            return False
    target = things.bare(speaker, first)
    return isinstance(target, Variable) and target.local is local


def attempted(speaker: Speaker, attempt: s.Attempt) -> list[Step]:
    return _paid_for(speaker, attempt.head, attempt.body) + _failing(speaker, attempt.otherwise)


def _paid_for(speaker: Speaker, head: s.Head, body: s.Block) -> list[Step]:
    """What the head asks, and then what doing it brings."""
    worded = effects.worded_lines(speaker, (*head, *body))
    price = [step for line, step in worded if line in head]
    reward = [step for line, step in worded if line not in head]
    if not price or not reward or not any(isinstance(line, s.Pay) for line in head):
        return price + reward
    if len(reward) == 1 and reward[0].subject and price[-1].subject and reward[0].who is price[-1].who:
        purpose = speaker.grammar.conjugate(reward[0].text, "infinitive")
        return [*price[:-1], replace(price[-1], text=speaker.say("in order to", a=price[-1].text, b=purpose))]
    return [*price, led(speaker.grammar, _if_done(speaker), reward)]


def _failing(speaker: Speaker, otherwise: s.Block, optional: bool = False) -> list[Step]:
    key = "otherwise" if optional else "if they cannot" if speaker.actor else "if you cannot"
    return effects.under(speaker, key, otherwise)


def _if_done(speaker: Speaker) -> str:
    return speaker.say("if they do" if speaker.actor else "if you do")


def offered(speaker: Speaker, offer: s.Offer) -> list[Step]:
    first = offer.alternatives[0]
    if offer.optional and len(offer.alternatives) == 1 and not first.label:
        steps = _may(speaker, _paid_for(speaker, first.head, first.body))
    else:
        choice = orders.told(speaker, "choose one")
        choice = replace(choice, under=tuple(_alternative(speaker, each) for each in offer.alternatives))
        steps = _may(speaker, [choice]) if offer.optional else [choice]
    return steps + _failing(speaker, offer.otherwise, offer.optional)


def _may(speaker: Speaker, steps: list[Step]) -> list[Step]:
    if not steps:
        return []
    first, *rest = steps
    subject, who = (first.subject, first.who) if first.subject else orders.subject_of(speaker)
    if first.subject is None or who is not speaker.actor:
        return [Step(speaker.say("may do this", a=orders.subject_of(speaker)[0]), under=tuple(steps))]
    text = speaker.say("may", a=subject, b=speaker.grammar.conjugate(first.text, "infinitive"))
    if rest and not rest[0].text.startswith(lead := _if_done(speaker)):
        rest = [led(speaker.grammar, lead, rest)]
    return [Step(text, under=first.under), *rest]


def _alternative(speaker: Speaker, alternative: s.Alternative) -> Step:
    steps = effects.steps_of(speaker, (*alternative.head, *alternative.body)) or [
        orders.told(speaker, "do nothing")
    ]
    label = (
        capital(speaker.lexicon.word(alternative.label).one) if alternative.label else speaker.say("or this")
    )
    return led(speaker.grammar, mark(label, "strong"), steps, "titled")


def take_action(speaker: Speaker, line: s.TakeAction) -> list[Step]:
    actions = [speaker.game.routines[name] for name in line.actions]
    on = {*speaker.figures.setup.modules}
    allowed = {action: speaker.lexicon.noun(action).one for action in actions if action.needs <= on}
    names = [speaker.lexicon.linked_title(action) for action in allowed]
    step = orders.told(speaker, "take action", a=speaker.grammar.listed(names, "or"))
    if len(allowed) == 1 and (only := speaker.grammar.as_order(*allowed.values())) and " " in only:
        step = replace(step, text=only)
    steps = _may(speaker, [step]) if line.optional else [step]
    return steps + _failing(speaker, line.otherwise, line.optional)


def picked(speaker: Speaker, pick: s.Pick) -> list[Step]:
    subject = orders.subject_of(speaker)
    with speaker.scope():
        bounds = [amounts.figure(speaker, end) for end in things.operands(pick.selection.source, "range")]
        if bounds == [1, 6] and pick.selection.where is None:
            text = speaker.say("roll")
            speaker.call(pick.selection.local, things.the(speaker, speaker.grammar.noun("result").form()))
        else:
            text = speaker.say("at random", a=selections.one(speaker, pick.selection))
        steps = [Step(text, *subject), *effects.steps_of(speaker, pick.body)]
    return steps + _failing(speaker, pick.otherwise)
