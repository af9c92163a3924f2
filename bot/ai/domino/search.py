"""Tries the likeliest moves on the same guessed deals, dropping the worse half again and again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil, exp, inf, isqrt, log2, sqrt
from random import Random
from time import monotonic

from bot.ai.domino.guesses import guesses
from bot.ai.domino.heuristics import draw_scores, finish, play_scores
from bot.ai.domino.playout import Playout
from bot.rules.domino import PASS, HandView, Move, Play, TableView
from bot.rules.domino.position import MOST_ROUNDS

MOST_HANDICAP = 120
"""In points of heuristic score. The limit lets the playouts overrule any heuristic."""
POINTS_PER_DEVIATION = 10
"""This many points weigh as much as one playout that ends a standard deviation better."""
WIN_VALUE = 1000
"""In points of penalty. It is large, so the penalty decides only between moves of equal chance."""
TYPICAL_PENALTY = {1: 7, 4: 20}
"""For one seat in one round, by the number of sets. With one round to go, a lead of that size
multiplies the odds of winning by about e."""


@dataclass(frozen=True)
class Effort:
    moves: int  # how many are tried
    playouts: int  # for each move on average; the better ones get more


@dataclass
class Candidate:
    move: Move
    handicap: int = 0  # how far its heuristic score is below the best
    total: int = 0  # the sum of its playouts' values


def search(view: HandView, effort: Effort, random: Random, time_cap: float | None) -> Move:
    deadline = inf if time_cap is None else monotonic() + time_cap
    deals = guesses(view, random)
    candidates = _shortlist(view, next(deals), effort.moves)
    stages = ceil(log2(len(candidates)))  # each halves the candidates
    budget = effort.playouts * len(candidates)
    results: list[int] = []
    for _ in range(stages):
        for deal in islice(deals, ceil(budget / stages / len(candidates))):
            if monotonic() >= deadline:
                break
            for candidate in candidates:
                playout = deal.copy()
                playout.play(candidate.move)
                finish(playout)
                results.append(round_value(view, playout.penalties()))
                candidate.total += results[-1]
        deviation = _standard_deviation(results)
        candidates.sort(key=lambda c: c.handicap * deviation - c.total * POINTS_PER_DEVIATION)
        del candidates[ceil(len(candidates) / 2) :]
    return candidates[0].move


def round_value(view: HandView, penalties: Sequence[int]) -> int:
    """What a round's end is worth to the seat: above all, its chance of winning the match."""
    table, seat = view.table, view.seat
    totals = [total + penalty for total, penalty in zip(table.totals, penalties, strict=True)]
    own = totals[seat]
    rivals = [t for other, t in enumerate(totals) if other != seat and other not in table.left]
    return round(WIN_VALUE * _winning_chance(table, own, rivals)) - penalties[seat]


def _winning_chance(table: TableView, own: int, rivals: list[int]) -> float:
    points_to_limit = table.limit - max([own, *rivals])
    rounds_left = MOST_ROUNDS - table.round_number
    if table.limit == 0 or points_to_limit < 0 or rounds_left == 0:
        # The match is over. The lowest total wins, and equal totals share the win.
        return 0.0 if any(rival < own for rival in rivals) else 1 / (1 + rivals.count(own))
    typical = TYPICAL_PENALTY[len(table.mode.colours)]
    swing = typical * sqrt(min(1 + points_to_limit / typical, rounds_left))
    return 1 / (1 + sum(exp((own - rival) / swing) for rival in rivals))


def _shortlist(view: HandView, deal: Playout, size: int) -> list[Candidate]:
    """The best by heuristic score, in order. Of plays that have the same effect, one is kept."""
    plays = {deal.bits.encode(move): move for move in view.legal_moves if isinstance(move, Play)}
    if not plays:
        return _ranked(view.legal_moves, draw_scores(deal, deal.drawable()))[:size]
    candidates = _ranked(plays.values(), play_scores(deal, list(plays)))[:size]
    # Any other pass would only sit on a play while a rival draws, which makes a tedious game.
    passing_ends_the_round = deal.passes == len(deal.hands) - 1
    return [*candidates, Candidate(PASS)] if passing_ends_the_round else candidates


def _ranked(moves: Iterable[Move], scores: list[int]) -> list[Candidate]:
    best = max(scores)
    ranked = sorted(zip(moves, scores, strict=True), key=lambda scored: -scored[1])
    return [Candidate(move, min(best - score, MOST_HANDICAP)) for move, score in ranked]


def _standard_deviation(results: list[int]) -> int:
    """In whole numbers, so that every machine agrees on it."""
    count = max(len(results), 1)
    return isqrt(count * sum(result**2 for result in results) - sum(results) ** 2) // count
