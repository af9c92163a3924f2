"""Turns what a search's playouts showed into a winning chance: see docs/computer-jinme.md."""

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


class Estimate(NamedTuple):
    chance: float
    noise: float  # the standard error


def estimate(position: Position, evidence: Evidence) -> Estimate:
    points = (evidence.points * evidence.playouts + 1) / (evidence.playouts + 2)
    log_odds = log(points / (1 - points)) + 2 * evidence.spare_specials
    chance = unproved(1 / (1 + exp(-log_odds)))
    return Estimate(chance, round(0.2 * chance * (1 - chance), 4))
