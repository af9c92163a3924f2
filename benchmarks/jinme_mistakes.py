"""Checks that a review's mistakes are more than noise, by judging each again with another seed.

Run: python -m benchmarks.jinme_mistakes [--games N]
"""

import argparse
from collections.abc import Iterator
from itertools import cycle
from random import Random
from statistics import fmean

from benchmarks.jinme_chances import self_play, undecided
from bot.ai.jinme.analysis import REVIEW_DEPTH, analyse, effort_at, judge_move
from bot.ai.levels import Level
from bot.learning.judgement import JudgedMove
from bot.rules import RULESETS
from bot.rules.game import Game
from bot.rules.jinme.twists import TWISTS


def losses(twist: str, random: Random) -> Iterator[tuple[float, float]]:
    """Of each mistake among a few of a game's moves: as reported, and on a second look."""
    positions = self_play(twist, Level.MEDIUM, random)
    for position in undecided(positions, random):
        move, game = positions[position.ply + 1].last.move, Game(RULESETS["jinme"], {}, 2, position)
        judged = JudgedMove(game, move, analyse(position, include=[move]))
        if judged.is_mistake and not (judged.best.proved and judged.played.proved):
            better, played = (
                judge_move(position, again, effort_at(REVIEW_DEPTH), seed=1).chance
                for again in (judged.best.move, move)
            )
            yield judged.loss, better - played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=56)
    games = zip(range(parser.parse_args().games), cycle(TWISTS))
    found = [pair for game, twist in games for pair in losses(twist, Random(f"mistakes/{game}"))]
    first, second = zip(*found, strict=True)
    print(f"{len(found)} unproved mistakes, with a mean loss of {fmean(first):.1%}")
    confirmed = sum(loss > 0 for loss in second)
    print(f"Judged again, {confirmed} lose, and the mean is {fmean(second):.1%}")


if __name__ == "__main__":
    main()
