"""`mirrorfence lab`."""

import json
from argparse import Namespace
from pathlib import Path

from bot.ai.levels import Level, levels_of
from bot.cli.reading import parse
from bot.errors import OperatorError
from bot.lab.experiment import Experiment, workers
from bot.lab.plots import study_plot
from bot.lab.report import report
from bot.rules import RULESETS
from bot.rules.protocol import Options, Ruleset
from bot.rules.records import read_rules
from bot.rules.refusals import RecordError, Refusal
from bot.text.language import language_for
from bot.text.refusals import explain

MOST_GAMES = 100_000
MOST_JOBS = 256


def lab(arguments: Namespace) -> int:
    experiment = _experiment(arguments)
    if arguments.jobs is not None:
        _check_range("--jobs", arguments.jobs, range(1, MOST_JOBS + 1))
    if arguments.plot is not None:
        _check_plot(Path(arguments.plot))
    with workers(experiment.game, arguments.jobs) as pool:
        study = experiment.run(pool)
    print(json.dumps(study.to_json()) if arguments.json else report(study))
    if arguments.plot is not None:
        Path(arguments.plot).write_bytes(study_plot(study).png())
    return 0


def _experiment(arguments: Namespace) -> Experiment:
    ruleset, level, games = RULESETS[arguments.game], Level(arguments.level), arguments.games
    _check_range(f"--seats for {ruleset.name}", arguments.seats, ruleset.seats)
    _check_range("--games", games, range(1, MOST_GAMES + 1))
    if level not in (levels := levels_of(ruleset.name)):
        raise OperatorError(f"--level for {ruleset.name} must be one of {', '.join(levels)}")
    rules = _rules(arguments.rules, ruleset)
    depth_games = games // 2 // arguments.seats * arguments.seats  # as many from every seat
    return Experiment(
        ruleset.name, rules, arguments.seats, level, games, depth_games, arguments.seed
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


def _check_plot(out: Path) -> None:
    """Before the games, which may take hours."""
    if out.suffix.lower() != ".png":
        raise OperatorError("--plot must end in .png")
    if not out.parent.is_dir():
        raise OperatorError(f"--plot: there is no folder {out.parent}")
