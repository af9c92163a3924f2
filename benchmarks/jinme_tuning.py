"""Tunes the search's weights by self-play (SPSA), starting from the shipped ones.

Run: python -m benchmarks.jinme_tuning [--pairs N] [--playouts N]
"""

import argparse
from dataclasses import asdict
from random import Random

from benchmarks.jinme_matches import Player, play, points_of
from bot.ai.jinme.search import Effort, search
from bot.ai.jinme.weights import TUNED, Weights
from bot.rules.jinme import start

NUDGES = Weights(
    grow=0.25,
    grow_per_cell=0.06,
    grow_record=0.25,
    block=0.25,
    block_per_cell=0.06,
    block_record=0.25,
    lone_per_ring=0.07,
    lean_per_cell_grown=0.03,
    lean_per_cell_blocked=0.04,
    lean_per_ring=0.05,
    exploration=0.04,
    rave_visits=100,
)
RATE = 0.05


def moved(weights: Weights, direction: dict[str, float], distance: float) -> Weights:
    values = {name: value + distance * direction[name] for name, value in asdict(weights).items()}
    return Weights(**values | {"rave_visits": max(1.0, values["rave_visits"])})


def player_with(weights: Weights, playouts: int) -> Player:
    effort = Effort(playouts, weights=weights)
    return lambda position, seed: search(position, effort, seed, time_cap=None).move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=1200, help="of games, one with each colour")
    parser.add_argument("--playouts", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    weights, random = TUNED, Random(args.seed)
    for pair in range(args.pairs):
        direction = {name: random.choice((-size, size)) for name, size in asdict(NUDGES).items()}
        up, down = (player_with(moved(weights, direction, d), args.playouts) for d in (1, -1))
        lead = sum(
            points_of(seat, play(start(), players, f"{args.seed}/{pair}")[0]) - 0.5
            for seat, players in enumerate(([up, down], [down, up]))
        )
        weights = moved(weights, direction, lead * RATE * (1.2 - pair / args.pairs))
        print(pair + 1, {name: round(v, 3) for name, v in asdict(weights).items()}, flush=True)


if __name__ == "__main__":
    main()
