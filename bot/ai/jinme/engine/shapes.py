"""Which sets of cells are connected, symmetric or congruent."""

from bot.ai.jinme.engine.cells import (
    NOTHING,
    Cells,
    common,
    count,
    has,
    minus,
    only,
    plus,
    pop,
    read,
    some,
)
from bot.ai.jinme.engine.compiling import inner
from bot.ai.jinme.engine.grid import MOST_MIRRORS, ORIGIN, ROW, XX_AT, XY_AT, Y_AT, YY_AT, Grid

_SUM = (1 << Y_AT) - 1
_SUM_OF_PRODUCTS = (1 << YY_AT - XX_AT) - 1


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
    group = fresh = only(cell)
    while some(fresh):
        fresh = minus(common(around(grid, fresh), stones), group)
        group = plus(group, fresh)
    return group


@inner
def symmetric_size(grid: Grid, group: Cells) -> int:
    """How many cells a connected group has, or 0 if it is not symmetric."""
    size = count(group)
    if size <= grid.always_symmetric:
        return size
    sums = _moments(grid, group)
    x, y = sums & _SUM, sums >> Y_AT & _SUM
    xx = size * (sums >> XX_AT & _SUM_OF_PRODUCTS) - x * x
    yy = size * (sums >> YY_AT & _SUM_OF_PRODUCTS) - y * y
    xy = size * (sums >> XY_AT & _SUM_OF_PRODUCTS) - x * y
    balanced = 0  # nearly every asymmetric shape fails this, so few are checked cell by cell
    for turn in range(MOST_MIRRORS):
        factors = grid.balances[turn]
        balanced |= (factors[0] * xx + factors[1] * yy + factors[2] * xy == 0) << turn
    turns = balanced & (1 << grid.symmetries) - 1, 0
    while some(turns):
        turn, turns = pop(turns)
        if _lands_on(grid, turn, group, sums, group, sums):
            return size
    return 0


@inner
def congruent(grid: Grid, one: Cells, other: Cells) -> bool:
    if count(one) != count(other):
        return False
    sums, other_sums = _moments(grid, one), _moments(grid, other)
    found = False
    for turn in range(grid.turns):
        found = found or _lands_on(grid, turn, one, sums, other, other_sums)
    return found


@inner
def image_of(grid: Grid, cells: Cells, turn: int, shift: int) -> Cells:
    image = NOTHING
    while some(cells):
        cell, cells = pop(cells)
        image = plus(image, only(int(grid.cell_at[ORIGIN + grid.turned[turn, cell] + shift])))
    return image


@inner
def _moments(grid: Grid, cells: Cells) -> int:
    sums = 0
    for byte in range(8):
        sums += grid.moments[byte, cells[0] >> 8 * byte & 255]
    if cells[1]:
        for byte in range(4):
            sums += grid.moments[8 + byte, cells[1] >> 8 * byte & 255]
    return sums


@inner
def _lands_on(grid: Grid, turn: int, one: Cells, sums: int, other: Cells, other_sums: int) -> bool:
    """Whether one shape, turned, covers the other when their centres of gravity meet."""
    gap = (other_sums & _SUM) + ROW * (other_sums >> Y_AT & _SUM)
    gap -= grid.steps[turn, 0] * (sums & _SUM) + grid.steps[turn, 1] * (sums >> Y_AT & _SUM)
    shift, remainder = divmod(gap, count(one))
    if remainder:
        return False
    while some(one):
        cell, one = pop(one)
        if not has(other, int(grid.cell_at[ORIGIN + grid.turned[turn, cell] + shift])):
            return False
    return True
