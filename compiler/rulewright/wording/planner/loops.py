"""Loops as steps: "each opponent loses 1 coin", "do this twice"."""

from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import Constant, CounterRef, Expr, Local, Selection, Variable
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    amounts,
    choices,
    conditions,
    expressions,
    moves,
    selections,
    sentences,
    statements,
)
from rulewright.wording.planner.discourse import Discourse

_MOST_LINES = 8  # that are tried as one sentence. Each try doubles the work for the loops inside


def plan_for_each(discourse: Discourse, loop: s.ForEach) -> list[t.Step]:
    selection, local, body, tests = loop.selection, loop.selection.local, loop.body, []
    match body:
        case (s.If(condition=test, then=then, otherwise=()),) if local in locals_read(test):
            body, tests = then, [test]
    is_acting = local.type.base is Base.PLAYER and local.name == "player"
    match body:
        case (s.As(player=Variable() as player) as acting,) if player.local is local:
            discourse.inlined[acting.local], body, is_acting = player, acting.body, True
    with discourse.scope():
        each = replace(selections.plan_selection(discourse, selection, also=tests), determiner="each")
        each = selections.in_order(discourse, selection, each)
        if loop.ordered_by:
            each = t.modify(each, t.adjunct("aside", a=moves.plan_chosen_order(discourse, loop.ordered_by)))
        if is_acting:
            discourse.actor = local
        can_stand_in = is_acting or _is_the_object(discourse, body, local)
        if can_stand_in and (sentence := _as_one_sentence(discourse, local, each, body)):
            return [sentence]
        if not is_acting or _mentions_you(discourse, body):
            return statements.plan_under(discourse, t.construct("for each", a=each), body)
        discourse.refer_as(local, t.YOU)
        discourse.actor = None
        steps = statements.plan_block(discourse, body)
        return [t.Listing(t.fact(each, "do this in turn"), tuple(steps))] if steps else []


def plan_while(discourse: Discourse, loop: s.While) -> list[t.Step]:
    if isinstance(loop.condition, Constant):
        can_stop = any(isinstance(node, s.Stop | s.LeaveLoop) for node in walk(loop.body))
        if can_stop:
            return [
                t.Listing(t.construct("until stopped"), tuple(statements.plan_block(discourse, loop.body)))
            ]
        lead = t.construct("forever")
    else:
        lead = t.construct("while", a=conditions.plan_claim(discourse, loop.condition))
    return statements.plan_under(discourse, lead, loop.body)


def plan_repeat(discourse: Discourse, loop: s.Repeat) -> list[t.Step]:
    count = discourse.figure(loop.times)
    if count == 1:
        return statements.plan_block(discourse, loop.body)
    if count and len(loop.body) == 1 and (steps := choices.plan_repeated(discourse, count, loop.body[0])):
        return steps
    times = _plan_times(discourse, loop.times)
    steps = statements.plan_block(discourse, loop.body)
    if (
        count
        and len(steps) == 1
        and sentences.is_order(only := steps[0])
        and _is_one_deed(discourse, loop.body[0])
    ):
        return [replace(only, adjuncts=(*only.adjuncts, t.adjunct("followed by", a=times)))]
    return [sentences.introduce(t.construct("repeat", a=times), steps, "titled")] if steps else []


def keeps_topic(discourse: Discourse, loop: s.ForEach | s.Repeat | s.While | s.As) -> bool:
    """Whether "it" still means the same where the loop is first read."""
    if isinstance(loop, s.ForEach):
        return discourse.is_local(loop.selection.source, discourse.topic)
    return isinstance(loop, s.Repeat) and len(loop.body) == 1 and _is_one_deed(discourse, loop.body[0])


def _is_one_deed(discourse: Discourse, line: s.Statement) -> bool:
    """Whether "twice" can follow it. "Each player plays a turn twice" would give the wrong order."""
    if isinstance(line, s.DoPhase):
        return not discourse.game.routines[line.phase].per_player
    return isinstance(line, s.Call | s.AsUsual | s.DoEffect)


def _as_one_sentence(discourse: Discourse, local: Local, each: t.Phrase, body: s.Block) -> t.Node | None:
    """The body with "each card" or "each player" in the local's place, if that can't be misread."""
    if sum(isinstance(node, s.Line) for node in walk(body)) > _MOST_LINES:
        return None
    with discourse.trial():
        discourse.expect(local, each)
        steps = statements.plan_block(discourse, body)
    sentence = sentences.in_one_sentence(steps)
    if sentence is None or all(isinstance(line, statements.Simple) for line in body):
        return sentence
    first, *rest = steps
    is_theirs = isinstance(first, t.Clause | t.Flag) and first.subject == t.Mention(local, each, True)
    return sentence if is_theirs and all(sentences.is_for(step, local) for step in rest) else None


def _is_the_object(discourse: Discourse, body: s.Block, local: Local) -> bool:
    match body:
        case (s.Command(operands=parts) | s.Call(arguments=parts),):
            return any(discourse.is_local(part, local) for part in parts)
        case (s.Update(target=CounterRef(subject=owner)),):
            return discourse.is_local(owner, local)
    return False


def _mentions_you(discourse: Discourse, body: s.Block) -> bool:
    bound = {node.local for node in walk(body) if isinstance(node, Selection | s.Let | s.As)}
    variables = (node for node in walk(body) if isinstance(node, Variable) and node.local not in bound)
    return any(map(discourse.is_you, variables))


def _plan_times(discourse: Discourse, count: Expr) -> t.Phrase:
    number = discourse.figure(count)
    if number == 2:
        return t.construct("twice")
    if number is None and not amounts.rate_of(discourse, count):
        size = expressions.plan_phrase(discourse, count)
        if not t.is_letter(size):
            return t.construct("as many times", a=size)
    return amounts.plan_amount(discourse, count, t.NounPhrase(t.Term("time")))
