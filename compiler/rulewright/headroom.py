"""Settings of the Python interpreter that a build changes while it runs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Nearly all that a build allocates stays alive, so looking for garbage would only cost a third more."""
    was_on = gc.isenabled()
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
