"""The boards. A set of cells is an integer with one bit per cell."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from weakref import WeakValueDictionary

Cells = int

STRIDE = 48
"""Bits per row: so many that no mirror image of a board wraps round into another row."""

Matrix = tuple[int, int, int, int]


@dataclass(frozen=True)
class Lattice:
    """An endless grid. On hexagons, each row lies half a cell right of the one above."""

    name: str
    steps: tuple[int, ...]  # bit distances to the neighbours, each taken both ways
    mirrors: tuple[Matrix, ...]


HEXAGONS = Lattice(
    "hex",
    steps=(1, STRIDE - 1, STRIDE),
    mirrors=(
        (-1, -1, 0, 1),
        (1, 1, 0, -1),
        (0, 1, 1, 0),
        (0, -1, -1, 0),
        (1, 0, -1, -1),
        (-1, 0, 1, 1),
    ),
)
SQUARES = Lattice(
    "square",
    steps=(1, STRIDE),
    mirrors=((-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0), (0, -1, -1, 0)),
)


@dataclass(frozen=True, slots=True)
class Cell:
    name: str
    x: int
    y: int

    @property
    def bit(self) -> Cells:
        return 1 << (self.y * STRIDE + self.x)

    def __str__(self) -> str:
        return self.name


class Board:
    """Named cells on a lattice. There is one instance of each: see `board_named`."""

    def __init__(
        self,
        shape: str,
        size: int,
        lattice: Lattice,
        rows: Iterable[Iterable[Cell]],
        cut_from: "Board | None" = None,
    ) -> None:
        self.name = f"{shape}{size}"
        self.shape = shape
        self.size = size
        self.lattice = lattice
        self.whole: Board = cut_from or self  # as it is with no holes
        self.rows = tuple(map(tuple, rows))  # of the cells in play, so one may be empty
        self.cells = tuple(cell for row in self.rows for cell in row)
        self.by_name = {cell.name: cell for cell in self.cells}
        self._by_bit = {cell.bit: cell for cell in self.cells}
        self.everywhere: Cells = sum(self._by_bit)
        self.holes: Cells = self.whole.everywhere ^ self.everywhere

    def __reduce__(self) -> tuple[object, ...]:
        return board_named, (self.name, self.holes)

    def __repr__(self) -> str:
        return f"board_named({self.name!r}, {self.holes:#x})"

    def cells_in(self, cells: Cells) -> list[Cell]:
        """In reading order."""
        return [self._by_bit[bit] for bit in bits(cells)]

    def around(self, cells: Cells) -> Cells:
        """The cells and their neighbours."""
        grown = cells
        for step in self.lattice.steps:
            grown |= cells << step | cells >> step
        return grown & self.everywhere

    def groups(self, cells: Cells) -> tuple[Cells, ...]:
        """The connected parts, in reading order."""
        found = []
        while cells:
            group = cells & -cells
            while (grown := self.around(group) & cells) != group:
                group = grown
            found.append(group)
            cells ^= group
        return tuple(found)


def bits(cells: Cells) -> Iterator[Cells]:
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


def _hexagon(n: int) -> list[range]:
    return [range(max(0, n - 1 - y), min(2 * n - 1, 3 * n - 2 - y)) for y in range(2 * n - 1)]


def _triangle(n: int) -> list[range]:
    return [range(n - 1 - y, n) for y in range(n)]


def _rows_of_equal_length(n: int) -> list[range]:
    return [range(n)] * n


# Even squares and rhombuses are left out: White could draw by copying through the centre.
_SHAPES = {
    "hex": (HEXAGONS, _hexagon, (5, 3, 4, 6)),
    "square": (SQUARES, _rows_of_equal_length, (5, 7, 9)),
    "triangle": (HEXAGONS, _triangle, tuple(range(5, 14))),
    "rhombus": (HEXAGONS, _rows_of_equal_length, (5, 7, 9)),
}
BOARD_NAMES = tuple(f"{shape}{n}" for shape, (_, _, sizes) in _SHAPES.items() for n in sizes)


# Designers can draw any number of these, so each lasts only while it is in use.
_with_holes: WeakValueDictionary[tuple[str, Cells], Board] = WeakValueDictionary()


def board_named(name: str, holes: Cells = 0) -> Board:
    whole = _whole_board(name)
    if not holes:
        return whole
    if board := _with_holes.get((name, holes)):
        return board
    rows = ([cell for cell in row if not cell.bit & holes] for row in whole.rows)
    board = Board(whole.shape, whole.size, whole.lattice, rows, whole)
    return _with_holes.setdefault((name, holes), board)


@cache
def _whole_board(name: str) -> Board:
    shape = name.rstrip("0123456789")
    size = int(name.removeprefix(shape))
    lattice, spans, _ = _SHAPES[shape]
    rows = (
        [Cell(f"{ascii_lowercase[y]}{n}", x, y) for n, x in enumerate(span, 1)]
        for y, span in enumerate(spans(size))
    )
    return Board(shape, size, lattice, rows)
