"""Tunes the search's weights by self-play (SPSA), and prints those that are shipped.

Run: python -m benchmarks.jinme_tuning [--pairs N] [--playouts N] [--seed N]
"""

import argparse
from dataclasses import asdict, replace
from random import Random

from tqdm import trange

from bot.ai.jinme.state import State
from bot.ai.jinme.tree import grow
from bot.ai.jinme.weights import Weights
from bot.rules.jinme import start

# Where each weight starts, and how far it is nudged. `exploration` is left as it is, since short
# searches would do without it.
PLACING = {
    "grow": (-0.21, 0.3),
    "grow_per_cell": (0.31, 0.08),
    "grow_largest": (0.14, 0.3),
    "block": (0.04, 0.3),
    "block_per_cell": (0.28, 0.08),
    "block_largest": (0.17, 0.3),
    "lone_per_ring": (-0.095, 0.08),
    "win_rate": (5.0, 2.5),
    "reply": (1.0, 0.7),
    "bias_per_cell_grown": (-0.038, 0.03),
    "bias_per_cell_blocked": (0.07, 0.04),
    "bias_per_ring": (0.084, 0.05),
    "rave_visits": (170.0, 80),
}
SPECIALS = {
    "special": (0.0, 0.3),
    "special_per_cell_grown": (0.03, 0.05),
    "special_per_cell_blocked": (0.03, 0.05),
    "special_per_cell_broken": (-0.03, 0.05),
    "kept_special": (0.5, 0.2),
}
TWISTS = [start(board="hex4", twist=twist) for twist in ("move", "remove", "joker", "red")]
RATE = 0.06


def moved(weights: Weights, direction: dict[str, float], distance: float) -> Weights:
    values = {name: getattr(weights, name) + distance * step for name, step in direction.items()}
    weights = replace(weights, **values)
    return replace(weights, rave_visits=max(1.0, weights.rave_visits))


def black_points(state: State, players: list[Weights], playouts: int, seed: int) -> float:
    random = Random(seed)
    while (colour := state.mover) is not None:
        state = state.play(grow(state, playouts, players[colour], random.getrandbits(32)).best)
    return state.result


def tuned(weights: Weights, nudges: dict, openings: list, args: argparse.Namespace) -> Weights:
    random, states = Random(args.seed), [State.of(opening) for opening in openings]
    for pair in trange(args.pairs, disable=None):
        direction = {name: random.choice((-size, size)) for name, (_, size) in nudges.items()}
        up, down = (moved(weights, direction, distance) for distance in (1, -1))
        state, seed = states[pair % len(states)], random.getrandbits(32)
        lead = black_points(state, [up, down], args.playouts, seed)
        lead -= black_points(state, [down, up], args.playouts, seed)
        weights = moved(weights, direction, lead * RATE * (1.2 - pair / args.pairs))
    return Weights(**{name: round(value, 3) for name, value in asdict(weights).items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=1200, help="of games, in each of two stages")
    parser.add_argument("--playouts", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    untuned = Weights(**{name: first for name, (first, _) in (PLACING | SPECIALS).items()})
    weights = tuned(untuned, PLACING, [start()], args)
    print(tuned(weights, SPECIALS, TWISTS, args))


if __name__ == "__main__":
    main()
