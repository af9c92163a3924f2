"""Monte Carlo tree search, with results shared between moves on the same cell (RAVE).

It uses no function whose last digit differs between machines, so a seed always gives the same tree.
"""

from typing import Any

import numpy as np

from bot.ai.bitsets import count, read
from bot.ai.compiling import entry, inner
from bot.ai.jinme.engine.grid import Grid
from bot.ai.jinme.engine.playouts import (
    MOST_PLIES,
    PLAYOUT,
    PolicyWeights,
    play_and_record,
    play_out,
    random_bits,
    record_result,
)
from bot.ai.jinme.engine.scores import outcome
from bot.ai.jinme.engine.territories import NOBODY, State, States, special_count
from bot.ai.jinme.engine.turns import (
    CELL,
    KEY,
    MOVE_LIST,
    PASS,
    SPECIAL,
    MoveList,
    kind_of,
    list_moves,
)

# The tree is two tables, with a column for each move. A position's moves stand side by side, and
# column 0 stands for the root.
Links = Any
MOVE, FIRST_REPLY, REPLIES = range(3)
Stats = Any
VISITS, POINTS, RAVE_VISITS, RAVE_POINTS, BIAS = range(5)

Workspace = Any  # a record of WORKSPACE
WORKSPACE = np.dtype(
    [
        ("columns", "i8"),  # in use
        ("visits_to_expand", "i8"),  # how many a move needs before its replies are added
        ("black_points", "f8"),  # in all playouts, with no bonus
        ("black_spares", "f8"),  # the sum of `_spare_specials` as each playout began
        ("playout", PLAYOUT),
        ("move_list", MOVE_LIST),
        ("path", "i8", MOST_PLIES),
        ("played", "f4", (2, KEY + 1)),  # by colour and move: 1 if it is later in this playout
    ],
    align=True,
)

_PRIOR_VISITS = np.float32(4)  # every move starts as if it had won half of this many visits
_MOST_REPLIES = 256
_MOST_SPECIALS = 16  # among one position's replies


@entry
def grow(
    grid: Grid,
    states: States,
    weights: PolicyWeights,
    work: Workspace,
    links: Links,
    stats: Stats,
    playouts: int,
) -> None:
    """The first of the two states is the root, and the other is played on."""
    playout, state = work.playout, states[1]
    for _ in range(playouts):
        states[1] = states[0]
        playout.length = column = 0
        while state.mover != NOBODY:
            if not links[REPLIES, column]:
                has_few_visits = column > 0 and stats[VISITS, column] < work.visits_to_expand
                is_full = work.columns + _MOST_REPLIES > links.shape[1]
                if has_few_visits or is_full:
                    break
                list_moves(grid, state, work.move_list)
                _expand(grid, weights, work, links, stats, column)
            column = work.path[playout.length] = _select(weights, links, stats, column)
            play_and_record(grid, state, playout, int(np.int64(links[MOVE, column])))
        depth = playout.length
        kept = _spare_specials(grid, state, weights.kept_special)
        work.black_spares += _spare_specials(grid, state, 1.0)
        play_out(grid, state, weights, playout)
        result = outcome(grid, state)
        record_result(playout, NOBODY if result == 0 else int(result < 0))
        work.black_points += (1 + result) / 2
        _back_up(work, links, stats, depth, (1 + result) / 2 + kept)


@inner
def _spare_specials(grid: Grid, state: State, worth: float) -> float:
    """Black's lead in the specials that a playout leaves unused, fading as the board fills."""
    if state.mover == NOBODY:
        return 0.0
    more = special_count(state, 0) - special_count(state, 1)
    return float(worth * more * count(read(state.empty)) / grid.cells)


