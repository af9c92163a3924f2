"""Tries the likeliest moves on the same guessed deals, dropping the worse half again and again."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, takewhile
from math import ceil, inf, isqrt
from random import Random
from time import monotonic

from bot.ai.domino.guesses import guesses
from bot.ai.domino.habits import appeals, draw_appeals, finish
from bot.ai.domino.playout import Playout
from bot.ai.domino.stakes import worth
from bot.rules.domino import PASS, HandView, Move, Play

MOST_HANDICAP = 120
"""In points of appeal, so that the playouts can overrule any habit."""
APPEAL_PER_SPREAD = 10
"""So many points of appeal weigh as much as one playout that ends a typical distance better."""


@dataclass(frozen=True)
class Effort:
    moves: int  # how many are tried
    playouts: int  # for each move on average; the better ones get more


@dataclass
class Candidate:
    move: Move
    handicap: int = 0  # how much less it appeals than the best
    total: int = 0  # over its playouts


def search(view: HandView, effort: Effort, random: Random, time_cap: float | None) -> Move:
    deadline = inf if time_cap is None else monotonic() + time_cap
    deals = guesses(view, random)
    field = _shortlist(view, next(deals), effort.moves)
    stages = (len(field) - 1).bit_length()
    budget = effort.playouts * len(field)
    results: list[int] = []
    for _ in range(stages):
        each = ceil(budget / stages / len(field))
        for deal in takewhile(lambda _: monotonic() < deadline, islice(deals, each)):
            for candidate in field:
                playout = deal.copy()
                playout.play(candidate.move)
                finish(playout)
                results.append(worth(view, playout.penalties()))
                candidate.total += results[-1]
        spread = _spread(results)
        field.sort(key=lambda c: c.handicap * spread - c.total * APPEAL_PER_SPREAD)
        del field[ceil(len(field) / 2) :]
    return field[0].move


def _shortlist(view: HandView, deal: Playout, size: int) -> list[Candidate]:
    """Most appealing first. Of plays that come to the same thing, only one is kept."""
    plays = {deal.bits.lay(move): move for move in view.legal_moves if isinstance(move, Play)}
    if not plays:
        return _ranked(view.legal_moves, draw_appeals(deal, deal.drawable()))[:size]
    field = _ranked(plays.values(), appeals(deal, list(plays)))[:size]
    # Any other pass would only sit on a play while a rival draws, which makes a tedious game.
    passing_ends_the_round = deal.passes == len(deal.hands) - 1
    return [*field, Candidate(PASS)] if passing_ends_the_round else field


def _ranked(moves: Iterable[Move], scores: list[int]) -> list[Candidate]:
    best = max(scores)
    ranked = sorted(zip(moves, scores, strict=True), key=lambda scored: -scored[1])
    return [Candidate(move, min(best - score, MOST_HANDICAP)) for move, score in ranked]


def _spread(results: list[int]) -> int:
    """The standard deviation, in whole numbers so that every machine agrees on it."""
    count = max(len(results), 1)
    return isqrt(count * sum(result**2 for result in results) - sum(results) ** 2) // count
