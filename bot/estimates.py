"""Figures from samples of games, each with its 95% interval."""

from collections.abc import Sequence
from math import hypot, log10, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, Self

DIGITS = 4
FEWEST_FOR_A_MEAN = 5  # games; fewer say too little about the spread

_Z = NormalDist().inv_cdf(0.975)
_SUREST = 0.999  # a share of 1 would be worth infinitely many rating points


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    @classmethod
    def rounded(cls, *figures: float) -> Self:
        return cls(*(round(figure, DIGITS) for figure in figures))

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference between two independent samples, by Newcombe's method."""
        gap = self.mean - other.mean
        below = hypot(self.mean - self.low, other.high - other.mean)
        above = hypot(self.high - self.mean, other.mean - other.low)
        return Estimate.rounded(gap, gap - below, gap + above)


class Share(Estimate):
    """A mean of results from 0 to 1."""

    @classmethod
    def of(cls, points: Sequence[float], distinct: int | None = None) -> Self:
        """Wilson's interval, which also holds near 0 and 1. Copies of a game don't narrow it."""
        games, mean = distinct or len(points), fmean(points)
        prior = _Z**2 / games
        centre = (mean + prior / 2) / (1 + prior)
        margin = _Z * ((mean * (1 - mean) + prior / 4) / games) ** 0.5 / (1 + prior)
        low = max(0.0, centre - margin)  # rounding errors could leave it just below 0
        return cls.rounded(mean, low, centre + margin)

    @property
    def rating_gap(self) -> Estimate:
        """How far ahead on the Elo scale a player is who takes this share from another."""
        shares = (min(max(share, 1 - _SUREST), _SUREST) for share in self)
        return Estimate(*(round(400 * log10(share / (1 - share))) for share in shares))

    def __str__(self) -> str:
        return f"{self.mean:.0%} ({100 * self.low:.0f}–{self.high:.0%})"


def mean_of(
    totals: Sequence[float],
    distinct: int,
    counts: Sequence[int] | None = None,
    most: float = float("inf"),
) -> Estimate | None:
    """Student's interval for an amount of each game, from 0 to `most`.

    With `counts` it is the amount for each turn, say, and still the games are the sample.
    """
    if distinct < FEWEST_FOR_A_MEAN:
        return None
    counts = counts or [1] * len(totals)
    mean = sum(totals) / sum(counts)
    residuals = [total - mean * count for total, count in zip(totals, counts, strict=True)]
    margin = _student(distinct - 1) * stdev(residuals) / fmean(counts) / sqrt(distinct)
    return Estimate.rounded(mean, max(0.0, mean - margin), min(most, mean + margin))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's series: within 1% from 4 degrees of freedom."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
