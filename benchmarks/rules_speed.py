"""Times listing the moves and scoring in late Jinmetori positions, with cold caches.

Run: python -m benchmarks.rules_speed [--games N] [--survey]
"""

import argparse
from dataclasses import replace
from itertools import product
from random import Random
from statistics import median
from time import process_time

from bot.rules.jinme import JINME, PASS, PLACE, Colour, Position, start
from bot.rules.jinme.board import bits
from bot.rules.jinme.position import _groups
from bot.rules.jinme.symmetry import _image, _is_symmetric

TARGET_MS = 20
COSTLIEST = [
    {"board": "square9", "twist": "move"},
    {"board": "hex6", "twist": "red", "scoring": "union"},
    {"board": "triangle13", "twist": "red", "scoring": "union"},
    {"board": "rhombus9", "twist": "red", "scoring": "union"},
    {"board": "hex6", "twist": "move", "scoring": "union"},
    {"board": "triangle13", "twist": "move", "scoring": "union"},
]


def late_positions(options: dict[str, str], random: Random) -> list[Position]:
    """Every third position in the second half of a random game, with all specials saved."""
    position, positions = start(**options), []
    while position.mover is not None:
        positions.append(position)
        placements = [move for move in position.legal_moves if move.verb == PLACE]
        position = position.play(random.choice(placements or [PASS]))
    late = positions[len(positions) // 2 :: 3]
    return list(map(with_red_stones, late)) if options.get("twist") == "red" else late


def with_red_stones(position: Position) -> Position:
    """Lays all four, each where it gives the players the most readings to score."""

    def readings(laid: Position) -> int:
        return sum(len(set(laid.twists[0].readings(laid, colour))) for colour in Colour)

    for _ in range(4):
        stones = (
            replace(position.stones, red=position.stones.red | c) for c in bits(position.empty)
        )
        position = max(
            (replace(position, stones=s) for s in stones), key=readings, default=position
        )
    return position


def milliseconds(position: Position) -> float:
    """The least of three runs, since a busy machine only ever adds time."""
    runs = []
    for _ in range(3):
        fresh = replace(position)
        for cached in (_groups, _image, _is_symmetric):
            cached.cache_clear()
        began = process_time()
        _ = fresh.legal_moves, fresh.scores
        runs.append(1000 * (process_time() - began))
    return min(runs)


def survey() -> list[dict[str, str]]:
    """Every twist with the costliest scoring, on the largest board of each shape."""
    twists = next(option.values for option in JINME.options if option.key == "twist")
    boards = ("hex6", "square9", "triangle13", "rhombus9")
    return [{"board": b, "twist": t, "scoring": "union"} for b, t in product(boards, twists)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--survey", action="store_true", help=survey.__doc__)
    args = parser.parse_args()
    standard = None
    for options in [{}, *(survey() if args.survey else COSTLIEST)]:
        games = (late_positions(options, Random(seed)) for seed in range(args.games))
        times = [milliseconds(position) for positions in games for position in positions]
        standard = standard or median(times)
        print(
            f"{' '.join(options.values()) or 'standard':24} {len(times):4} positions: "
            f"median {median(times):5.2f} ms ({median(times) / standard:4.1f} x standard), "
            f"worst {max(times):5.2f} ms, {'under' if max(times) < TARGET_MS else 'OVER'} "
            f"{TARGET_MS} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
