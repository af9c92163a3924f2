"""The fast position, and how it keeps track of territories as stones come and go."""

from typing import Any

import numpy as np

from bot.ai.bitsets import (
    NOTHING,
    add,
    common,
    count,
    discard,
    minus,
    only,
    plus,
    pop,
    read,
    some,
    write,
)
from bot.ai.compiling import inner
from bot.ai.jinme.engine.cells import MOST_CELLS, Cells
from bot.ai.jinme.engine.grid import SPECIALS, Grid
from bot.ai.jinme.engine.shapes import around, group_of, symmetric_size

State = Any  # a record of STATE
States = Any  # an array of them

NOBODY = -1

# Where there are two of a thing, they are Black's and White's.
STATE = np.dtype(
    [
        ("mover", "i8"),
        ("idle_turns", "i8"),
        ("specials_left", "i1", (2, len(SPECIALS))),
        ("stones", "i8", (2, 2)),
        ("empty", "i8", 2),
        ("double", "i8", 2),
        ("red", "i8", 2),
        ("leader", "i8"),
        ("reds_won", "i8", 2),
        ("just_laid_by", "i8"),
        # All that follows is computed from the fields above.
        ("legal", "i8", (2, 2)),  # where a stone may go; meaningful on empty cells only
        ("heads", "i8", (2, 2)),  # one stone of each territory
        # For a head, its territory. For an empty cell, the territory that a stone there would make.
        ("joined", "i8", (2, MOST_CELLS, 2)),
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
def special_count(state: State, colour: int) -> int:
    """Of all kinds."""
    total = 0
    for left in state.specials_left[colour]:
        total += left
    return total


@inner
def place(grid: Grid, state: State, colour: int, cell: int) -> None:
    stone, territory = only(cell), read(state.joined[colour, cell])
    heads = read(state.heads[colour])
    discard(state.empty, stone)
    add(state.stones[colour], stone)
    write(state.heads[colour], plus(minus(heads, territory), stone))
    state.largest[colour] = max(state.largest[colour], count(territory))
    border = common(around(grid, territory), read(state.empty))
    add(state.changed, plus(border, stone))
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
    stone, territory = only(cell), group_of(grid, cell, read(state.stones[colour]))
    add(state.empty, stone)
    discard(state.stones[colour], stone)
    discard(state.heads[colour], territory)
    add_groups(grid, state, colour, minus(territory, stone))
    border = common(around(grid, territory), read(state.empty))
    update_placements(grid, state, colour, plus(border, stone))
    update_placements(grid, state, 1 - colour, stone)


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
def update_placements(grid: Grid, state: State, colour: int, cells: Cells) -> None:
    """Works out afresh what a stone would make on each of these empty cells."""
    add(state.changed, cells)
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
def repairing_cells(grid: Grid, state: State, colour: int, stones: Cells) -> Cells:
    """Where one stone would touch each asymmetric territory that holds one of these stones."""
    cells, heads = read(state.empty), read(state.heads[colour])
    while some(heads):
        head, heads = pop(heads)
        territory = read(state.joined[colour, head])
        if not state.sizes[colour, head] and some(common(territory, stones)):
            cells = common(cells, around(grid, territory))
    return cells
