"""The computer player of the domino games."""

from random import Random

from bot.ai.domino.novice import glance
from bot.ai.domino.search import Effort, search
from bot.ai.levels import Level
from bot.rules.domino import HandView, Move

EFFORTS = {
    Level.MEDIUM: Effort(moves=4, playouts=50),
    Level.HARD: Effort(moves=10, playouts=180),
}
# Dominoes do not offer these levels. Whoever asks for one gets its neighbour.
EFFORTS |= {Level.CASUAL: EFFORTS[Level.MEDIUM], Level.MASTER: EFFORTS[Level.HARD]}


def choose(view: HandView, level: Level, seed: int, time_cap: float | None = None) -> Move:
    """The move of the seat whose turn it is. Only `time_cap`, in seconds, can make it vary."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if level == Level.EASY:
        return glance(view, Random(seed))
    return search(view, EFFORTS[level], Random(seed), time_cap)
