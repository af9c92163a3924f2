"""Where a board's cells lie in a picture."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import cos, dist, radians, sin, sqrt

from bot.render.canvas import WIDTH
from bot.render.sprites import Point
from bot.rules.jinme import Board, Cell, Cells
from bot.rules.jinme.board import SQUARES, STRIDE

_TALLEST = 716
_WIDEST_PITCH = 120
_RIM = 22
_LETTER_ROOM = 34

# Clockwise from the right. Squares list their diagonals too, to tell where four stones meet.
_AROUND_A_HEXAGON = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_AROUND_A_SQUARE = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


@lru_cache(maxsize=64)
def tiling_of(pitch: int, square: bool) -> "Tiling":
    return Tiling(pitch, square)


class Tiling:
    """The shape and size of a cell. Centres fall on whole pixels, so one sprite fits them all."""

    def __init__(self, pitch: int, square: bool) -> None:
        self.pitch = pitch
        self.square = square
        self.row_height = pitch if square else round(pitch * sqrt(3) / 2)
        self.around = _AROUND_A_SQUARE if square else _AROUND_A_HEXAGON

    def offset(self, x: float, y: float) -> Point:
        return (x if self.square else x + y / 2) * self.pitch, y * self.row_height

    def corners(self, grown: float = 0) -> list[Point]:
        """A cell's outline, with each side moved out by so many pixels."""
        sides = 4 if self.square else 6
        radius = (self.pitch / 2 + grown) / cos(radians(180 / sides))
        angles = (radians((n + 0.5) * 360 / sides) for n in range(sides))
        return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


@dataclass(frozen=True, eq=False)
class Grid:
    board: Board
    tiling: Tiling
    origin: Point

    @classmethod
    def centred(cls, board: Board, tiling: Tiling, cells: Iterable[Cell], on: Point) -> "Grid":
        xs, ys = zip(*(tiling.offset(cell.x, cell.y) for cell in cells), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return cls(board, tiling, (round(on[0] - middle[0]), round(on[1] - middle[1])))

    def point(self, x: float, y: float) -> Point:
        across, down = self.tiling.offset(x, y)
        return self.origin[0] + across, self.origin[1] + down

    def centre(self, cell: Cell) -> Point:
        return self._centres[cell.name]

    def near(self, at: Point, pitches: float) -> Cells:
        """The cell whose centre is that close to the point, if there is one."""
        y = round((at[1] - self.origin[1]) / self.tiling.row_height)
        x = round((at[0] - self.point(0, y)[0]) / self.tiling.pitch)
        close = x >= 0 and y >= 0 and dist(at, self.point(x, y)) < pitches * self.tiling.pitch
        return 1 << y * STRIDE + x if close else 0

    def covers(self, at: Point) -> bool:
        """Whether the point lies on the board, or on its rim."""
        rim = 0.15 * self.tiling.pitch
        x, y = at
        tries = (at, (x - rim, y), (x + rim, y), (x, y - rim), (x, y + rim))
        return any(self.near(point, 1) & self.board.everywhere for point in tries)

    def links(self, cell: Cell, cells: Cells) -> int:
        """Which of the cell's neighbours are among `cells`: one bit each, as in `Tiling.around`."""
        near = cells << STRIDE + 1 >> cell.y * STRIDE + cell.x
        return _links(self.tiling, near & _NEIGHBOURHOOD)

    @cached_property
    def _centres(self) -> dict[str, Point]:
        return {cell.name: self.point(cell.x, cell.y) for cell in self.board.cells}


_NEIGHBOURHOOD = 0b111 | 0b111 << STRIDE | 0b111 << 2 * STRIDE


@lru_cache(maxsize=4096)
def _links(tiling: Tiling, near: Cells) -> int:
    linked = [near >> (y + 1) * STRIDE + x + 1 & 1 for x, y in tiling.around]
    if tiling.square:
        for diagonal in (1, 3, 5, 7):
            linked[diagonal] &= linked[diagonal - 1] & linked[(diagonal + 1) % 8]
    return sum(link << place for place, link in enumerate(linked))


@lru_cache(maxsize=32)
def fit(board: Board, top: int) -> tuple[Grid, int]:
    """The largest grid that shows the board and its row letters below `top`, and its height."""
    for pitch in range(_WIDEST_PITCH, 0, -2):
        tiling = Tiling(pitch, board.lattice is SQUARES)
        xs = [tiling.offset(cell.x, cell.y)[0] for cell in board.cells]
        cell_height = 2 * max(y for _, y in tiling.corners())
        height = round((len(board.rows) - 1) * tiling.row_height + cell_height) + _RIM + 10
        if max(xs) - min(xs) + pitch + 2 * _RIM + _LETTER_ROOM <= WIDTH and height <= _TALLEST:
            break
    tiling = tiling_of(pitch, tiling.square)
    middle = max(WIDTH / 2, _RIM + _LETTER_ROOM + (max(xs) - min(xs) + pitch) / 2)
    return Grid.centred(board, tiling, board.cells, (middle, top + height / 2 - 2)), height
