"""Plays each Jinmetori level against the one below, and against simple players.

Run: python -m benchmarks.jinme_strength [--games N] [--rules JSON] [hard:medium ...]
"""

import argparse
import json

from benchmarks.jinme_matches import PLAYERS, match
from bot.rules.jinme import start

PAIRINGS = [
    "easy:random",
    "easy:beginner",
    "medium:easy",
    "medium:beginner",
    "medium:copier",
    "hard:medium",
    "hard:copier",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairings", nargs="*", default=PAIRINGS)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rules", type=json.loads, default={}, help='such as {"twist": "joker"}')
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for pairing in args.pairings:
        player, rival = pairing.split(":")
        result = match(start(**args.rules), PLAYERS[player], PLAYERS[rival], args.games, args.seed)
        print(f"{player} against {rival}: {result}", flush=True)


if __name__ == "__main__":
    main()
