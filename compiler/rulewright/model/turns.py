"""The counters and values that the language adds to a game whose rules change who plays when.

`drop out of the round` sets the player's counter `out_of_round`. So views, logs, bots and scenarios need to
know nothing about it.
"""

from rulewright.diagnostics import Span
from rulewright.model.building import operation, truth
from rulewright.model.expressions import CounterRef, Expr
from rulewright.model.nouns import Counter, Nouns
from rulewright.model.types import TRUTH
from rulewright.runtime.built_in import TEAM as TEAM
from rulewright.runtime.built_in import out_of as out_of

FIRST_PLAYER = "first_player"
REVERSED = "turn_order_reversed"
OUT = "out"  # a value: whether the player is out of any phase
NEXT_IN_TURN = "next_in_turn"  # a value


def built_in_counters(nouns: Nouns, role: str) -> list[Counter]:
    return [counter for counter in nouns.counters.values() if counter.built_in == role]


def is_out(nouns: Nouns, player: Expr, period: str = "") -> Expr | None:
    """Of this phase, or of any. None if nobody can be."""
    found: Expr | None = None
    for counter in built_in_counters(nouns, "out"):
        if period in ("", counter.period):
            flag = CounterRef(player.span, TRUTH, counter.id, player, None)
            found = operation(player.span, TRUTH, "or", found, flag) if found else flag
    return found


def is_in(nouns: Nouns, player: Expr, period: str = "") -> Expr | None:
    """The opposite of `is_out`. None if everyone always is."""
    has_left = is_out(nouns, player, period)
    return has_left and operation(has_left.span, TRUTH, "not", has_left)


def is_reversed(nouns: Nouns, at: Span) -> Expr:
    if built_in_counters(nouns, "reversed"):
        return CounterRef(at, TRUTH, REVERSED, None, None)
    return truth(at, False)
