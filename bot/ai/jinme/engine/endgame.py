"""Exact play, by searching every line to the end of the game.

The search keeps its own stack, so that it can stop for a look at the clock and then go on.
"""

from typing import Any

import numpy as np

from bot.ai.jinme.engine.compiling import entry, inner
from bot.ai.jinme.engine.grid import Grid
from bot.ai.jinme.engine.scores import outcome
from bot.ai.jinme.engine.territories import NOBODY, State, States
from bot.ai.jinme.engine.turns import MENU, PASS, SPECIAL, Menu, list_moves, play

Proof = Any  # a record of PROOF
PROOF = np.dtype(
    [
        ("goal", "i8"),  # the least outcome that Black wants
        ("depth", "i8"),  # of the position being searched, or -1 at the end
        ("reached", "?"),  # the answer, at the end
        ("visited", "i8"),
        ("refutations", "i8", PASS + 1),  # how often each move has decided a position
    ],
    align=True,
)
Frames = Any  # an array of FRAME, by depth
FRAME = np.dtype([("key", "i8"), ("move", "i8"), ("menu", MENU)], align=True)
Known = Any  # an array of keys, each with its answer in the lowest bit; the length is a power of 2


@entry
def prove(
    grid: Grid, states: States, frames: Frames, proof: Proof, known: Known, until: int
) -> None:
    """Goes on until the first state has its answer, or `until` positions have been visited."""
    depth = proof.depth
    while depth >= 0 and proof.visited < until:
        state, frame = states[depth], frames[depth]
        frame.key = _key(state, proof.goal)
        remembered = known[frame.key >> 1 & len(known) - 1]
        if state.mover == NOBODY:
            proof.reached = outcome(grid, state) >= proof.goal
        elif remembered & ~1 == frame.key:
            proof.reached = remembered & 1
        else:
            proof.visited += 1
            list_moves(grid, state, frame.menu)
            depth += 1
        if depth == proof.depth:
            depth = _pass_up(states, frames, proof, known, depth)
        if depth > 0:
            frame = frames[depth - 1]
            frame.move = take_likeliest(frame.menu, proof)
            states[depth] = states[depth - 1]
            play(grid, states[depth], frame.move)
        proof.depth = depth


@entry
def take_likeliest(menu: Menu, proof: Proof) -> int:
    """Takes from the menu the move that is likeliest to decide the game."""
    best, top = 0, -1
    for at in range(menu.length):
        move = menu.moves[at]
        stake = max(menu.grown[at] + menu.blocked[at] - menu.broken[at], 1)
        appeal = (proof.refutations[move & PASS] + 1) * stake * stake * (4 if move < SPECIAL else 1)
        if appeal > top:
            best, top = at, appeal
    taken = menu.moves[best]
    menu.length = last = menu.length - 1
    menu.moves[best], menu.grown[best] = menu.moves[last], menu.grown[last]
    menu.blocked[best], menu.broken[best] = menu.blocked[last], menu.broken[last]
    return int(np.int64(taken))


@inner
def _pass_up(states: States, frames: Frames, proof: Proof, known: Known, depth: int) -> int:
    """Hands an answer to the positions above that it decides. Gives the next depth to search."""
    while depth > 0:
        frame = frames[depth - 1]
        if proof.reached == (states[depth - 1].mover == 0):
            proof.refutations[frame.move & PASS] += 1
        elif frame.menu.length:
            return depth
        known[frame.key >> 1 & len(known) - 1] = frame.key | proof.reached
        depth -= 1
    return -1


@inner
def _key(state: State, goal: int) -> int:
    """A hash of 63 bits, in all but the lowest."""
    key = 1 + goal
    for small in (state.mover, state.idle_turns, state.leader, state.just_laid_by):
        key = 4 * key + small + 1
    for side in range(2):
        key = 16 * key + 4 * state.specials_left[side] + state.reds_won[side]
    for word in range(2):
        key = _mixed(_mixed(key) ^ state.stones[0, word]) ^ state.stones[1, word]
        key = _mixed(key) ^ state.red[word] ^ state.double[word]  # no twist has both
    return _mixed(key) & ~1


@inner
def _mixed(word: int) -> int:
    word = (word ^ (word >> 32 & 0xFFFFFFFF)) * 0x5851F42D4C957F2D
    return (word ^ (word >> 29 & 0x7FFFFFFFF)) * 0x2545F4914F6CDD1D
