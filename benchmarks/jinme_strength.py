"""Plays each Jinmetori level against the one below, and against simple players.

Run: python -m benchmarks.jinme_strength [--games N] [--rules JSON] [--rival COMMAND] [A:B ...]
"""

import argparse
import json

from benchmarks.jinme_matches import PLAYERS, OtherCopy, match
from bot.ai.jinme.search import compile_search
from bot.rules.jinme import start

PAIRINGS = [
    "easy:random",
    "casual:easy",
    "casual:beginner",
    "medium:casual",
    "medium:copier",
    "hard:medium",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairings", nargs="*", default=PAIRINGS)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rules", type=json.loads, default={}, help='such as {"twist": "joker"}')
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rival", help="another copy's command; its `hard` is the player `rival`")
    args = parser.parse_args()
    players = PLAYERS | ({"rival": OtherCopy(args.rival, args.rules)} if args.rival else {})
    compile_search()
    for pairing in args.pairings:
        player, rival = pairing.split(":")
        result = match(start(**args.rules), players[player], players[rival], args.games, args.seed)
        print(f"{player} against {rival}: {result}", flush=True)


if __name__ == "__main__":
    main()
