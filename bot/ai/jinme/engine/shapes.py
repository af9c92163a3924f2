"""Which sets of cells are connected, symmetric or congruent."""

from bot.ai.bitsets import NOTHING, common, count, has, minus, only, plus, pop, read, some
from bot.ai.compiling import inner
from bot.ai.jinme.engine.cells import Cells
from bot.ai.jinme.engine.grid import MOST_MIRRORS, ORIGIN, ROW, XX_AT, XY_AT, Y_AT, YY_AT, Grid

_SUM_MASK = (1 << Y_AT) - 1
_PRODUCT_MASK = (1 << (YY_AT - XX_AT)) - 1


@inner
def around(grid: Grid, cells: Cells) -> Cells:
    """The cells that are next to one of these."""
    near = NOTHING
    while some(cells):
        cell, cells = pop(cells)
        near = plus(near, read(grid.neighbours[cell]))
    return near


@inner
def group_of(grid: Grid, cell: int, stones: Cells) -> Cells:
    group = frontier = only(cell)
    while some(frontier):
        frontier = minus(common(around(grid, frontier), stones), group)
        group = plus(group, frontier)
    return group


@inner
def symmetric_size(grid: Grid, group: Cells) -> int:
    """How many cells a connected group has, or 0 if it is not symmetric."""
    size = count(group)
    if size <= grid.always_symmetric:
        return size
    sums = _moments(grid, group)
    x, y = _coordinate_sums(sums)
    xx = size * (sums >> XX_AT & _PRODUCT_MASK) - x * x
    yy = size * (sums >> YY_AT & _PRODUCT_MASK) - y * y
    xy = size * (sums >> XY_AT & _PRODUCT_MASK) - x * y
    # Nearly every asymmetric shape fails this test, so few are checked cell by cell.
    candidates = 0
    for transform in range(MOST_MIRRORS):
        factors = grid.mirror_tests[transform]
        candidates |= (factors[0] * xx + factors[1] * yy + factors[2] * xy == 0) << transform
    remaining = (candidates & ((1 << grid.symmetries) - 1), 0)  # as a set, so that `pop` works
    while some(remaining):
        transform, remaining = pop(remaining)
        if _covers(grid, transform, group, sums, group, sums):
            return size
    return 0


@inner
def congruent(grid: Grid, one: Cells, other: Cells) -> bool:
    if count(one) != count(other):
        return False
    sums, other_sums = _moments(grid, one), _moments(grid, other)
    found = False
    for transform in range(grid.transforms):
        found = found or _covers(grid, transform, one, sums, other, other_sums)
    return found


@inner
def image_of(grid: Grid, cells: Cells, transform: int, shift: int) -> Cells:
    image = NOTHING
    while some(cells):
        cell, cells = pop(cells)
        point = grid.transformed[transform, cell] + shift
        image = plus(image, only(int(grid.cell_at[ORIGIN + point])))
    return image


@inner
def _moments(grid: Grid, cells: Cells) -> int:
    """The sums of the cells' x, y, xx, yy and xy, packed into one word."""
    sums = 0
    for byte in range(8):
        sums += grid.moments[byte, cells[0] >> 8 * byte & 255]
    if cells[1]:
        for byte in range(4):
            sums += grid.moments[8 + byte, cells[1] >> 8 * byte & 255]
    return sums


@inner
def _coordinate_sums(sums: int) -> tuple[int, int]:
    return sums & _SUM_MASK, (sums >> Y_AT) & _SUM_MASK


@inner
def _covers(
    grid: Grid, transform: int, one: Cells, sums: int, other: Cells, other_sums: int
) -> bool:
    """Whether one shape, transformed, covers the other when their centres of gravity meet."""
    x, y = _coordinate_sums(sums)
    other_x, other_y = _coordinate_sums(other_sums)
    gap = other_x + ROW * other_y - grid.steps[transform, 0] * x - grid.steps[transform, 1] * y
    shift, remainder = divmod(gap, count(one))
    if remainder:
        return False
    while some(one):
        cell, one = pop(one)
        if not has(other, int(grid.cell_at[ORIGIN + grid.transformed[transform, cell] + shift])):
            return False
    return True
