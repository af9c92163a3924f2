"""Turns what a search's playouts showed into a winning chance, by a fit to the outcomes of games.

`python -m benchmarks.jinme_chances` prints the numbers: see docs/computer-jinme.md.
"""

from dataclasses import dataclass
from math import exp, log
from typing import NamedTuple

from bot.ai.analysis import unproved
from bot.rules.jinme import Position


@dataclass(frozen=True)
class Evidence:
    """Averages over a search's playouts, for the colour to move."""

    playouts: int
    points: float
    spare_specials: float  # its lead in those left unused, times the share of empty cells


class Fit(NamedTuple):
    """The chance's log-odds are a weighted sum of `terms`."""

    steady: float  # times the playouts' log-odds
    fading: float  # the same, times the share of empty cells
    spare_special: float
    noise: float  # of the log-odds, in units of `noise_scale`


class Estimate(NamedTuple):
    chance: float
    noise: float  # the standard error


# Where playouts leave specials unused, their results say less.
_PLAYED_OUT = Fit(steady=0.92, fading=0.0, spare_special=0.0, noise=2.77)
_LIFTING = Fit(steady=0.0, fading=0.89, spare_special=1.93, noise=1.46)
_RED = Fit(steady=0.71, fading=0.0, spare_special=0.0, noise=1.42)
FITS = {
    **dict.fromkeys(("none", "joker", "stack", "twin"), _PLAYED_OUT),
    **dict.fromkeys(("move", "remove"), _LIFTING),
    "red": _RED,
}


def estimate(position: Position, evidence: Evidence) -> Estimate:
    # In a combination, the twist under which the playouts say least decides.
    fit = min((FITS[twist.name] for twist in position.twists), key=lambda fit: fit.steady)
    empty = position.empty.bit_count() / len(position.board.cells)
    steady, fading, spares = terms(evidence, empty)
    log_odds = fit.steady * steady + fit.fading * fading + fit.spare_special * spares
    chance = unproved(1 / (1 + exp(-log_odds)))
    noise = fit.noise * noise_scale(evidence, empty) * chance * (1 - chance)
    return Estimate(chance, round(noise, 4))


def terms(evidence: Evidence, empty: float) -> tuple[float, float, float]:
    """`empty` is the share of the board's cells that are."""
    points = (evidence.points * evidence.playouts + 1) / (evidence.playouts + 2)
    log_odds = log(points / (1 - points))
    return log_odds, log_odds * empty, evidence.spare_specials


def noise_scale(evidence: Evidence, empty: float) -> float:
    """Searches differ by which tactics they stumble on, so more playouts help only slowly."""
    return float((1.05 - empty) / evidence.playouts**0.25)
