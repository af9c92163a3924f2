"""One set of rules as a record of tables, for compiled code to read."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import Any

import numpy as np

from bot.ai.bitsets import words_of
from bot.ai.jinme.engine.cells import MOST_CELLS, NO_CELL
from bot.rules.jinme import Board, Rules
from bot.rules.jinme.twists.red import RedStones

Grid = Any  # a record of _GRID

SCORINGS = ("largest", "second", "count", "union")
LARGEST, SECOND, COUNT, UNION = range(len(SCORINGS))
TIE_RULES = ("next", "draw", "white")
NEXT_TERRITORY, DRAWN, WHITE_WINS = range(len(TIE_RULES))
SPECIALS = ("move", "remove", "joker", "red")
TWISTS = (*SPECIALS, "stack", "twin")
MOVE, REMOVE, JOKER, RED, STACK, TWIN = range(len(TWISTS))

# A point of the lattice, on the board or off it, is one number: y * ROW + x.
ROW = 64
ORIGIN = 2048  # the index of point 0 in `cell_at`, which fits any transformed board
MOST_MIRRORS = 6
Y_AT, XX_AT, YY_AT, XY_AT = 11, 22, 36, 50  # where each sum begins in a word of `moments`

_GRID = np.dtype(
    [
        ("cells", "i8"),
        ("padded_cells", "i8"),  # rounded up, so that loops over them can be vectorised
        ("scoring", "i8"),
        ("ties", "i8"),
        ("has_twist", "i1", len(TWISTS)),
        ("most_reds", "i8"),  # that a colour can win
        ("komi", "i8"),
        ("always_symmetric", "i8"),  # every group of up to this size is symmetric
        ("neighbours", "i8", (MOST_CELLS, 2)),
        ("rings", "i8", MOST_CELLS),  # 0 for the innermost cells, rising to the edge
        # A transform is a rotation or a reflection. The first `symmetries` of them are those under
        # which the rules call a shape symmetric.
        ("transforms", "i8"),
        ("symmetries", "i8"),
        ("steps", "i8", (12, 2)),  # where each takes the points (1, 0) and (0, 1)
        ("transformed", "i2", (12, MOST_CELLS)),  # where each takes each cell
        ("mirror_tests", "i8", (MOST_MIRRORS, 3)),
        ("cell_at", "u1", 2 * ORIGIN),
        ("moments", "i8", (MOST_CELLS // 8, 256)),  # by byte of a set: sums of x, y, xx, yy, xy
        # Every mirror line, or centre, of the board: a transform and a shift.
        ("flip_count", "i8"),
        ("flips", "i8", (640, 2)),
    ],
    align=True,
)


@lru_cache(maxsize=32)
def grid_for(rules: Rules, twists: tuple[str, ...]) -> Grid:
    grid = _geometry(rules.board, rules.symmetry.name).copy()[0]
    grid["scoring"] = SCORINGS.index(rules.scoring)
    grid["ties"] = TIE_RULES.index(rules.ties)
    grid["has_twist"] = [twist in twists for twist in TWISTS]
    grid["most_reds"] = RedStones().allowance(rules)
    grid["komi"] = rules.komi
    return grid


def indices(board: Board, cells: int) -> list[int]:
    """The index of each cell in one of the rules' bit sets."""
    return [index for index, cell in enumerate(board.cells) if cells & cell.bit]


@lru_cache
def _geometry(board: Board, symmetry: str) -> Any:
    grids = np.zeros(1, _GRID)
    grid, cells = grids[0], len(board.cells)
    grid["cells"] = cells
    grid["padded_cells"] = ceil(cells / 32) * 32
    grid["always_symmetric"] = 3 if symmetry == "mirror" else 2
    grid["neighbours"][:cells] = [
        words_of(indices(board, board.around(cell.bit) ^ cell.bit)) for cell in board.cells
    ]
    grid["rings"][:cells] = _rings(board)

    points = np.array([(cell.x, cell.y) for cell in board.cells])
    grid["cell_at"] = NO_CELL
    grid["cell_at"][ORIGIN + points @ (1, ROW)] = range(cells)
    x, y = np.pad(points, ((0, MOST_CELLS - cells), (0, 0))).T
    moments = x + (y << Y_AT) + (x * x << XX_AT) + (y * y << YY_AT) + (x * y << XY_AT)
    bits_of_each_byte = (np.arange(256) >> np.arange(8)[:, None]) & 1
    grid["moments"] = moments.reshape(-1, 8) @ bits_of_each_byte

    mirrors = [np.reshape(mirror, (2, 2)) for mirror in board.lattice.mirrors]
    symmetries = mirrors if symmetry == "mirror" else [-np.identity(2, int)]
    rotations = [mirror @ mirrors[0] for mirror in mirrors]
    transforms = {matrix.tobytes(): matrix for matrix in (*symmetries, *mirrors, *rotations)}
    grid["transforms"], grid["symmetries"] = len(transforms), len(symmetries)
    for number, matrix in enumerate(transforms.values()):
        grid["steps"][number] = (1, ROW) @ matrix
        grid["transformed"][number, :cells] = points @ grid["steps"][number]
    grid["mirror_tests"][: len(symmetries)] = [_mirror_test(matrix) for matrix in symmetries]

    flips = [
        (number, shift @ (1, ROW))
        for number, matrix in enumerate(symmetries)
        for shift in np.unique((points[:, None] - points @ matrix.T).reshape(-1, 2), axis=0)
        if not (matrix @ shift + shift).any()  # a flip done twice must move nothing
    ]
    grid["flip_count"] = len(flips)
    grid["flips"][: len(flips)] = flips
    return grids


def _mirror_test(matrix: Any) -> tuple[int, int, int]:
    """Factors for a shape's covariances xx, yy and xy, whose sum is 0 if it has this mirror.

    That is because in a mirrored shape, distances across and along the line are uncorrelated.
    """
    across, along = (
        max(np.identity(2, int) + sign * matrix, key=np.count_nonzero) for sign in (-1, 1)
    )
    xx, xy, yx, yy = (int(a * b) for a, b in product(across, along))
    return xx, yy, xy + yx


def _rings(board: Board) -> list[int]:
    """Each cell's ring, found by taking off the outermost cells until none is left."""
    depths = [0] * len(board.cells)
    full = 1 + 2 * len(board.lattice.steps)  # a cell and all its neighbours
    inner = sum(cell.bit for cell in board.cells if board.around(cell.bit).bit_count() == full)
    while inner:
        for index in indices(board, inner):
            depths[index] += 1
        inner &= ~board.around(board.everywhere ^ inner)
    return [max(depths) - depth for depth in depths]
