"""Runs the checks that a pack declares about its own content."""

from rulewright.check.errors import CheckError
from rulewright.check.names import Names
from rulewright.check.values import formula
from rulewright.link.linked import Draft
from rulewright.model.building import conjuncts
from rulewright.model.expressions import Expr, Operation
from rulewright.model.game import Game
from rulewright.model.setup import Setup
from rulewright.model.static import NotStatic, Static
from rulewright.model.types import NUMBER, TRUTH


def run_check(names: Names, game: Game, draft: Draft, *, evaluate: bool) -> None:
    entry = draft.entry
    scope = names.scope(entry.needs)
    with scope.reporting():
        condition = formula(scope, draft.code, TRUTH)
        if not evaluate:
            return
        static = Static(game, Setup(modules=tuple(scope.on)))
        static.designs = {name: d for name, d in game.nouns.designs.items() if d.module == entry.module}
        try:
            failed = next((test for test in conjuncts(condition) if not static.evaluate(test)), None)
        except NotStatic as error:
            hint = "A check can use designs, their fields, and values made from those."
            raise CheckError(
                "wrong-type", f"`{error}` isn't known before play.", condition.span, hint
            ) from None
        if failed:
            said = entry.wording.text.text.strip() if entry.wording.text else ""
            message = f"The pack's check `{entry.id}` fails." + (f" {said}" if said else "")
            raise CheckError("check-failed", message, failed.span, _figures(static, failed))


def _figures(static: Static, test: Expr) -> str:
    advice = "Mend the content, or the check if it is out of date."
    if isinstance(test, Operation) and [operand.type for operand in test.operands] == [NUMBER, NUMBER]:
        left, right = map(static.evaluate, test.operands)
        return f"The left side is {left} and the right is {right}. {advice}"
    return advice
