"""Loops as steps: "each opponent loses 1 coin", "do this twice"."""

from dataclasses import replace
from itertools import permutations

from rulewright.model import statements as s
from rulewright.model.expressions import Constant, CounterRef, Expr, Local, Selection, Variable, ZoneRef
from rulewright.model.game import running_order
from rulewright.model.nouns import Design
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording import tree as t
from rulewright.wording.languages.grammar import TIMES
from rulewright.wording.planner import (
    amounts,
    choices,
    choosing,
    conditions,
    expressions,
    moves,
    periods,
    recasting,
    selections,
    sentences,
    several,
    statements,
    uses,
)
from rulewright.wording.planner.discourse import Discourse

_GIVEN_NOW = ("gets", "gains", "becomes figure", "becomes equal", "decrease price", "increase price")
_MOST_LINES = 14  # that are tried as one sentence. Each try doubles the work for the loops inside


def plan_for_each(discourse: Discourse, loop: s.ForEach) -> list[t.Step]:
    selection, local, body = loop.selection, loop.selection.local, loop.body
    tests: list[Expr] = []
    is_acting = local.type.base is Base.PLAYER and local.name == "player"
    while True:
        match body:
            case (s.If(condition=test, then=then, otherwise=()),) if local in locals_read(test):
                if loop.at_once:
                    break
                body, tests = then, [*tests, test]
            case (s.As(player=Variable() as player) as acting,) if player.local is local:
                body, is_acting = recasting.renamed(acting.body, acting.local, player), True
            case _:
                break
    if only := several.as_only_one(discourse, selection, tests):
        with discourse.scope():
            piece, asked = only
            discourse.inlined[local] = piece
            return statements.plan_block(discourse, (s.If(loop.span, asked, body, ()),) if asked else body)
    with discourse.scope():
        where: t.Preposition = "inside" if _is_the_object(discourse, body, local) else "in"
        each = selections.plan_selection(discourse, selection, also=tests, where=where)
        each = replace(each, determiner="each")
        each = selections.in_order(discourse, selection, each)
        if loop.ordered_by:
            each = t.modify(each, t.adjunct("aside", a=moves.plan_chosen_order(discourse, loop.ordered_by)))
        if is_acting:
            discourse.actor = local
        if loop.at_once:
            return _plan_at_once(discourse, local, each, body)
        is_the_only_one = each.owner is not None and len(body) == 1 and local in locals_read(body)
        can_stand_in = is_acting or is_the_only_one or _is_the_object(discourse, body, local)
        if can_stand_in and (steps := _with_each_in_place(discourse, local, each, body)):
            return steps
        # On a card, "you" is its holder.
        if not is_acting or discourse.on_card or _mentions_you(discourse, body):
            is_alone = local.type.base is Base.PIECE and discourse.pieces_in(body[:1]) == {local}
            discourse.topic = local if is_alone and not tests and selection.where is None else None
            return statements.plan_under(discourse, t.construct("for each", a=each), body)
        discourse.refer_as(local, t.YOU)
        discourse.actor = None
        steps = statements.plan_block(discourse, body)
        return [t.Listing(t.fact(each, "do this in turn"), tuple(steps))] if steps else []


def _plan_at_once(discourse: Discourse, local: Local, each: t.Phrase, body: s.Block) -> list[t.Step]:
    discourse.refer_as(local, t.YOU)
    discourse.actor, discourse.is_at_once = None, True
    steps = statements.plan_block(discourse, body)
    discourse.is_at_once = False
    return [t.Listing(t.fact(each, "do this at once"), tuple(steps))]


def plan_while(discourse: Discourse, loop: s.While) -> list[t.Step]:
    if steps := _as_often_as_liked(discourse, loop):
        return steps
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


def _as_often_as_liked(discourse: Discourse, loop: s.While) -> list[t.Step]:
    """`may take an action or else stop`, where to stop is only to leave the loop."""
    is_last = discourse.routine is not None and discourse.routine.body[-1:] == (loop,)
    match loop.body:
        case (s.TakeAction(optional=True, then=(), otherwise=(s.Stop() | s.LeaveLoop() as end,)) as offer,):
            if isinstance(end, s.Stop) and not is_last:
                return []
        case _:
            return []
    lead = None
    if not isinstance(loop.condition, Constant):
        lead = t.construct("while", a=conditions.plan_claim(discourse, loop.condition))
    (step,) = choices.plan_take_action(discourse, replace(offer, otherwise=()))
    assert isinstance(step, t.Clause)
    step = t.with_adjuncts(
        step, t.adjunct("as often as they like" if discourse.actor else "as often as you like")
    )
    return [sentences.introduce(lead, [step]) if lead else step]


