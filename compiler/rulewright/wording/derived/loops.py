"""Loops as steps: "each opponent loses 1 coin", "do this twice"."""

from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import Constant, CounterRef, Expr, Local, Selection, Variable
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording.derived import amounts, choices, claims, effects, orders, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step, in_one_sentence, led


def for_each(speaker: Speaker, loop: s.ForEach) -> list[Step]:
    selection, body, tests = loop.selection, loop.body, []
    local = selection.local
    match body:
        case (s.If(condition=test, then=then, otherwise=()),) if local in locals_read(test):
            body, tests = then, [test]
    acts = local.type.base is Base.PLAYER and local.name == "player"
    match body:
        case (s.As(player=Variable() as player) as acting,) if player.local is local:
            speaker.inlined[acting.local], body, acts = player, acting.body, True
    with speaker.scope():
        every = speaker.det("each", selections.select(speaker, selection, also=tests))
        every = every.saying(every.text + selections.ordering(speaker, selection))
        is_plain = all(isinstance(line, orders.Order) for line in body)
        if acts or _is_the_object(speaker, body, local):
            with speaker.trial():
                speaker.expect(local, every)
                speaker.actor = local if acts else speaker.actor
                steps = effects.steps_of(speaker, body)
                sentence = in_one_sentence(speaker.grammar, steps) or ""
                is_theirs = sentence.startswith(every.text) and all(step.who is local for step in steps[1:])
                if sentence and (is_plain or is_theirs):
                    return [Step(sentence, is_compound=len(steps) > 1)]
        if acts and not _mentions_you(speaker, body):
            speaker.call(local, speaker.you)
            speaker.actor = None
            steps = effects.steps_of(speaker, body)
            return [Step(speaker.say("each does", a=every), under=tuple(steps))] if steps else []
        speaker.actor = local if acts else speaker.actor
        return effects.under(speaker, "for each", body, a=every)


def _is_the_object(speaker: Speaker, body: s.Block, local: Local) -> bool:
    """Whether "each card" can stand in the one order of a loop without being misread."""
    match body:
        case (s.Command(operands=parts) | s.Call(arguments=parts),):
            pass
        case (s.Update(target=CounterRef(subject=owner)),) if owner:
            parts = (owner,)
        case _:
            return False
    found = (things.bare(speaker, part) for part in parts)
    return any(isinstance(part, Variable) and part.local is local for part in found)


def _mentions_you(speaker: Speaker, body: s.Block) -> bool:
    bound = {node.local for node in walk(body) if isinstance(node, Selection | s.Let | s.As)}
    return any(
        isinstance(node, Variable) and node.local not in bound and speaker.is_you(node) for node in walk(body)
    )


def repeated(speaker: Speaker, loop: s.Repeat | s.While) -> list[Step]:
    if isinstance(loop, s.While):
        if isinstance(loop.condition, Constant):
            can_stop = any(isinstance(node, s.Stop) for node in walk(loop.body))
            return effects.under(speaker, "until stopped" if can_stop else "forever", loop.body)
        return effects.under(speaker, "while", loop.body, a=claims.claim(speaker, loop.condition))
    count = amounts.figure(speaker, loop.times)
    if count == 1:
        return effects.steps_of(speaker, loop.body)
    if count and len(loop.body) == 1 and (steps := choices.several(speaker, count, loop.body[0])):
        return steps
    times = _times(speaker, loop.times)
    steps = effects.steps_of(speaker, loop.body)
    if count and len(steps) == 1 and steps[0].subject and isinstance(loop.body[0], s.Call | s.DoEffect):
        return [replace(steps[0], text=f"{steps[0].text} {times}")]
    return [led(speaker.grammar, speaker.say("repeat", a=times), steps, "titled")] if steps else []


def _times(speaker: Speaker, count: Expr) -> str:
    number = amounts.figure(speaker, count)
    if number == 2:
        return speaker.say("twice")
    if number is None and not amounts.per_item(speaker, count):
        with speaker.trial():
            is_letter = len(things.thing(speaker, count).text) == 1
        if not is_letter:
            return speaker.say("as many times", a=things.thing(speaker, count))
    return amounts.amount(speaker, count, speaker.grammar.noun("time")).text
