"""A playtest as one HTML page, with its plots drawn in it."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.playtest.estimates import mean
from rulewright.playtest.findings import (
    about_the_endings,
    about_the_unfired,
    about_the_wins,
    find_shifts,
    find_standouts,
    shown,
)
from rulewright.playtest.results import Results

MOST_BARS = 30


class Bar(NamedTuple):
    low: int
    high: int
    times: int


def html_report(results: Results, old: Results | None = None) -> str:
    environment = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    scores = sum((results.scores(seat) for seat in results.seats), Counter[int]())
    flagged = find_standouts(results)
    return environment.get_template("report.html").render(
        r=results,
        standouts=flagged,
        verdicts={standout.design: standout.verdict for standout in flagged},
        shifts=find_shifts(old, results) if old else None,
        scores=bars(scores),
        lengths=bars(results.tally.lengths),
        wins=about_the_wins(results),
        endings=about_the_endings(results),
        unfired=about_the_unfired(results),
        shown=shown,
        mean=mean,
    )


def bars(histogram: Mapping[int, int]) -> list[Bar]:
    if not histogram:
        return []
    low, high = min(histogram), max(histogram)
    width = ceil((high - low + 1) / MOST_BARS)
    counts = Counter[int]()
    for value, times in histogram.items():
        counts[value - (value - low) % width] += times
    return [Bar(start, start + width - 1, counts[start]) for start in range(low, high + 1, width)]
