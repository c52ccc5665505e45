"""Works out what is known before play: the checks that a pack declares, and its fixed values."""

from collections.abc import Iterator

from rulewright import limits
from rulewright.check.errors import CheckError
from rulewright.check.lints.survey import Survey
from rulewright.check.names import Names
from rulewright.model.building import conjuncts
from rulewright.model.expressions import CounterRef, Expr, Operation, Query, ValueRef, ZoneRef
from rulewright.model.game import Game
from rulewright.model.nouns import Entry
from rulewright.model.setup import Setup
from rulewright.model.static import NotStatic, Static, TooMuchWork
from rulewright.model.types import NUMBER


def run_checks(names: Names, game: Game) -> None:
    """The game must have no mistakes. They are worked out until one runs out of the budget."""
    for entry, condition in names.conditions.items():
        try:
            _run_check(names, game, entry, condition)
        except TooMuchWork:
            _too_much_work(entry).add_to(names.report)
            return


def _run_check(names: Names, game: Game, entry: Entry, condition: Expr) -> None:
    with names.reporting:
        static = Static(game, Setup(modules=tuple(names.implied_by(entry.needs))))
        static.designs = {name: d for name, d in game.nouns.designs.items() if d.module == entry.module}
        try:
            failed = next((test for test in conjuncts(condition) if not static.evaluate(test)), None)
        except TooMuchWork:
            raise
        except NotStatic as error:
            hint = "A check can use designs, their fields, and values made from those."
            raise CheckError(
                "wrong-type", f"`{error}` isn't known before play.", condition.span, hint
            ) from None
        if failed:
            said = entry.wording.text.text.strip() if entry.wording.text else ""
            message = f"The pack's check `{entry.id}` fails." + (f" {said}" if said else "")
            raise CheckError("check-failed", message, failed.span, _show_figures(static, failed))


def find_slow_values(names: Names, game: Game, survey: Survey) -> Iterator[CheckError]:
    """Sheets and exports work out each value that play can't change, so that must be within the budget."""
    statics: dict[frozenset[str], Static] = {}
    for value in game.values.values():
        classes = set(map(type, survey.nodes[value]))
        if value.parameters or classes.isdisjoint((Query, ValueRef)) or {ZoneRef, CounterRef} & classes:
            continue
        on = names.implied_by(value.needs)
        if on not in statics:
            statics[on] = Static(game, Setup(modules=tuple(on)))
        try:
            statics[on].value(value.id)
        except TooMuchWork:
            yield _too_much_work(value)
            return
        except NotStatic:
            continue


def _too_much_work(entry: Entry) -> CheckError:
    message = f"Working out `{entry.id}` takes over {limits.WORK:,} steps."
    return CheckError(
        "over-limit", message, entry.span, "Go through fewer things, or write the result itself."
    )


def _show_figures(static: Static, test: Expr) -> str:
    advice = "Mend the content, or the check if it is out of date."
    if isinstance(test, Operation) and [operand.type for operand in test.operands] == [NUMBER, NUMBER]:
        left, right = map(static.evaluate, test.operands)
        return f"The left side is {left} and the right is {right}. {advice}"
    return advice
