"""What has happened, and what is under way.

count of event played this turn >= 2  ->  you played at least 2 events this turn
"""

from dataclasses import replace
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model.happenings import PLAY, CounterChange, Deed, Movement
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.wording import tree as t
from rulewright.wording.planner import events, expressions, parameters, periods, places
from rulewright.wording.planner.discourse import Discourse


def plan_happened(discourse: Discourse, past: e.Past, thing: t.Phrase | None) -> t.Clause:
    """That it happened to `thing`, which is some pieces or an amount: "you played an event this turn"."""
    doer = _plan_doer(discourse, past)
    match happening := past.happening:
        case Deed() if is_fight(discourse, past) and thing:
            clause = t.Clause(
                _of_doer(discourse, thing, doer), t.Deed(discourse.game.routines[happening.routine])
            )
        case Deed():
            routine = discourse.game.routines[happening.routine]
            clause = parameters.plan_deed_to(discourse, routine, doer, thing)
        case Movement():
            assert thing
            clause = events.plan_movement(discourse, happening, doer, thing, side=_side_of(discourse, past))
        case CounterChange():
            assert thing and past.counter
            holder = (
                expressions.plan_phrase(discourse, past.counter.subject) if past.counter.subject else None
            )
            clause = events.plan_counter_change(discourse, happening, holder, thing)
            if isinstance(thing, t.NounPhrase):
                clause = events.in_own_words(discourse, happening, clause, replace(thing, noun=t.Unit()))
        case _:
            assert_never(happening)
    return t.with_adjuncts(
        replace(clause, is_past=True), t.adjunct("followed by", a=_plan_period(discourse, past))
    )


def describe_by_past(discourse: Discourse, past: e.Past, noun: t.NounPhrase) -> t.NounPhrase:
    """ "event that you played this turn", "time that you attacked this turn"."""
    if counts_times(past):
        return t.modify(noun, t.adjunct("time when", a=plan_happened(discourse, past, None)))
    is_own = is_fight(discourse, past) or events.names_no_player(discourse, past.happening)
    if side := _side_of(discourse, past):
        noun = places.with_side(noun, side)
    elif is_own and (doer := _plan_doer(discourse, past)) != t.ANYONE:
        noun = places.owned_by(discourse, noun, doer)
    itself = t.Mention(past, t.NounPhrase(noun.noun, "that"))
    return t.modify(noun, t.Relative(past, (plan_happened(discourse, past, itself),)))


def plan_past(discourse: Discourse, past: e.Past) -> t.Phrase:
    """As a list, or as a total."""
    return replace(
        describe_by_past(discourse, past, replace(noun_of(discourse, past), number="plural")),
        determiner="the",
    )


def noun_of(discourse: Discourse, past: e.Past) -> t.NounPhrase:
    if past.counter:
        return expressions.counter_noun(discourse, past.counter)
    if counts_times(past):
        return t.NounPhrase(t.Term("time"))
    return t.NounPhrase(discourse.vocabulary.noun_of_type(past.type.item or past.type))


def counts_times(past: e.Past) -> bool:
    return past.type.item is not None and past.type.item.base is Base.PLAYER


def plan_whose_run(discourse: Discourse, running: e.Running) -> t.Phrase:
    """ "the player whose turn it is"."""
    return t.construct("player of", a=periods.period_noun(discourse, running.routine))


def plan_running(discourse: Discourse, running: e.Running, player: e.Expr | None, holds: bool) -> t.Claim:
    """ "it is your turn". Without a player, it is under way for anyone."""
    noun, routine = periods.period_noun(discourse, running.routine), discourse.game.routines[running.routine]
    if routine.role != "phase" and routine is not discourse.routine:
        doer = expressions.plan_phrase(discourse, player) if player else t.ANYONE
        with discourse.scope():
            deed, _ = parameters.plan_deed(discourse, routine, doer, [])
        return t.construct("it happens as" if holds else "it does not happen as", a=deed)
    if player is None:
        return t.fact(replace(noun, determiner="a"), "is under way", holds=holds)
    return t.construct("it is" if holds else "it is not", a=expressions.owned(discourse, noun, player))


def is_about_a_run(test: e.Expr) -> bool:
    return any(isinstance(node, e.Running) for node in walk(test))


def is_fight(discourse: Discourse, past: e.Past) -> bool:
    """Whether its pieces are those that did the deed, and not those that it was done to."""
    routine = discourse.game.routines[past.happening.routine] if isinstance(past.happening, Deed) else None
    fighters = routine and discourse.vocabulary.fighters_of(routine)
    return bool(routine and fighters and routine.subject is fighters[0])


def _of_doer(discourse: Discourse, pieces: t.Phrase, doer: t.Phrase) -> t.Phrase:
    if isinstance(pieces, t.NounPhrase) and pieces.determiner == "the" and doer != t.ANYONE:
        return replace(pieces, owner=doer)
    return parameters.among_theirs(discourse, pieces, doer)


def _side_of(discourse: Discourse, past: e.Past) -> t.Side | None:
    if (
        not isinstance(past.happening, Movement)
        or not discourse.is_you(past.player)
        or past.whose == "anyone"
    ):
        return None
    return places.side_that_fell(discourse, past.happening, is_yours=past.whose == "own")


def _plan_doer(discourse: Discourse, past: e.Past) -> t.Phrase:
    if past.whose == "anyone":
        return t.ANYONE
    player = expressions.plan_phrase(discourse, past.player)
    if past.whose == "own":
        return player
    return t.Mention(
        past.whose, t.NounPhrase(t.Term("opponent"), number="plural", owner=player), is_person=True
    )


def _plan_stay(discourse: Discourse, stay: e.Stay) -> t.Phrase:
    place: t.Phrase = t.construct("in play for anyone")
    if stay.place == "hand":
        place = t.construct("in hand")
    elif stay.place != PLAY:
        zone = discourse.nouns.zones[stay.place]
        place = t.Place(
            "in", replace(expressions.as_named(zone), determiner="a" if zone.per_player else "the")
        )
    return t.construct("while it was", a=expressions.plan_phrase(discourse, stay.piece), place=place)


def _plan_period(discourse: Discourse, past: e.Past) -> t.Phrase:
    if past.stay:
        return _plan_stay(discourse, past.stay)
    if not past.is_last:
        return periods.during_this(discourse, past.period)
    if (
        past.whose != "own"
        and not past.counter
        and not periods.is_for_the_table(discourse.game.routines[past.period])
    ):
        return t.construct(
            "during their own", a=periods.other_run(discourse, past.period, "previous one", None)
        )
    player = expressions.plan_phrase(discourse, past.player)
    if isinstance(player, t.Mention):  # it is the subject too
        player = replace(player, is_familiar=not past.counter or past.counter.subject is past.player)
    return t.construct("during", a=periods.other_run(discourse, past.period, "previous one", player))
