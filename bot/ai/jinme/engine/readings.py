"""Red stones: which of them a colour counts as its own, and who wins one.

A reading is one choice of the red stones that count. Trying every reading is too slow for a
playout, so a playout keeps the readings that it starts with, and lays no more red stones.
"""

from bot.ai.bitsets import (
    NOTHING,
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
from bot.ai.jinme.engine.cells import Cells
from bot.ai.jinme.engine.grid import RED, Grid
from bot.ai.jinme.engine.scores import compare_areas, list_areas, score
from bot.ai.jinme.engine.territories import (
    NOBODY,
    State,
    add_groups,
    placements,
    repairing_cells,
    update_placements,
)

_BEST, _TRIED = 2, 0  # rows of `state.areas`


@inner
def choose_reading(grid: Grid, state: State, colour: int) -> None:
    """Puts the best reading in force, and finds the placements that any reading allows."""
    reds, legal = read(state.red), NOTHING
    best, top = NOTHING, -1
    for choice in range(1 << count(reds)):
        counted = _subset(reds, choice)
        _regroup(grid, state, colour, counted)
        untried = minus(repairing_cells(grid, state, colour, read(state.stones[colour])), legal)
        update_placements(grid, state, colour, untried)
        legal = plus(legal, common(placements(state, colour), untried))
        if _keep_own_territories(state, colour):
            points = score(grid, state, colour)
            list_areas(state, colour, _TRIED)
            if points > top or (points == top and compare_areas(state, _TRIED, _BEST) > 0):
                best, top = counted, points
                list_areas(state, colour, _BEST)
    _regroup(grid, state, colour, best)
    _keep_own_territories(state, colour)
    update_placements(grid, state, colour, read(state.empty))
    write(state.legal[colour], legal)


@inner
def award_reds(grid: Grid, state: State) -> None:
    """A colour that loses the lead wins a red stone."""
    lead = score(grid, state, 0) - score(grid, state, 1)
    former = state.leader
    if lead:
        state.leader = int(lead < 0)
    if former != NOBODY and former != state.leader and state.reds_won[former] < grid.most_reds:
        state.reds_won[former] += 1
        state.specials_left[former, RED] += 1


@inner
def _subset(reds: Cells, choice: int) -> Cells:
    """The red stones that the bits of `choice` pick."""
    chosen = NOTHING
    while choice:
        red, reds = pop(reds)
        chosen = plus(chosen, only(red) if choice & 1 else NOTHING)
        choice >>= 1
    return chosen


@inner
def _regroup(grid: Grid, state: State, colour: int, reds: Cells) -> None:
    write(state.heads[colour], NOTHING)
    add_groups(grid, state, colour, plus(read(state.stones[colour]), reds))


@inner
def _keep_own_territories(state: State, colour: int) -> bool:
    """Drops the groups of red stones alone, and says whether all the others are symmetric."""
    valid, heads = True, read(state.heads[colour])
    while some(heads):
        head, heads = pop(heads)
        if not some(common(read(state.joined[colour, head]), read(state.stones[colour]))):
            discard(state.heads[colour], only(head))
        elif not state.sizes[colour, head]:
            valid = False
    return valid
