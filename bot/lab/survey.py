"""Makes the studies that ship with the bot.

Run: python -m bot.lab.survey > assets/studies.jsonl
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from multiprocessing.pool import Pool

from tqdm import tqdm

from bot.ai.jinme.points import LOSS, WIN
from bot.ai.jinme.search import solve
from bot.ai.levels import Level
from bot.lab.experiment import Experiment, workers
from bot.rules import jinme
from bot.rules.domino import DOMINO, MODES
from bot.rules.jinme import JINME
from bot.rules.protocol import Options, Ruleset
from bot.studies import Study

LEVEL = Level.MEDIUM
GAMES = 400  # enough for 5 points either way
DEPTH_GAMES = 200
BOARDS = (
    *("hex3", "hex4", "hex5", "square5", "square7"),
    *("triangle5", "triangle6", "triangle7", "triangle10", "rhombus5", "rhombus7"),
)
SOLVABLE_CELLS = 19
SOLVER_ALLOWANCE = 100_000_000


def subjects() -> Iterator[tuple[Ruleset, Options]]:
    """The boards, then each rule that differs from the standard game, then the domino games."""
    yield from ((JINME, {"board": board}) for board in BOARDS)
    for option in JINME.options:
        if option.listed and option.key not in ("board", "komi"):
            yield from ((JINME, {option.key: v}) for v in option.values if v != option.default)
    yield JINME, {"komi": 1}  # to show what a point is worth
    yield from ((DOMINO, {"mode": mode}) for mode in MODES)


def studies(ruleset: Ruleset, rules: Options, pool: Pool) -> Iterator[Study]:
    """The study of the rules, and for Jinmetori those that look for an even komi."""
    experiment = Experiment(ruleset.name, rules, 2, LEVEL, GAMES, DEPTH_GAMES, seed=0)
    study = experiment.run(pool)
    if ruleset is not JINME:
        yield study
        return
    yield replace(study, perfect_play=pool.apply(perfect_play, [rules]))
    if "komi" in rules or "swap" in rules:  # under the pie rule, komi favours no seat
        return
    # Komi grows against the favoured seat until the game is even, or favours the other seat.
    komi = step = 1 if study.first_seat_advantage > 0 else -1
    while not study.is_even and study.first_seat_advantage * step > 0 and komi in jinme.KOMIS:
        study = replace(experiment, rules={**rules, "komi": komi}, depth_games=0).run(pool)
        yield study
        komi += step


def perfect_play(rules: Options) -> float | None:
    """The first seat's points, if the board is small enough to tell."""
    opening = jinme.start(**rules)
    cells = opening.board.cells
    if len(cells) > SOLVABLE_CELLS:
        return None
    # One winning opening settles it, and refuting the poor ones first takes far longer.
    centre = jinme.Move(jinme.PLACE, (cells[len(cells) // 2],))
    if solve(opening.play(centre), SOLVER_ALLOWANCE) == LOSS:
        return WIN
    return solve(opening, SOLVER_ALLOWANCE)


def main() -> None:
    parser = ArgumentParser(description="Prints the studies that ship with the bot, one a line.")
    parser.add_argument("--jobs", type=int, help="processes to use; by default one for each core")
    with workers(JINME.name, parser.parse_args().jobs) as pool:
        for ruleset, rules in tqdm(list(subjects()), unit="rules", disable=None):
            for study in studies(ruleset, rules, pool):
                print(json.dumps(study.to_json()), flush=True)


if __name__ == "__main__":
    main()
