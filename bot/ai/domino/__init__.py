"""The computer player of the domino games."""

from random import Random

from bot.ai.domino.search import Effort, search
from bot.ai.levels import Level
from bot.rules.domino import Draw, HandView, Move, Play
from bot.rules.domino.tiles import pips

EFFORTS = {
    Level.MEDIUM: Effort(moves=4, playouts=50),
    Level.HARD: Effort(moves=10, playouts=180),
    Level.MASTER: Effort(moves=12, playouts=1500, revisions=6),
}
EFFORTS[Level.CASUAL] = EFFORTS[Level.MEDIUM]  # dominoes do not offer it


def choose(view: HandView, level: Level, seed: int, time_cap: float | None = None) -> Move:
    """The move of the seat whose turn it is. Only `time_cap`, in seconds, can make it vary."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if level == Level.EASY:
        return _easy_move(view, Random(seed))
    return search(view, EFFORTS[level], Random(seed), time_cap)


def plain_move(view: HandView, seed: int) -> Move:
    """With no search: a pair if it can, then doubles, then the most pips."""

    def merit(play: Play) -> tuple[int, ...]:
        return len(play.tiles), sum(tile.is_double for tile in play.tiles), pips(play.tiles)

    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    return max(plays, key=merit) if plays else _easy_move(view, Random(seed))


def _easy_move(view: HandView, random: Random) -> Move:
    """Goes out if it can, or else plays the heavier of two random plays."""
    if plays := [move for move in view.legal_moves if isinstance(move, Play)]:
        going_out = [play for play in plays if len(play.tiles) == len(view.hand)]
        return max(random.choices(going_out or plays, k=2), key=lambda play: pips(play.tiles))
    held = view.table.held[view.seat]
    draws = [move for move in view.legal_moves if isinstance(move, Draw) and move.colour in held]
    return random.choice(draws or view.legal_moves)
