"""What the end of a round is worth to one seat: above all, its chance of winning the match."""

from collections.abc import Sequence
from math import exp, sqrt

from bot.rules.domino import HandView, TableView
from bot.rules.domino.position import MOST_ROUNDS

A_WIN = 1000
"""In points of penalty, which so decide only between moves that win about as often."""

TYPICAL_PENALTY = {1: 7, 4: 20}
"""For one seat in one round, by the number of sets. With one round to go, a lead of that size
multiplies the odds of winning by about e."""


def worth(view: HandView, penalties: Sequence[int]) -> int:
    table, seat = view.table, view.seat
    totals = [total + penalty for total, penalty in zip(table.totals, penalties, strict=True)]
    own = totals[seat]
    rivals = [t for other, t in enumerate(totals) if other != seat and other not in table.left]
    return round(A_WIN * _chance(table, own, rivals)) - penalties[seat]


def _chance(table: TableView, own: int, rivals: list[int]) -> float:
    room, rounds_left = table.limit - max([own, *rivals]), MOST_ROUNDS - table.round_number
    if table.limit == 0 or room < 0 or rounds_left == 0:
        return 0.0 if any(rival < own for rival in rivals) else 1 / (1 + rivals.count(own))
    typical = TYPICAL_PENALTY[len(table.mode.colours)]
    swing = typical * sqrt(min(1 + room / typical, rounds_left))
    return 1 / (1 + sum(exp((own - rival) / swing) for rival in rivals))
