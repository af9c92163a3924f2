"""What a search remembers about one board: which shapes are symmetric, and what borders them."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from bot.rules.jinme import Cells
from bot.rules.jinme.board import STRIDE
from bot.rules.jinme.symmetry import Symmetry

Value = TypeVar("Value")

_MOST_REMEMBERED = 100_000
_LANE = 16  # bits for each of the sums that are added up at once
_LANE_MASK = (1 << _LANE) - 1


class Memo(dict[Cells, Value]):
    """A bounded cache read by subscript, which is several times quicker than a call."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[Cells], Value]) -> None:
        self._compute = compute

    def __missing__(self, cells: Cells) -> Value:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[cells] = self._compute(cells)
        return value


class Grid:
    """Searches name a cell by its index in `board.cells`, and keep the rules' own bitboards."""

    def __init__(self, symmetry: Symmetry) -> None:
        self.symmetry = symmetry
        self.board = board = symmetry.board
        self.bits = [cell.bit for cell in board.cells]
        self._index_by_length = {bit.bit_length(): index for index, bit in enumerate(self.bits)}
        self._moments = {
            cell.bit.bit_length(): _packed(cell.x, cell.y, cell.x**2, cell.y**2, cell.x * cell.y)
            for cell in board.cells
        }
        self._shapes: dict[Cells, int] = {}

        self.rings = self._rings()
        """For each cell, how far out it lies: 0 for the innermost, rising to the edge."""
        self.sizes: Memo[int] = Memo(self._size_if_symmetric)
        """For a connected group: how many cells it has, or 0 if it is not symmetric."""
        self.borders: Memo[tuple[int, ...]] = Memo(self._border)
        """For a group: the cells next to it."""

    def indices(self, cells: Cells) -> list[int]:
        found = []
        while cells:
            length = cells.bit_length()
            found.append(self._index_by_length[length])
            cells ^= 1 << length - 1
        return found[::-1]

    def _border(self, group: Cells) -> tuple[int, ...]:
        return tuple(self.indices(self.board.around(group) ^ group))

    def _rings(self) -> list[int]:
        """Peels the board from its edge inwards."""
        board, depths = self.board, [0] * len(self.bits)
        whole = 1 + 2 * len(board.lattice.steps)
        inner = sum(bit for bit in self.bits if board.around(bit).bit_count() == whole)
        while inner:
            for index in self.indices(inner):
                depths[index] += 1
            inner &= ~board.around(board.everywhere ^ inner)
        return [max(depths) - depth for depth in depths]

    def _size_if_symmetric(self, group: Cells) -> int:
        shape = group >> (group & -group).bit_length() - 1
        size = self._shapes.get(shape)
        if size is None:
            if len(self._shapes) >= _MOST_REMEMBERED:
                self._shapes.clear()
            symmetric = self._might_be_symmetric(group) and self.symmetry.holds(group)
            size = self._shapes[shape] = group.bit_count() * symmetric
        return size

    def _might_be_symmetric(self, group: Cells) -> bool:
        """A quick test that nearly all asymmetric shapes fail, so that few reach the rules."""
        count, sums, rest, moments = group.bit_count(), 0, group, self._moments
        while rest:
            length = rest.bit_length()
            sums += moments[length]
            rest ^= 1 << length - 1
        x, y = sums & _LANE_MASK, sums >> _LANE & _LANE_MASK
        if self.symmetry.name == "point":  # the centre lies midway between the first and last cell
            ends = group.bit_length() + (group & -group).bit_length() - 2
            return 2 * (y * STRIDE + x) == count * ends
        # A mirror keeps the shape's spread, so the two directions that it exchanges spread alike.
        xx = count * (sums >> 2 * _LANE & _LANE_MASK) - x * x
        yy = count * (sums >> 3 * _LANE & _LANE_MASK) - y * y
        xy = count * (sums >> 4 * _LANE) - x * y
        if self.board.lattice.name == "square":
            return xx == yy or xy == 0
        return xx == yy or -2 * xy in (xx, yy)


def _packed(*numbers: int) -> int:
    return sum(number << _LANE * lane for lane, number in enumerate(numbers))


@lru_cache(maxsize=2)
def grid_for(symmetry: Symmetry) -> Grid:
    return Grid(symmetry)
