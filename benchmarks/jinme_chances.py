"""Fits Jinmetori's chances to the outcomes of self-play, and their noise to second searches.

Run: python -m benchmarks.jinme_chances FILE [--games N] [--twists NAME ...]
New games are added to FILE, and the fit is to all that it holds.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from random import Random

import numpy as np

from bot.ai.jinme import choose
from bot.ai.jinme.analysis import effort_at, look_ahead
from bot.ai.jinme.chances import FITS, Evidence, Fit, noise_scale, terms
from bot.ai.levels import Level
from bot.rules.jinme import Position, start
from bot.rules.jinme.twists import TWISTS

OPENING = 10  # moves, of which a quarter are random, so that specials are wasted too
SAMPLES = 4  # positions from each game


def self_play(twist: str, level: Level, random: Random, **rules: str) -> list[Position]:
    return play_on(start(twist=twist, **rules), level, random)


def play_on(position: Position, level: Level, random: Random) -> list[Position]:
    positions = [position]
    while moves := (at := positions[-1]).legal_moves:
        is_random = at.ply < OPENING and random.random() < 1 / 4
        move = random.choice(moves) if is_random else choose(at, level, random.getrandbits(32))
        positions.append(at.play(move))
    return positions


def undecided(positions: list[Position], random: Random) -> list[Position]:
    """Some from after the opening, and before the exact search proves nearly every one."""
    middle = [at for at in positions[OPENING:-1] if not effort_at(0).tries_to_solve(at)]
    return random.sample(middle, min(SAMPLES, len(middle)))


def points(position: Position, end: Position) -> float:
    return (position.turn in end.winners) / len(end.winners)


def samples(twist: str, seed: str) -> Iterator[dict]:
    random = Random(seed)
    positions = self_play(twist, Level.MEDIUM, random)
    for number, position in enumerate(undecided(positions, random)):
        for depth in (0, 1):
            seeds = range(1 if number else 2)
            found = [look_ahead(position, effort_at(depth), seed).evidence for seed in seeds]
            if all(found):
                yield {
                    "game": seed,
                    "twist": twist,
                    "empty": position.empty.bit_count() / len(position.board.cells),
                    "evidence": list(map(astuple, found)),
                    "points": points(position, positions[-1]),
                }


def fit(rows: list[dict], shipped: Fit) -> Fit:
    """Logistic regression, by Newton's method, on the terms that the shipped fit uses."""
    is_used = np.array(shipped[:3], bool)
    searches = [[Evidence(*found) for found in row["evidence"]] for row in rows]
    inputs = [
        np.array([terms(evidence, row["empty"]) for evidence in both]) * is_used
        for row, both in zip(rows, searches, strict=True)
    ]
    first, won = np.array([both[0] for both in inputs]), np.array([row["points"] for row in rows])
    weights = np.zeros(3)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-first @ weights))
        curvature = first.T * chances * (1 - chances) @ first
        weights += np.linalg.pinv(curvature) @ first.T @ (won - chances)
    gaps = [
        (both[0] - both[1]) @ weights / noise_scale(found[0], row["empty"])
        for row, found, both in zip(rows, searches, inputs, strict=True)
        if len(both) == 2
    ]
    return Fit(*np.round([*weights, np.sqrt(np.mean(np.square(gaps)) / 2)], 2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=72, help="for each twist")
    parser.add_argument("--twists", nargs="+", choices=TWISTS, default=list(TWISTS))
    args = parser.parse_args()
    with args.file.open("a+") as file:
        file.seek(0)
        rows = list(map(json.loads, file))
        played = {row["game"] for row in rows}
        for game in range(args.games):
            for twist in args.twists:
                if (seed := f"fit/medium/{twist}/{game}") not in played:
                    for row in samples(twist, seed):
                        rows.append(row)
                        print(json.dumps(row), file=file, flush=True)
    for shipped in dict.fromkeys(FITS[twist] for twist in args.twists):
        twists = [twist for twist in FITS if FITS[twist] == shipped]
        alike = [row for row in rows if row["twist"] in twists]
        print(*twists, fit(alike, shipped))


if __name__ == "__main__":
    main()
