"""Confidence intervals. With several `tests`, each widens so that all hold together 95% of the time (Bonferroni)."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist

FEWEST_GAMES = 30  # for a verdict, or for the interval of a mean


@dataclass(frozen=True)
class Estimate:
    """A measured value, with the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float

    @property
    def is_bounded(self) -> bool:
        return math.isfinite(self.high)

    def allows(self, value: float) -> bool:
        return self.low <= value <= self.high

    def within(self, least: float, most: float) -> Estimate:
        if not self.is_bounded:
            return self
        return Estimate(*(min(max(each, least), most) for each in (self.value, self.low, self.high)))

    def less(self, amount: float) -> Estimate:
        return Estimate(self.value - amount, self.low - amount, self.high - amount)


def around(value: float, reach: float) -> Estimate:
    return Estimate(value, value - reach, value + reach)


def _z(tests: int) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / tests)


def students_t(count: int, tests: int) -> float:
    """To the second order."""
    z, freedom = _z(tests), count - 1
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def share(hits: float, tries: int, tests: int = 1) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    if not tries:
        return Estimate(0, 0, 1)
    z, rate = _z(tests), hits / tries
    middle, scale = rate + z * z / (2 * tries), 1 + z * z / tries
    spread = z * math.sqrt(rate * (1 - rate) / tries + z * z / (4 * tries * tries))
    low, high = (middle - spread) / scale, (middle + spread) / scale
    return Estimate(rate, min(low, rate), max(high, rate)).within(0.0, 1.0)


def mean(total: int, squares: int, count: int, tests: int = 1) -> Estimate:
    if count < FEWEST_GAMES:
        return around(total / max(count, 1), math.inf)
    error = math.sqrt((squares * count - total * total) / (count * count * (count - 1)))
    return around(total / count, students_t(count, tests) * error)


def change_of_share(gained: int, differing: int, pairs: int, tests: int = 1) -> Estimate:
    """From pairs of games, by Agresti and Min's interval, which has some width even if no pair differs."""
    if pairs < FEWEST_GAMES:
        return around(gained / max(pairs, 1), math.inf)
    padded = pairs + 2
    smoothed = around(gained / padded, _z(tests) * math.sqrt(differing + 1 - gained**2 / padded) / padded)
    value = gained / pairs
    return Estimate(value, min(smoothed.low, value), max(smoothed.high, value)).within(-1.0, 1.0)


def difference(before: Estimate, after: Estimate) -> Estimate:
    """Of two that are not paired, by Newcombe's method."""
    value = after.value - before.value
    down = math.hypot(after.value - after.low, before.high - before.value)
    up = math.hypot(after.high - after.value, before.value - before.low)
    return Estimate(value, value - down, value + up)
