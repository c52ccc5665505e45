"""Keeps work from one analysis of a pack for the next, so that a program which follows edits redoes less.

    cache = Cache()
    analyse("my_game", cache=cache)
    analyse("my_game", cache=cache)    # parses, validates and checks only what has changed

Nothing is ever invalidated, and no clock is asked. Files are read each time, and a step's result is used
again only if all its inputs are equal to the last ones. So a step must depend on nothing but its inputs, and
nobody may change its result. A step that reports anything is not kept, as a message can depend on what
equality overlooks, such as the order of keys.
"""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

from rulewright.diagnostics import Report

T = TypeVar("T")


class _Done(NamedTuple):
    inputs: object
    result: Any
    inner: "dict[Hashable, _Done]"  # the steps that it ran, which stay for as long as it does


class Cache:
    """It holds the steps of each pack's latest analysis and no others, so it doesn't grow with the edits."""

    def __init__(self) -> None:
        self._latest: dict[str, Steps] = {}

    def begin(self, pack: str) -> "Steps":
        self._latest[pack] = self._latest.get(pack, Steps()).following()
        return self._latest[pack]


class Steps:
    """Those of one analysis. A new one keeps nothing, and one from a `Cache` does."""

    def __init__(self) -> None:
        self._earlier: dict[Hashable, _Done] = {}
        self._kept: dict[Hashable, _Done] | None = None

    def following(self) -> "Steps":
        """Those of the next analysis. These let go of all, as a kept result may still refer to them."""
        steps = Steps()
        steps._earlier, steps._kept = self._kept or {}, {}
        self._earlier, self._kept = {}, None
        return steps

    @property
    def are_kept(self) -> bool:
        return self._kept is not None

    def last_result(self, name: Hashable) -> Any:
        """Whatever its inputs were. None if the last analysis kept no such step."""
        done = self._earlier.get(name)
        return done.result if done else None

    def hold(self, name: Hashable) -> None:
        """Keep a step that this analysis doesn't come to, for a later one that does."""
        if self._kept is not None and name in self._earlier:
            self._kept[name] = self._earlier[name]

    def run(
        self,
        name: Hashable,
        inputs: object,
        report: Report,
        step: Callable[[], T],
        keep_if: Callable[[T], bool] = lambda _: True,
    ) -> T:
        """What `step` gives, or what it gave last time if its `inputs` were equal."""
        kept = self._kept
        if kept is None:
            return step()
        done = self._earlier.get(name)
        if done is not None and done.inputs == inputs:
            kept[name] = done
        else:
            said_before, self._kept = report.times_told, {}
            try:
                done = _Done(inputs, step(), self._kept)
            finally:
                self._kept = kept
            if report.times_told == said_before and keep_if(done.result):
                kept[name] = done
        kept.update(done.inner)
        return cast(T, done.result)
