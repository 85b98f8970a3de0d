"""Estimates with 95% confidence intervals."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def _z(tests: int) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / tests)


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    if not tries:
        return Estimate(0, 0, 1)
    z, rate = _z(1), hits / tries
    middle, scale = rate + z * z / (2 * tries), 1 + z * z / tries
    spread = z * sqrt(rate * (1 - rate) / tries + z * z / (4 * tries * tries))
    return Estimate(rate, max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale))


def mean(total: int, squares: int, count: int, tests: int = 1) -> Estimate:
    """With several `tests`, the interval widens so that all of them hold together 95% of the time (Bonferroni)."""
    if count < 2:
        return Estimate(total, -inf, inf)
    z = _z(tests)
    t = z + (z**3 + z) / (4 * (count - 1))  # Student's t, to the first order
    error = t * sqrt((squares * count - total * total) / (count * count * (count - 1)))
    return Estimate(total / count, total / count - error, total / count + error)
