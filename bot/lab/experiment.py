"""The plan of a study: which games are to be played, and in which order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.ai.levels import Level, levels_of
from bot.lab.players import LADDERS, Player, reports_chances
from bot.lab.selfplay import Observation, Trial
from bot.rules import RULESETS
from bot.rules.protocol import Options

MAIN, SECOND_STRENGTH, LEVELS = "main", "second strength", "levels"
"""The series, beside one for each rung."""

_ANALYSED_EVERY = 10  # games, where the players report no chances: analysis is slow


def rung_series(budget: int) -> str:
    return f"rung {budget}"


@dataclass(frozen=True)
class Experiment:
    """Each game has a seed of its own, so the study is the same however the work is divided."""

    game: str
    rules: Options
    games: int
    second_games: int = 0  # at the second strength
    rung_games: int = 0  # on each rung of the ladder
    depth_games: int = 0  # between the two levels
    seats: int = 2
    level: Level = Level.MEDIUM
    seed: int = 0

    @property
    def options(self) -> Options:
        return RULESETS[self.game].complete(self.rules)

    @property
    def levels(self) -> tuple[Level, Level]:
        """The level and the one below it; for the lowest, the one above and itself."""
        levels = levels_of(self.game)
        stronger = max(1, levels.index(self.level))
        return levels[stronger], levels[stronger - 1]

    @property
    def second_level(self) -> Level:
        return next(level for level in self.levels if level is not self.level)

    @property
    def sizes(self) -> dict[str, int]:
        """How many games each series has."""
        rungs = dict.fromkeys(map(rung_series, LADDERS[self.game]), self.rung_games)
        return {
            MAIN: self.games,
            SECOND_STRENGTH: self.second_games,
            LEVELS: self.depth_games,
            **rungs,
        }

    def trials(self, done: Iterable[Observation] = ()) -> list[Trial]:
        """Those still to play. The series advance together, so a study can stop at any point."""
        played, sizes = {(game.series, game.number) for game in done}, self.sizes
        trials = (trial for trial in self._trials() if (trial.series, trial.number) not in played)
        return sorted(trials, key=lambda trial: trial.number / sizes[trial.series])

    def _trials(self) -> Iterator[Trial]:
        options, sizes = self.options, self.sizes
        pairs: dict[str, tuple[Player, Player]] = {
            MAIN: (self.level, self.level),
            SECOND_STRENGTH: (self.second_level, self.second_level),
            LEVELS: self.levels,
            **{rung_series(budget): (budget, budget // 2) for budget in LADDERS[self.game]},
        }
        needs_analysis = not reports_chances(self.game, self.level)
        for series, (stronger, weaker) in pairs.items():
            for number in range(sizes[series]):
                players = [weaker] * self.seats
                players[number % self.seats] = stronger
                is_analysed = needs_analysis and series == MAIN and not number % _ANALYSED_EVERY
                seed = self._seed_of(series, number)
                yield Trial(self.game, options, tuple(players), seed, series, number, is_analysed)

    def _seed_of(self, series: str, number: int) -> str:
        """The first two forms keep the games that a seed has always given."""
        if series == MAIN:
            return f"{self.seed}/{number}"
        if series == LEVELS:
            return f"{self.seed}/{self.games + number}"
        return f"{self.seed}/{series}/{number}"