def plan_repeat(discourse: Discourse, loop: s.Repeat, rest: list["statements.Line"]) -> list[t.Step]:
    count = discourse.figure(loop.times)
    if count == 1:
        return statements.plan_block(discourse, loop.body)
    if count and len(loop.body) == 1 and (steps := choosing.plan_repeated(discourse, count, loop.body[0])):
        return steps
    if order := _with_times_in_phrase(discourse, loop):
        return [order]
    match loop.body:
        case (s.Create(at=None) as create,) if count and moves.is_always_alike(discourse, create):
            return [moves.plan_creation(discourse, create, rest, loop.times)]
        case (s.DoPhase(phase=name, until=None, until_all_pass=False) as run,) if _is_one_deed(
            discourse, run
        ):
            is_alone = len(running_order(discourse.game.routines, name)) == 1
            if is_alone and discourse.vocabulary.is_common(discourse.game.routines[name]):
                subject = expressions.plan_phrase(discourse, run.player)
                runs = amounts.plan_amount(discourse, loop.times, periods.period_noun(discourse, name))
                return [t.order(subject, "play", runs)]
        case (s.Offer(optional=True, alternatives=(_,)) as offer,) if count and _only_ends_loop(
            discourse, offer
        ):
            with discourse.trial():
                offered = choices.plan_offer(discourse, replace(offer, otherwise=()))
            if len(offered) == 1 and isinstance(offered[0], t.Clause):
                return [
                    t.construct("lead", title=t.construct("up to times", a=t.Figure(count)), text=offered[0])
                ]
    rate = amounts.rate_of(discourse, loop.times)
    if rate and rate.size == 1 and (each := amounts.for_each(discourse, rate)).key == "per":
        items = dict(each.holes)["each"]
        assert isinstance(items, t.NounPhrase)
        discourse.topic = None
        lead = t.construct("for each", a=replace(items, determiner="each"))
        return statements.plan_under(discourse, lead, loop.body)
    times = _plan_times(discourse, loop.times)
    steps = statements.plan_block(discourse, loop.body)
    match loop.body, steps:
        case (s.Command(),), [t.Clause(object=t.NounPhrase(t.Name(Design()), "a") as copy) as move]:
            many = amounts.plan_amount(
                discourse, loop.times, t.NounPhrase(copy.noun, qualifiers=copy.qualifiers)
            )
            for source in (each for each in copy.modifiers if isinstance(each, t.Adjunct)):
                many = t.Construction(source.key, (("n", many), *source.holes))
            return [replace(move, object=many)]
        case _, [
            t.Clause(object=t.NounPhrase(count=t.Figure(1), qualifiers=(sort,)) as one, modal=None) as gain
        ]:
            is_free_choice = t.construct("your choice") in t.parts_of(sort)
            is_one = one.count == t.Figure(1) and not one.modifiers
            if count and is_free_choice and is_one and gain.verb in ("gain", "lose"):
                return [replace(gain, object=amounts.counted(count, one))]
    if (
        count
        and len(steps) == 1
        and sentences.is_order(only := steps[0])
        and _is_one_deed(discourse, loop.body[0])
    ):
        return [replace(only, adjuncts=(*only.adjuncts, t.adjunct("followed by", a=times)))]
    return [sentences.introduce(t.construct("repeat", a=times), steps, "titled")] if steps else []


def _with_times_in_phrase(discourse: Discourse, loop: s.Repeat) -> t.Clause | None:
    """ "load up to 3 crates onto this ship", for a procedure whose phrase has a hole for how often."""
    match loop.body:
        case (s.Call() as call,):
            is_optional = False
        case (
            s.Offer(optional=True, alternatives=(s.Alternative(head=(), body=(s.Call() as call,)),)) as offer,
        ):
            is_optional = True
            if not _only_ends_loop(discourse, offer):
                return None
        case _:
            return None
    routine, count = discourse.game.routines[call.routine], discourse.figure(loop.times)
    is_free = all(each.name != TIMES for each in routine.parameters)
    is_alike = all(isinstance(each, Variable) for each in call.arguments)
    if TIMES not in discourse.vocabulary.holes_of(routine) or not (is_free and is_alike):
        return None
    if is_optional and count is None:
        return None
    times = uses.plan_argument(discourse, routine, TIMES, loop.times)
    if is_optional:
        amount = amounts.plan_amount(discourse, loop.times, t.NounPhrase(t.Unit()))
        times = replace(
            times, phrase=t.construct("up to n", n=times.phrase), amount=t.construct("up to n", n=amount)
        )
    with discourse.about(call):
        return statements.plan_call(discourse, call, times)


