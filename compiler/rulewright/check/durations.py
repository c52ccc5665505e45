"""Checks the statements that reach into the future: durations, delays, and extra or skipped turns.

    choose a unit in board
    this turn: increase attack of unit by 2

The lasting line runs long after the choice, so the statement keeps its own copy of `unit` and `player`.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from rulewright.check.blocks import check_block, checks_statement
from rulewright.check.errors import CheckError
from rulewright.check.expressions import typed
from rulewright.check.lasting.frames import open_frame, warn_of_hidden_names
from rulewright.check.periods import period_of, routine_named
from rulewright.check.pronouns import THAT_MANY
from rulewright.check.scope import Keeping, Replacing, Scope
from rulewright.check.usage import Usage
from rulewright.check.verbs import VERBS
from rulewright.diagnostics import Span
from rulewright.model.building import variable
from rulewright.model.expressions import Local
from rulewright.model.game import ROOT_PHASE
from rulewright.model.rules import Routine, Trigger
from rulewright.model.statements import (
    AsUsual,
    Call,
    DoAction,
    Later,
    Lease,
    Let,
    Moment,
    Pay,
    Reschedule,
    Statement,
    Temporarily,
)
from rulewright.model.types import TRUTH
from rulewright.parse import Sentence, Term

_DURATIONS = ("lasting_through", "until_next", "until_event", "next_time")


@dataclass
class Limits:
    """The lines that say how long, from the outermost in."""

    span: Span
    terms: list[Term] = field(default_factory=list)

    @property
    def once(self) -> bool:
        return any(term.form == "next_time" for term in self.terms)


def _open_lease(outer: Scope, at: Span, code: list[Sentence]) -> tuple[Scope, Keeping]:
    """A scope in which each name that the code mentions is a copy of what it means now."""
    scope, names, mentions = outer.inner(), outer.names, Usage(code).mentions
    scope.bound, scope.in_loop, scope.replacing, scope.loops = {}, False, None, 0
    wanted = {"player", *mentions, *(["this"] if mentions["other"] or mentions["another"] else [])}
    kept = []
    for name in sorted(wanted & outer.bound.keys(), key=lambda name: (name != "player", name)):
        meaning = outer.bound[name]
        if meaning is None:
            scope.bound[name] = None
            continue
        copy = scope.bind(name, meaning.type)
        kept.append(Let(at, copy, outer.local(name, at)))
        if meaning in names.pronouns or name == THAT_MANY:
            names.pronouns.add(copy)
        if isinstance(meaning, Local) and meaning in names.introductions:
            names.introductions[copy] = names.introductions[meaning]
    scope.keeping = Keeping(Lease(at, scope.actor()), kept)
    return scope, scope.keeping


@checks_statement(*_DURATIONS)
def _check_temporarily(scope: Scope, sentence: Sentence) -> list[Statement]:
    return _within_limits(scope, sentence, [])


def _within_limits(scope: Scope, sentence: Sentence, outer: list[Term]) -> list[Statement]:
    """One statement for the lasting lines of the block, and one for each further duration in it."""
    term = sentence.term
    limits = Limits(term.span, [*outer, term])
    nested = [each for each in sentence.block or () if each.term.form in _DURATIONS]
    lines = [each for each in sentence.block or () if each not in nested]
    statements: list[Statement] = [_lasting_lines(scope, limits, lines)] if lines else []
    for each in nested:
        statements += _within_limits(scope, each, limits.terms)
    return statements


def _lasting_lines(outer: Scope, limits: Limits, lines: list[Sentence]) -> Temporarily:
    scope, keeping = _open_lease(outer, limits.span, [*lines, *map(Sentence, limits.terms)])
    clauses, waivers = scope.names.lasting.add_timed(scope, lines, ends_lease=limits.once)
    endings = [ending for term in limits.terms if (ending := _check_ending(scope, term))]
    kept = tuple(keeping.kept)
    return Temporarily(limits.span, keeping.lease, kept, tuple(endings), clauses, waivers, limits.once)


def _check_ending(scope: Scope, term: Term) -> Moment | Trigger | None:
    if term.form in ("lasting_through", "next_time"):
        moment = _check_moment(scope, "end", term[0]) if term.parts[0] else None
        return None if moment is None or moment.routine == ROOT_PHASE else moment
    if term.form == "until_event":
        return _ending_trigger(scope, replace(term, form="when"))
    name, actor, condition = term[0][0], term.parts[1], term.parts[2]
    is_phase = name.text in scope.names.phases
    if is_phase and actor is None and condition is None:
        return _check_moment(scope, "start", term[0])
    routine = Term("routine", name.span, (name, None))
    return _ending_trigger(
        scope, Term("before" if is_phase else "after", term.span, (routine, actor, condition))
    )


def _ending_trigger(scope: Scope, term: Term) -> Trigger:
    clauses, _ = scope.names.lasting.add_timed(scope, [Sentence(term, [])], ends_lease=True)
    if not clauses or not isinstance(clauses[0], Trigger) or clauses[0].timing == "instead":
        hint = "Leave out `would`." if clauses else ""
        raise CheckError("syntax", "This can't end a duration.", term.span, hint) if clauses else CheckError
    return clauses[0]


def _check_moment(scope: Scope, edge: Literal["start", "end"], period: Term) -> Moment:
    return Moment(period.span, edge, period_of(scope, period), period.form == "next_run")


@checks_statement("at_start", "at_end")
def _check_later(outer: Scope, sentence: Sentence) -> list[Statement]:
    term, period = sentence.term, sentence.term[0]
    edge: Literal["start", "end"] = "start" if term.form == "at_start" else "end"
    if period.form == "name" or (edge, period.form) == ("start", "this_run"):
        name = period.text or period[0].text
        every, once = ("before", "start of your next") if edge == "start" else ("after", "end of this")
        hint = f"Write `{every} {name}:` for every time, or `at the {once} {name}:` for once."
        raise CheckError("syntax", f"It isn't clear which `{name}` is meant.", term.span, hint)
    moment = _check_moment(outer, edge, period)
    scope, keeping = _open_lease(outer, term.span, sentence.block or [])
    body = check_block(scope, sentence.block, is_effect=True)
    return [Later(term.span, keeping.lease, tuple(keeping.kept), moment, body)]


@checks_statement("extra", "skip")
def _check_reschedule(scope: Scope, sentence: Sentence) -> list[Statement]:
    term = sentence.term
    name = term[0] if term.form == "extra" else term[0][0]
    phases = [phase for phase in scope.names.phases if phase != ROOT_PHASE]
    if name.text not in phases:
        hint = (
            "For one more action, write `take an action`, or `do` and its id."
            if name.text == "action"
            else ""
        )
        raise scope.names.unknown("phase", name.span, phases, hint)
    verb: Literal["extra", "skip"] = "extra" if term.form == "extra" else "skip"
    return [Reschedule(term.span, verb, routine_named(scope, name), scope.player(term.span))]


@checks_statement("do_action")
def _check_do_action(outer: Scope, sentence: Sentence) -> list[Statement]:
    term, names = sentence.term, outer.names
    action = names.lasting.targets.routines[routine_named(outer, term[0])]
    then, otherwise = check_block(outer, sentence.then), check_block(outer, sentence.otherwise)
    scope, keeping = _open_lease(outer, term.span, [Sentence(term), *(sentence.block or ())])
    clauses, waivers = names.lasting.add_timed(scope, sentence.block or [], ends_lease=False)
    condition = None
    if written := term.parts[2]:
        frame = open_frame(scope, action, [], None)
        frame.scope.bound["player"] = keeping.lease.player
        warn_of_hidden_names(scope, action, [Sentence(written)], term.span)
        condition = typed(frame.scope, written, TRUTH)
    line = DoAction(
        term.span,
        player=outer.player(term.span),
        action=action.id,
        optional=sentence.optional,
        lease=keeping.lease,
        kept=tuple(keeping.kept),
        condition=condition,
        unpaid=_unpaid_counters(outer, action, term.parts[1]),
        clauses=clauses,
        waivers=waivers,
        then=then,
        otherwise=otherwise,
    )
    return [line]


def _unpaid_counters(scope: Scope, action: Routine, term: Term | None) -> tuple[str, ...]:
    if term is None:
        return ()
    paid = [counter.counter for step in action.head if isinstance(step, Pay) for _, counter in step.costs]
    named = term.parts[0]
    counter = scope.names.counter(named.text) if named else None
    if not paid or (named and (counter is None or counter.id not in paid)):
        hint = f"It pays {', '.join(f'`{name}`' for name in dict.fromkeys(paid))}." if paid else ""
        hint = hint or "To change the rest of it, put lasting lines under it after a `:`."
        raise CheckError("no-target", f"`{action.id}` opens with no such `pay`.", term.span, hint)
    return (counter.id,) if counter else tuple(dict.fromkeys(paid))


@checks_statement("as_usual")
def _check_as_usual(scope: Scope, sentence: Sentence) -> list[Statement]:
    at, term = sentence.term.span, sentence.term[0]
    if scope.replacing and (usual := _usual_run(scope, scope.replacing, term, at)) is not None:
        return usual
    hint = "It goes in an `instead of`, after the very thing that is replaced. Leave it out here."
    raise CheckError("misplaced-line", "Nothing is being replaced that could happen as usual.", at, hint)


def _usual_run(scope: Scope, replacing: Replacing, term: Term, at: Span) -> list[Statement] | None:
    target = replacing.target
    if not target.id:  # what replaces an event is always as usual
        return list(check_block(scope, [Sentence(term)])) if term.form in VERBS else None
    # It is still done by whoever was doing it, unless an `as` says otherwise.
    player = variable(at, target.player) if scope.actor() is replacing.owner else scope.player(at)
    if term.form == "do" and term[0].text == target.id and not any(term.parts[1:]):
        return [AsUsual(at, target.id, player, tuple(variable(at, each) for each in target.names))]
    if term.form == "phrase" and term.text == target.id:
        call = VERBS["phrase"](scope, term)
        if isinstance(call, Call) and call.several is None:
            return [AsUsual(at, call.routine, player, call.arguments)]
    return None
