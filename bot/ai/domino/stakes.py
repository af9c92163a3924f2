"""What the end of a round is worth to one seat: its chance of winning the match."""

from collections.abc import Sequence
from math import exp, sqrt

from bot.rules.domino import HandView
from bot.rules.domino.position import MOST_ROUNDS

ROUND_PENALTY = 12.0
ROUND_SWING = 12.0


def chance(view: HandView, penalties: Sequence[int]) -> float:
    table = view.table
    totals = [total + penalty for total, penalty in zip(table.totals, penalties, strict=True)]
    own = totals[view.seat]
    staying = [t for seat, t in enumerate(totals) if seat == view.seat or seat not in table.left]
    room, rounds_left = table.limit - max(staying), MOST_ROUNDS - table.round_number
    if table.limit == 0 or room < 0 or rounds_left == 0:
        return 1 / staying.count(own) if own == min(staying) else 0.0
    swing = ROUND_SWING * sqrt(min(1 + room / ROUND_PENALTY, rounds_left))
    return 1 / sum(exp((own - total) / swing) for total in staying)