@inner
def _expand(
    grid: Grid, weights: PolicyWeights, work: Workspace, links: Links, stats: Stats, parent: int
) -> None:
    """Adds a column for each listed placement or `pass`, and for the specials that look best."""
    move_list = work.move_list
    first = first_special = work.columns
    for at in range(move_list.length):
        move, column = move_list.moves[at], work.columns
        tie_break = random_bits(work.playout) / 2**42
        bias = _bias(grid, weights, move_list, at) + tie_break
        if move < SPECIAL or move == PASS:
            first_special += 1
        else:
            column = _special_to_replace(links, stats, first_special, work.columns, move)
        if column == work.columns or bias > stats[BIAS, column]:
            work.columns = max(work.columns, column + 1)
            links[MOVE, column], links[REPLIES, column] = move, 0
            stats[VISITS, column] = stats[POINTS, column] = 0
            stats[RAVE_VISITS, column] = _PRIOR_VISITS
            stats[RAVE_POINTS, column] = _PRIOR_VISITS / 2
            stats[BIAS, column] = bias
    links[FIRST_REPLY, parent], links[REPLIES, parent] = first, work.columns - first


@inner
def _special_to_replace(links: Links, stats: Stats, first: int, end: int, special: int) -> int:
    """The column of one of its kind on its cell; else `end` if there is room, or the weakest."""
    weakest = first
    for column in range(first, end):
        other = int(np.int64(links[MOVE, column]))
        if (other & CELL) == (special & CELL) and kind_of(other) == kind_of(special):
            return column
        if stats[BIAS, column] < stats[BIAS, weakest]:
            weakest = column
    return weakest if end - first == _MOST_SPECIALS else end


@inner
def _bias(grid: Grid, weights: PolicyWeights, move_list: MoveList, at: int) -> float:
    move = move_list.moves[at]
    if move == PASS:
        return 0.0
    if move >= SPECIAL:
        return float(
            weights.special
            + weights.special_per_cell_grown * move_list.grown[at]
            + weights.special_per_cell_blocked * move_list.blocked[at]
            + weights.special_per_cell_broken * move_list.broken[at]
        )
    return float(
        weights.bias_per_cell_grown * move_list.grown[at]
        + weights.bias_per_cell_blocked * move_list.blocked[at]
        + weights.bias_per_ring * grid.rings[move & CELL]
    )


@inner
def _select(weights: PolicyWeights, links: Links, stats: Stats, parent: int) -> int:
    """The reply to try next. The loop has no branches, so that it can be vectorised."""
    first = links[FIRST_REPLY, parent]
    rave_limit = np.float32(weights.rave_visits)
    exploration = np.float32(weights.exploration) * np.sqrt(np.sqrt(stats[VISITS, parent]))
    top = np.int32(-(1 << 31))
    for offset in range(np.uint64(links[REPLIES, parent])):
        column = np.uint64(first) + offset
        own, shared = stats[VISITS, column], stats[RAVE_VISITS, column]
        rave_weight = rave_limit / (shared + rave_limit)
        value = stats[POINTS, column] + rave_weight * stats[RAVE_POINTS, column]
        value /= own + rave_weight * shared
        value += (exploration + stats[BIAS, column]) / np.sqrt(own + _PRIOR_VISITS)
        # With the offset in the lowest 8 bits, one `max` finds the best value and where it is.
        top = max(top, np.int32(np.int32(value * np.float32(1 << 18)) << 8 | np.int32(offset)))
    return int(first + (top & (_MOST_REPLIES - 1)))


@inner
def _back_up(work: Workspace, links: Links, stats: Stats, depth: int, black_points: float) -> None:
    """Credits the moves on the path, and for RAVE each sibling that its colour played later."""
    playout = work.playout
    stats[VISITS, 0] += 1
    for ply in range(playout.length - 1, -1, -1):
        colour = playout.movers[ply]
        played = work.played[colour]
        played[playout.moves[ply] & KEY] = 1
        if ply < depth:
            points = np.float32(1 - black_points if colour else black_points)
            stats[VISITS, work.path[ply]] += 1
            stats[POINTS, work.path[ply]] += points
            parent = work.path[ply - 1] if ply else 0
            first = np.uint64(links[FIRST_REPLY, parent])
            for column in range(first, first + np.uint64(links[REPLIES, parent])):
                was_played = played[links[MOVE, column] & KEY]
                stats[RAVE_VISITS, column] += was_played
                stats[RAVE_POINTS, column] += was_played * points
    for ply in range(playout.length):
        work.played[playout.movers[ply], playout.moves[ply] & KEY] = 0
