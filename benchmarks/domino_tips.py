"""Measures the strategy tips for Four Set: a player with a habit against the same one without it.

Both pick at random among the moves that their habits leave. The habits are applied in the order
below, and each is measured by taking it alone from one of two players who have them all.

Run: python -m benchmarks.domino_tips [--games N] [--seats N]
"""

import argparse

import numpy as np
from numba import njit

from benchmarks.domino_tuning import deal
from bot.ai.domino.engine.features import DRAW_FEATURES, PLAY_FEATURES
from bot.ai.domino.engine.heuristics import DRAWING, POLICY, score_moves
from bot.ai.domino.engine.moves import PASS
from bot.ai.domino.engine.rounds import list_moves, penalty, play
from bot.ai.domino.engine.tiles import tables_of
from bot.ai.domino.knowledge import undealt_rounds
from bot.estimates import Share
from bot.rules.domino import MODES

# Each tip's feature, and whether it wants more of it or less.
TIPS = {
    "Lay a pair when you can": ("pair", 1),
    "Get rid of doubles": ("doubles", 1),
    "Keep tiles that share a number": ("kept_without_partner", -1),
    "Leave ends that few unseen tiles fit": ("unseen_that_fit", -1),
    "Draw the colour that fits the most ends": ("fits", 1),
}
_PRECEDENCE = (2**15, 2**13, 2**7, 1, 1)  # so that no habit outweighs an earlier one


def policy_with(tips: list[str]) -> np.void:
    policy = np.zeros(1, POLICY)[0]
    for (tip, (feature, sign)), weight in zip(TIPS.items(), _PRECEDENCE, strict=True):
        if tip in tips and feature in DRAW_FEATURES:
            policy["weights"][DRAWING, DRAW_FEATURES.index(feature)] = sign * weight
        elif tip in tips:
            policy["weights"][:DRAWING, PLAY_FEATURES.index(feature)] = sign * weight
    return policy


@njit(error_model="numpy")
def contest(tables, own, others, rounds, penalties):
    """Each deal is played from every seat. The player's penalty is put first."""
    for number in range(len(rounds)):
        state = rounds[number]
        np.random.seed(number // state.seats)
        deal(state)
        seat = number % state.seats
        while not state.is_over:
            policy = own if state.turn == seat else others
            total, move, alike = list_moves(tables, state, policy.moves), PASS, 0
            if total:
                best = policy.scores[score_moves(tables, policy, state, total)]
                for index in range(total):
                    alike += policy.scores[index] == best
                    if policy.scores[index] == best and np.random.random() * alike < 1:
                        move = policy.moves[index]
            play(tables, state, move)
        for later in range(state.seats):
            penalties[number, later] = penalty(tables, state, (seat + later) % state.seats)


def share(own: list[str], others: list[str], seats: int, games: int) -> Share:
    mode, penalties = MODES["fourset"], np.zeros((games, seats), int)
    rounds = undealt_rounds(mode, seats, games)
    contest(tables_of(mode), policy_with(own), policy_with(others), rounds, penalties)
    lowest = penalties == penalties.min(axis=1, keepdims=True)
    return Share.of((lowest[:, 0] / lowest.sum(axis=1)).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--seats", type=int, nargs="*", default=(2, 4))
    args = parser.parse_args()
    for seats in args.seats:
        for tip in TIPS:
            rest = [other for other in TIPS if other != tip]
            print(f"{seats} seats: {tip}: {share([*TIPS], rest, seats, args.games)}", flush=True)
        print(f"{seats} seats: all against none: {share([*TIPS], [], seats, args.games)}")


if __name__ == "__main__":
    main()
