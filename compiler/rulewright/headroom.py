"""Settings of the Python interpreter that a build changes while it runs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_PAUSES_OF_A_COMMAND = 8  # at most
_GROWTH_PER_SWEEP = 1.25


class _Sweeper:
    """Collects garbage in a program that goes on building. A single command ends before it is worth it."""

    def __init__(self) -> None:
        self._pauses = 0
        self._blocks = 0  # of memory, after the last look at everything

    def end_pause(self) -> None:
        self._pauses += 1
        if self._pauses <= _PAUSES_OF_A_COMMAND:
            self._blocks = sys.getallocatedblocks()
        else:
            gc.collect(0)  # only what was made during the pause
            if sys.getallocatedblocks() > self._blocks * _GROWTH_PER_SWEEP:
                gc.collect()
                self._blocks = sys.getallocatedblocks()
        if not gc.get_freeze_count():
            gc.freeze()  # with `unfreeze`, this files all as long-lived without looking at each
            gc.unfreeze()


_SWEEPER = _Sweeper()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Nearly all that a build allocates stays alive, so looking for garbage would only cost a third more."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            _SWEEPER.end_pause()
            gc.enable()


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Room for code that is at several of the limits at once."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, 20_000))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
