"""Runs of a phase, an action or a procedure as times: "this turn", "the end of your next turn"."""

from dataclasses import replace

from rulewright.model.game import ROOT_PHASE
from rulewright.model.rules import Routine
from rulewright.wording import tree as t
from rulewright.wording.planner.discourse import Discourse


def period_noun(discourse: Discourse, name: str) -> t.NounPhrase:
    """ "turn" for a phase that is one of many alike, but "Upkeep phase" for one with a name of its own."""
    routine = discourse.game.routines[name]
    if name == ROOT_PHASE:
        return t.NounPhrase(t.Term("game"))
    if discourse.vocabulary.is_common(routine):
        return t.NounPhrase(t.Name(routine))
    key = "called" if discourse.vocabulary.is_one_word(routine) else "called in quotes"
    return t.NounPhrase(t.Term(routine.role), qualifiers=(t.adjunct(key, a=t.Title(routine)),))


def this_run(discourse: Discourse, name: str) -> t.NounPhrase:
    return replace(period_noun(discourse, name), determiner="this")


def other_run(discourse: Discourse, name: str, which: str, player: t.Phrase | None) -> t.NounPhrase:
    """`which` is `next one` or `previous one`. It is the player's own, unless it is for the whole table."""
    noun = t.qualify(period_noun(discourse, name), t.adjunct(which))
    if player is None or is_for_the_table(discourse.game.routines[name]):
        return replace(noun, determiner="the")
    return replace(noun, owner=player)


def is_for_the_table(routine: Routine) -> bool:
    return routine.for_the_table or routine.id == ROOT_PHASE


def during_this(discourse: Discourse, name: str) -> t.Construction:
    """ "this turn", as a time."""
    is_common = name == ROOT_PHASE or discourse.vocabulary.is_common(discourse.game.routines[name])
    return t.construct("during this" if is_common else "during", a=this_run(discourse, name))
