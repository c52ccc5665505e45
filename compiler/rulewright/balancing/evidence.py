"""What paired games show, before anything is concluded from it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rulewright.playtest.tally import FAULTS_KEPT, Fault, Use


class Way(StrEnum):
    """How a design comes to a player, which decides what the game without it is."""

    DEALT = "dealt"  # by chance; without it, they get an ordinary one of its kind instead
    OFFERED = "offered"  # from a market or a list; without it, they must choose something else


class Trial(NamedTuple):
    """One seat's meeting with a design. The gains are against the same game without it."""

    game: int
    design: str
    way: Way
    verbs: frozenset[str]  # the actions by which the seat then chose it
    points: float
    wins: float
    paid: bool  # its text changed something; for a design without text, the scores came out differently


class Ending(NamedTuple):
    """How a game went for the first seat."""

    game: int
    points: float
    wins: float


@dataclass
class Evidence:
    games: int = 0
    truncated: int = 0
    faulted: int = 0
    faults: list[Fault] = field(default_factory=list)  # the earliest few
    endings: list[Ending] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    unpaired: Counter[str] = field(default_factory=Counter)  # meetings whose other game couldn't be played
    # These count one seat in one finished game once, for every design.
    offered: Counter[Use] = field(default_factory=Counter)
    taken: Counter[Use] = field(default_factory=Counter)

    def plus(self, other: "Evidence") -> "Evidence":
        """In the order of the games, so that it never shows which worker was quickest."""
        return Evidence(
            self.games + other.games,
            self.truncated + other.truncated,
            self.faulted + other.faulted,
            sorted(self.faults + other.faults)[:FAULTS_KEPT],
            sorted(self.endings + other.endings),
            sorted(self.trials + other.trials, key=lambda trial: trial.game),
            self.unpaired + other.unpaired,
            self.offered + other.offered,
            self.taken + other.taken,
        )
