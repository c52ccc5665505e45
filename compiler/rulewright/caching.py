"""Keeps work from one analysis of a pack for the next, so that a program which follows edits redoes less.

    cache = Cache()
    analyse("my_game", cache=cache)
    analyse("my_game", cache=cache)    # parses and validates only what has changed

Nothing is ever invalidated, and no clock is asked. Files are read each time, and a step's result is used
again only if all its inputs are equal to the last ones. So a step must depend on nothing but its inputs, and
nobody may change its result.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

from rulewright.diagnostics import Report

T = TypeVar("T")


class _Done(NamedTuple):
    inputs: object
    result: Any


class Cache:
    """It holds the steps of each pack's latest analysis and no others, so it doesn't grow with the edits."""

    def __init__(self) -> None:
        self._latest: dict[str, dict[Hashable, _Done]] = {}

    def begin(self, pack: str) -> "Steps":
        earlier = self._latest.get(pack, {})
        self._latest[pack] = {}
        return Steps(earlier, self._latest[pack])


class Steps:
    """Those of one analysis. Without arguments, it keeps nothing."""

    def __init__(
        self, earlier: dict[Hashable, _Done] | None = None, kept: dict[Hashable, _Done] | None = None
    ) -> None:
        self._earlier, self._kept = earlier or {}, kept

    def run(self, name: Hashable, inputs: object, report: Report, step: Callable[[Report], T]) -> T:
        """What `step` gives, or what it gave last time if its `inputs` were equal."""
        if self._kept is None:
            return step(report)
        done = self._earlier.get(name)
        if done is None or done.inputs != inputs:
            own = Report()
            done = _Done(inputs, step(own))
            for diagnostic in own.as_found:
                report.add(diagnostic)
            if own.as_found:  # a message can depend on what equality overlooks, such as the order of keys
                return cast(T, done.result)
        self._kept[name] = done
        return cast(T, done.result)
