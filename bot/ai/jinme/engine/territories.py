"""The fast position, and how it keeps track of territories as stones come and go."""

from typing import Any

import numpy as np

from bot.ai.jinme.engine.cells import (
    MOST_CELLS,
    NOTHING,
    Cells,
    common,
    count,
    minus,
    only,
    plus,
    pop,
    read,
    some,
    write,
)
from bot.ai.jinme.engine.compiling import inner
from bot.ai.jinme.engine.grid import STACK, Grid
from bot.ai.jinme.engine.shapes import around, group_of, symmetric_size

State = Any  # a record of STATE
States = Any  # an array of them

NOBODY = -1

# Where there are two of a thing, they are Black's and White's.
STATE = np.dtype(
    [
        ("mover", "i8"),
        ("idle_turns", "i8"),
        ("specials_left", "i8", 2),
        ("stones", "i8", (2, 2)),
        ("empty", "i8", 2),
        ("double", "i8", 2),
        ("red", "i8", 2),
        ("leader", "i8"),
        ("reds_won", "i8", 2),
        ("just_laid_by", "i8"),
        # The rest follows from the above.
        ("legal", "i8", (2, 2)),  # for placements; says nothing of taken cells
        ("heads", "i8", (2, 2)),  # one stone of each territory
        ("joined", "i8", (2, MOST_CELLS, 2)),  # the territory of a head, or of a stone put there
        ("sizes", "i1", (2, MOST_CELLS)),  # of those territories, or 0 if not symmetric
        ("largest", "i8", 2),  # in cells
        ("changed", "i8", 2),  # the cells whose sizes may have changed since this was cleared
        ("reds_are_fixed", "?"),  # see `readings`
        ("areas", "i1", (3, MOST_CELLS // 2)),  # working space for `scores`
    ],
    align=True,
)


@inner
def placements(state: State, colour: int) -> Cells:
    return common(read(state.legal[colour]), read(state.empty))


@inner
def place(grid: Grid, state: State, colour: int, cell: int) -> None:
    stone, territory = only(cell), read(state.joined[colour, cell])
    heads, empty = read(state.heads[colour]), minus(read(state.empty), stone)
    if grid.twist == STACK and count(common(heads, territory)) > 1:
        write(state.double, plus(read(state.double), stone))
    write(state.empty, empty)
    write(state.stones[colour], plus(read(state.stones[colour]), stone))
    write(state.heads[colour], plus(minus(heads, territory), stone))
    state.largest[colour] = max(state.largest[colour], count(territory))
    border = common(around(grid, territory), empty)
    write(state.changed, plus(read(state.changed), plus(border, stone)))
    legal = minus(read(state.legal[colour]), border)
    while some(border):
        near, border = pop(border)
        grown = plus(read(state.joined[colour, near]), territory)
        write(state.joined[colour, near], grown)
        state.sizes[colour, near] = size = symmetric_size(grid, grown)
        legal = plus(legal, only(near) if size else NOTHING)
    write(state.legal[colour], legal)


@inner
def lift(grid: Grid, state: State, colour: int, cell: int) -> None:
    """Takes a stone off. `place` puts it back."""
    stone, stones = only(cell), read(state.stones[colour])
    territory = group_of(grid, cell, stones)
    empty = plus(read(state.empty), stone)
    write(state.empty, empty)
    write(state.stones[colour], minus(stones, stone))
    write(state.heads[colour], minus(read(state.heads[colour]), territory))
    add_groups(grid, state, colour, minus(territory, stone))
    survey(grid, state, colour, plus(common(around(grid, territory), empty), stone))
    survey(grid, state, 1 - colour, stone)


@inner
def add_groups(grid: Grid, state: State, colour: int, stones: Cells) -> None:
    """Gives a head to each connected group of these stones."""
    heads = read(state.heads[colour])
    while some(stones):
        head, _ = pop(stones)
        group = group_of(grid, head, stones)
        write(state.joined[colour, head], group)
        state.sizes[colour, head] = symmetric_size(grid, group)
        heads, stones = plus(heads, only(head)), minus(stones, group)
    write(state.heads[colour], heads)
    state.largest[colour] = 0
    while some(heads):
        head, heads = pop(heads)
        state.largest[colour] = max(state.largest[colour], count(read(state.joined[colour, head])))


@inner
def survey(grid: Grid, state: State, colour: int, cells: Cells) -> None:
    """Works out afresh what a stone would make on each of these empty cells."""
    write(state.changed, plus(read(state.changed), cells))
    legal = minus(read(state.legal[colour]), cells)
    while some(cells):
        cell, cells = pop(cells)
        joined, near, heads = only(cell), read(grid.neighbours[cell]), read(state.heads[colour])
        while some(heads):
            head, heads = pop(heads)
            territory = read(state.joined[colour, head])
            joined = plus(joined, territory if some(common(territory, near)) else NOTHING)
        write(state.joined[colour, cell], joined)
        state.sizes[colour, cell] = size = symmetric_size(grid, joined)
        legal = plus(legal, only(cell) if size else NOTHING)
    write(state.legal[colour], legal)


@inner
def mending(grid: Grid, state: State, colour: int) -> Cells:
    """The empty cells that touch every asymmetric territory of the colour's."""
    cells, heads = read(state.empty), read(state.heads[colour])
    while some(heads):
        head, heads = pop(heads)
        territory = read(state.joined[colour, head])
        if not state.sizes[colour, head] and some(common(territory, read(state.stones[colour]))):
            cells = common(cells, around(grid, territory))
    return cells
