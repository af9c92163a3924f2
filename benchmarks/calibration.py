"""Checks that chances mean what they say: how often were the positions in each tenth won?

Run: python -m benchmarks.calibration FILE [--games N] [--level L] [--seed N] [--rules NAME ...]
New games are added to FILE, and the tables are of all that it holds.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.jinme_chances import play_on, points, self_play, undecided
from bot.ai.domino import choose, review
from bot.ai.jinme.analysis import REVIEW_DEPTH, analyse, effort_at, judge_move
from bot.ai.levels import Level
from bot.rules import domino
from bot.rules.jinme import start
from bot.rules.jinme.twists import TWISTS
from tests.support.variants import COMBINABLE

Call = tuple[float, float]  # a chance, and the share of first place that its seat then took
Calls = Callable[[Level, Random], list[Call]]  # plays one game

TOLERANCE = 0.1


def after_moves(twist: str, level: Level, random: Random, **rules: str) -> list[Call]:
    """The chance that a review gives the move played, and so the rival's."""
    positions, calls = self_play(twist, level, random, **rules), []
    for at in undecided(positions, random):
        move = positions[at.ply + 1].last.move
        chance = judge_move(at, move, effort_at(REVIEW_DEPTH), seed=0).chance
        won = points(at, positions[-1])
        calls += [(chance, won), (1 - chance, 1 - won)]
    return calls


def in_a_variant(level: Level, random: Random) -> list[Call]:
    """Two twists together, on a board with four holes."""
    twists = "+".join(random.sample(COMBINABLE, 2))
    holes = " ".join(map(str, random.sample(start().board.cells, 4)))
    return after_moves(twists, level, random, holes=holes)


def with_best_moves(level: Level, random: Random, *, is_played: bool) -> list[Call]:
    """The mover's chance with the best move, under any twist, whether or not they then find it."""
    positions, calls = self_play(random.choice(list(TWISTS)), level, random), []
    for at in undecided(positions, random)[:2]:
        best = analyse(at).best
        *_, end = play_on(at.play(best.move), level, random) if is_played else positions
        calls.append((best.chance, points(at, end)))
    return calls


def four_set(seats: list[int], limits: list[int], level: Level, random: Random) -> list[Call]:
    """The chance that a review gives the move played, for a few of the match's choices."""
    position, chosen = domino.start(random.choice(seats), limit=random.choice(limits)), []
    while not position.is_over:
        if position.needs_deal:
            position = position.deal(position.shuffle(random))
        view = position.hand(position.turn)
        move = choose(view, level, random.getrandbits(32))
        if len(view.legal_moves) > 1:
            chosen.append((view, move))
        position = position.play(move)
    calls = []
    for view, move in random.sample(chosen, 3):
        played = review.analyse(view, include=[move]).of(move)
        if not played.proved:
            calls.append((played.chance, (view.seat in position.winners) / len(position.winners)))
    return calls


RULES: dict[str, Calls] = {
    **{twist: partial(after_moves, twist) for twist in TWISTS},
    "variants": in_a_variant,
    "best": partial(with_best_moves, is_played=False),
    "best-played": partial(with_best_moves, is_played=True),
    "fourset": partial(four_set, [2], [0]),
    "fourset-tables": partial(four_set, [2, 3, 4], [0, 50]),
}


def table(games: list[list[Call]]) -> Iterator[str]:
    """The intervals allow for positions of one game sharing their result."""
    for tenth in range(10):
        by_game = [[call for call in game if min(int(10 * call[0]), 9) == tenth] for game in games]
        if calls := [call for game in by_game for call in game]:
            called, won = map(fmean, zip(*calls, strict=True))
            errors = (sum(result - won for _, result in game) for game in by_game)
            margin = 1.96 * sqrt(sum(error**2 for error in errors)) / len(calls)
            verdict = "" if abs(won - called) <= TOLERANCE else "  missed"
            yield f"  called {called:4.0%}, won {won:4.0%} ±{margin:3.0%}, of {len(calls)}{verdict}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=200, help="for each set of rules")
    parser.add_argument("--level", type=Level, default=Level.MEDIUM)
    parser.add_argument("--rules", nargs="+", choices=RULES, default=list(RULES))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    played = defaultdict(list)
    with args.file.open("a+") as file:
        file.seek(0)
        for name, calls in map(json.loads, file):
            played[name].append(calls)
        for game in range(args.games):
            for name in args.rules:
                if game == len(played[name]):
                    random = Random(f"check/{name}/{args.seed + game}")
                    played[name].append(RULES[name](args.level, random))
                    print(json.dumps([name, played[name][-1]]), file=file, flush=True)
    for name, games in played.items():
        print(f"{name}, {len(games)} games", *table(games), sep="\n")


if __name__ == "__main__":
    main()
