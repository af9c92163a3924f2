"""Which shapes are symmetric, about what, and which are congruent."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.rules.jinme.board import STRIDE, Board, Cell, Cells, Matrix, bits

_HALF_TURN: Matrix = (-1, 0, 0, -1)
_UNMOVED: Matrix = (1, 0, 0, 1)
_MARGIN = 40 * STRIDE  # keeps every image and shift above zero: triangle13 needs 36 rows


@dataclass(frozen=True)
class Flip:
    """A reflection in one line, or a half turn about one point: the matrix, then the shift."""

    matrix: Matrix
    shift: tuple[int, int]

    @property
    def is_half_turn(self) -> bool:
        return self.matrix == _HALF_TURN

    def __call__(self, x: int, y: int) -> tuple[int, int]:
        x, y = _apply(self.matrix, x, y)
        return x + self.shift[0], y + self.shift[1]


class Symmetry:
    """What "symmetric" means on one board. There is one instance of each: see `symmetry_named`."""

    def __init__(self, name: str, board: Board, matrices: tuple[Matrix, ...]) -> None:
        self.name = name
        self.board = board
        self._matrices = matrices

    def __reduce__(self) -> tuple[object, ...]:
        return symmetry_named, (self.name, self.board)

    def holds(self, cells: Cells) -> bool:
        return _is_symmetric(self, cells)

    def flips(self, cells: Cells) -> list[Flip]:
        """Every mirror line, or the centre, that maps the cells onto themselves."""
        own = self.board.cells_in(cells)
        return [
            _flip_onto(matrix, min(own, key=lambda c: _apply(matrix, c.x, c.y)[::-1]), own[0])
            for matrix in self._matrices
            if cells and _shape(_image(self.board, matrix, cells)) == _shape(cells)
        ]

    def greatest_union(self, parts: tuple[Cells, ...], area: Callable[[Cells], int]) -> Cells:
        """The symmetric union of whole parts with the greatest area; 0 if there is none."""
        whole, best, to_beat = sum(parts), 0, 0
        for matrix in self._matrices:
            imaged = [(part, _image(self.board, matrix, part)) for part in parts]
            whole_image = sum(image for _, image in imaged)
            for shift in _shifts(self.board, matrix):
                # Drop each part that is not wholly paired, until all that is left pairs up.
                kept, union, paired = imaged, whole, whole & whole_image >> shift
                while (paired_area := area(paired)) > to_beat and paired != union:
                    kept = [(part, image) for part, image in kept if part & paired == part]
                    union = sum(part for part, _ in kept)
                    paired = union & sum(image for _, image in kept) >> shift
                if paired_area > to_beat:
                    best, to_beat = paired, paired_area
        return best


SYMMETRY_NAMES = ("mirror", "point")


def symmetry_named(name: str, board: Board) -> Symmetry:
    """A mirror line may cross a hole, so holes play no part in it."""
    return _symmetry(name, board.whole)


@cache
def _symmetry(name: str, board: Board) -> Symmetry:
    matrices = {"mirror": board.lattice.mirrors, "point": (_HALF_TURN,)}
    return Symmetry(name, board, matrices[name])


def congruent(board: Board, one: Cells, other: Cells) -> bool:
    """Whether shifting, turning or mirroring can lay one shape on the other."""
    if one.bit_count() != other.bit_count():
        return False
    board, mirrors = board.whole, board.lattice.mirrors
    # Every turn is two reflections, so these shapes meet exactly when the originals are congruent.
    targets = {_shape(other), _shape(_image(board, mirrors[0], other))}
    return any(_shape(_image(board, mirror, one)) in targets for mirror in mirrors)


def lie_alike(board: Board, one: tuple[Cells, ...], other: tuple[Cells, ...]) -> bool:
    """Whether turning or mirroring the board onto itself lays each set on its counterpart."""

    def laid(matrix: Matrix, sets: tuple[Cells, ...]) -> tuple[Cells, ...]:
        images = [_image(board, matrix, cells) for cells in (board.everywhere, *sets)]
        return tuple(image // (images[0] & -images[0]) for image in images)

    mirrors = board.lattice.mirrors
    targets = laid(_UNMOVED, other), laid(mirrors[0], other)
    return any(laid(mirror, one) in targets for mirror in mirrors)


@lru_cache(maxsize=1 << 15)
def _is_symmetric(symmetry: Symmetry, cells: Cells) -> bool:
    shape = _shape(cells)
    return any(_shape(_image(symmetry.board, m, cells)) == shape for m in symmetry._matrices)


def _apply(matrix: Matrix, x: int, y: int) -> tuple[int, int]:
    a, b, c, d = matrix
    return a * x + b * y, c * x + d * y


def _flip_onto(matrix: Matrix, source: Cell, target: Cell) -> Flip:
    x, y = _apply(matrix, source.x, source.y)
    return Flip(matrix, (target.x - x, target.y - y))


def _shape(cells: Cells) -> Cells:
    """The same for every shifted copy."""
    return cells >> ((cells & -cells).bit_length() - 1) if cells else 0


@lru_cache(maxsize=1 << 10)  # the readings of red stones share most of their territories
def _image(board: Board, matrix: Matrix, cells: Cells) -> Cells:
    images = _cell_images(board, matrix)
    return sum(images[bit] for bit in bits(cells))


@cache
def _cell_images(board: Board, matrix: Matrix) -> dict[Cells, Cells]:
    moved = {cell.bit: _apply(matrix, cell.x, cell.y) for cell in board.cells}
    return {bit: 1 << (_MARGIN + y * STRIDE + x) for bit, (x, y) in moved.items()}


@cache
def _shifts(board: Board, matrix: Matrix) -> tuple[int, ...]:
    """How far right to shift an image's bits, for each flip that exchanges two of the cells."""
    found = set()
    for one in board.cells:
        for other in board.cells:
            flip = _flip_onto(matrix, one, other)
            if flip(other.x, other.y) == (one.x, one.y):
                found.add(_MARGIN - flip.shift[1] * STRIDE - flip.shift[0])
    return tuple(sorted(found))
