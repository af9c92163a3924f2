"""The five levels of the computer player."""

from random import Random

from bot.ai.jinme.search import Effort, search
from bot.ai.levels import Level
from bot.rules.jinme import PASS, PLACE, Move, Position
from bot.rules.jinme.symmetry import symmetry_named
from bot.rules.refusals import GameOver

EFFORTS = {
    Level.CASUAL: Effort(playouts=40),
    Level.MEDIUM: Effort(playouts=300, solver_positions=1_500, solver_reach=16),
    Level.HARD: Effort(playouts=9_000, solver_positions=100_000, solver_reach=28),
    Level.MASTER: Effort(playouts=250_000, solver_positions=3_000_000, solver_reach=40),
}

_SPECIALS_FOR_EASY = 4
_COPIES_NOTICED = 2  # how many copied moves it takes


def choose(position: Position, level: Level, seed: int, time_cap: float | None = None) -> Move:
    """The computer's move. It depends on the seed alone, unless `time_cap` seconds run out."""
    if position.mover is None:
        raise GameOver
    if len(position.legal_moves) == 1:
        return position.legal_moves[0]
    if level == Level.EASY:
        return _easy_move(position, Random(seed))
    return move_and_chance(position, EFFORTS[level], seed, time_cap)[0]


def move_and_chance(
    position: Position, effort: Effort, seed: int, time_cap: float | None = None
) -> tuple[Move, float | None]:
    """The move, and the mover's chance if it took a search."""
    if answer := _answer_to_copying(position):
        return answer, None
    found = search(position, effort, seed, time_cap)
    return found.move, found.chance


def territory_sizes(position: Position) -> dict[Move, int]:
    """For each legal placement, the size of the territory that it makes."""
    assert position.mover is not None
    groups = position.groups(position.mover)
    placements = (move for move in position.legal_moves if move.verb == PLACE)
    return {move: position.rules.joined(groups, move.bits).bit_count() for move in placements}


def _answer_to_copying(position: Position) -> Move | None:
    """The centre, if the opponent has been copying through it: the one move without a copy.

    The search expects a free opponent, and would often let the centre become illegal and draw.
    """
    board, stones = position.board, position.stones
    if (stones.black & ~position.rules.set_up.black).bit_count() < _COPIES_NOTICED:
        return None
    opposite = dict(zip(board.cells, reversed(board.cells), strict=True))
    copied = stones.white == sum(opposite[cell].bit for cell in board.cells_in(stones.black))
    centre = Move(PLACE, (board.cells[len(board.cells) // 2],))
    has_centre = len(board.cells) % 2 and symmetry_named("point", board).holds(board.everywhere)
    return centre if copied and has_centre and centre in position.legal_moves else None


def _easy_move(position: Position, random: Random) -> Move:
    """Likes to add to its larger territories, and never looks at what the opponent is doing."""
    colour = position.mover
    assert colour is not None
    if sizes := territory_sizes(position):
        return random.choices(list(sizes), [size**3 for size in sizes.values()])[0]
    specials = [move for move in position.legal_moves if move != PASS]
    moves = [PASS, *random.sample(specials, min(len(specials), _SPECIALS_FOR_EASY))]
    return max(moves, key=lambda move: position.play(move).standings[colour].score)
