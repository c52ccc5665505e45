"""Heads, and what completing one sets off.

    pay 2 coins         let paid = 2; pay paid coins
    draw 1 card         call "coins has changed" with -paid; draw 1 card

An action's head also takes in what other rules demand of it: `forbid`, `to` and `do … without paying`.
"""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial, reduce
from typing import assert_never

from rulewright.desugar import choices, core, events, pieces
from rulewright.desugar.building import (
    Lines,
    apply,
    at_least_zero,
    compare,
    each_of,
    length,
    list_with,
    number,
    query,
    substitute,
)
from rulewright.desugar.context import Context
from rulewright.desugar.expressions import desugar_expressions, with_fresh_locals
from rulewright.desugar.ledgers import Ledger
from rulewright.model import statements as said
from rulewright.model.building import all_of, variable
from rulewright.model.expressions import Conditional, CounterRef, Expr, Local, Selection
from rulewright.model.types import NUMBER, list_of
from rulewright.model.walk import locals_read, shape_of


def desugar_head(
    context: Context, head: core.Head, body: said.Block, player: Expr
) -> tuple[core.Head, core.Block]:
    """The head that governs `body`, and what happens between the two."""
    steps: list[core.Step] = []
    paid: dict[Hashable, tuple[CounterRef, list[Expr]]] = {}
    between: list[core.Statement] = []
    for step in head:
        if isinstance(step, core.Pay):
            step = replace(step, costs=tuple(_note_cost(context, steps, paid, *cost) for cost in step.costs))
        elif isinstance(step, core.Choose):
            between += pieces.leave_the_rest(context, variable(step.span, step.selection.local))
        steps += _by_position(step) if isinstance(step, core.Choose) and step.is_blind else [step]
    for counter, amounts in paid.values():
        lines, total = Lines(counter.span), reduce(partial(apply, "add"), amounts)
        event = events.announce_change(
            events.has_changed(counter.counter), player, counter, apply("negate", total)
        )
        lines.when(compare(total, "greater", 0), [event])
        between += lines
    if payments := [step for step in head if isinstance(step, core.Pay)]:
        between += events.test_conditions(context, payments[0].span)
    return (*steps, *opening_cost(body)), tuple(between)


def _by_position(choice: core.Choose) -> list[core.Step]:
    """To choose a piece without looking is to choose a number."""
    at, pieces = choice.span, Local("pieces", list_of(choice.selection.local.type))
    positions, position = each_of(apply("range", number(at, 1), length(variable(at, pieces))), "position")
    return [
        core.Let(at, pieces, query("each", with_fresh_locals(choice.selection))),
        core.Choose(at, positions),
        core.Let(at, choice.selection.local, apply("item", position, variable(at, pieces))),
    ]


def _note_cost(
    context: Context,
    steps: list[core.Step],
    paid: dict[Hashable, tuple[CounterRef, list[Expr]]],
    amount: Expr,
    counter: CounterRef,
) -> tuple[Expr, CounterRef]:
    """A cost whose event is awaited is given a name, as it can't be worked out again once it is paid."""
    if not events.is_change_awaited(context, counter.counter):
        return amount, counter
    lines = Lines(amount.span)
    amount, pinned = lines.once("paid", at_least_zero(amount)), events.pin_counter(lines, counter)
    steps += [line for line in lines if isinstance(line, core.Let)]
    paid.setdefault(shape_of(counter), (pinned, []))[1].append(amount)
    return amount, pinned


def opening_cost(body: said.Block) -> core.Head:
    """A choice of several that opens a body is the last condition of its head."""
    first = body[0] if body else None
    if isinstance(first, said.ChooseSeveral) and first.in_head and (enough := choices.has_enough(first)):
        return (core.Test(first.span, enough, choices.TOO_FEW),)
    return ()


def can_complete(head: Iterable[core.Step]) -> Expr | None:
    """For a head that pays nothing. None if it always can be."""
    rest: Expr | None = None
    for step in reversed(tuple(head)):
        match step:
            case core.Choose():
                rest = query(
                    "any", replace(step.selection, where=all_of([step.selection.where, rest]), order=None)
                )
            case core.Let():
                rest = rest and query(
                    "any", Selection(step.span, step.local, list_with(step.value), where=rest)
                )
            case core.Require() | core.Test():
                rest = all_of([step.condition, rest])
            case core.Pay() | core.Forbid():
                raise AssertionError("only an action's own head has these")
            case _:
                assert_never(step)
    return rest


def with_restrictions(head: core.Head, restrictions: list[core.Modifier]) -> core.Head:
    """Each restriction goes right after the last step that it needs, so that hopeless options end early."""
    bound_by = {
        step.local if isinstance(step, core.Let) else step.selection.local: index + 1
        for index, step in enumerate(head)
        if isinstance(step, core.Let | core.Choose)
    }
    slots: list[list[core.Step]] = [[]]
    for step in head:
        slots.append([step])
    for restriction in restrictions:
        slot = max((bound_by.get(local, 0) for local in locals_read(restriction)), default=0)
        slots[slot].append(core.Forbid(restriction.span, restriction))
    return tuple(step for slot in slots for step in slot)


# `do` an action


def demand_ledger(context: Context, line: said.DoAction) -> Ledger:
    """It has an entry from when the action is offered until it begins."""
    leases = [each.lease for each in context.survey.demands[line.action]]
    return Ledger(f"{line.action} is demanded {leases.index(line.lease) + 1}")


def with_demands(context: Context, action: str, head: said.Head) -> core.Head:
    """The head as each `do … where … without paying` has it, while that is what offers the action."""
    steps: list[core.Step] = list(head)
    for line in context.survey.demands.get(action, ()):
        ledger = demand_ledger(context, line)
        steps = [
            _waive_costs(step, line.unpaid, ledger) if isinstance(step, core.Pay) else step for step in steps
        ]
        if line.condition:
            selection, entry = ledger.select(line.span)
            kept = context.books.kept_values(line.lease, ledger, entry)
            condition = substitute(desugar_expressions(context.game, line.condition), kept)
            steps.append(
                core.Require(line.span, replace(query("all", selection, condition), span=line.condition.span))
            )
    return tuple(steps)


def _waive_costs(pay: core.Pay, counters: tuple[str, ...], ledger: Ledger) -> core.Pay:
    at = pay.span
    costs = [
        (
            Conditional(at, NUMBER, ledger.has_any(at), number(at, 0), amount)
            if ref.counter in counters
            else amount,
            ref,
        )
        for amount, ref in pay.costs
    ]
    return replace(pay, costs=tuple(costs))
