"""What stands out beyond noise, within one run or between two."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import median
from typing import Any, Literal

from rulewright.playtest.estimates import Estimate, distance, mean, threshold
from rulewright.playtest.results import Results, Usage
from rulewright.playtest.tally import HAVE

FALSE_ALARMS = 0.01  # for a whole run, however many figures it has
FEWEST_SAMPLES = 20
WORTH_A_LOOK = 0.2  # of a fair share of wins; with enough games, even a harmless gap is beyond noise


@dataclass(frozen=True)
class Standout:
    design: str
    verdict: Literal["strong", "weak", "never available", "never used"]
    text: str


@dataclass(frozen=True)
class Shift:
    subject: str  # a design's id, "seat 1", or "game"
    label: str
    measure: str
    old: Estimate
    new: Estimate

    @property
    def text(self) -> str:
        return f"{self.label}: {self.measure} went from {shown(self.old)} to {shown(self.new)}."

    def as_json(self) -> dict[str, Any]:
        return {
            "subject": self.subject,
            "measure": self.measure,
            "old": self.old.as_json(),
            "new": self.new.as_json(),
        }


def standouts(results: Results) -> list[Standout]:
    """The designs far from the middle of their kind, furthest first, and then those that saw no play."""
    limit = threshold(len(results.usages), FALSE_ALARMS)
    far: list[tuple[float, Standout]] = []
    idle: list[Standout] = []
    for _, _, usages in results.groups():
        rates = {u: u.win_rate.value for u in usages if u.win_rate and u.used >= FEWEST_SAMPLES}
        usual = median(rates.values()) if len(rates) > 2 else 1 / len(results.bots)
        for usage, value in rates.items():
            gap = value - usual
            beyond_noise = abs(gap) > limit * sqrt(usual * (1 - usual) / usage.used)
            if beyond_noise and abs(gap) > WORTH_A_LOOK / len(results.bots):
                text = f"{usage.name} wins {value:.0%} of the time, against {usual:.0%} for its kind."
                far.append((abs(gap), Standout(usage.design, "strong" if gap > 0 else "weak", text)))
        if results.tally.finished >= FEWEST_SAMPLES:
            idle += [_idle(usage) for usage in usages if not usage.used]
    return [standout for _, standout in sorted(far, key=lambda pair: -pair[0])] + idle


def shifts(old: Results, new: Results) -> list[Shift]:
    """The figures that moved by more than chance would move them, the surest first."""
    pairs = [
        Shift(subject, label, measure, before, after)
        for subject, label, measure, before, after in _figures(old, new)
        if before and after and min(before.samples, after.samples) >= FEWEST_SAMPLES
    ]
    limit = threshold(len(pairs), FALSE_ALARMS)
    moved = [pair for pair in pairs if abs(distance(pair.old, pair.new)) > limit]
    return sorted(moved, key=lambda pair: -abs(distance(pair.old, pair.new)))


def shown(estimate: Estimate | None, *, interval: bool = False) -> str:
    if estimate is None:
        return "–"
    form = ".1%" if estimate.is_rate else ".1f"
    return f"{estimate.value:{form}}" + (
        f" ({estimate.low:{form}} to {estimate.high:{form}})" if interval else ""
    )


def _idle(usage: Usage) -> Standout:
    if usage.action == HAVE:
        return Standout(usage.design, "never used", f"Nobody ever ended a game with {usage.name}.")
    action = usage.action.replace("_", " ")
    if usage.available:
        return Standout(
            usage.design, "never used", f"{usage.name} was offered for “{action}” but never taken."
        )
    return Standout(usage.design, "never available", f"{usage.name} was never offered for “{action}”.")


def _figures(old: Results, new: Results) -> Iterator[tuple[str, str, str, Estimate | None, Estimate | None]]:
    yield "game", "The game", "length", old.length, new.length
    for seat in new.seats:
        subject, label = f"seat {seat + 1}", f"Seat {seat + 1}"
        yield subject, label, "win rate", old.win_rate(seat), new.win_rate(seat)
        yield subject, label, "score", mean(old.scores(seat)), mean(new.scores(seat))
    for design, (after, *_) in new.usages.items():
        for before in (usage for usage in old.usages.get(design, ()) if usage.action == after.action):
            for measure in ("availability", "use rate", "win rate"):
                name = measure.replace(" ", "_")
                yield design, after.name, measure, getattr(before, name), getattr(after, name)
