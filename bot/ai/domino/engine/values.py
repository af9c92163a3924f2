"""What the end of a round is worth to a seat, given the state of the match."""

from math import exp, sqrt
from typing import Any

import numpy as np

from bot.ai.compiling import inner
from bot.ai.domino.engine.rounds import MOST_SEATS, Array

Standing = Any  # a record of STANDING

PLACE_SHARE = 0.3  # of a round's worth. The rest is the chance of coming first.
EACH_PENALTY_POINT = -0.001  # small, so that it decides only between moves of equal worth

STANDING = np.dtype(
    [
        ("seats", "i8"),
        ("totals", "i8", MOST_SEATS),
        ("has_left", "i8", MOST_SEATS),
        ("limit", "i8"),
        ("rounds_left", "i8"),  # after this one
        # With one round to go, a lead of this size multiplies the odds of winning by about e.
        ("swing", "f8"),
        ("pace", "f8"),  # how fast the highest total nears the limit, in points a round
    ],
    align=True,
)


@inner
def chance_and_worth(standing: Standing, penalties: Array, seat: int) -> tuple[float, float]:
    """The seat's chance of winning the match, and that blended with the place it can expect."""
    own = highest = standing.totals[seat] + penalties[seat]
    for other in range(standing.seats):
        if not standing.has_left[other]:
            highest = max(highest, standing.totals[other] + penalties[other])
    rounds = 0.0
    if highest <= standing.limit:
        rounds = min(1 + (standing.limit - highest) / standing.pace, standing.rounds_left)
    odds_against = beaten = rivals = 0.0
    for other in range(standing.seats):
        if other != seat and not standing.has_left[other]:
            lead = standing.totals[other] + penalties[other] - own
            if rounds:
                odds = exp(-lead / (standing.swing * sqrt(rounds)))
            else:
                odds = 0.0 if lead > 0 else np.inf if lead else 1.0
            odds_against, beaten, rivals = odds_against + odds, beaten + 1 / (1 + odds), rivals + 1
    chance = 1 / (1 + odds_against)
    worth = (1 - PLACE_SHARE) * chance + PLACE_SHARE * beaten / max(rivals, 1.0)
    return chance, worth + EACH_PENALTY_POINT * penalties[seat]
