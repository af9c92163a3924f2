"""The moves of every twist, and the order of turns."""

from typing import Any

import numpy as np

from bot.ai.bitsets import NOTHING, add, common, count, discard, has, minus, only, pop, read, some
from bot.ai.compiling import entry, inner
from bot.ai.jinme.engine.cells import MOST_CELLS, Cells
from bot.ai.jinme.engine.grid import JOKER, MOVE, RED, REMOVE, STACK, TWIN, Grid
from bot.ai.jinme.engine.readings import award_reds, choose_reading
from bot.ai.jinme.engine.shapes import congruent, group_of
from bot.ai.jinme.engine.territories import (
    NOBODY,
    State,
    add_groups,
    lift,
    place,
    placements,
    repairing_cells,
    update_placements,
)
from bot.rules.jinme.twists.twin import SMALLEST_TWIN

# A move is a number. A placement is its cell, and a special is SPECIAL plus its last cell plus a
# multiple of FROM: the cell that a moved stone leaves or, past the last cell, the special's kind.
CELL = 127  # `move & CELL` is the cell
SPECIAL = 128
PASS = 255
KEY = 255  # `move & KEY` leaves out FROM, and indexes the tables that are kept by move
FROM = 256
MOST_MOVES = 2304  # 45 stones that can each move to 46 cells, and one more move for each cell

MoveList = Any  # a record of MOVE_LIST
MOVE_LIST = np.dtype(
    [
        ("length", "i8"),
        ("moves", "i2", MOST_MOVES),
        ("grown", "i1", MOST_MOVES),  # the size of the territory that each makes,
        ("blocked", "i1", MOST_MOVES),  # of the one that it denies the opponent,
        ("broken", "i1", MOST_MOVES),  # and of the one that it takes a stone from
    ],
    align=True,
)


@entry
def find_territories(grid: Grid, state: State) -> None:
    """Computes the territories and the legal placements of a state that has only its stones."""
    for colour in range(2):
        if some(read(state.red)):
            choose_reading(grid, state, colour)
        else:
            add_groups(grid, state, colour, read(state.stones[colour]))
            update_placements(grid, state, colour, read(state.empty))


@entry
def list_moves(grid: Grid, state: State, move_list: MoveList) -> None:
    """The placements, or else `pass`, and then the specials."""
    colour, move_list.length = state.mover, 0
    cells = placements(state, colour)
    if not some(cells):
        _list(move_list, PASS, 0, 0, 0)
    _list_each(state, move_list, 0, cells, 0)
    for kind in (JOKER, RED):
        _list_each(state, move_list, special(kind), _special_cells(state, colour, kind), 0)
    may_move, may_remove = state.specials_left[colour, MOVE], state.specials_left[colour, REMOVE]
    stones = read(state.stones[colour]) if may_move or may_remove else NOTHING
    while some(stones):
        stone, stones = pop(stones)
        territory = group_of(grid, stone, read(state.stones[colour]))
        broken = count(territory)
        lift(grid, state, colour, stone)
        if may_move:
            targets = _targets(grid, state, colour, stone, territory)
            _list_each(state, move_list, SPECIAL + FROM * stone, targets, broken)
        if may_remove:
            _list(move_list, special(REMOVE) + stone, _most_growth(state, colour, stone), 0, broken)
        place(grid, state, colour, stone)


@entry
def play(grid: Grid, state: State, move: int) -> None:
    colour = state.mover
    following = 1 - colour
    state.idle_turns = state.idle_turns + 1 if move == PASS else 0
    if move != PASS and _move_stones(grid, state, move):
        following = colour
    while state.idle_turns < 2 and not _can_move(grid, state, following):
        following = 1 - following
        state.idle_turns += 1
    state.mover = following if state.idle_turns < 2 else NOBODY


@inner
def special(kind: int) -> int:
    """What a special that names one cell adds to that cell."""
    return SPECIAL + FROM * (MOST_CELLS + kind)


