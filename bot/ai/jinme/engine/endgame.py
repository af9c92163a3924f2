"""Exact play, by searching every line to the end of the game.

The search keeps its own stack, so that it can stop while Python checks the time, and then go on.
"""

from typing import Any

import numpy as np

from bot.ai.compiling import entry, inner
from bot.ai.jinme.engine.grid import Grid
from bot.ai.jinme.engine.scores import outcome
from bot.ai.jinme.engine.territories import NOBODY, State, States
from bot.ai.jinme.engine.turns import KEY, MOVE_LIST, SPECIAL, MoveList, list_moves, play

Proof = Any  # a record of PROOF
PROOF = np.dtype(
    [
        ("goal", "i8"),  # the least outcome that Black wants
        ("depth", "i8"),  # of the position being searched, or -1 at the end
        ("reached", "?"),  # the answer, at the end
        ("visited", "i8"),
        ("refutations", "i8", KEY + 1),  # how often each move has decided a position
    ],
    align=True,
)
Frames = Any  # an array of FRAME, by depth
FRAME = np.dtype([("key", "i8"), ("move", "i8"), ("move_list", MOVE_LIST)], align=True)
Table = Any  # the transposition table: an array of keys, each with its answer in the lowest bit


@entry
def prove(
    grid: Grid, states: States, frames: Frames, proof: Proof, table: Table, until: int
) -> None:
    """Goes on until the first state has its answer, or `until` positions have been visited."""
    depth = proof.depth
    while depth >= 0 and proof.visited < until:
        state, frame = states[depth], frames[depth]
        frame.key = _key(state, proof.goal)
        remembered = table[_slot(table, frame.key)]
        if state.mover == NOBODY:
            proof.reached = outcome(grid, state) >= proof.goal
        elif (remembered & ~1) == frame.key:
            proof.reached = remembered & 1
        else:
            proof.visited += 1
            list_moves(grid, state, frame.move_list)
            depth += 1
        if depth == proof.depth:
            depth = _propagate(states, frames, proof, table, depth)
        if depth > 0:
            frame = frames[depth - 1]
            frame.move = take_likeliest(frame.move_list, proof)
            states[depth] = states[depth - 1]
            play(grid, states[depth], frame.move)
        proof.depth = depth


@entry
def take_likeliest(move_list: MoveList, proof: Proof) -> int:
    """Takes from the list the move that is likeliest to decide the game."""
    best, top = 0, -1
    for at in range(move_list.length):
        move = move_list.moves[at]
        size = max(move_list.grown[at] + move_list.blocked[at] - move_list.broken[at], 1)
        rank = (proof.refutations[move & KEY] + 1) * size * size
        rank *= 4 if move < SPECIAL else 1
        if rank > top:
            best, top = at, rank
    taken = move_list.moves[best]
    move_list.length = last = move_list.length - 1
    move_list.moves[best] = move_list.moves[last]
    move_list.grown[best] = move_list.grown[last]
    move_list.blocked[best] = move_list.blocked[last]
    move_list.broken[best] = move_list.broken[last]
    return int(np.int64(taken))


@inner
def _propagate(states: States, frames: Frames, proof: Proof, table: Table, depth: int) -> int:
    """Hands an answer to the positions above that it decides. Gives the next depth to search."""
    while depth > 0:
        frame = frames[depth - 1]
        black_moved = states[depth - 1].mover == 0
        if proof.reached == black_moved:  # the mover got what it wanted
            proof.refutations[frame.move & KEY] += 1
        elif frame.move_list.length:
            return depth
        table[_slot(table, frame.key)] = frame.key | proof.reached
        depth -= 1
    return -1


@inner
def _slot(table: Table, key: int) -> int:
    return (key >> 1) & (len(table) - 1)  # the length is a power of 2


@inner
def _key(state: State, goal: int) -> int:
    """A 63-bit hash of the position and the goal. Its lowest bit is left 0 for the answer."""
    key = 1 + goal
    for small in (state.mover, state.idle_turns, state.leader, state.just_laid_by):
        key = 4 * key + small + 1
    for side in range(2):
        key = 16 * key + state.reds_won[side]
    specials = 0
    for side in range(2):
        for left in state.specials_left[side]:
            specials = 16 * specials + left
    key += specials << 24  # above all the rest
    for word in range(2):
        key = _mixed(_mixed(key) ^ state.stones[0, word]) ^ state.stones[1, word]
        key = _mixed(key) ^ state.red[word] ^ state.double[word]  # no game has both
    return _mixed(key) & ~1


@inner
def _mixed(word: int) -> int:
    word = (word ^ (word >> 32 & 0xFFFFFFFF)) * 0x5851F42D4C957F2D
    return (word ^ (word >> 29 & 0x7FFFFFFFF)) * 0x2545F4914F6CDD1D
