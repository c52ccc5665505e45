"""Blocks of statements as steps: names and conditions around the orders, choices and loops."""

from collections.abc import Sequence

from rulewright.model import statements as s
from rulewright.model.expressions import Constant, CounterRef, Expr, Local, Variable
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording.derived import amounts, choices, claims, loops, orders, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step, led
from rulewright.wording.languages.grammar import Phrase

Lines = Sequence[s.Statement | s.Step]


def steps_of(speaker: Speaker, lines: Lines) -> list[Step]:
    """A block, or a head and the body after it."""
    return [step for _, step in worded_lines(speaker, lines)]


def worded_lines(speaker: Speaker, lines: Lines) -> list[tuple[s.Line, Step]]:
    worded: list[tuple[s.Line, Step]] = []
    pending = [line for line in lines if not _is_unspoken(speaker, line)]
    with speaker.scope():
        while pending:
            line = pending.pop(0)
            if isinstance(line, s.Let):
                steps = _let(speaker, line, pending)
            elif isinstance(line, s.Choose):
                steps = choices.choose(speaker, line.selection, pending)
            elif isinstance(line, orders.Order):
                steps = [orders.order(speaker, line, pending)]
            else:
                steps = _statement(speaker, line)
                speaker.topic = None
            worded += [(line, step) for step in steps]
    return worded


def _is_unspoken(speaker: Speaker, line: s.Statement | s.Step) -> bool:
    """Restrictions are printed in their own place, and the rules leave out bookkeeping."""
    if isinstance(line, s.Update) and isinstance(line.target, CounterRef):
        return not speaker.on_card and not speaker.nouns.counters[line.target.counter].shown
    return isinstance(line, s.Forbid)


def _statement(speaker: Speaker, line: s.Statement | s.Step) -> list[Step]:
    if not isinstance(line, s.If):
        speaker.topic = None
    match line:
        case s.If():
            return _if(speaker, line)
        case s.ForEach():
            return loops.for_each(speaker, line)
        case s.Repeat() | s.While():
            return loops.repeated(speaker, line)
        case s.As(local=local, player=player, body=body):
            return _as(speaker, local, player, body)
        case s.Attempt():
            return choices.attempted(speaker, line)
        case s.Offer():
            return choices.offered(speaker, line)
        case s.TakeAction():
            return choices.take_action(speaker, line)
        case s.Pick():
            return choices.picked(speaker, line)
        case s.Require(condition=condition):
            return [Step(speaker.say("require", a=claims.claim(speaker, condition)), is_compound=True)]
        case s.Stop():
            return [orders.told(speaker, "stop")]
    assert isinstance(line, s.EndGame)
    return [Step(speaker.say("end game"))]


def under(speaker: Speaker, key: str, lines: Lines, **holes: Phrase | str | int) -> list[Step]:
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
    with speaker.about(value):
        meaning = things.thing(speaker, value)
    if local.type.base in (Base.PIECE, Base.DESIGN, Base.PLAYER) and not changes:
        is_first = _is_used_at_once(local, rest)
        speaker.introduce(local, speaker.noun_of(local), first=meaning if is_first else None)
        return [] if is_first else [orders.told(speaker, "consider", a=meaning)]
    letter, speaker.topic = speaker.name_by_letter(local), None
    return [Step(speaker.say("let", name=letter, a=meaning), is_compound=True)]


def _is_used_at_once(local: Local, rest: Lines) -> bool:
    """Before anything else can happen, so that its meaning can stand in its place."""
    first = next((line for line in rest if not isinstance(line, s.Let) or local in locals_read(line)), None)
    if isinstance(first, s.If):
        return local in locals_read(first.condition)
    return isinstance(first, orders.Order | s.Require | s.Let | s.Choose) and local in locals_read(first)


def _if(speaker: Speaker, line: s.If, key: str = "if") -> list[Step]:
    if key == "if" and (settled := speaker.figures.settled(line.condition)) is not None:
        return steps_of(speaker, line.then if settled else line.otherwise)
    if not line.then:
        return under(speaker, key, line.otherwise, a=_condition(speaker, line, holds=False))
    steps = under(speaker, key, line.then, a=_condition(speaker, line))
    if len(line.otherwise) == 1 and isinstance(line.otherwise[0], s.If) and steps:
        return steps + _if(speaker, line.otherwise[0], "else if")
    if not steps:
        return under(speaker, key, line.otherwise, a=_condition(speaker, line, holds=False))
    return steps + under(speaker, "otherwise", line.otherwise)


def _condition(speaker: Speaker, line: s.If, holds: bool = True) -> str:
    with speaker.about(line.condition):
        return claims.claim(speaker, line.condition, holds)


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
