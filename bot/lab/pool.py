"""Plays an experiment's games on all cores."""

import multiprocessing
import signal
from collections.abc import Iterable, Iterator
from multiprocessing.pool import Pool

from tqdm import tqdm

from bot.ai.players import compile_search
from bot.lab.experiment import Experiment
from bot.lab.selfplay import Observation, play


def workers(game: str, count: int | None = None) -> Pool:
    """A pool of one process for each core, by default. They ignore Ctrl-C: the parent ends them."""
    compile_search(game)  # once, and not in every worker
    return multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))


def observe(
    experiment: Experiment, pool: Pool, done: Iterable[Observation] = ()
) -> Iterator[Observation]:
    """In the plan's order, so that stopping early doesn't favour the games that end quickly."""
    trials = experiment.trials(done)
    played = pool.imap(play, trials)
    yield from tqdm(played, total=len(trials), unit="game", leave=False, disable=None)
