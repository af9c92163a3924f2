"""Tries each move on the same guessed deals, and drops the worse half again and again."""

from itertools import islice
from math import ceil, inf, log2
from random import Random
from time import monotonic

from bot.ai.domino.guesses import guesses
from bot.ai.domino.habits import finish
from bot.ai.domino.playout import Playout
from bot.ai.domino.stakes import chance
from bot.ai.levels import Level
from bot.rules.domino import Draw, HandView, Move, Pass

PLAYOUTS = {Level.EASY: 10, Level.MEDIUM: 300, Level.HARD: 2500}


def choose(view: HandView, level: Level, seed: int, time_cap: float | None = None) -> Move:
    """The move of the seat whose turn it is. Only `time_cap`, in seconds, can make it vary."""
    deadline = inf if time_cap is None else monotonic() + time_cap
    moves = list(view.legal_moves)
    deals = guesses(view, Random(seed))
    worth = dict.fromkeys(moves, 0.0)
    stages = ceil(log2(len(moves)))
    while len(moves) > 1 and monotonic() < deadline:
        for deal in islice(deals, ceil(PLAYOUTS[level] / stages / len(moves))):
            for move in moves:
                worth[move] += _try(move, deal.copy(), view)
            if monotonic() >= deadline:
                break
        moves = sorted(moves, key=lambda move: -worth[move])[: ceil(len(moves) / 2)]
    return moves[0]


def _try(move: Move, playout: Playout, view: HandView) -> float:
    if isinstance(move, Draw):
        playout.draw(view.table.mode.colours.index(move.colour))
    elif isinstance(move, Pass):
        playout.pass_turn()
    else:
        playout.lay(playout.bits.lay(move))
    finish(playout)
    return chance(view, [playout.bits.penalty(hand) for hand in playout.hands])
