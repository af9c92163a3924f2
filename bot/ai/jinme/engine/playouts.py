"""Quick games to the end, in which both colours tend to grow and to block."""

from typing import Any

import numpy as np

from bot.ai.bitsets import NOTHING, count, has, pop, read, some, write
from bot.ai.compiling import inner
from bot.ai.jinme.engine.cells import MOST_CELLS
from bot.ai.jinme.engine.grid import JOKER, MOVE, RED, REMOVE, Grid
from bot.ai.jinme.engine.territories import NOBODY, State, placements, update_placements
from bot.ai.jinme.engine.turns import CELL, KEY, PASS, play, special

Playout = Any  # a record of PLAYOUT
PolicyWeights = Any  # a record with the fields of `Weights`

MOST_PLIES = 320  # 91 stones, 18 moved, 18 removed and replaced, and a pass after each
_UNIT = 1 << 16  # a priority is a fixed-point number, whose lowest bits are its cell
_NEVER = -(1 << 30)
_PRIOR_TRIES = 16  # every cell starts as if it had won half of this many tries
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)

PLAYOUT = np.dtype(
    [
        ("random", "u8"),
        ("length", "i8"),
        ("moves", "i2", MOST_PLIES),  # of the line being tried, from the root
        ("movers", "i1", MOST_PLIES),
        ("wins", "f4", (2, KEY + 1)),  # by colour and move, over the whole search
        ("tries", "f4", (2, KEY + 1)),
        ("replies", "u1", (2, KEY + 1)),  # the answer to each move that last won
        ("base_priorities", "i4", (2, MOST_CELLS)),
        ("priorities", "i4", (2, MOST_CELLS)),
    ],
    align=True,
)


@inner
def random_bits(playout: Playout) -> int:
    """32 random bits, from a linear congruential generator."""
    playout.random = playout.random * _MULTIPLIER + _INCREMENT
    return int(np.int64(playout.random >> np.uint64(32)))


@inner
def play_and_record(grid: Grid, state: State, playout: Playout, move: int) -> None:
    playout.moves[playout.length], playout.movers[playout.length] = move, state.mover
    playout.length += 1
    play(grid, state, move)


@inner
def play_out(grid: Grid, state: State, weights: PolicyWeights, playout: Playout) -> None:
    """Each colour takes the cell that has the highest priority for it, until the game ends.

    The only special played is a last joker: time on the others is better spent on more playouts.
    """
    state.reds_are_fixed = True
    for colour in range(2):
        for kind in (MOVE, REMOVE, RED):
            state.specials_left[colour, kind] = 0
        if some(read(state.red)):
            update_placements(grid, state, colour, read(state.empty))
        for cell in range(MOST_CELLS):
            playout.priorities[colour, cell] = _NEVER
    write(state.changed, read(state.empty))
    _draw_base_priorities(state, weights, playout)
    while state.mover != NOBODY:
        _update_priorities(grid, state, weights, playout)
        play_and_record(grid, state, playout, _next_move(grid, state, weights, playout))


@inner
def record_result(playout: Playout, winner: int) -> None:
    """Later playouts favour the moves and the replies that have won."""
    before = PASS
    for ply in range(playout.length):
        colour, move = playout.movers[ply], playout.moves[ply] & KEY
        playout.tries[colour, move] += 1
        if colour == winner:
            playout.wins[colour, move] += 1
            playout.replies[colour, before] = move
        elif playout.replies[colour, before] == move:
            playout.replies[colour, before] = PASS
        before = move


@inner
def _draw_base_priorities(state: State, weights: PolicyWeights, playout: Playout) -> None:
    """The part of each priority that lasts the whole playout: noise, and the cell's win rate."""
    cells = read(state.empty)
    while some(cells):
        cell, cells = pop(cells)
        bits = random_bits(playout)
        for colour in range(2):
            wins = playout.wins[colour, cell] + _PRIOR_TRIES / 2
            rate = wins / (playout.tries[colour, cell] + _PRIOR_TRIES)
            noise = (bits >> (16 * colour)) & (_UNIT - 1)  # each colour takes half of the bits
            earned = np.int64(weights.win_rate * rate * _UNIT)
            playout.base_priorities[colour, cell] = earned + noise


@inner
def _update_priorities(grid: Grid, state: State, weights: PolicyWeights, playout: Playout) -> None:
    cells = read(state.changed)
    write(state.changed, NOTHING)
    while some(cells):
        cell, cells = pop(cells)
        lone = weights.lone_per_ring * grid.rings[cell]
        for colour in range(2):
            own, other = state.sizes[colour, cell], state.sizes[1 - colour, cell]
            grow = weights.grow + weights.grow_per_cell * own
            grow += weights.grow_largest * (own > state.largest[colour])
            block = weights.block + weights.block_per_cell * other
            block += weights.block_largest * (other > state.largest[1 - colour])
            value = max(grow if own > 1 else lone, block if other > 1 else lone)
            priority = np.int64(value * _UNIT) + playout.base_priorities[colour, cell]
            is_legal = has(placements(state, colour), cell)
            playout.priorities[colour, cell] = (priority & ~CELL) | cell if is_legal else _NEVER


@inner
def _next_move(grid: Grid, state: State, weights: PolicyWeights, playout: Playout) -> int:
    colour, top = state.mover, np.int32(_NEVER)
    for cell in range(grid.padded_cells):
        top = max(top, playout.priorities[colour, cell])
    if top == _NEVER:
        return _greatest_joker(state) if state.specials_left[colour, JOKER] else PASS
    reply = playout.replies[colour, playout.moves[playout.length - 1] & KEY]
    if reply < MOST_CELLS and playout.priorities[colour, reply] + weights.reply * _UNIT > top:
        return int(reply)
    return int(top & CELL)


@inner
def _greatest_joker(state: State) -> int:
    best, most, cells = PASS, 0, read(state.empty)
    while some(cells):
        cell, cells = pop(cells)
        size = count(read(state.joined[state.mover, cell]))
        if size > most:
            best, most = special(JOKER) + cell, size
    return best
