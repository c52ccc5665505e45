"""What a run of games adds up to. Everything is a whole number, so the order of adding never shows."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import lcm
from typing import NamedTuple

from rulewright.limits import PLAYERS

WIN = lcm(*range(1, PLAYERS + 1))  # one win, in units that any tied teams can share exactly
FAULTS_KEPT = 20
HAVE = "have"  # the use of a design that nobody chooses: ending the game with it
CHOOSE = "choose"  # the use of a design that is chosen outside any action

Use = tuple[str, str]  # an action's id, and a design's


class Fault(NamedTuple):
    game: int
    message: str
    save: str


@dataclass
class Tally:
    """Its size depends on the game, never on how many were played."""

    games: int = 0
    truncated: int = 0
    faulted: int = 0
    faults: list[Fault] = field(default_factory=list)  # the earliest few
    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    shares: Counter[int] = field(default_factory=Counter)  # of the wins, by seat, in units of WIN
    outright: Counter[int] = field(default_factory=Counter)  # wins without a tie, by seat
    ties: int = 0  # games that several teams won; a seat without partners is a team
    teams: int = 0  # in all the finished games together
    causes: Counter[tuple[str, bool]] = field(default_factory=Counter)  # a rule or "", and if anybody won
    scores: Counter[tuple[int, int]] = field(default_factory=Counter)  # by seat and score
    lengths: Counter[int] = field(default_factory=Counter)
    # These count one seat in one finished game once.
    available: Counter[Use] = field(default_factory=Counter)
    used: Counter[Use] = field(default_factory=Counter)
    won: Counter[Use] = field(default_factory=Counter)  # by those who used it, in units of WIN
    won_if_available: Counter[Use] = field(default_factory=Counter)
    reached: Counter[str] = field(default_factory=Counter)  # on offer for anything at all, if only to discard
    won_if_reached: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)

    @property
    def finished(self) -> int:
        return self.games - self.truncated - self.faulted

    def plus(self, other: "Tally") -> "Tally":
        """A new tally, so that Ctrl-C can never leave one half added."""
        sums = {
            part.name: getattr(self, part.name) + getattr(other, part.name)
            for part in fields(self)
            if part.name != "fired"
        }
        sums["faults"] = sorted(sums["faults"])[:FAULTS_KEPT]
        return Tally(**sums, fired=self.fired | other.fired)
