"""Makes the studies and the solutions that ship with the bot: see docs/lab.md."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from multiprocessing.pool import Pool
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from bot.lab.experiment import Experiment
from bot.lab.pool import observe, workers
from bot.lab.selfplay import Observation
from bot.lab.solver import MOST_POSITIONS, perfect_play
from bot.lab.summary import summarise
from bot.rules import RULESETS
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.rules.protocol import Options, OptionValue
from bot.studies import GAMES_THAT_SETTLE, Study, solution_of
from bot.variants.shipped import SHIPPED

SEED = 1
SOLVABLE_BOARDS = "triangle5", "hex3"


class Size(NamedTuple):
    """Fixed beforehand, since stopping on seeing a result would bias the intervals."""

    games: int
    second_games: int = 0
    rung_games: int = 0


def _each(key: str, *values: OptionValue) -> list[Options]:
    return [{key: value} for value in values]


_JINME: dict[Size, list[Options]] = {
    Size(GAMES_THAT_SETTLE, 200, 40): [
        *_each("board", "hex5", "hex4", "triangle6", "triangle7", "rhombus5"),
        *(variant.rules for variant in SHIPPED),
    ],
    Size(700, 100, 20): [  # slow to play
        *_each("board", "square7", "triangle10", "rhombus7"),
        {"symmetry": "point"},
        *_each("scoring", "second", "count", "union"),
        *_each("twist", "move", "remove", "joker", "stack", "twin"),
        {"ties": "draw"},
        {"swap": True},
    ],
    # These are far enough from even for fewer games to show it.
    Size(400, 100, 20): [{"twist": "red"}, {"ties": "white"}],
    Size(400, 200, 40): _each("board", "square5", *SOLVABLE_BOARDS),
    Size(150): [
        *_each("komi", -3, -2, -1, 1, 2, 3),
        *_each("black", "a1", "a1 e9 i1", "e5", "c3 e7 g3", "d4 d5 e5"),
        {"white": "d4 d5 e5"},
        {"twist": "red", "komi": 1},
        {"ties": "white", "komi": -1},
        {"board": "square5", "komi": 1},
        {"board": "triangle5", "komi": 1},
    ],
}
_DOMINO: dict[Size, list[Options]] = {
    Size(GAMES_THAT_SETTLE, 200, 40): [{}],
    Size(600, 200, 40): _each("mode", "fence", "draw", "block"),
}


def experiments() -> Iterator[Experiment]:
    for game, subjects in ((JINME.name, _JINME), (DOMINO.name, _DOMINO)):
        for size, all_rules in subjects.items():
            yield from (Experiment(game, rules, *size, seed=SEED) for rules in all_rules)


def study(experiment: Experiment, pool: Pool, folder: Path) -> Study:
    """Each game is added to a file in the folder as it ends, and is never played again."""
    path = folder / file_name(experiment)
    games = kept_games(path)
    with path.open("a", encoding="utf-8") as file:
        for game in observe(experiment, pool, games):
            print(json.dumps(asdict(game)), file=file, flush=True)
            games.append(game)
    return summarise(experiment, games, solution_of(RULESETS[experiment.game], experiment.options))


def file_name(experiment: Experiment) -> str:
    rules = RULESETS[experiment.game].unusual(experiment.options)
    named = (f"{key}={value}" for key, value in rules.items())
    return ",".join((experiment.game, experiment.level, str(experiment.seed), *named)) + ".jsonl"


def kept_games(path: Path) -> list[Observation]:
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [Observation(**json.loads(line)) for line in lines]


def solutions() -> Iterator[dict[str, object]]:
    """Each small board under each tie rule, where the solver can tell."""
    for board, ties in product(SOLVABLE_BOARDS, ("next", "draw", "white")):
        options = JINME.complete({"board": board, "ties": ties})
        if (points := perfect_play(JINME.name, options, MOST_POSITIONS)) is not None:
            yield {"game": JINME.name, "rules": JINME.unusual(options), "perfect_play": points}


def main() -> None:
    parser = ArgumentParser(description="Prints what ships with the bot, a JSON object a line.")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--solutions", action="store_true", help="solve the small boards")
    what.add_argument("--studies", type=Path, metavar="FOLDER", help="where to keep the games")
    parser.add_argument("--jobs", type=int, help="processes to use; by default one for each core")
    arguments = parser.parse_args()
    if arguments.solutions:
        for solution in solutions():
            print(json.dumps(solution), flush=True)
        return
    arguments.studies.mkdir(parents=True, exist_ok=True)
    with workers(JINME.name, arguments.jobs) as pool:
        for experiment in tqdm(list(experiments()), unit="rules", disable=None):
            print(json.dumps(study(experiment, pool, arguments.studies).to_json()), flush=True)


if __name__ == "__main__":
    main()
