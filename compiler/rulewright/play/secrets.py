"""Keeping a seat from learning what it may not know."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rulewright.runtime.answers import Explanation
from rulewright.runtime.protocols import State

SAMPLES = 12
T = TypeVar("T")


def explain_value(state: State, viewer: int, value: str, arguments: Sequence[Any], seat: int) -> Explanation:
    """How a value comes about for `seat`. ValueError unless that follows from what `viewer` knows."""
    return ask_in_all_deals(state, viewer, lambda sample: sample.why(value, *arguments, seat=seat))


def ask_in_all_deals(state: State, viewer: int, ask: Callable[[State], T]) -> T:
    """The answer in several deals that look the same to `viewer`. ValueError if they disagree."""
    first, *others = (ask(state.resample(viewer, n)) for n in range(SAMPLES))
    if any(other != first for other in others):
        raise ValueError(f"That depends on something that seat {viewer + 1} can't see.")
    return first


def know_the_same(state: State, one: int, other: int) -> bool:
    """Whether two people may look at one screen. A deck that nobody has seen is no reason not to."""

    def known(seat: int) -> list[Any]:
        view = state.view(seat)
        is_choosing_in_secret = bool(view["decision"] and view["decision"].get("secret"))
        return [view["counters"], view["zones"], view["seats"], state.log(seat), is_choosing_in_secret]

    return known(one) == known(other)
