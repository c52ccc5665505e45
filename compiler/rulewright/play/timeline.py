"""The steps of a game so far, which can be taken back at about the same cost however long it has run.

A state holds its whole history, so keeping each one would take memory by the square of the game's length.
Only a few are kept, ever further apart, and any other is played again from the one before it.
After 100 steps, these are kept:

    0  32  48  64  72  80  84  88  92  94  96  97  98  99  100
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rulewright.runtime.protocols import State

Step = int | Mapping[str, Any]  # an action, or an edit by hand

_REACH = 4  # how many of its own spacings back a position is kept
_STEPS_BETWEEN_LOGS = 64


class Position(NamedTuple):
    state: State
    last_move: tuple[State, int] | None = None  # the state in which it was made, and its action


class Timeline:
    def __init__(self, start: State) -> None:
        self._steps: list[Step] = []
        self._kept = {0: Position(start)}  # by the number of steps before each

    def __len__(self) -> int:
        return len(self._steps)

    @property
    def now(self) -> Position:
        return self._kept[len(self)]

    def take(self, step: Step) -> None:
        """A step that raises leaves the timeline as it was."""
        before = self.now
        state = before.state.clone()
        if isinstance(step, Mapping):
            state.stage(step)
            position = Position(state, before.last_move)
        else:
            state.apply(step)
            position = Position(state, (before.state, step))
        if (len(self) + 1) % _STEPS_BETWEEN_LOGS == 0:
            state.log(0)  # its clones carry the log on from here, rather than tell the game from its start
        self._steps.append(step)
        self._kept = {length: kept for length, kept in self._kept.items() if _is_kept(length, len(self))}
        self._kept[len(self)] = position

    def rewind(self, length: int) -> None:
        """Go back to when only this many steps had been taken."""
        self._kept = {earlier: kept for earlier, kept in self._kept.items() if earlier <= length}
        nearest = max(self._kept)
        again = self._steps[nearest:length]
        del self._steps[nearest:]
        for step in again:
            self.take(step)


def _is_kept(length: int, now: int) -> bool:
    spacing = length & -length  # the largest power of two that divides it
    return length == 0 or now - length <= _REACH * spacing
