"""The scorings and the tie rules."""

from bot.ai.bitsets import NOTHING, common, count, minus, plus, pop, read, some
from bot.ai.compiling import entry, inner
from bot.ai.jinme.engine.cells import Cells
from bot.ai.jinme.engine.grid import COUNT, NEXT_TERRITORY, SECOND, UNION, WHITE_WINS, Grid
from bot.ai.jinme.engine.shapes import image_of
from bot.ai.jinme.engine.territories import State
from bot.rules.jinme.scoring import COUNTED_AREA

_EVERY_CELL = (-1, -1)


@entry
def outcome(grid: Grid, state: State) -> int:
    """If the game ended now: 1 if Black would win, -1 if White would, and 0 for a draw."""
    lead = score(grid, state, 0) - score(grid, state, 1) - grid.komi
    if lead == 0 and grid.ties == NEXT_TERRITORY:
        list_areas(state, 0, 0)
        list_areas(state, 1, 1)
        lead = compare_areas(state, 0, 1)
    elif lead == 0 and grid.ties == WHITE_WINS:
        lead = -1
    return int(lead > 0) - int(lead < 0)


@inner
def score(grid: Grid, state: State, colour: int) -> int:
    """The colour's score before komi."""
    first = second = counted = 0
    heads = read(state.heads[colour])
    while some(heads):
        head, heads = pop(heads)
        area = _area(state, read(state.joined[colour, head]))
        first, second = max(first, area), max(second, min(first, area))
        counted += area >= COUNTED_AREA
    if grid.scoring == UNION:
        return _greatest_union(grid, state, colour, first)
    if grid.scoring == COUNT:
        return counted
    return second if grid.scoring == SECOND else first


@inner
def list_areas(state: State, colour: int, row: int) -> None:
    """Writes the colour's areas to a row of `state.areas`, largest first, and then a 0."""
    areas, heads, listed = state.areas[row], read(state.heads[colour]), 0
    while some(heads):
        head, heads = pop(heads)
        area, place = _area(state, read(state.joined[colour, head])), listed
        while place and areas[place - 1] < area:
            areas[place] = areas[place - 1]
            place -= 1
        areas[place] = area
        listed += 1
    areas[listed] = 0


@inner
def compare_areas(state: State, row: int, other: int) -> int:
    """The first difference between two rows of `state.areas`, or 0 if they are equal."""
    place = 0
    while state.areas[row, place] and state.areas[row, place] == state.areas[other, place]:
        place += 1
    return int(state.areas[row, place] - state.areas[other, place])


@inner
def _area(state: State, cells: Cells) -> int:
    return count(cells) + count(common(cells, read(state.double)))


@inner
def _greatest_union(grid: Grid, state: State, colour: int, best: int) -> int:
    """For each flip, drops the territories that are not wholly paired until all the rest are."""
    whole = _within(state, colour, _EVERY_CELL)
    for flip in range(grid.flip_count):
        union = whole
        while _area(state, union) > best:
            paired = common(union, image_of(grid, union, grid.flips[flip, 0], grid.flips[flip, 1]))
            if paired == union:
                best = _area(state, union)
            union = _within(state, colour, paired) if _area(state, paired) > best else NOTHING
    return best


@inner
def _within(state: State, colour: int, cells: Cells) -> Cells:
    """The territories that lie wholly in these cells."""
    found, heads = NOTHING, common(read(state.heads[colour]), cells)
    while some(heads):
        head, heads = pop(heads)
        territory = read(state.joined[colour, head])
        found = plus(found, NOTHING if some(minus(territory, cells)) else territory)
    return found
