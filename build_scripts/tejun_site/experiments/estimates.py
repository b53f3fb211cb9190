"""Shares, means and medians of a sample, each with its n and a 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist, fmean, median, stdev

_Z = NormalDist().inv_cdf(0.975)
_FIRST_T = (12.706, 4.303, 3.182, 2.776)
"""Student's t for 1 to 4 degrees of freedom, where the series below is poor."""


@dataclass(frozen=True)
class Estimate:
    """It prints as `51.3% (48.2–54.4)`. Too small a sample has no interval, or even no value."""

    n: int
    value: float | None = None
    interval: tuple[float, float] | None = None
    unit: str = ""
    digits: int = 1

    @property
    def short(self) -> str:
        """The value alone."""
        return "–" if self.value is None else f"{self.value:.{self.digits}f}{self.unit}"

    def excludes(self, value: float) -> bool:
        """Whether a figure lies outside the interval as it is printed."""
        low, high = (round(end, self.digits) for end in self.interval or (value, value))
        return self.interval is not None and not low <= value <= high

    def __str__(self) -> str:
        ends = "–".join(f"{end:.{self.digits}f}" for end in self.interval or ())
        return f"{self.short} ({ends})" if ends else self.short


def share_of(outcomes: Sequence[object]) -> Estimate:
    """The percentage that are true, with Wilson's interval, which stays honest at 0 and 100."""
    if not (n := len(outcomes)):
        return Estimate(0)
    share = sum(map(bool, outcomes)) / n
    scale = 100 / (1 + _Z**2 / n)
    middle = share + _Z**2 / (2 * n)
    half = _Z * sqrt(share * (1 - share) / n + (_Z / (2 * n)) ** 2)
    ends = max(0.0, scale * (middle - half)), min(100.0, scale * (middle + half))
    return Estimate(n, 100 * share, ends, "%")


def mean_of(values: Sequence[float], unit: str = "", digits: int = 1) -> Estimate:
    """With Student's t interval, cut off at 0 if no value is negative."""
    if (n := len(values)) < 2:
        return Estimate(n, values[0] if values else None, None, unit, digits)
    middle, half = fmean(values), _student(n - 1) * stdev(values) / sqrt(n)
    low = middle - half if min(values) < 0 else max(0.0, middle - half)
    return Estimate(n, middle, (low, middle + half), unit, digits)


def median_of(values: Sequence[float]) -> Estimate:
    """With the interval between two order statistics, which assumes nothing of the spread."""
    if not (n := len(values)):
        return Estimate(0)
    ordered, rank, tail = sorted(values), 0, 1
    while 40 * tail <= 2**n:
        rank += 1
        tail += comb(n, rank)
    middle, ends = median(ordered), (ordered[rank - 1], ordered[-rank]) if rank else None
    return Estimate(n, middle, ends, digits=int(any(x % 1 for x in (middle, *(ends or ())))))


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + terms[0] / freedom + terms[1] / freedom**2 + terms[2] / freedom**3