@inner
def kind_of(special: int) -> int:
    return max(special // FROM - MOST_CELLS, MOVE)


@inner
def _move_stones(grid: Grid, state: State, move: int) -> bool:
    """Whether the mover keeps the turn."""
    colour, cell = state.mover, move & CELL
    if move >= SPECIAL:
        kind = kind_of(move)
        state.specials_left[colour, kind] -= 1
        if kind == MOVE or kind == REMOVE:  # noqa: SIM109
            _take_up(grid, state, move // FROM if kind == MOVE else cell, cell)
            return False
    if grid.has_twist[RED] and not state.reds_are_fixed:
        _play_with_reds(grid, state, colour, cell, move >= SPECIAL)
        return move >= SPECIAL
    if grid.has_twist[STACK]:
        joined = common(read(state.heads[colour]), read(state.joined[colour, cell]))
        add(state.double, only(cell) if count(joined) > 1 else NOTHING)
    place(grid, state, colour, cell)
    return bool(grid.has_twist[TWIN]) and _makes_twin(grid, state, cell)


@inner
def _take_up(grid: Grid, state: State, source: int, target: int) -> None:
    """Moves a stone, a double one whole. If the two cells are the same, it leaves the board."""
    is_double = has(read(state.double), source)
    discard(state.double, only(source))
    lift(grid, state, state.mover, source)
    if target != source:
        add(state.double, only(target) if is_double else NOTHING)
        place(grid, state, state.mover, target)


@inner
def _targets(grid: Grid, state: State, colour: int, lifted: int, territory: Cells) -> Cells:
    """Where a stone that has been lifted from a territory may move to."""
    legal = common(repairing_cells(grid, state, colour, territory), placements(state, colour))
    return minus(legal, only(lifted))


@inner
def _special_cells(state: State, colour: int, kind: int) -> Cells:
    """The cells that a special may name first."""
    if not state.specials_left[colour, kind] or state.just_laid_by == colour:
        return NOTHING
    if kind == JOKER:
        return minus(read(state.empty), placements(state, colour))
    return read(state.empty) if kind == RED else read(state.stones[colour])


@inner
def _can_move(grid: Grid, state: State, colour: int) -> bool:
    if some(placements(state, colour)):
        return True
    found = False
    for kind in (REMOVE, JOKER, RED):
        found = found or some(_special_cells(state, colour, kind))
    stones = _special_cells(state, colour, MOVE)
    while some(stones) and not found:
        stone, stones = pop(stones)
        territory = group_of(grid, stone, read(state.stones[colour]))
        lift(grid, state, colour, stone)
        found = some(_targets(grid, state, colour, stone, territory))
        place(grid, state, colour, stone)
    return found


@inner
def _play_with_reds(grid: Grid, state: State, colour: int, cell: int, is_red: bool) -> None:
    state.just_laid_by = colour if is_red else NOBODY
    if not (is_red or some(read(state.red))):
        place(grid, state, colour, cell)
    else:
        discard(state.empty, only(cell))
        if is_red:
            add(state.red, only(cell))
        else:
            add(state.stones[colour], only(cell))
        for reader in range(2):
            if is_red or reader == colour:
                choose_reading(grid, state, reader)
    award_reds(grid, state)


@inner
def _makes_twin(grid: Grid, state: State, cell: int) -> bool:
    """Whether the territory that the mover has just made earns another move."""
    made = read(state.joined[state.mover, cell])
    if count(made) < SMALLEST_TWIN:
        return False
    for colour in range(2):
        heads = minus(read(state.heads[colour]), made)
        while some(heads):
            head, heads = pop(heads)
            if congruent(grid, made, read(state.joined[colour, head])):
                return True
    return False


@inner
def _most_growth(state: State, colour: int, lifted: int) -> int:
    """The largest territory that one placement would make, other than by putting the stone back."""
    most, cells = 0, minus(placements(state, colour), only(lifted))
    while some(cells):
        cell, cells = pop(cells)
        most = max(most, state.sizes[colour, cell])
    return most


@inner
def _list_each(state: State, move_list: MoveList, base: int, cells: Cells, broken: int) -> None:
    colour = state.mover
    while some(cells):
        cell, cells = pop(cells)
        grown = count(read(state.joined[colour, cell]))
        _list(move_list, base + cell, grown, int(state.sizes[1 - colour, cell]), broken)


@inner
def _list(move_list: MoveList, move: int, grown: int, blocked: int, broken: int) -> None:
    at = move_list.length
    move_list.moves[at], move_list.grown[at] = move, grown
    move_list.blocked[at], move_list.broken[at] = blocked, broken
    move_list.length += 1
