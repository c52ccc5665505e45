"""Checks the lasting lines that have a block: triggers, and what `to` adds to an action.

after buy by opponent: gain 1 coin
when this would leave play: move this to hand
to play if card is an event: pay 1 coin
"""

from dataclasses import replace
from typing import cast

from rulewright.check.authors import Author
from rulewright.check.blocks import check_block, check_head, offered_body
from rulewright.check.errors import CheckError
from rulewright.check.lasting import events
from rulewright.check.lasting.clauses import setting_of
from rulewright.check.lasting.frames import Frame, add_limits, close_frame, open_frame, warn_of_hidden_names
from rulewright.check.lasting.holders import bind_holders
from rulewright.check.lasting.reach import Targets, involves_player
from rulewright.check.periods import routine_named
from rulewright.check.scope import Replacing, Scope
from rulewright.model.expressions import Expr
from rulewright.model.happenings import CounterChange
from rulewright.model.rules import Event, Requirement, Routine, Timing, Trigger
from rulewright.model.statements import Head, Pay
from rulewright.model.types import Base
from rulewright.model.walk import locals_read
from rulewright.parse import Sentence, Term


def check_trigger(
    scope: Scope, targets: Targets, author: Author, sentence: Sentence
) -> tuple[Trigger, Frame]:
    term, written = sentence.term, sentence.term.parts[-1]
    frame, event, timing = _open_trigger(scope, targets, sentence)
    anyone = frame.names_a_player or frame.target.id in targets.for_the_table or _is_nobodys(scope, event)
    condition = _bind_and_limit(frame, author, term, written, anyone=anyone)
    if timing == "instead" and isinstance(frame.target, Routine):
        effect_of = event.piece if event and event.happening == "effect" else None
        frame.scope.replacing = Replacing(frame.target, frame.scope.actor(), effect_of)
    body = check_block(frame.scope, sentence.block, is_effect=True)
    if event and event.happening is None:
        is_for_each = frame.owner is None and involves_player(event.player, (condition, body), targets)
        event = replace(event, for_the_table=not is_for_each)
    setting = setting_of(term.span, author, frame, targets, condition, body)
    return Trigger(**setting, timing=timing, body=body, event=event), frame


def _open_trigger(scope: Scope, targets: Targets, sentence: Sentence) -> tuple[Frame, Event | None, Timing]:
    term = sentence.term
    if term.form == "as_soon_as":
        return *events.open_condition_frame(scope, term.span), "after"
    if term.form == "when":
        return *events.open_event_frame(scope, term[0]), "instead" if term[0].parts[1] else "after"
    routine, timing = term[0], cast(Timing, term.form)
    name, field = routine[0].text, scope.nouns.fields.get(routine[0].text)
    if routine.parts[1] or (name not in scope.names.routines and field and field.type.base is Base.EFFECT):
        return *events.open_effect_frame(scope, routine, term.parts[1]), timing
    return _open_routine(scope, targets, sentence), None, timing


def _open_routine(scope: Scope, targets: Targets, sentence: Sentence) -> Frame:
    term = sentence.term
    target = targets.routines[routine_named(scope, term[0][0])]
    warn_of_hidden_names(scope, target, [sentence], term.span)
    return open_frame(scope, target, [], term.parts[1])


def _is_nobodys(scope: Scope, event: Event | None) -> bool:
    """Whether the event is no player's own, so that everyone's cards react to it."""
    if event and isinstance(event.happening, CounterChange):
        return scope.nouns.counters[event.happening.counter].per is None
    return event is not None and event.happening is None


def _bind_and_limit(
    frame: Frame, author: Author, term: Term, written: Term | None, *, anyone: bool
) -> Expr | None:
    """The line's condition. The block is checked even if that has a mistake."""
    bind_holders(frame, author, term.span, written, anyone=anyone)
    with frame.scope.reporting():
        add_limits(frame, written)
        return close_frame(frame, written)
    return None


def check_requirement(
    scope: Scope, targets: Targets, author: Author, sentence: Sentence
) -> tuple[Requirement, Frame]:
    term = sentence.term
    frame = _open_routine(scope, targets, sentence)
    action = frame.target
    if not isinstance(action, Routine) or action.role != "action" or term[0].parts[1]:
        hint = "For a phase or a procedure, write `before` or `instead of`."
        raise CheckError("no-target", "Only an action can be given a cost or a choice.", term[0].span, hint)
    condition = _bind_and_limit(frame, author, term, term.parts[2], anyone=frame.names_a_player)
    inner = frame.scope.inner()
    inner.bound["player"] = action.player
    head, rest = check_head(inner, sentence.block or [])
    costs, head = _split_costs(action, head)
    body = offered_body(inner, rest)
    setting = setting_of(term.span, author, frame, targets, condition, (costs, head, body))
    return Requirement(**setting, costs=costs, head=head, body=body), frame


def _split_costs(action: Routine, head: Head) -> tuple[tuple[Pay, ...], Head]:
    """The costs are paid with the action's own, so they can only lean on what that has chosen."""
    costs = tuple(step for step in head if isinstance(step, Pay))
    for index, pay in enumerate(costs):
        if head[index] is not pay:
            hint = "Put it at the top of the block. To take what there is after a choice, use `lose`."
            raise CheckError("misplaced-line", "This cost comes too late to be paid.", pay.span, hint)
        for _, counter in pay.costs:
            if not locals_read(counter) <= {action.player, *action.names}:
                hint = "Write `require` for it, and then `subtract`."
                message = "Only a counter of the player, or of a piece that the action names, can pay here."
                raise CheckError("wrong-type", message, counter.span, hint)
    return costs, head[len(costs) :]
