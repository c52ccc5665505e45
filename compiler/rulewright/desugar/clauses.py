"""Lasting lines as the core has them. What limits how often a trigger fires becomes a ledger.

the first time each turn:       after play if not ("bard has fired" holds this):
  after play: draw 1 card           record this in "bard has fired"; draw 1 card
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rulewright.desugar import core, durations, events, heads
from rulewright.desugar.building import apply, at_least_zero, holds, number, query, substitute
from rulewright.desugar.context import Author, Context
from rulewright.desugar.expressions import desugar_expressions
from rulewright.desugar.pieces import refills_before
from rulewright.desugar.settings import Setting, Target, setting_of
from rulewright.desugar.statements import desugar_block, desugar_governed
from rulewright.model import rules as said
from rulewright.model.building import all_of, variable
from rulewright.model.expressions import Conditional, Expr, Local
from rulewright.model.types import NUMBER


def desugar_modifier(context: Context, original: said.Modifier, target: Target) -> core.Modifier:
    line = desugar_expressions(context.game, original)
    setting = setting_of(context, line, target)
    return core.Modifier(
        **_common_parts(context, line, target, setting),
        change=line.change,
        amount=substitute(line.amount, setting.kept),
        rounds_up=line.rounds_up,
        recency=setting.entry,
    )


def in_running_order(triggers: Iterable[said.Trigger]) -> list[said.Trigger]:
    """A replacement with a duration goes before the others."""
    return sorted(triggers, key=lambda line: not (line.timing == "instead" and line.lease))


def desugar_trigger(
    context: Context, original: said.Trigger, target: Target
) -> tuple[core.Trigger, Expr | None]:
    """Also gives whether the line is free, if it is a replacement whose block may come round to it again."""
    line = desugar_expressions(context.game, original)
    at, setting = line.span, setting_of(context, line, target)
    body = desugar_block(_context_of(context, line), line.body)
    trigger = _as_trigger(context, line, target, setting, body, line.timing, ends_lease=line.ends_lease)
    trigger = limit_to_first_time(context, line, trigger, target.player)
    if line.timing != "instead" or not (line.event or line.target in context.survey.run_as_usual):
        return trigger, None
    copy = _copy_of(line, trigger)
    busy = context.books.new_ledger(f"{line.rule} is replacing")
    trigger = replace(trigger, body=(busy.record(at, copy), *trigger.body), closing=(busy.strike_latest(at),))
    return trigger, apply("not", busy.holds(at, copy))


def limit_to_first_time(
    context: Context, line: said.Trigger, trigger: core.Trigger, player: Local
) -> core.Trigger:
    if not line.once_each:
        return trigger
    at, fired = line.span, context.books.new_ledger(f"{line.rule} has fired")
    context.books.agendas[line.once_each].first_times.append(fired)
    who = _copy_of(line, trigger) or [variable(at, line.owner or player)]
    body = [fired.record(at, who, singled_out=who), *trigger.body]
    if line.may_wait:
        offer = body.pop()
        assert isinstance(offer, core.Offer)
        giving_back = fired.strike_each(at, lambda entry: fired.matches(entry, who))
        body.append(replace(offer, otherwise=(giving_back, *offer.otherwise)))
    trigger = replace(trigger, body=tuple(body))
    return only_if(trigger, apply("not", fired.holds(at, who)))


def _copy_of(line: said.Trigger, trigger: core.Trigger) -> list[Expr]:
    """The card that bears the line, or the entry of its duration. A rule has neither."""
    if line.bearer:
        return [variable(line.span, line.bearer.this)]
    return [variable(line.span, trigger.scope[-1].local)] if line.lease else []


def only_if(trigger: core.Trigger, test: Expr | None) -> core.Trigger:
    return replace(trigger, condition=all_of([trigger.condition, test]))


def desugar_listener(context: Context, line: said.Trigger) -> core.Trigger:
    """It reads the locals of its event."""
    assert line.event is not None
    return only_if(*desugar_trigger(context, line, _stand_in(line, line.event.player)))


def desugar_refill(
    context: Context, original: said.Refill, is_needed: Expr | None, body: core.Block
) -> core.Trigger:
    line, target = desugar_expressions(context.game, original), _stand_in(original, original.player)
    trigger = _as_trigger(context, line, target, setting_of(context, line, target), body, "before")
    return replace(trigger, guard=all_of([trigger.guard, is_needed]), target=f"a look at {line.target}")


def desugar_requirement(
    context: Context, original: said.Requirement, action: said.Routine
) -> tuple[core.Head, core.Trigger]:
    """What it adds to the action's head, and the trigger that carries out the rest."""
    line = desugar_expressions(context.game, original)
    at, setting, player = line.span, setting_of(context, line, action), variable(line.span, action.player)
    inside = _context_of(context, line)
    head, body = desugar_governed(inside, line.head, line.body, player)
    if head:
        body = (*refills_before(inside, *line.head), core.Attempt(at, player, head, body, ()))
    trigger = _as_trigger(context, line, action, setting, body, "before")
    steps: list[core.Step] = []
    for pay in substitute(line.costs, setting.kept):
        costs = tuple((_total_amount(trigger, amount), ref) for amount, ref in pay.costs)
        steps.append(core.AddedPay(pay.span, costs, line.rule, line.section))
    if can_complete := substitute(heads.can_complete(head), setting.kept):
        is_stuck = applies_anywhere(trigger, apply("not", can_complete))
        steps.append(core.Test(at, apply("not", is_stuck), "What another rule adds to it can't be done."))
    return tuple(steps), trigger


