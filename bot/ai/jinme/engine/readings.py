"""Red stones: which of them a colour counts as its own, and who wins one.

Trying every reading is too slow for a playout. That fixes each colour's best reading at its start,
and lays no more red stones.
"""

from bot.ai.jinme.engine.cells import (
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
from bot.ai.jinme.engine.grid import Grid
from bot.ai.jinme.engine.scores import compare_areas, list_areas, score
from bot.ai.jinme.engine.territories import NOBODY, State, add_groups, mending, placements, survey
from bot.rules.jinme.twists.red import MOST_WON

_BEST, _TRIED = 2, 0  # rows of `state.areas`


@inner
def reread(grid: Grid, state: State, colour: int) -> None:
    """Takes up the best reading, and finds the placements that any reading allows."""
    reds, legal = read(state.red), NOTHING
    best, top = NOTHING, -1
    for choice in range(1 << count(reds)):
        counted = _chosen(reds, choice)
        _regroup(grid, state, colour, counted)
        untried = minus(mending(grid, state, colour), legal)
        survey(grid, state, colour, untried)
        legal = plus(legal, common(placements(state, colour), untried))
        if _keep_own_territories(state, colour):
            points = score(grid, state, colour)
            list_areas(state, colour, _TRIED)
            if points > top or (points == top and compare_areas(state, _TRIED, _BEST) > 0):
                best, top = counted, points
                list_areas(state, colour, _BEST)
    _regroup(grid, state, colour, best)
    _keep_own_territories(state, colour)
    survey(grid, state, colour, read(state.empty))
    write(state.legal[colour], legal)


@inner
def follow_the_lead(grid: Grid, state: State) -> None:
    lead = score(grid, state, 0) - score(grid, state, 1)
    former = state.leader
    if lead:
        state.leader = int(lead < 0)
    if former != NOBODY and former != state.leader and state.reds_won[former] < MOST_WON:
        state.reds_won[former] += 1
        state.specials_left[former] += 1


@inner
def _chosen(reds: Cells, choice: int) -> Cells:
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
            write(state.heads[colour], minus(read(state.heads[colour]), only(head)))
        elif not state.sizes[colour, head]:
            valid = False
    return valid
