"""What a `when` line listens for, and what history looks back on."""

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True, slots=True)
class Movement:
    """A piece enters or leaves a place. The place is a zone's id, `PLAY`, or `PIECE`."""

    verb: Literal["enters", "leaves"]
    place: str
    origins: tuple[str, ...] = ()  # after `from`: any of these


@dataclass(frozen=True, slots=True)
class CounterChange:
    counter: str
    verb: Literal["increases", "decreases", "changes"]


@dataclass(frozen=True, slots=True)
class Deed:
    """An action, a procedure or a phase begins."""

    routine: str


Happening: TypeAlias = Movement | CounterChange | Deed

# No id starts with an underscore, so these are never a pack's own.
PLAY = "_play"  # all the zones that are `in_play`
PIECE = "_piece"  # the piece that the event names
