"""The computer player of the domino games."""

from random import Random

from bot.ai.domino.search import Effort, search
from bot.ai.levels import Level
from bot.rules.domino import Draw, HandView, Move, Play
from bot.rules.domino.tiles import pips

EFFORTS = {
    Level.MEDIUM: Effort(moves=6, deals=16, trusts_heuristics=False),
    Level.HARD: Effort(moves=6, deals=160),
    Level.MASTER: Effort(moves=12, deals=6000, revisions=4, may_wait=True, uses_network=True),
}
EFFORTS[Level.CASUAL] = EFFORTS[Level.MEDIUM]  # dominoes do not offer it


def choose(view: HandView, level: Level, seed: int, time_cap: float | None = None) -> Move:
    """The move of the seat whose turn it is. Only `time_cap`, in seconds, can make it vary."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if level == Level.EASY:
        return _easy_move(view, Random(seed))
    return search(view, EFFORTS[level], Random(seed), time_cap)


def plain_move(view: HandView) -> Move:
    """With no search: a pair, then doubles, then pips; or the pile that suits the most ends."""

    def merit(move: Move) -> tuple[int, ...]:
        if isinstance(move, Play):
            return len(move.tiles), sum(tile.is_double for tile in move.tiles), pips(move.tiles)
        if isinstance(move, Draw):
            return (len({end.number for end in view.table.ends if end.colour != move.colour}),)
        return ()

    return max(view.legal_moves, key=merit)


def _easy_move(view: HandView, random: Random) -> Move:
    """Goes out if it can, or else plays the heavier of two random plays."""
    if plays := [move for move in view.legal_moves if isinstance(move, Play)]:
        going_out = [play for play in plays if len(play.tiles) == len(view.hand)]
        return max(random.choices(going_out or plays, k=2), key=lambda play: pips(play.tiles))
    held = view.table.held[view.seat]
    draws = [move for move in view.legal_moves if isinstance(move, Draw) and move.colour in held]
    return random.choice(draws or view.legal_moves)
