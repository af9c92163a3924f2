"""`mirrorfence lab`."""

import json
import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from bot.ai.levels import Level, levels_of
from bot.cli.reading import parse
from bot.cli.records import complain
from bot.errors import OperatorError
from bot.lab.experiment import Experiment
from bot.lab.plots import study_plot
from bot.lab.pool import observe, workers
from bot.lab.report import heading, report
from bot.lab.selfplay import Observation
from bot.lab.solver import MOST_POSITIONS, perfect_play
from bot.lab.summary import by_series, summarise
from bot.render.look import Look
from bot.rules import RULESETS
from bot.rules.protocol import Options, Ruleset
from bot.rules.records import read_rules
from bot.rules.refusals import RecordError, Refusal
from bot.studies import solution_of
from bot.text.language import language_for
from bot.text.refusals import explain

MOST_GAMES = 100_000
MOST_JOBS = 256
FEWEST_POSITIONS, POSITIONS_PER_GAME = 1_000_000, 50_000  # for the solver, in each opening
INTERRUPTED = 130


def lab(arguments: Namespace) -> int:
    experiment, language = _experiment(arguments), language_for(arguments.language)
    if arguments.jobs is not None:
        _check_range("--jobs", arguments.jobs, range(1, MOST_JOBS + 1))
    plot, save = _output("--plot", arguments.plot), _output("--save", arguments.save)
    if plot and plot.suffix.lower() != ".png":
        raise OperatorError("--plot must end in .png")
    solution, games = _run(experiment, arguments.jobs)
    if not games:
        complain("stopped before the first game had ended")
        return INTERRUPTED
    study = summarise(experiment, games, solution)
    try:
        print(json.dumps(study.to_json()) if arguments.json else report(study, language))
    finally:  # even if nobody reads the output any more
        if save:
            _save(save, experiment, games)
        if plot:
            plot.write_bytes(study_plot(study, heading(study, language), Look(language)).png())
    return 0 if study.complete else INTERRUPTED


def _run(experiment: Experiment, jobs: int | None) -> tuple[float | None, list[Observation]]:
    """The first seat's points with perfect play, and the games that end before any Ctrl-C."""
    game, options = experiment.game, experiment.options
    solution = solution_of(RULESETS[game], options)
    games: list[Observation] = []
    with suppress(KeyboardInterrupt), workers(game, jobs) as pool:
        if solution is None:
            positions = max(FEWEST_POSITIONS, POSITIONS_PER_GAME * experiment.games)
            solution = perfect_play(game, options, min(positions, MOST_POSITIONS))
        games.extend(observe(experiment, pool))
    return solution, games


def _save(out: Path, experiment: Experiment, games: list[Observation]) -> None:
    with out.open("w", encoding="utf-8") as file:
        for series, played in by_series(experiment, games).items():
            for game in played:
                print(json.dumps({**game.record, "series": series}), file=file)


def _experiment(arguments: Namespace) -> Experiment:
    ruleset, level, games = RULESETS[arguments.game], Level(arguments.level), arguments.games
    _check_range(f"--seats for {ruleset.name}", arguments.seats, ruleset.seats)
    _check_range("--games", games, range(1, MOST_GAMES + 1))
    if level not in (levels := levels_of(ruleset.name)):
        raise OperatorError(f"--level for {ruleset.name} must be one of {', '.join(levels)}")
    rules = _rules(arguments.rules, ruleset)
    seats = arguments.seats
    return Experiment(
        ruleset.name,
        rules,
        games,
        second_games=games // 2,
        rung_games=games // 8 // seats * seats,  # as many from every seat
        depth_games=games // 2 // seats * seats,
        seats=seats,
        level=level,
        seed=arguments.seed,
    )


def _rules(text: str, ruleset: Ruleset) -> Options:
    try:
        return read_rules(parse(text), ruleset)
    except RecordError as error:
        example = json.dumps({ruleset.options[0].key: ruleset.options[0].default})
        raise OperatorError(f"--rules: {error}. An example: '{example}'") from None
    except Refusal as refusal:
        cause = explain(refusal, language_for(), plain=True)
        raise OperatorError(f"--rules for {ruleset.name}: {cause}") from None


def _check_range(flag: str, value: int, allowed: range) -> None:
    if value not in allowed:
        span = f"from {allowed[0]} to {allowed[-1]}" if allowed[1:] else allowed[0]
        raise OperatorError(f"{flag} must be {span}, not {value}")


def _output(flag: str, name: str | None) -> Path | None:
    """Checked before the games, which may take hours."""
    if name is None:
        return None
    out = Path(name)
    if out.is_dir():
        raise OperatorError(f"{flag}: {out} is a folder")
    if not out.parent.is_dir():
        raise OperatorError(f"{flag}: there is no folder {out.parent}")
    if not os.access(out if out.exists() else out.parent, os.W_OK):
        raise OperatorError(f"{flag}: {out} can't be written")
    return out
