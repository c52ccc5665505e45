"""Intervals that hold although we look several times, stop when we like what we see, and judge many designs.

The looks are planned beforehand, and the 5% chance of a miss is split evenly among all the intervals that any
look could give (Bonferroni's rule). So all of them hold at once, and with them whichever we stop at.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from scipy.special import stdtrit

MISSES = 0.05
FIRST_LOOK = 64  # games


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float

    @property
    def reach(self) -> float:
        return (self.high - self.low) / 2

    def as_json(self) -> dict[str, float]:
        return {name: round(value, 4) for name, value in self._asdict().items()}


def plan_looks(most: int) -> list[int]:
    """After how many games to look. Each look has about twice as many as the one before."""
    looks, games = [], FIRST_LOOK
    while 1.5 * games <= most:
        looks.append(games)
        games *= 2
    return [*looks, most]


def mean_gain(gains: Sequence[tuple[int, float]], intervals: int) -> Interval | None:
    """The mean of gains, each with its game's number, by Student's t for one of so many intervals.

    Gains from one game share that game's luck, so its errors are added up before they are squared.
    """
    games = len({game for game, _ in gains})
    if games < 2:
        return None
    mean = fsum(gain for _, gain in gains) / len(gains)
    errors = defaultdict[int, float](float)
    for game, gain in gains:
        errors[game] += gain - mean
    deviation = sqrt(fsum(error**2 for error in errors.values()) * games / (games - 1)) / len(gains)
    reach = deviation * float(stdtrit(games - 1, 1 - MISSES / intervals / 2))
    return Interval(mean, mean - reach, mean + reach)
