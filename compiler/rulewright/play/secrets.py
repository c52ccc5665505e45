"""Keeping a seat from learning what it may not know."""

from collections.abc import Sequence
from typing import Any

from rulewright.play.match import Json

SAMPLES = 12


def why(state: Any, viewer: int, value: str, arguments: Sequence[Any], seat: int) -> Json:
    """How a value comes about for `seat`. ValueError unless that follows from what `viewer` knows."""
    first, *others = (state.resample(viewer, n).why(value, *arguments, seat=seat) for n in range(SAMPLES))
    if any(other != first for other in others):
        raise ValueError(f"That depends on something that seat {viewer + 1} can't see.")
    return dict(first)


def know_the_same(state: Any, one: int, other: int) -> bool:
    """Whether two people may look at one screen. A deck that nobody has seen is no reason not to."""

    def known(seat: int) -> list[Any]:
        view = state.view(seat)
        return [view["counters"], view["zones"], view["seats"], state.log(seat)]

    return known(one) == known(other)