def _only_ends_loop(discourse: Discourse, offer: s.Offer) -> bool:
    """Whether to pass does nothing more than that."""
    match offer.otherwise:
        case () | (s.LeaveLoop(),):
            return True
        case (s.Stop(),):
            return isinstance(discourse.last_line, s.Repeat) and discourse.last_line.body == (offer,)
    return False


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


def _with_each_in_place(discourse: Discourse, local: Local, each: t.Phrase, body: s.Block) -> list[t.Step]:
    """The body with "each card" or "each player" in the local's place, if that can't be misread."""
    if sum(isinstance(node, s.Line) for node in walk(body)) > _MOST_LINES:
        return []
    with discourse.trial():
        discourse.expect(local, each)
        discourse.next_topic = local if discourse.pieces_in(body) == {local} and len(body) == 1 else None
        steps = statements.plan_block(discourse, body)
    sentence = sentences.in_one_sentence(steps)
    if isinstance(body[0], s.Temporarily) and local is not discourse.actor:
        # Only "gets" shows that it is for those that are there now.
        first = next((part for part in t.parts_of(sentence) if isinstance(part, t.Clause)), None)
        sentence = sentence if first and first.verb in _GIVEN_NOW else None
    if local is not discourse.actor:
        return [sentence] if sentence else []
    if sentence and len(steps) == 1 and isinstance(body[0], statements.Simple):
        return [sentence]
    # "Each opponent reveals a card. If they can’t, they …": all that follows must be plainly about them.
    opening = steps[0].lead if steps and isinstance(steps[0], t.Listing) else next(iter(steps), None)
    if not isinstance(opening, t.Clause | t.Flag) or opening.subject != t.Mention(local, each, True):
        return []
    if _gives_you_orders(steps) or not all(_mentions(step, local) for step in steps):
        return []
    return [sentence] if sentence else sentences.in_flow(steps)


def _mentions(step: t.Step, local: Local) -> bool:
    return any(isinstance(part, t.Mention) and part.referent is local for part in t.parts_of(step))


def _gives_you_orders(steps: list[t.Step]) -> bool:
    parts = list(t.parts_of(tuple(steps)))
    quoted = [part.order for part in parts if isinstance(part, t.ThisWay | t.Participle)]
    orders = (part for part in parts if isinstance(part, t.Clause) and part.mood == "order")
    return any(order.subject == t.YOU and order not in quoted for order in orders)


def _is_the_object(discourse: Discourse, body: s.Block, local: Local) -> bool:
    match body:
        case (s.Command(operands=parts) | s.Call(arguments=parts),):
            owners = [
                part.player for part in parts[1:] if isinstance(part, ZoneRef)
            ]  # "into each opponent’s hand"
            is_for_each = local not in locals_read(*parts[:1]) and any(
                discourse.is_local(each, local) for each in owners
            )
            return is_for_each or any(discourse.is_local(part, local) for part in parts)
        case (s.Update(target=CounterRef(subject=owner)),):
            return discourse.is_local(owner, local)
        case (s.Repeat(body=(s.Call(routine=name),) as once),):
            has_times = TIMES in discourse.vocabulary.holes_of(discourse.game.routines[name])
            return has_times and _is_the_object(discourse, once, local)
        case (s.DoEffect(piece=piece),):
            return discourse.is_local(piece, local)
        case (s.Temporarily(clauses=clauses),):  # "each unit gets +1 attack this turn"
            return local.type.base is Base.PIECE and all(clause.singles_out for clause in clauses)
    return False


def _mentions_you(discourse: Discourse, body: s.Block) -> bool:
    bound = {node.local for node in walk(body) if isinstance(node, Selection | s.Let | s.As)}
    variables = (node for node in walk(body) if isinstance(node, Variable) and node.local not in bound)
    return any(map(discourse.is_you, variables))


def _plan_times(discourse: Discourse, count: Expr) -> t.Phrase:
    number = discourse.figure(count)
    if number == 2:
        return t.construct("twice")
    for most, limit in permutations(discourse.operands(count, "min"), 2):
        if discourse.figure(most) and (zone := discourse.operands(limit, "room")):
            place = expressions.plan_place(discourse, zone[0])
            return t.construct("as room allows", n=_plan_times(discourse, most), a=place)
    is_tally = discourse.tally is not None and discourse.is_local(count, discourse.tally)
    if number is None and not is_tally and not amounts.rate_of(discourse, count):
        size = expressions.plan_phrase(discourse, count)
        if not t.is_letter(size):
            return t.construct("as many times", a=size)
    return amounts.plan_amount(discourse, count, t.NounPhrase(t.Term("time")))
