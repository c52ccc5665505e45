"""Blocks of statements as steps: choices, conditions and loops around the orders."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import Constant, CounterRef, Expr, Local, Selection, Variable
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording.derived import amounts, claims, orders, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step, in_one_sentence, led
from rulewright.wording.languages.grammar import Phrase
from rulewright.wording.rich import capital, mark

Lines = Sequence[s.Statement | s.Step]


def steps_of(speaker: Speaker, lines: Lines) -> list[Step]:
    """A block, or a head and the body after it."""
    return [step for _, step in _worded(speaker, lines)]


def _worded(speaker: Speaker, lines: Lines) -> list[tuple[s.Line, Step]]:
    worded: list[tuple[s.Line, Step]] = []
    pending = [line for line in lines if not _is_unspoken(speaker, line)]
    with speaker.scope():
        while pending:
            line = pending.pop(0)
            if isinstance(line, s.Let):
                steps = _let(speaker, line, pending)
            elif isinstance(line, s.Choose):
                steps = _choose(speaker, line.selection, pending)
            else:
                steps = _statement(speaker, line)
            worded += [(line, step) for step in steps]
    return worded


def _is_unspoken(speaker: Speaker, line: s.Statement | s.Step) -> bool:
    """Restrictions and keywords are printed in their own places, and the rules leave out bookkeeping."""
    if isinstance(line, s.Update) and isinstance(line.target, CounterRef):
        return not speaker.on_card and not speaker.nouns.counters[line.target.counter].shown
    if isinstance(line, s.Call):
        return speaker.game.routines[line.routine].role == "keyword"
    return isinstance(line, s.Forbid)


def _statement(speaker: Speaker, line: s.Statement | s.Step) -> list[Step]:
    match line:
        case s.If():
            return _if(speaker, line)
        case s.ForEach():
            return _for_each(speaker, line)
        case s.Repeat() | s.While():
            return _loop(speaker, line)
        case s.As(local=local, player=player, body=body):
            return _as(speaker, local, player, body)
        case s.Attempt():
            return _attempt(speaker, line)
        case s.Offer():
            return _offer(speaker, line)
        case s.TakeAction():
            return _take_action(speaker, line)
        case s.Pick():
            return _pick(speaker, line)
        case s.Require(condition=condition):
            return [Step(speaker.say("require", a=claims.claim(speaker, condition)), is_compound=True)]
        case s.Stop():
            return [_order(speaker, "stop")]
        case s.EndGame():
            return [Step(speaker.say("end game"))]
    assert isinstance(line, orders.Order)
    return [orders.order(speaker, line)]


def _order(speaker: Speaker, key: str, **holes: Phrase | str) -> Step:
    return Step(speaker.say(key, **holes), *orders.subject_of(speaker))


def _under(speaker: Speaker, key: str, lines: Lines, **holes: Phrase | str | int) -> list[Step]:
    lead = speaker.say(key, **holes)
    steps = steps_of(speaker, lines)
    return [led(speaker.grammar, lead, steps)] if steps else []


def _let(speaker: Speaker, let: s.Let, rest: Lines) -> list[Step]:
    local, value = let.local, speaker.resolved(let.value)
    nodes = list(walk(*rest))
    uses = sum(isinstance(node, Variable) and node.local is local for node in nodes)
    changes = any(
        isinstance(n, s.Update) and isinstance(n.target, Variable) and n.target.local is local for n in nodes
    )
    is_plain = isinstance(value, Variable | Constant) or amounts.figure(speaker, value) is not None
    if not changes and (is_plain or uses == 0 or (uses == 1 and _is_used_at_once(local, rest))):
        speaker.inlined[local] = value
        if (number := amounts.figure(speaker, value)) is not None:
            speaker.known[local] = number
        return []
    meaning = things.thing(speaker, value)
    if local.type.base in (Base.PIECE, Base.DESIGN, Base.PLAYER) and not changes:
        is_first = _is_used_at_once(local, rest)
        speaker.introduce(local, speaker.noun_of(local), first=meaning if is_first else None)
        return [] if is_first else [_order(speaker, "consider", a=meaning)]
    letter = speaker.name_by_letter(local)
    return [Step(speaker.say("let", name=letter, a=meaning), is_compound=True)]


def _is_used_at_once(local: Local, rest: Lines) -> bool:
    """Before anything else can happen, so that its meaning can stand in its place."""
    first = next((line for line in rest if not isinstance(line, s.Let) or local in locals_read(line)), None)
    if isinstance(first, s.If):
        return local in locals_read(first.condition)
    return isinstance(first, orders.Order | s.Require | s.Let | s.Choose) and local in locals_read(first)


def _choose(speaker: Speaker, selection: Selection, rest: list[s.Statement | s.Step]) -> list[Step]:
    """The conditions that follow a choice describe what is chosen, and are taken out of `rest`."""
    local, tests = selection.local, []
    while rest and isinstance(rest[0], s.Require) and local in locals_read(rest[0]):
        tests.append(rest[0].condition)
        rest.pop(0)
    is_short = not tests and selection.where is None
    if is_short and rest and _acts_on(speaker, rest[0], local):
        with speaker.after_the_subject():
            chosen = selections.select(speaker, selection, place="from")
        speaker.referents[local] = replace(speaker.referents[local], first=speaker.det("a", chosen))
        return []
    subject = orders.subject_of(speaker)
    return [Step(speaker.say("choose", a=selections.one(speaker, selection, tests)), *subject)]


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


def _if(speaker: Speaker, line: s.If, key: str = "if") -> list[Step]:
    if key == "if" and (settled := speaker.figures.settled(line.condition)) is not None:
        return steps_of(speaker, line.then if settled else line.otherwise)
    if not line.then:
        return _under(speaker, key, line.otherwise, a=claims.claim(speaker, line.condition, holds=False))
    steps = _under(speaker, key, line.then, a=claims.claim(speaker, line.condition))
    if len(line.otherwise) == 1 and isinstance(line.otherwise[0], s.If) and steps:
        return steps + _if(speaker, line.otherwise[0], "else if")
    if not steps:
        return _under(speaker, key, line.otherwise, a=claims.claim(speaker, line.condition, holds=False))
    return steps + _under(speaker, "otherwise", line.otherwise)


def _for_each(speaker: Speaker, loop: s.ForEach) -> list[Step]:
    selection, body, tests = loop.selection, loop.body, []
    local = selection.local
    match body:
        case (s.If(condition=test, then=then, otherwise=()),) if local in locals_read(test):
            body, tests = then, [test]
    acts = local.type.base is Base.PLAYER and local.name == "player"
    with speaker.scope():
        every = speaker.det("each", selections.select(speaker, selection, also=tests))
        every = every.saying(every.text + selections.ordering(speaker, selection))
        if all(isinstance(line, orders.Order) for line in body) and (
            acts or _is_the_object(speaker, body, local)
        ):
            with speaker.trial():
                speaker.referents[local] = replace(speaker.referents[local], first=every)
                speaker.actor = local if acts else speaker.actor
                steps = steps_of(speaker, body)
                if (acts or len(steps) == 1) and (sentence := in_one_sentence(speaker.grammar, steps)):
                    return [Step(sentence, is_compound=len(steps) > 1)]
        if acts and not _mentions_you(speaker, body):
            speaker.call(local, speaker.you)
            speaker.actor = None
            steps = steps_of(speaker, body)
            return [Step(speaker.say("each does", a=every), under=tuple(steps))] if steps else []
        speaker.actor = local if acts else speaker.actor
        return _under(speaker, "for each", body, a=every)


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


def _loop(speaker: Speaker, loop: s.Repeat | s.While) -> list[Step]:
    if isinstance(loop, s.While):
        if isinstance(loop.condition, Constant):
            can_stop = any(isinstance(node, s.Stop) for node in walk(loop.body))
            return _under(speaker, "until stopped" if can_stop else "forever", loop.body)
        return _under(speaker, "while", loop.body, a=claims.claim(speaker, loop.condition))
    count = amounts.figure(speaker, loop.times)
    if count == 1:
        return steps_of(speaker, loop.body)
    times = _times(speaker, loop.times)
    steps = steps_of(speaker, loop.body)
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


def _as(speaker: Speaker, local: Local, player: Expr, body: s.Block) -> list[Step]:
    player = speaker.resolved(player)
    with speaker.scope():
        if isinstance(player, Variable):
            speaker.inlined[local] = player
            speaker.actor = None if speaker.is_you(player) else player.local
        else:
            speaker.introduce(local, speaker.grammar.noun("player"), first=things.thing(speaker, player))
            speaker.actor = local
        return steps_of(speaker, body)


def _attempt(speaker: Speaker, attempt: s.Attempt) -> list[Step]:
    return _paid_for(speaker, attempt.head, attempt.body) + _failing(speaker, attempt.otherwise)


def _paid_for(speaker: Speaker, head: s.Head, body: s.Block) -> list[Step]:
    """What the head asks, and then what doing it brings."""
    worded = _worded(speaker, (*head, *body))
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
    return _under(speaker, key, otherwise)


def _if_done(speaker: Speaker) -> str:
    return speaker.say("if they do" if speaker.actor else "if you do")


def _offer(speaker: Speaker, offer: s.Offer) -> list[Step]:
    first = offer.alternatives[0]
    if offer.optional and len(offer.alternatives) == 1 and not first.label:
        steps = _may(speaker, _paid_for(speaker, first.head, first.body))
    else:
        choice = _order(speaker, "choose one")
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
    steps = steps_of(speaker, (*alternative.head, *alternative.body)) or [_order(speaker, "do nothing")]
    label = (
        capital(speaker.lexicon.word(alternative.label).one) if alternative.label else speaker.say("or this")
    )
    return led(speaker.grammar, mark(label, "strong"), steps, "titled")


def _take_action(speaker: Speaker, line: s.TakeAction) -> list[Step]:
    actions = [speaker.game.routines[name] for name in line.actions]
    on = {*speaker.figures.setup.modules}
    offered = {action: speaker.lexicon.noun(action).one for action in actions if action.needs <= on}
    names = [speaker.lexicon.linked_title(action) for action in offered]
    step = _order(speaker, "take action", a=speaker.grammar.listed(names, "or"))
    if len(offered) == 1 and (only := speaker.grammar.as_order(*offered.values())) and " " in only:
        step = replace(step, text=only)
    steps = _may(speaker, [step]) if line.optional else [step]
    return steps + _failing(speaker, line.otherwise, line.optional)


def _pick(speaker: Speaker, pick: s.Pick) -> list[Step]:
    subject = orders.subject_of(speaker)
    with speaker.scope():
        bounds = [amounts.figure(speaker, end) for end in things.operands(pick.selection.source, "range")]
        if bounds == [1, 6] and pick.selection.where is None:
            text = speaker.say("roll")
            speaker.call(pick.selection.local, things.the(speaker, speaker.grammar.noun("result").form()))
        else:
            text = speaker.say("at random", a=selections.one(speaker, pick.selection))
        steps = [Step(text, *subject), *steps_of(speaker, pick.body)]
    return steps + _failing(speaker, pick.otherwise)
