"""Tries the likeliest moves on the same guessed deals, dropping the worse half again and again.

The compiled parts are imported on first use, so only a process that searches loads them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, inf, log2
from random import Random
from time import monotonic
from typing import TYPE_CHECKING

from bot.rules.domino import PASS, HandView, Move, start

if TYPE_CHECKING:
    from bot.ai.domino.knowledge import Knowledge

MOST_HEAD_START = 8.0
"""In playouts won. The limit lets the playouts overrule any heuristic."""
HEAD_START_PER_UNIT = 1.5
DEALS_AT_ONCE = 128  # between looks at the clock


@dataclass(frozen=True)
class Effort:
    moves: int  # how many are tried
    playouts: int  # for each move on average; the better ones get more
    revisions: int = 0  # of each rival's guessed hand between deals, to suit its plays


def search(view: HandView, effort: Effort, random: Random, time_cap: float | None) -> Move:
    from bot.ai.domino.knowledge import Knowledge

    deadline = deadline_after(time_cap)
    knowledge = Knowledge(view, random, effort.revisions)
    handicaps = shortlist(view, knowledge, effort.moves)
    moves, totals = list(handicaps), dict.fromkeys(handicaps, 0.0)
    stages = ceil(log2(len(moves)))  # each halves the moves
    budget, spread = effort.playouts * len(moves), 0.0
    for _ in range(stages):
        for deals in batches(ceil(budget / stages / len(moves)), deadline):
            _, worths = knowledge.play_out(moves, deals)
            spread = max(spread, worths.std())
            for move, total in zip(moves, worths.sum(axis=0), strict=True):
                totals[move] += total
        moves.sort(key=lambda move: handicaps[move] * spread - totals[move])
        del moves[ceil(len(moves) / 2) :]
    return moves[0]


def shortlist(view: HandView, knowledge: "Knowledge", size: int) -> dict[Move, float]:
    """The heuristics' best moves, in order, and how far each trails. Like plays count once."""
    from bot.ai.domino.engine.heuristics import UNIT
    from bot.ai.domino.engine.moves import move_code

    table, scores = view.table, knowledge.scores()
    moves = {move_code(table.mode, move): move for move in view.legal_moves}
    codes = sorted(scores, key=lambda code: -scores[code])[:size]
    behind = {moves[code]: (scores[codes[0]] - scores[code]) / UNIT for code in codes}
    handicaps = {move: min(behind[move] * HEAD_START_PER_UNIT, MOST_HEAD_START) for move in behind}
    # Any other pass would only sit on a play while a rival draws, which makes a tedious game.
    if PASS in view.legal_moves and (not codes or table.passes == len(table.held) - 1):
        handicaps[PASS] = 0
    return handicaps


def deadline_after(time_cap: float | None) -> float:
    return inf if time_cap is None else monotonic() + time_cap


def batches(deals: int, deadline: float) -> Iterator[int]:
    """So many deals, a few at a time, for as long as there is time."""
    while deals > 0 and monotonic() < deadline:
        yield min(deals, DEALS_AT_ONCE)
        deals -= DEALS_AT_ONCE


def compile_search() -> None:
    """Compiles the search, or loads it from the cache."""
    match, random = start(2), Random(0)
    position = match.deal(match.shuffle(random))
    position = position.play(position.legal_moves[0])
    search(position.hand(1), Effort(moves=2, playouts=1), random, None)
