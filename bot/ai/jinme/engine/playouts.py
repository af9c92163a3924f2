"""Quick games to the end, in which both colours tend to grow and to block."""

from typing import Any

import numpy as np

from bot.ai.jinme.engine.cells import (
    MOST_CELLS,
    NOTHING,
    count,
    has,
    pop,
    read,
    some,
    write,
)
from bot.ai.jinme.engine.compiling import inner
from bot.ai.jinme.engine.grid import JOKER, Grid
from bot.ai.jinme.engine.territories import NOBODY, State, placements, survey
from bot.ai.jinme.engine.turns import CELL, PASS, SPECIAL, play

Trail = Any  # a record of TRAIL
Tastes = Any  # a record with the fields of `Weights`

MOST_PLIES = 256
_UNIT = 1 << 16  # an urge is a whole number of these parts, with its cell in the lowest bits
_NEVER = -(1 << 30)
_DOUBT = 16  # imagined tries, half of them won, that every cell starts with

TRAIL = np.dtype(
    [
        ("random", "u8"),
        ("length", "i8"),
        ("moves", "i2", MOST_PLIES),  # of the line being tried, from the root
        ("movers", "i1", MOST_PLIES),
        ("wins", "f4", (2, PASS + 1)),  # by colour and move, over the whole search
        ("tries", "f4", (2, PASS + 1)),
        ("replies", "u1", (2, PASS + 1)),  # the answer to each move that last won
        ("whims", "i4", (2, MOST_CELLS)),
        ("urges", "i4", (2, MOST_CELLS)),
    ],
    align=True,
)


@inner
def random_bits(trail: Trail) -> int:
    """32 of them, from a linear congruential generator."""
    trail.random = trail.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(trail.random >> np.uint64(32)))


@inner
def follow(grid: Grid, state: State, trail: Trail, move: int) -> None:
    trail.moves[trail.length], trail.movers[trail.length] = move, state.mover
    trail.length += 1
    play(grid, state, move)


@inner
def play_out(grid: Grid, state: State, tastes: Tastes, trail: Trail) -> None:
    """Each colour takes the cell for which it has the greatest urge.

    The only special played is a last joker: time on the others is better spent on more playouts.
    """
    state.reds_are_fixed = True
    for colour in range(2):
        if grid.twist != JOKER:
            state.specials_left[colour] = 0
        if some(read(state.red)):
            survey(grid, state, colour, read(state.empty))
        for cell in range(MOST_CELLS):
            trail.urges[colour, cell] = _NEVER
    write(state.changed, read(state.empty))
    _draw_whims(state, tastes, trail)
    while state.mover != NOBODY:
        _update_urges(grid, state, tastes, trail)
        follow(grid, state, trail, _most_urgent(grid, state, tastes, trail))


@inner
def learn(trail: Trail, winner: int) -> None:
    """Later playouts favour the moves and the replies that have won."""
    before = PASS
    for ply in range(trail.length):
        colour, move = trail.movers[ply], trail.moves[ply] & PASS
        trail.tries[colour, move] += 1
        trail.wins[colour, move] += colour == winner
        old = trail.replies[colour, before]
        trail.replies[colour, before] = move if colour == winner else PASS if old == move else old
        before = move


@inner
def _draw_whims(state: State, tastes: Tastes, trail: Trail) -> None:
    """The part of each urge that lasts the whole playout: luck, and how well the cell has done."""
    cells = read(state.empty)
    while some(cells):
        cell, cells = pop(cells)
        luck = random_bits(trail)
        for colour in range(2):
            share = (trail.wins[colour, cell] + _DOUBT / 2) / (trail.tries[colour, cell] + _DOUBT)
            whim = np.int64(tastes.experience * share * _UNIT)
            trail.whims[colour, cell] = whim + (luck >> 16 * colour & _UNIT - 1)


@inner
def _update_urges(grid: Grid, state: State, tastes: Tastes, trail: Trail) -> None:
    cells = read(state.changed)
    write(state.changed, NOTHING)
    while some(cells):
        cell, cells = pop(cells)
        lone = tastes.lone_per_ring * grid.rings[cell]
        for colour in range(2):
            own, other = state.sizes[colour, cell], state.sizes[1 - colour, cell]
            grow = tastes.grow + tastes.grow_per_cell * own
            grow += tastes.grow_record * (own > state.largest[colour])
            block = tastes.block + tastes.block_per_cell * other
            block += tastes.block_record * (other > state.largest[1 - colour])
            urge = max(grow if own > 1 else lone, block if other > 1 else lone)
            packed = (np.int64(urge * _UNIT) + trail.whims[colour, cell]) & ~CELL | cell
            trail.urges[colour, cell] = packed if has(placements(state, colour), cell) else _NEVER


@inner
def _most_urgent(grid: Grid, state: State, tastes: Tastes, trail: Trail) -> int:
    colour, top = state.mover, np.int32(_NEVER)
    for cell in range(grid.lanes):
        top = max(top, trail.urges[colour, cell])
    if top == _NEVER:
        return _greatest_joker(state) if state.specials_left[colour] else PASS
    reply = trail.replies[colour, trail.moves[trail.length - 1] & PASS]
    if reply < MOST_CELLS and trail.urges[colour, reply] + tastes.reply * _UNIT > top:
        return int(reply)
    return int(top & CELL)


@inner
def _greatest_joker(state: State) -> int:
    best, most, cells = PASS, 0, read(state.empty)
    while some(cells):
        cell, cells = pop(cells)
        size = count(read(state.joined[state.mover, cell]))
        if size > most:
            best, most = SPECIAL + cell, size
    return best
