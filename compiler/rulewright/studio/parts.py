"""What a number is made of: the terms of its formula, and the items of each sum among them.

score: points + (sum of reward of goal for each goal in plans) - debts

    +12  Your points
     +3  The total reward of your goals:  Tallest tower +5, Full barn -2
     -4  Your debts
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rulewright.model.expressions import Conditional, Constant, Expr, Operation, ValueRef, Variable
from rulewright.model.rules import Value
from rulewright.model.types import Base
from rulewright.runtime.answers import Step
from rulewright.runtime.protocols import State
from rulewright.studio.probes import SUMS, Probes
from rulewright.studio.problems import Json
from rulewright.wording import Words

Ask = Callable[[Expr], Any]


def is_replaced(value: Value, steps: Sequence[Step]) -> bool:
    """Whether a rule gave the value another formula than its own."""
    replacing = {modifier.rule for modifier in value.modifiers if modifier.change == "replace"}
    return any(step["change"] == "replace" and step["rule"] in replacing for step in steps)


def parts_of(
    state: State, probes: Probes, words: Words, value: Value, arguments: Sequence[Any], seat: int
) -> list[Json]:
    """They add up to the value before its modifiers. A plain figure has none."""
    base = value.base_with({*words.setup.modules})
    if value.type.base is not Base.NUMBER or value.of_field or isinstance(base, Constant):
        return []

    def ask(part: Expr) -> Any:
        return probes.evaluate(state, part, arguments, seat)

    found = []
    for term, sign in _split_sum(base, 1, ask):
        part = {"text": words.phrase(value, term), "amount": sign * ask(term)}
        if term in probes.listings:
            items, amounts = probes.listings[term]
            part["type"] = items.type.item.base.name.lower() if items.type.item else ""
            pairs = zip(ask(items), ask(amounts), strict=True)
            # Sorted, since the order of a hand or a pile may be a secret.
            part["items"] = sorted(([item, sign * amount] for item, amount in pairs if amount), key=str)
        if isinstance(term, ValueRef) and not term.arguments and _is_own(term, value):
            part["value"] = term.value
        found.append(part)
    return found


def _split_sum(expr: Expr, sign: int, ask: Ask) -> Iterator[tuple[Expr, int]]:
    if isinstance(expr, Operation) and expr.operator in SUMS:
        first, *others = expr.operands
        yield from _split_sum(first, sign, ask)
        for other in others:
            yield from _split_sum(other, -sign if expr.operator == "subtract" else sign, ask)
    elif isinstance(expr, Conditional) and not isinstance(_branch_taken(expr, ask), Constant):
        yield from _split_sum(_branch_taken(expr, ask), sign, ask)
    else:
        yield expr, sign


def _branch_taken(expr: Conditional, ask: Ask) -> Expr:
    return expr.then if ask(expr.condition) else expr.otherwise


def _is_own(use: ValueRef, value: Value) -> bool:
    return isinstance(use.player, Variable) and use.player.local is value.player
