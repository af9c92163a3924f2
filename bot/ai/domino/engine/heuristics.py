"""Scores moves by their features. That shortlists moves, and plays every seat of a playout."""

from typing import Any

import numpy as np

from bot.ai.compiling import inner
from bot.ai.domino.engine.features import FEATURES, describe_draws, describe_plays
from bot.ai.domino.engine.moves import PASS, unpack
from bot.ai.domino.engine.network import NETWORK, pick_play
from bot.ai.domino.engine.rounds import MOST_MOVES, Round, list_moves, penalty, play
from bot.ai.domino.engine.tiles import NO_TILE, Tables

Policy = Any  # a record of POLICY

SIZES, THREATS = 7, 3
DRAWING = SIZES * THREATS  # the situation of a seat that must draw
UNIT = 1024  # of a score. A lead of one makes a move e times as likely while weights are fitted.
GOING_OUT = 1 << 40

POLICY = np.dtype(
    [
        ("weights", "i4", (DRAWING + 1, FEATURES)),  # by situation
        ("network", NETWORK),
        # Of the moves last listed:
        ("moves", "i8", MOST_MOVES),
        ("features", "i4", (MOST_MOVES, FEATURES)),
        ("scores", "i8", MOST_MOVES),
    ],
    align=True,
)


@inner
def play_out(tables: Tables, policy: Policy, state: Round) -> None:
    while not state.is_over:
        play(tables, state, next_move(tables, policy, state))


@inner
def next_move(tables: Tables, policy: Policy, state: Round) -> int:
    total, move = list_moves(tables, state, policy.moves), policy.moves[0]
    if not total or (move > PASS and wins_by_passing(tables, state)):
        move = PASS
    elif total > 1:
        best = score_moves(tables, policy, state, total)
        move = policy.moves[best]
        if state.turn == policy.network.seat and move > PASS and policy.scores[best] < GOING_OUT:
            move = pick_play(tables, policy, state, total, best)
    return int(move)


@inner
def score_moves(tables: Tables, policy: Policy, state: Round, total: int) -> int:
    """Scores the moves that were just listed, and returns the index of the best."""
    if policy.moves[0] < PASS:
        describe_draws(tables, state, policy.moves, total, policy.features)
    else:
        describe_plays(tables, state, policy.moves, total, policy.features)
    weights, size = policy.weights[situation(policy, state)], state.hand_sizes[state.turn]
    best, most = 0, -GOING_OUT
    for index in range(total):
        move, score = policy.moves[index], 0
        for feature in range(FEATURES):
            score += weights[feature] * policy.features[index, feature]
        if size <= 2 and move > PASS and size == 1 + (unpack(move)[2] != NO_TILE):
            score = GOING_OUT
        policy.scores[index] = score
        best, most = index if score > most else best, max(score, most)
    return best


@inner
def situation(policy: Policy, state: Round) -> int:
    """Which weights apply, by the size of the mover's hand and of the smallest rival's."""
    if policy.moves[0] < PASS:
        return DRAWING
    own, fewest = state.hand_sizes[state.turn], 5
    for seat in range(state.seats):
        if seat != state.turn:
            fewest = min(fewest, state.hand_sizes[seat])
    size = max(0, own - 2) if own < 7 else 5 + (own > 8)  # up to 2, 3, 4, 5, 6, 7-8, more
    return int(size * THREATS + (fewest - 1) // 2)  # 1-2, 3-4, more


@inner
def wins_by_passing(tables: Tables, state: Round) -> bool:
    """This looks at every hand, so that the search never counts on a rival missing the chance."""
    if state.passes < state.seats - 1:
        return False
    own, lower = penalty(tables, state, state.turn), 0
    for seat in range(state.seats):
        lower += penalty(tables, state, seat) <= own
    return lower == 1
