"""Confidence intervals for the results of matches."""

from statistics import NormalDist, fmean

_Z = NormalDist().inv_cdf(0.975)


def share_with_interval(points: list[float]) -> str:
    """The mean of results from 0 to 1, with Wilson's 95% interval: `75% (63-84%)`.

    Wilson's interval stays honest at 0% and 100%. Draws make it slightly too wide.
    """
    games, share = len(points), fmean(points)
    pull = _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    margin = _Z * ((share * (1 - share) + pull / 4) / games) ** 0.5 / (1 + pull)
    return f"{share:.0%} ({100 * max(0.0, centre - margin):.0f}-{centre + margin:.0%})"
