"""Monte Carlo tree search, with results shared between moves on the same cell (RAVE).

It uses no function whose last digit differs between machines, so a seed always gives the same tree.
"""

from typing import Any

import numpy as np

from bot.ai.jinme.engine.cells import count, read
from bot.ai.jinme.engine.compiling import entry, inner
from bot.ai.jinme.engine.grid import Grid
from bot.ai.jinme.engine.playouts import (
    MOST_PLIES,
    TRAIL,
    Tastes,
    follow,
    learn,
    play_out,
    random_bits,
)
from bot.ai.jinme.engine.scores import outcome
from bot.ai.jinme.engine.territories import NOBODY, State, States
from bot.ai.jinme.engine.turns import CELL, MENU, PASS, SPECIAL, Menu, list_moves

# The tree is two tables with a column for each move. A position's moves stand side by side, and
# column 0 stands for the root.
Links = Any
MOVE, FIRST_REPLY, REPLIES = range(3)
Tallies = Any
VISITS, POINTS, SHARED_VISITS, SHARED_POINTS, LEAN = range(5)

Work = Any  # a record of WORK
WORK = np.dtype(
    [
        ("columns", "i8"),  # in use
        ("patience", "i8"),  # how many visits a move needs before its replies are added
        ("trail", TRAIL),
        ("menu", MENU),
        ("path", "i8", MOST_PLIES),
        ("played", "f4", (2, PASS + 1)),
    ],
    align=True,
)

_DOUBT = np.float32(4)  # imagined visits, half of them won, that every move starts with
_MOST_REPLIES = 256
_MOST_SPECIALS = 16  # among one position's replies


@entry
def grow(
    grid: Grid,
    states: States,
    tastes: Tastes,
    work: Work,
    links: Links,
    tallies: Tallies,
    playouts: int,
) -> None:
    """The first of the two states is the root, and the other is played on."""
    trail, state = work.trail, states[1]
    for _ in range(playouts):
        states[1] = states[0]
        trail.length = column = 0
        while state.mover != NOBODY:
            if not links[REPLIES, column]:
                is_young = column and tallies[VISITS, column] < work.patience
                if is_young or work.columns + _MOST_REPLIES > links.shape[1]:
                    break
                list_moves(grid, state, work.menu)
                _branch(grid, tastes, work, links, tallies, column)
            column = work.path[trail.length] = _most_promising(tastes, links, tallies, column)
            follow(grid, state, trail, int(np.int64(links[MOVE, column])))
        depth = trail.length
        kept = _worth_of_kept_specials(grid, state, tastes)
        play_out(grid, state, tastes, trail)
        result = outcome(grid, state)
        learn(trail, NOBODY if result == 0 else int(result < 0))
        _back_up(work, links, tallies, depth, (1 + result) / 2 + kept)


@inner
def _worth_of_kept_specials(grid: Grid, state: State, tastes: Tastes) -> float:
    """In Black's points. A playout cannot tell, and it falls as the board fills."""
    if state.mover == NOBODY:
        return 0.0
    more = state.specials_left[0] - state.specials_left[1]
    return float(tastes.kept_special * more * count(read(state.empty)) / grid.cells)


@inner
def _branch(
    grid: Grid, tastes: Tastes, work: Work, links: Links, tallies: Tallies, parent: int
) -> None:
    """Adds the menu's placements or `pass`, and those of its specials that look best."""
    menu = work.menu
    first = first_special = work.columns
    for at in range(menu.length):
        move, column = menu.moves[at], work.columns
        lean = _lean(grid, tastes, menu, at) + random_bits(work.trail) / 2**42  # to break ties
        if move < SPECIAL or move == PASS:
            first_special += 1
        else:
            column = _rival(links, tallies, first_special, work.columns, move)
        if column == work.columns or lean > tallies[LEAN, column]:
            work.columns = max(work.columns, column + 1)
            links[MOVE, column], links[REPLIES, column] = move, 0
            tallies[VISITS, column] = tallies[POINTS, column] = 0
            tallies[SHARED_VISITS, column], tallies[SHARED_POINTS, column] = _DOUBT, _DOUBT / 2
            tallies[LEAN, column] = lean
    links[FIRST_REPLY, parent], links[REPLIES, parent] = first, work.columns - first


@inner
def _rival(links: Links, tallies: Tallies, first: int, end: int, special: int) -> int:
    """The special that a new one must beat: that on its cell, or the weakest if they are many."""
    weakest = first
    for column in range(first, end):
        if links[MOVE, column] & CELL == special & CELL:
            return column
        if tallies[LEAN, column] < tallies[LEAN, weakest]:
            weakest = column
    return weakest if end - first == _MOST_SPECIALS else end


@inner
def _lean(grid: Grid, tastes: Tastes, menu: Menu, at: int) -> float:
    move = menu.moves[at]
    if move == PASS:
        return 0.0
    if move >= SPECIAL:
        return float(
            tastes.special
            + tastes.special_per_cell_grown * menu.grown[at]
            + tastes.special_per_cell_blocked * menu.blocked[at]
            + tastes.special_per_cell_broken * menu.broken[at]
        )
    return float(
        tastes.lean_per_cell_grown * menu.grown[at]
        + tastes.lean_per_cell_blocked * menu.blocked[at]
        + tastes.lean_per_ring * grid.rings[move & CELL]
    )


@inner
def _most_promising(tastes: Tastes, links: Links, tallies: Tallies, parent: int) -> int:
    """Written so that the processor can weigh several moves at once."""
    first = links[FIRST_REPLY, parent]
    worth = np.float32(tastes.rave_visits)
    curiosity = np.float32(tastes.exploration) * np.sqrt(np.sqrt(tallies[VISITS, parent]))
    top = np.int32(-(1 << 31))
    for offset in range(np.uint64(links[REPLIES, parent])):
        column = np.uint64(first) + offset
        own, shared = tallies[VISITS, column], tallies[SHARED_VISITS, column]
        trust = worth / (shared + worth)
        promise = tallies[POINTS, column] + trust * tallies[SHARED_POINTS, column]
        promise /= own + trust * shared
        promise += (curiosity + tallies[LEAN, column]) / np.sqrt(own + _DOUBT)
        top = max(top, np.int32(np.int32(promise * np.float32(1 << 18)) << 8 | np.int32(offset)))
    return int(first + (top & _MOST_REPLIES - 1))


@inner
def _back_up(work: Work, links: Links, tallies: Tallies, depth: int, black_points: float) -> None:
    trail = work.trail
    tallies[VISITS, 0] += 1
    for ply in range(trail.length - 1, -1, -1):
        colour = trail.movers[ply]
        played = work.played[colour]
        played[trail.moves[ply] & PASS] = 1
        if ply < depth:
            points = np.float32(1 - black_points if colour else black_points)
            tallies[VISITS, work.path[ply]] += 1
            tallies[POINTS, work.path[ply]] += points
            parent = work.path[ply - 1] if ply else 0
            first = np.uint64(links[FIRST_REPLY, parent])
            for column in range(first, first + np.uint64(links[REPLIES, parent])):
                was_played = played[links[MOVE, column] & PASS]
                tallies[SHARED_VISITS, column] += was_played
                tallies[SHARED_POINTS, column] += was_played * points
    for ply in range(trail.length):
        work.played[trail.movers[ply], trail.moves[ply] & PASS] = 0
