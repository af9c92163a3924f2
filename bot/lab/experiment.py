"""Plays many games on all cores, and sums them up as a study."""

import multiprocessing
import signal
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from multiprocessing.pool import Pool
from statistics import fmean

from tqdm import tqdm

from bot.ai.levels import Level, levels_of
from bot.ai.players import compile_search
from bot.lab.selfplay import Observation, Trial, play
from bot.rules import RULESETS
from bot.rules.protocol import Options
from bot.studies import DIGITS, Share, Study


def workers(game: str, count: int | None = None) -> Pool:
    """A pool of one process for each core, by default. They ignore Ctrl-C: the parent ends them."""
    compile_search(game)  # once, and not in every worker
    return multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))


@dataclass(frozen=True)
class Experiment:
    """Each game has a seed of its own, so the study is the same on any number of cores."""

    game: str
    rules: Options
    seats: int
    level: Level
    games: int
    depth_games: int
    seed: int

    @property
    def depth_levels(self) -> tuple[Level, Level]:
        """The level and the one below it; for the lowest, the one above and itself."""
        levels = levels_of(self.game)
        stronger = max(1, levels.index(self.level))
        return levels[stronger], levels[stronger - 1]

    def run(self, pool: Pool) -> Study:
        ruleset = RULESETS[self.game]
        options = ruleset.complete(self.rules)
        lineups = [(self.level,) * self.seats] * self.games
        lineups += map(self._unequal_lineup, range(self.depth_games))
        trials = [
            Trial(self.game, options, levels, f"{self.seed}/{number}")
            for number, levels in enumerate(lineups)
        ]
        played = pool.imap(play, trials)
        observed = list(tqdm(played, total=len(trials), unit="game", leave=False, disable=None))
        equal, unequal = observed[: self.games], observed[self.games :]
        distinct = _distinct(equal)
        by_seat = zip(*(game.points for game in equal), strict=True)
        return Study(
            game=self.game,
            rules=ruleset.unusual(options),
            level=str(self.level),
            seed=self.seed,
            games=self.games,
            distinct_games=distinct,
            shares=tuple(Share.of(points, distinct) for points in by_seat),
            draws=_mean(max(game.points) < 1 for game in equal),
            moves=_mean(game.moves for game in equal),
            choices=_mean(count for game in equal for count in game.choices),
            last_lead_change=_mean(game.last_lead_change for game in equal),
            uses={twist: _mean(game.uses[twist] for game in equal) for twist in equal[0].uses},
            depth_games=self.depth_games,
            depth_levels=tuple(map(str, self.depth_levels)) if unequal else (),
            depth=self._depth(unequal) if unequal else None,
        )

    def _unequal_lineup(self, number: int) -> tuple[Level, ...]:
        """The stronger level takes each seat in turn."""
        stronger, weaker = self.depth_levels
        seats = range(self.seats)
        return tuple(stronger if seat == number % self.seats else weaker for seat in seats)

    def _depth(self, games: Sequence[Observation]) -> Share:
        points = [game.points[number % self.seats] for number, game in enumerate(games)]
        return Share.of(points, _distinct(games))


def _distinct(games: Iterable[Observation]) -> int:
    return len({game.identity for game in games})


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), DIGITS)
