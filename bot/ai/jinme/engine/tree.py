"""Monte Carlo tree search, with results shared between moves on the same cell (RAVE).

It uses no function whose last digit differs between machines, so a seed always gives the same tree.
"""

from typing import Any

import numpy as np

from bot.ai.jinme.engine.compiling import entry, inner
from bot.ai.jinme.engine.grid import Grid
from bot.ai.jinme.engine.playouts import (
    MOST_PLIES,
    TRAIL,
    Tastes,
    Trail,
    follow,
    learn,
    play_out,
    random_bits,
)
from bot.ai.jinme.engine.scores import outcome
from bot.ai.jinme.engine.territories import NOBODY, States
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
        ("most_specials", "i8"),
        ("patience", "i8"),
        ("trail", TRAIL),
        ("menu", MENU),
        ("path", "i8", MOST_PLIES),
        ("played", "f4", (2, PASS + 1)),
        ("best_special", "f4", PASS + 1),
    ],
    align=True,
)

_DOUBT = np.float32(4)  # imagined visits, half of them won, that every move starts with
_MOST_REPLIES = 256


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
        play_out(grid, state, tastes, trail, work.menu)
        result = outcome(grid, state)
        learn(trail, NOBODY if result == 0 else int(result < 0))
        _back_up(work, links, tallies, depth, result)


@inner
def _branch(
    grid: Grid, tastes: Tastes, work: Work, links: Links, tallies: Tallies, parent: int
) -> None:
    """Adds the menu's placements, and those specials that look best, one for each cell."""
    menu, first = work.menu, work.columns
    for at in range(menu.length):
        move = menu.moves[at]
        lean = _lean(grid, tastes, menu, at) + random_bits(work.trail) / 2**42  # to break ties
        column = work.columns
        if move >= SPECIAL and move != PASS:
            specials, weakest = 0, column
            for other in range(first, work.columns):
                if links[MOVE, other] & PASS == move & PASS:
                    specials, weakest = work.most_specials, other
                    break
                if links[MOVE, other] >= SPECIAL and links[MOVE, other] != PASS:
                    if not specials or tallies[LEAN, other] < tallies[LEAN, weakest]:
                        weakest = other
                    specials += 1
            if specials >= work.most_specials:
                if lean < tallies[LEAN, weakest]:
                    continue
                column = weakest
        work.columns = max(work.columns, column + 1)
        links[MOVE, column], links[REPLIES, column] = move, 0
        tallies[VISITS, column] = tallies[POINTS, column] = 0
        tallies[SHARED_VISITS, column], tallies[SHARED_POINTS, column] = _DOUBT, _DOUBT / 2
        tallies[LEAN, column] = lean
    links[FIRST_REPLY, parent], links[REPLIES, parent] = first, work.columns - first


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
def _back_up(work: Work, links: Links, tallies: Tallies, depth: int, result: int) -> None:
    trail: Trail = work.trail
    tallies[VISITS, 0] += 1
    for ply in range(trail.length - 1, -1, -1):
        colour = trail.movers[ply]
        played = work.played[colour]
        played[trail.moves[ply] & PASS] = 1
        if ply < depth:
            points = np.float32((1 - result if colour else 1 + result) / 2)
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
