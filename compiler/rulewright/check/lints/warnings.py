"""Warnings: what can never happen, or not as it reads."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import inf

from rulewright.check.calls import place_of_run
from rulewright.check.errors import CheckError
from rulewright.check.lints.cards import find_card_warnings
from rulewright.check.lints.ordering import find_order_warnings
from rulewright.check.lints.ownerless import find_done_for_nobody
from rulewright.check.lints.survey import Survey
from rulewright.check.lints.unused import find_unused
from rulewright.check.names import Names
from rulewright.diagnostics import listed
from rulewright.model import geometry
from rulewright.model.building import conjuncts
from rulewright.model.expressions import Constant, CounterRef, Operation, Selection
from rulewright.model.game import Game, running_order
from rulewright.model.nouns import Counter, Design, Field, Option
from rulewright.model.rules import Clause
from rulewright.model.setup import Setup
from rulewright.model.statements import (
    Command,
    Create,
    DoAction,
    DoEffect,
    DoPhase,
    EndGame,
    ForEach,
    If,
    LeaveLoop,
    LoseGame,
    Repeat,
    Require,
    Stop,
    While,
)
from rulewright.model.static import NotStatic, Static
from rulewright.model.types import NUMBER, TRUTH, Base
from rulewright.model.walk import blocks_in, shape_of, walk

Typed = Counter | Field | Option


def find_warnings(
    names: Names, game: Game, survey: Survey, for_the_table: frozenset[str]
) -> Iterator[CheckError]:
    yield from _homeless_tiles(game)
    if game.is_playable:
        yield from find_unused(names, game, survey)
        yield from _never_dealt(names, game, survey)
        yield from _never_run(game, survey)
        yield from find_card_warnings(names, game, survey)
        yield from find_order_warnings(names, game, survey)
        yield from find_done_for_nobody(game, for_the_table)
        yield from _repeated_for_all(game, survey)
        yield from _never_true(game, survey)
        yield from _endless_loops(survey)
        yield from _unreachable_lines(survey)


def _never_dealt(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    """Cards that start nowhere, and that no rule could come upon. Once for each kind."""
    nouns = game.nouns
    unplaced = [
        design for design in nouns.designs.values() if _is_unplaced(design) and design not in names.used
    ]
    if not unplaced or not any(design.starts_in or design.code for design in nouns.designs.values()):
        return
    reached = _kinds_that_rules_reach(names, survey)
    for design in {design.kind: design for design in reversed(unplaced)}.values():
        lineage = set(nouns.kinds[design.kind].lineage)
        if all(kinds and lineage.isdisjoint(kinds) for kinds in reached):
            message = f"`{design.id}` starts in no zone and no rule creates it, so it is never in the game."
            yield CheckError("never-happens", message, design.span, _advise_on_dealing(design, game))


def _is_unplaced(design: Design) -> bool:
    """Whether it is a card with copies, of which the pack doesn't say where they start."""
    is_placed = design.starts_in or "starts_in" in design.spans
    return design.family == "card" and bool(design.count) and not is_placed


def _kinds_that_rules_reach(names: Names, survey: Survey) -> list[tuple[str, ...]]:
    """For each place where a rule comes upon designs without naming one. An empty tuple is any kind."""
    made = [node.design for node in survey.each(Create)]
    made += [node.operands[1] for node in survey.each(Command) if node.verb == "transform"]
    reached = [design.type for design in made if not isinstance(design, Constant)]
    reached += [selection.local.type for selection in survey.each(Selection)]
    reached += [thing.type.item or thing.type for thing in names.things.values() if isinstance(thing, Typed)]
    return [type.names for type in reached if type.base is Base.DESIGN]


def _advise_on_dealing(design: Design, game: Game) -> str:
    dealt = sorted(
        {each.kind for each in game.nouns.designs.values() if each.starts_in and each.family == "card"}
    )
    advice = f"its `kind`: {listed(dealt)}" if dealt and design.kind == "card" else "`starts_in`"
    return f"Add {advice}. If it is only for printing, add `starts_in: nothing`."


def _repeated_for_all(game: Game, survey: Survey) -> Iterator[CheckError]:
    for turn in (routine for routine in game.routines.values() if routine.per_player):
        for line in (node for node in survey.nodes[turn] if isinstance(node, DoPhase)):
            for phase in running_order(game.routines, line.phase):
                if phase is not turn and phase.per_player:
                    message = f"`{phase.id}` runs for every player, once in each player's `{turn.id}`."
                    at = place_of_run(line, phase)
                    yield CheckError("repeated-for-all", message, at, "Remove its `per: player`.")


