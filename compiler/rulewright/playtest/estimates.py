"""Figures with their 95% confidence intervals."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    samples: int
    variance: float  # of one sample
    is_rate: bool

    def as_json(self) -> dict[str, float]:
        return {"value": round(self.value, 4), "low": round(self.low, 4), "high": round(self.high, 4)}


def rate(hits: float, samples: int) -> Estimate | None:
    """By Wilson's interval, which stays honest near 0 and 1 and with few samples."""
    if not samples:
        return None
    value, spread = hits / samples, Z * Z / samples
    centre = (value + spread / 2) / (1 + spread)
    reach = Z * sqrt(max(0, value * (1 - value)) / samples + spread / (4 * samples)) / (1 + spread)
    return Estimate(value, max(0, centre - reach), min(1, centre + reach), samples, value * (1 - value), True)


def mean(histogram: Mapping[int, int]) -> Estimate | None:
    samples = sum(histogram.values())
    if not samples:
        return None
    total = sum(value * times for value, times in histogram.items())
    squares = sum(value * value * times for value, times in histogram.items())
    variance = (samples * squares - total * total) / (samples * max(1, samples - 1))
    value, reach = total / samples, Z * sqrt(variance / samples)
    return Estimate(value, value - reach, value + reach, samples, variance, False)


def distance(a: Estimate, b: Estimate) -> float:
    """How many standard errors `b` lies above `a`."""
    if a.is_rate:
        pooled = (a.value * a.samples + b.value * b.samples) / (a.samples + b.samples)
        variance = pooled * (1 - pooled) * (1 / a.samples + 1 / b.samples)
    else:
        variance = a.variance / a.samples + b.variance / b.samples
    return (b.value - a.value) / sqrt(max(variance, 1e-12))


def threshold(tests: int, false_alarms: float) -> float:
    """The distance that chance alone exceeds, in any of so many tests, in at most this share of runs."""
    return NormalDist().inv_cdf(1 - false_alarms / (2 * max(1, tests)))
