"""Statements that reach into the future: "this turn, …", "at the start of your next turn, …", "play a card".

The checker gives such a statement its own copy of each name around it. Here the copies are put back, so that
"that unit" is still the one that was chosen.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import TypeVar

from rulewright.model import statements as s
from rulewright.model.expressions import Code, Constant, Expr, Local, Variable
from rulewright.model.happenings import PLAY, Movement
from rulewright.model.rules import Clause, Event, Modifier, Trigger
from rulewright.model.types import Base
from rulewright.model.walk import rewrite
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    bounds,
    choices,
    conditions,
    expressions,
    lasting,
    parameters,
    periods,
    sentences,
    statements,
    triggers,
)
from rulewright.wording.planner.discourse import Discourse
from rulewright.wording.planner.vocabulary import Vocabulary

_Keeper = TypeVar("_Keeper", s.Temporarily, s.Later, s.DoAction)


def plan_temporarily(discourse: Discourse, line: s.Temporarily) -> list[t.Step]:
    line = _with_outer_names(discourse, line)
    if step := _as_next_piece(discourse, line):
        return [step]
    first = line.clauses[0] if len(line.clauses) == 1 and not line.waivers else None
    if line.once and isinstance(first, Trigger) and not first.once_each:
        with discourse.trial():
            endings = [_as_deadline(ending) for ending in _plan_endings(discourse, line.until)]
        with discourse.scope():
            wait = t.adjunct("followed by", a=t.coordinate(endings)) if endings else t.adjunct("as it is")
            return [triggers.plan_trigger(discourse, first, wait)]
    if (
        isinstance(first, Trigger)
        and first.may_wait
        and not line.once
        and _is_for_one_run(line, first.once_each)
    ):
        with discourse.scope():
            step = triggers.plan_trigger(discourse, replace(first, once_each=None, may_wait=False), once=True)
        return [sentences.under(t.construct("once during", a=_plan_span(discourse, line)), step)]
    if _lasts_as_long_as_its_piece(discourse, line):
        steps = lasting.plan_clauses(discourse, line.clauses)
        return [sentence] if (sentence := sentences.in_one_sentence(steps, "and")) else steps
    if all(isinstance(each, Modifier) for each in line.clauses):
        with discourse.trial():
            is_brief = _is_brief(lasting.plan_clauses(discourse, line.clauses, line.waivers))
        if is_brief:  # "It gets +2 attack this turn."
            (claim,) = lasting.plan_clauses(discourse, line.clauses, line.waivers)
            assert not isinstance(claim, t.Listing | t.Passage)
            things = {p.referent for p in t.parts_of(claim) if isinstance(p, t.Mention) and not p.is_person}
            sole = things.pop() if len(things) == 1 else None
            discourse.topic = sole if isinstance(sole, Local) else None
            return [t.construct("followed by", n=claim, a=_plan_span(discourse, line))]
    modifiers = tuple(each for each in line.clauses if isinstance(each, Modifier))
    if 0 < len(modifiers) < len(line.clauses) and not (line.once or line.waivers):  # a sentence for each
        others = tuple(each for each in line.clauses if each not in modifiers)
        parts = (replace(line, kept=(), clauses=clauses) for clauses in (modifiers, others))
        return [step for part in parts for step in plan_temporarily(discourse, part)]
    with (
        discourse.about(line.until)
        if any(isinstance(each, Trigger) for each in line.until)
        else nullcontext()
    ):
        lead = _plan_span(discourse, line)
    steps = lasting.plan_clauses(discourse, line.clauses, line.waivers)
    if len(steps) == 1 and not isinstance(steps[0], t.Passage):
        return [sentences.under(lead, steps[0])]
    return [sentences.introduce(lead, steps, conjunction="and")]


def _is_for_one_run(line: s.Temporarily, routine: str | None) -> bool:
    match line.until:
        case (s.Moment(is_next=False) as end,):
            return end.routine == routine
    return False


def _lasts_as_long_as_its_piece(discourse: Discourse, line: s.Temporarily) -> bool:
    """What is done to one piece until it leaves play needs no time: cards only name the other durations."""
    match line.until:
        case (Trigger(event=Event(happening=Movement(verb="leaves", place=place, origins=()))) as end,):
            pieces = discourse.pieces_in(end.condition) - {end.event and end.event.piece}
        case _:
            return False
    if (
        place != PLAY
        or len(conditions.conjuncts(end.condition)) != 1
        or len(pieces) != 1
        or line.waivers
        or line.once
    ):
        return False
    return discourse.on_card and all(
        isinstance(each, Modifier | Trigger)
        and discourse.operands(each.condition, "equal")
        and pieces <= discourse.pieces_in(each.condition)
        for each in line.clauses
    )


def plan_between_turns(discourse: Discourse, trigger: Trigger) -> t.Step | None:
    """ "Once between your turns, when …", for a trigger that is set as each of your turns ends."""
    match trigger.body:
        case (s.Temporarily(once=True, until=(s.Moment(edge="start", is_next=True) as end,)) as line,):
            line = _with_outer_names(discourse, line)
        case _:
            return None
    is_plain = trigger.timing == "after" and not (trigger.condition or trigger.owner or trigger.once_each)
    match line.clauses:
        case (Trigger(once_each=None) as inner,) if (
            is_plain and end.routine == trigger.target and not line.waivers
        ):
            turns = replace(periods.period_noun(discourse, end.routine), number="plural", owner=t.YOU)
            return sentences.under(
                t.construct("once between", a=turns), triggers.plan_trigger(discourse, inner, once=True)
            )
    return None


def _as_deadline(ending: t.Phrase) -> t.Phrase:
    """ "the next time … before your next turn"."""
    if isinstance(ending, t.Construction) and ending.key in ("until the start", "until the end"):
        return replace(ending, key=ending.key.replace("until", "before"))
    match ending:
        case t.Construction("until", ((_, t.Clause(t.Mention() as piece, "leaves play", adjuncts=())),)):
            if parameters.is_one_piece(piece):
                return t.construct("while", a=t.fact(piece, "is_in_play"))
    return ending


def plan_later(discourse: Discourse, line: s.Later) -> list[t.Step]:
    line = _with_outer_names(discourse, line)
    lead = plan_when(discourse, line)
    discourse.topic = discourse.tally = None
    steps = statements.plan_block(discourse, line.body)
    match steps:
        case [t.Construction("followed by", (("n", claim), (_, span)))] if line.moment.edge == "start":
            if span == periods.during_this(discourse, line.moment.routine):  # "… during your next turn"
                return [
                    t.construct(
                        "followed by", n=claim, a=t.construct("during", a=_plan_run(discourse, line.moment))
                    )
                ]
    return [sentences.introduce(lead, steps)] if steps else []


def plan_when(discourse: Discourse, line: s.Temporarily | s.Later) -> t.Phrase:
    """Only the time: "this turn", "at the start of your next turn"."""
    if isinstance(line, s.Temporarily):
        return _plan_span(discourse, _with_outer_names(discourse, line))
    edge = "before" if line.moment.edge == "start" else "after"
    return t.construct(f"{edge} phase", name=_plan_run(discourse, line.moment))


def plan_reschedule(discourse: Discourse, line: s.Reschedule) -> t.Clause:
    subject = expressions.plan_phrase(discourse, line.player)
    if line.verb == "extra":
        return t.order(
            subject,
            "take extra",
            replace(
                t.qualify(periods.period_noun(discourse, line.phase), t.adjunct("extra")), determiner="a"
            ),
        )
    owner = expressions.plan_phrase(discourse, line.player)
    return t.order(subject, "skip", periods.other_run(discourse, line.phase, "next one", owner))


def plan_do_action(discourse: Discourse, line: s.DoAction) -> list[t.Step]:
    line, action = _with_outer_names(discourse, line), discourse.game.routines[line.action]
    with discourse.scope():
        if not discourse.is_local(line.player, action.player):  # it is, inside a line about that action
            discourse.inlined[action.player] = discourse.resolved(line.player)
        subject = expressions.plan_phrase(discourse, line.player)
        deed, tests = parameters.plan_deed(discourse, action, subject, conditions.conjuncts(line.condition))
        deed = replace(deed, mood="order", modal="may" if line.optional else None)
        for test in list(tests):
            if choice := _plan_fixed_choice(discourse, test, action.names):
                deed = t.with_adjuncts(deed, choice)
                tests.remove(test)
        if line.unpaid:
            deed = t.with_adjuncts(deed, _plan_waived(discourse, line))
        if tests:
            deed = t.with_adjuncts(deed, t.adjunct("so that", a=conditions.plan_all(discourse, tests)))
    steps: list[t.Step] = [deed]
    if line.clauses or line.waivers:
        changed = lasting.plan_clauses(discourse, line.clauses, line.waivers)
        steps = _for_that_action(deed, changed)
    return steps + choices.plan_outcomes(discourse, line.then, line.otherwise, line.optional)


def _for_that_action(deed: t.Clause, changed: Sequence[t.Step]) -> list[t.Step]:
    """ "play a card, paying 2 less", where all that changes is the price of whatever is played."""
    match deed.object, [step.claim if isinstance(step, t.Personal) else step for step in changed]:
        case (
            t.Mention(_, t.NounPhrase() as played),
            [
                t.Clause(
                    t.Mention(phrase=t.NounPhrase(qualifiers=(), modifiers=()) as priced), "costs you"
                ) as price
            ],
        ) if priced.noun == played.noun or Vocabulary.is_family(priced.noun):
            assert price.object
            return [t.with_adjuncts(deed, t.adjunct("paying", a=price.object), *price.adjuncts)]
        case _, [
            t.Clause(t.Value() as value, "change decrease" | "change increase", size, adjuncts=()) as change
        ] if size:
            places = {part.id for part in t.parts_of(deed.adjuncts) if isinstance(part, t.Word)}
            keys = {each.phrase.data for each in value.use.arguments if isinstance(each.phrase, t.Datum)}
            if len(keys) == len(value.use.arguments) and keys in (set(), places):  # the deed has said where
                own = expressions.as_named(value.use.entry)
                return [t.with_adjuncts(deed, t.adjunct(f"with own {change.verb}", a=own, b=size))]
            return [t.with_adjuncts(deed, t.adjunct(f"with {change.verb}", a=value, b=size))]
    return [deed, sentences.introduce(t.construct("for that action"), changed, conjunction="and")]


def _is_brief(steps: Sequence[t.Step]) -> bool:
    """Whether a time at its end would be read with the whole of it."""
    match steps:
        case [t.Clause() | t.Flag() | t.Personal(t.Clause() | t.Flag()) as only]:
            parts = list(t.parts_of(only))
            has_rate = any(isinstance(part, t.Adjunct) and part.key == "per" for part in parts)
            return not has_rate and not any(isinstance(part, t.Relative) for part in parts)
    return False


def _with_outer_names(discourse: Discourse, line: _Keeper) -> _Keeper:
    meanings: dict[object, Expr] = {}

    def put_back(node: Code) -> Code:
        if isinstance(node, Variable):
            return meanings.get(node.local, node)
        if isinstance(node, Clause) and isinstance(owner := meanings.get(node.owner), Variable):
            return replace(node, owner=owner.local)
        return node

    for let in line.kept:
        meanings[let.local] = discourse.resolved(rewrite(let.value, put_back))
    return rewrite(line, put_back)


def _plan_span(discourse: Discourse, line: s.Temporarily) -> t.Phrase:
    endings = _plan_endings(discourse, line.until)
    if line.once:
        endings.append(t.construct("only once"))
    if not endings:
        return t.construct("for good")
    whole, *others = endings
    for other in others:
        whole = t.construct("lead", title=whole, text=other)
    return whole


def _plan_endings(discourse: Discourse, endings: Sequence[s.Moment | Trigger]) -> list[t.Phrase]:
    return [_plan_ending(discourse, ending) for ending in endings]


def _plan_ending(discourse: Discourse, ending: s.Moment | Trigger) -> t.Phrase:
    if isinstance(ending, Trigger):
        with discourse.scope():
            occasion, tests = triggers.plan_occasion(discourse, ending)
            claims = [occasion] if occasion else []
            whole = t.coordinate([*claims, conditions.plan_all(discourse, tests)] if tests else claims)
        return t.construct("until", a=whole)
    if not ending.is_next:
        return periods.during_this(discourse, ending.routine)
    return t.construct(f"until the {ending.edge}", a=_plan_run(discourse, ending))


def _plan_run(discourse: Discourse, moment: s.Moment) -> t.Phrase:
    if not moment.is_next:
        return periods.this_run(discourse, moment.routine)
    return periods.other_run(discourse, moment.routine, "next one", discourse.subject())


def _as_next_piece(discourse: Discourse, line: s.Temporarily) -> t.Step | None:
    """ "The next event that you play this turn costs 2 less", if that play is what ends the discount."""
    deeds = [each for each in line.until if isinstance(each, Trigger)]
    if len(deeds) != 1 or len(line.clauses) != 1 or not isinstance(line.clauses[0], Modifier) or line.waivers:
        return None
    with discourse.trial():
        deed, tests = triggers.plan_occasion(discourse, deeds[0])
        (price,) = lasting.plan_clauses(discourse, line.clauses)
        times = _plan_endings(discourse, [each for each in line.until if each is not deeds[0]])
    match deed, price.claim if isinstance(price, t.Personal) else price:
        case (
            t.Clause(t.You(), t.Deed(), t.Mention(referent, t.NounPhrase() as played)) as deed,
            t.Clause(t.Mention(phrase=t.NounPhrase() as priced), "costs you") as price,
        ) if not tests and _are_same_sort(discourse, played, priced):
            deed = t.with_adjuncts(deed, *(t.adjunct("followed by", a=time) for time in times))
            next_one = t.qualify(replace(played, determiner="the"), t.adjunct("next one"))
            return replace(price, subject=t.modify(next_one, t.Relative(referent, (deed,))), verb="costs")
    return None


def _are_same_sort(discourse: Discourse, one: t.NounPhrase, other: t.NounPhrase) -> bool:
    if any(map(discourse.vocabulary.stands_for_noun, one.qualifiers)):
        other = replace(other, noun=one.noun)
    return one == replace(other, determiner=one.determiner)


def _plan_fixed_choice(discourse: Discourse, test: Expr, names: Sequence[object]) -> t.Adjunct | None:
    """ "choosing bay as the region"."""
    match discourse.operands(test, "equal"):
        case (Variable(local=local), Constant() as word) if local in names and local.type.base is Base.WORD:
            return t.adjunct(
                "choosing", a=expressions.plan_phrase(discourse, word), b=discourse.mention(local)
            )
    return None


def _plan_waived(discourse: Discourse, line: s.DoAction) -> t.Adjunct:
    """ "Its cost" is only what is printed as that."""
    head = discourse.game.routines[line.action].head
    paid = [cost for step in head if isinstance(step, s.Pay) for cost in step.costs]
    price, _ = expressions.attribute(discourse, paid[0][0]) if len(paid) == 1 else (None, None)
    if price and price.id in bounds.COSTS and paid[0][1].counter in line.unpaid:
        return t.adjunct("for free")
    each = [t.NounPhrase(t.Name(discourse.nouns.counters[name])) for name in line.unpaid]
    counters = [replace(counter, number="plural") for counter in each]
    return t.adjunct("without paying", a=t.coordinate(counters, "or"), b=t.coordinate(each, "or"))