def _never_run(game: Game, survey: Survey) -> Iterator[CheckError]:
    run = {node.field for node in survey.each(DoEffect)}
    for keyword in (r for r in game.routines.values() if r.role == "keyword" and "effect" not in run):
        hint = "Some action or phase needs a line such as `do effect of card`."
        yield CheckError(
            "never-happens", f"No rule ever plays a card with `{keyword.id}`.", keyword.span, hint
        )
    for field, by_design in game.scripts.items():
        scripts = [script for each in by_design.values() for script in each]
        if field not in run and (script := next((s for s in scripts if s.head or s.body), None)):
            hint = f"Some action or phase needs a line such as `do {field} of card`."
            yield CheckError(
                "never-happens", f"No rule ever runs the `{field}` of a piece.", script.span, hint
            )


def _never_true(game: Game, survey: Survey) -> Iterator[CheckError]:
    static = Static(game, Setup())
    tested: list[If | Require | Clause | DoAction] = [*survey.each(If), *survey.each(Require)]
    tested += [*survey.each(Clause), *survey.each(DoAction)]
    for condition in [*(node.condition for node in tested), *(s.where for s in survey.each(Selection))]:
        for test in conjuncts(condition):
            if not isinstance(test, Operation):
                continue
            if (
                test.operator in ("less", "greater", "unequal")
                and len(set(map(shape_of, test.operands))) == 1
            ):
                hint = "Both sides are the same. `player` in a selection is the one being looked at."
                yield CheckError("never-happens", "This is never true.", test.span, hint)
            elif _is_false(game, static, test):
                yield CheckError("never-happens", "This is never true.", test.span, "Check its figures.")


def _endless_loops(survey: Survey) -> Iterator[CheckError]:
    endings = [*survey.each(EndGame), *survey.each(LoseGame)]
    for loop in () if endings else survey.each(While):
        is_forever = isinstance(loop.condition, Constant) and loop.condition.value
        if is_forever and not _can_be_left(loop):
            yield CheckError(
                "endless",
                "Nothing ends this loop.",
                loop.span,
                "It needs `leave the loop`, `stop` or `end game`.",
            )


def _can_be_left(loop: While) -> bool:
    inner = [node for node in walk(loop.body) if isinstance(node, ForEach | Repeat | While)]
    elsewhere = set(walk(*inner))
    nodes = walk(loop.body)
    return any(isinstance(n, Stop) or (isinstance(n, LeaveLoop) and n not in elsewhere) for n in nodes)


def _unreachable_lines(survey: Survey) -> Iterator[CheckError]:
    for nodes in survey.nodes.values():
        if {Stop, EndGame, LeaveLoop}.isdisjoint(map(type, nodes)):
            continue
        for ending, after in (
            pair for node in nodes for block in blocks_in(node) for pair in pairwise(block)
        ):
            if isinstance(ending, Stop | EndGame | LeaveLoop) and after.span.start > ending.span.start:
                message = f"This comes after `{ending.span.text}`, so it never runs."
                yield CheckError("never-happens", message, after.span, "Check the indentation.")


def _is_false(game: Game, static: Static, test: Operation) -> bool:
    """A test of constants that fails, or one that asks a counter to be outside its limits."""
    match test.operands:
        case (CounterRef(counter=name), Constant(value=int(number))) if test.type is TRUTH:
            low, high = game.nouns.counters[name].min, game.nouns.counters[name].max
            if game.nouns.counters[name].type != NUMBER:
                return False
            least = number + {"greater": 1, "at_least": 0, "equal": 0}.get(test.operator, -inf)
            most = number + {"less": -1, "at_most": 0, "equal": 0}.get(test.operator, inf)
            return (high is not None and least > high) or (low is not None and most < low)
        case (Constant(), Constant()):
            with suppress(NotStatic):
                return not static.evaluate(test)
    return False


def _homeless_tiles(game: Game) -> Iterator[CheckError]:
    designs = game.nouns.designs.values()
    boards = [
        cells
        for d in designs
        if d.family == "board" and isinstance(cells := d.fields.get("cells"), frozenset)
    ]
    for design in designs if boards else ():
        shape = design.fields.get("shape")
        if (
            isinstance(shape, frozenset)
            and shape
            and not any(any(geometry.placements(shape, b)) for b in boards)
        ):
            span = design.spans.get("shape", design.span)
            yield CheckError(
                "fits-nowhere",
                f"`{design.id}` fits on no board.",
                span,
                "Make it smaller, or a board larger.",
            )
