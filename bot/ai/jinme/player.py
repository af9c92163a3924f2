"""The three levels of the computer player."""

from random import Random

from bot.ai.jinme.root import shortlist
from bot.ai.jinme.search import Effort, search
from bot.ai.jinme.state import State
from bot.ai.levels import Level
from bot.rules.jinme import PLACE, Move, Position
from bot.rules.refusals import GameOver

EFFORTS = {
    Level.MEDIUM: Effort(playouts=600, solver_positions=2_000, solver_reach=18, specials=6),
    Level.HARD: Effort(playouts=7_000, solver_positions=40_000, solver_reach=28, specials=16),
}

_SPECIALS_FOR_EASY = 4


def choose(position: Position, level: Level, seed: int, time_cap: float | None = None) -> Move:
    """The computer's move. It depends on the seed alone, unless `time_cap` seconds run out."""
    if position.mover is None:
        raise GameOver
    if len(position.legal_moves) == 1:
        return position.legal_moves[0]
    if level == Level.EASY:
        return _casual_move(position, Random(seed))
    return search(position, EFFORTS[level], seed, time_cap).move


def _casual_move(position: Position, random: Random) -> Move:
    """Likes to add to its larger territories, and never looks at what the opponent is doing."""
    colour = position.mover
    assert colour is not None
    if placements := [move for move in position.legal_moves if move.verb == PLACE]:
        groups = position.groups(colour)
        sizes = [position.rules.joined(groups, move.bits).bit_count() for move in placements]
        return random.choices(placements, [size**3 for size in sizes])[0]
    moves = shortlist(position, State.of(position), _SPECIALS_FOR_EASY, random)
    return max(moves, key=lambda move: position.play(move).standings[colour].score)
