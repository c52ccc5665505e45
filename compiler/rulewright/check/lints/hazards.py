"""Mistakes that only show in the whole game: circles, dead ends, and code that acts for nobody."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rulewright import limits
from rulewright.check.calls import place_of_run
from rulewright.check.decisions import always_completes
from rulewright.check.errors import CheckError
from rulewright.check.lints.ownerless import find_ownerless
from rulewright.check.lints.survey import Survey
from rulewright.check.names import Names, cycle_error, long_chain
from rulewright.diagnostics import Span
from rulewright.model.expressions import (
    Constant,
    Operation,
    Selection,
    ValueRef,
)
from rulewright.model.game import TURN_ORDER, Game, running_order
from rulewright.model.nouns import Entry
from rulewright.model.statements import (
    As,
    Block,
    Call,
    Choose,
    ChooseSeveral,
    DoPhase,
    EndGame,
    ForEach,
    LeaveLoop,
    Stop,
)
from rulewright.model.walk import walk

LOWEST_CHOICE, HIGHEST_CHOICE = -100, 1000
_MAY_CALL = (Call, DoPhase, As, ForEach)


def find_hazards(
    names: Names, game: Game, survey: Survey, for_the_table: frozenset[str]
) -> Iterator[CheckError]:
    refs = {
        name: [node for node in survey.nodes[value] if isinstance(node, ValueRef)]
        for name, value in game.values.items()
    }
    yield from list(_value_cycles(game, refs)) or _long_chains(game, refs)
    yield from _endless_calls(game)
    yield from _stuck_actions(names, game)
    yield from _number_choices(survey)
    yield from find_ownerless(game, for_the_table)


def _long_chains(game: Game, refs: dict[str, list[ValueRef]]) -> Iterator[CheckError]:
    """Values that would take too long to work out, or go too deep."""
    uses = {name: [ref.value for ref in found] for name, found in refs.items()}
    depth: dict[str, int] = {}
    work: dict[str, int] = {}
    for name in TopologicalSorter(uses).static_order():
        used = uses.get(name, ())
        depth[name] = 1 + max((depth[other] for other in used), default=-1)
        work[name] = 1 + sum(work[other] for other in used)
        if depth[name] > limits.CHAIN:
            yield long_chain(game.values[name].span)
            return
        if work[name] > limits.VALUE_USES:
            message = f"Working out `{name}` takes over {limits.VALUE_USES:,} uses of other values."
            yield CheckError("over-limit", message, game.values[name].span, "Write `2 * x` for `x + x`.")
            return


def _value_cycles(game: Game, refs: dict[str, list[ValueRef]]) -> Iterator[CheckError]:
    """Circles through modifiers. Those among bases alone are found when types are inferred."""
    uses = {name: {ref.value: ref.span for ref in found} for name, found in refs.items()}
    while True:
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            steps = list(pairwise(circle))
            # Blame a modifier, since the game was sound before it came.
            in_modifiers = (
                (user, node)
                for user, used in steps
                for node in walk(game.values[user].modifiers)
                if isinstance(node, ValueRef) and node.value == used
            )
            user, node = next(in_modifiers, (circle[0], None))
            first = circle.index(user)
            entries: list[Entry] = [game.values[name] for name in [*circle[first:-1], *circle[:first]]]
            span = uses[user].pop(circle[first + 1])
            yield cycle_error(entries, node.span if node else span)
        else:
            return


def _endless_calls(game: Game) -> Iterator[CheckError]:
    sure = {
        name: [callee for callee, _ in _sure_calls(game, routine.body)]
        for name, routine in game.routines.items()
        if not any(trigger.timing == "instead" for trigger in routine.triggers)
    }

    def always_reaches(block: Block, goal: str) -> Span | None:
        return next(
            (at for callee, at in _sure_calls(game, block) if goal in _reachable_from(callee, sure)), None
        )

    for name, routine in game.routines.items():
        for trigger in routine.triggers:
            is_sure = trigger.condition is None and not (trigger.once_each or trigger.ends_lease)
            if is_sure and (at := always_reaches(trigger.body, name)):
                message = f"This runs `{name}` again, which sets off this same trigger, without end."
                hint = "Give the trigger an `if` that ends the chain, or modify a value instead."
                yield CheckError("endless", message, at, hint, [("the trigger", trigger.span)])
        if not routine.triggers and (at := always_reaches(routine.body, name)):
            yield CheckError(
                "endless", f"This runs `{name}` again, without end.", at, "Put it under an `if`."
            )


def _reachable_from(start: str, calls: dict[str, list[str]]) -> set[str]:
    reached, pending = {start}, [start]
    while pending:
        for name in calls.get(pending.pop(), ()):
            if name not in reached:
                reached.add(name)
                pending.append(name)
    return reached


def _sure_calls(game: Game, block: Block) -> Iterator[tuple[str, Span]]:
    """The routines that a block runs whatever happens, and where."""
    last = max((index for index, line in enumerate(block) if isinstance(line, _MAY_CALL)), default=-1)
    for statement in block[: last + 1]:
        if isinstance(statement, Call) and statement.several is None:
            yield statement.routine, statement.span
        elif isinstance(statement, DoPhase):
            yield from _sure_phases(game, statement)
        elif isinstance(statement, As) or (
            isinstance(statement, ForEach) and _is_everyone(statement.selection)
        ):
            yield from _sure_calls(game, statement.body)
        if any(isinstance(node, Stop | EndGame | LeaveLoop) for node in walk(statement)):
            return


def _sure_phases(game: Game, line: DoPhase) -> Iterator[tuple[str, Span]]:
    needs = game.routines[line.phase].needs
    for phase in running_order(game.routines, line.phase):
        may_be_off = not phase.needs <= needs or game.nouns.personal_modules(phase.needs)
        may_be_for_nobody = phase.per_player and TURN_ORDER in game.values
        if not may_be_off and not may_be_for_nobody:
            yield phase.id, place_of_run(line, phase)


def _is_everyone(selection: Selection) -> bool:
    source = selection.source
    return (
        isinstance(source, Operation)
        and source.operator == "players"
        and not (selection.filters or selection.where)
    )


def _stuck_actions(names: Names, game: Game) -> Iterator[CheckError]:
    scope = names.scope(frozenset())
    is_one_lost = any(draft.section == "actions" and not draft.during for draft in names.routines.values())
    for taken in () if names.spoilt or names.broken or is_one_lost else names.must_act:
        actions = (game.routines[name] for name in taken.actions)
        sure = (
            action for action in actions if not (action.needs or action.restrictions or action.requirements)
        )
        if not any(always_completes(scope, action.head, action.body) for action in sure):
            hint = "Say what happens then, if only with `or else do nothing`."
            yield CheckError("may-be-stuck", "The player may have no action to take.", taken.span, hint)


def _number_choices(survey: Survey) -> Iterator[CheckError]:
    choices: list[Choose | ChooseSeveral] = [*survey.each(Choose)]
    choices += [line for line in survey.each(ChooseSeveral) if not line.at_random]
    for source in (choice.selection.source for choice in choices):
        for end in source.operands if isinstance(source, Operation) and source.operator == "range" else ():
            match end:
                case Constant(value=int(number)) if not LOWEST_CHOICE <= number <= HIGHEST_CHOICE:
                    message = f"A player can only choose numbers from {LOWEST_CHOICE} to {HIGHEST_CHOICE}."
                    yield CheckError("over-limit", message, end.span, "Count in larger units.")
