"""Rules under which White can answer every move with its image, and so finish level.

Self-play never finds this, since no single search sees why to keep it up.
"""

from collections.abc import Iterable

from bot.rules.jinme.board import Board, Cell
from bot.rules.jinme.position import Position
from bot.rules.jinme.symmetry import SYMMETRY_NAMES, Flip, symmetry_named


def flips_of(board: Board) -> list[Flip]:
    """The reflections, and the half turn, that lay the cells in play on themselves."""
    symmetries = (symmetry_named(name, board) for name in SYMMETRY_NAMES)
    return [flip for symmetry in symmetries for flip in symmetry.flips(board.everywhere)]


def copying_flip(opening: Position) -> Flip | None:
    """One that pairs every cell with another, and Black's set-up stones with White's."""
    twists = {twist.name for twist in opening.twists}
    # A copy would earn `twin`'s extra move. A score that can fall would win Black a red stone.
    if "twin" in twists or ("red" in twists and opening.rules.scoring != "largest"):
        return None
    board, stones = opening.board, opening.stones
    white = {(cell.x, cell.y) for cell in board.cells_in(stones.white)}
    for flip in flips_of(board):
        has_fixed_cell = any(flip(cell.x, cell.y) == (cell.x, cell.y) for cell in board.cells)
        if not has_fixed_cell and _images(flip, board.cells_in(stones.black)) == white:
            return flip
    return None


def points_by_copying(opening: Position) -> float:
    """What White can make sure of in that way: 1 for a win, a half for a draw, or nothing."""
    rules = opening.rules
    if rules.komi < 0 or not copying_flip(opening):
        return 0.0
    return 1.0 if rules.komi > 0 or rules.ties == "white" else 0.5


def _images(flip: Flip, cells: Iterable[Cell]) -> set[tuple[int, int]]:
    return {flip(cell.x, cell.y) for cell in cells}