def applies_anywhere(clause: core.Clause, test: Expr | None) -> Expr:
    """Whether a clause applies, for some holder for which `test` holds too."""
    found = all_of([_condition_of(clause), test])
    for selection in reversed(clause.scope):
        found = query("any", replace(selection, where=all_of([selection.where, found])))
    return holds(clause.span, [clause.guard, found])


def _total_amount(clause: core.Clause, amount: Expr) -> Expr:
    """The sum of an amount, for each time that a clause applies."""

    def only_when(test: Expr | None, value: Expr) -> Expr:
        return Conditional(value.span, NUMBER, test, value, number(value.span, 0)) if test else value

    total = only_when(_condition_of(clause), at_least_zero(amount))
    for selection in reversed(clause.scope):
        total = query("sum", selection, total)
    return only_when(clause.guard, total)


def _condition_of(clause: core.Clause) -> Expr | None:
    return all_of([clause.condition, *(apply("not", exemption.applies) for exemption in clause.unless)])


def _context_of(context: Context, line: said.Clause) -> Context:
    return context.written_in(Author(line.rule, line.section), line.needs)


def _stand_in(line: said.Clause, player: Local) -> said.Routine:
    """The target of a line that aims at no entry of the pack."""
    return said.Routine(id="", span=line.span, role="procedure", player=player)


def _as_trigger(
    context: Context,
    line: said.Clause,
    target: Target,
    setting: Setting,
    body: core.Block,
    timing: said.Timing,
    *,
    ends_lease: bool = False,
) -> core.Trigger:
    if line.lease and setting.entry:
        ending = []
        if ends_lease:
            strike = context.books.ledger_of(line.lease).strike(setting.entry)
            ending = [strike, *events.test_conditions(context, line.span)]
        body = (*durations.recall_kept(context, line.lease, setting.entry, body), *ending, *body)
    common = _common_parts(context, line, target, setting)
    return core.Trigger(**common, timing=timing, body=body, recalls=tuple(setting.recalls))


def _common_parts(context: Context, line: said.Clause, target: Target, setting: Setting) -> dict[str, Any]:
    exemptions = (
        core.Exemption(lifting.rule, applies_anywhere(_as_clause(context, lifting, target), None))
        for lifting in line.unless
    )
    return {
        "span": line.span,
        "rule": line.rule,
        "section": line.section,
        "target": line.target,
        "guard": all_of(setting.guards),
        "scope": tuple(setting.scope),
        "condition": all_of([*setting.tests, substitute(line.condition, setting.kept)]),
        "unless": tuple(exemptions),
    }


def _as_clause(context: Context, line: said.Clause, target: Target) -> core.Clause:
    return core.Clause(**_common_parts(context, line, target, setting_of(context, line, target)))
