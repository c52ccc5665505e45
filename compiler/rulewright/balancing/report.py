"""The verdicts as one HTML page, with its plots drawn in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, log10

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from rulewright.balancing.results import Balance, in_points, in_wins, share
from rulewright.balancing.verdicts import Worth

TICKS = 6  # about so many on an axis


@dataclass(frozen=True)
class Axis:
    """Round figures that span some values, and where a value lies between two ends of a drawing."""

    ticks: list[float]
    start: float
    end: float

    def __call__(self, value: float) -> str:
        part = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return f"{self.start + part * (self.end - self.start):.1f}"


def axis(values: Iterable[float], start: float, end: float, *, whole: bool = False) -> Axis:
    ordered = sorted(values)
    low, high = ordered[0], ordered[-1]
    if low == high:
        low, high = low - 1, high + 1
    rough = max((high - low) / TICKS, 1 if whole else 0)
    step = next(
        size * 10 ** floor(log10(rough))
        for size in (1, 2, 5, 10)
        if size * 10 ** floor(log10(rough)) >= rough
    )
    return Axis([round(n * step, 9) for n in range(floor(low / step), ceil(high / step) + 1)], start, end)


def worth_axis(worths: Iterable[Worth], start: float, end: float) -> Axis:
    """It takes in each interval and each margin."""
    ends = [each for worth in worths for each in (worth.limit, -worth.limit, *(worth.gain or ()))]
    return axis(ends or [0], start, end)


def html_report(found: Balance) -> str:
    loader = ChoiceLoader([PackageLoader("rulewright.balancing"), PackageLoader("rulewright.playtest")])
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    helpers = {helper.__name__: helper for helper in (axis, worth_axis, in_points, in_wins, share)}
    return environment.get_template("balance.html").render(b=found, **helpers)
