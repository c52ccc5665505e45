"""Settings of the Python interpreter that a build changes while it runs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

_PAUSES_PER_SWEEP = 8  # more than one command makes
_pauses = count(1)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Nearly all that a build allocates stays alive, so looking for garbage would only cost a third more."""
    was_on = gc.isenabled()
    if was_on and next(_pauses) % _PAUSES_PER_SWEEP == 0:
        gc.collect()  # what is filed below never prompts a sweep, so a long-lived process must ask for one
    gc.disable()
    try:
        yield
    finally:
        if was_on and not gc.get_freeze_count():
            gc.freeze()  # with `unfreeze`, this files all as long-lived without looking at each
            gc.unfreeze()
        if was_on:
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
