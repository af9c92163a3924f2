"""Makes the studies and the solutions that ship with the bot: see docs/lab.md."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from multiprocessing.pool import Pool
from pathlib import Path

from tqdm import tqdm

from bot.lab.experiment import Experiment
from bot.lab.pool import observe, workers
from bot.lab.selfplay import Observation
from bot.lab.solver import MOST_POSITIONS, perfect_play
from bot.lab.summary import summarise
from bot.rules import RULESETS
from bot.rules.domino import DOMINO, MODES
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.studies import GAMES_THAT_SETTLE, Study, solution_of

SEED = 1
SECOND_GAMES = 200
RUNG_GAMES = 40
SOLVABLE_BOARDS = "triangle5", "hex3"

# Sizes are fixed before any game is played: stopping on seeing a result would bias the intervals.
_QUICK_BOARDS = "hex4", "hex5", "square5", "triangle6", "triangle7", "rhombus5"
_SLOW: tuple[Options, ...] = (
    *({"board": board} for board in ("square7", "triangle10", "rhombus7")),
    {"symmetry": "point"},
    *({"scoring": scoring} for scoring in ("second", "count", "union")),
    *({"twist": twist} for twist in ("move", "remove", "joker", "stack", "twin")),
    {"ties": "draw"},
    {"swap": True},
)
_FAR_FROM_EVEN: tuple[Options, ...] = (
    *({"board": board} for board in SOLVABLE_BOARDS),
    {"twist": "red"},
    {"ties": "white"},
)
_REMEDIES: tuple[Options, ...] = ({"twist": "red", "komi": 1}, {"ties": "white", "komi": -1})
_HANDICAPS: tuple[Options, ...] = tuple({"komi": komi} for komi in (-3, -2, -1, 1, 2, 3))


def experiments() -> Iterator[Experiment]:
    yield from (_in_full(JINME.name, {"board": b}, GAMES_THAT_SETTLE) for b in _QUICK_BOARDS)
    yield from (_in_full(JINME.name, rules, 900) for rules in _SLOW)
    yield from (_in_full(JINME.name, rules, 400) for rules in _FAR_FROM_EVEN)
    yield from (Experiment(JINME.name, rules, 300, seed=SEED) for rules in _REMEDIES + _HANDICAPS)
    yield from (_in_full(DOMINO.name, {"mode": mode}, GAMES_THAT_SETTLE) for mode in MODES)


def _in_full(game: str, rules: Options, games: int) -> Experiment:
    return Experiment(game, rules, games, SECOND_GAMES, RUNG_GAMES, seed=SEED)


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
