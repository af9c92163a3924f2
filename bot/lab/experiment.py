"""The plan of a study: which games are to be played, and in which order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.ai.levels import Level, levels_of
from bot.lab.players import LADDERS, Player, reports_chances
from bot.lab.selfplay import Observation, Trial
from bot.rules import RULESETS
from bot.rules.protocol import Options

MAIN, SECOND_STRENGTH, LEVELS = "main", "second strength", "levels"
"""The series, beside one for each rung."""

_ANALYSED = range(0, 400, 10)  # these games, where the players report no chances: it is slow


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

    @cached_property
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
        planned = ((series, number) for series, size in sizes.items() for number in range(size))
        trials = (self.trial(*which) for which in planned if which not in played)
        return sorted(trials, key=lambda trial: trial.number / sizes[trial.series])

    def trial(self, series: str, number: int) -> Trial:
        """The stronger player takes each seat in turn."""
        stronger, weaker = self._players[series]
        seats = range(self.seats)
        players = tuple(stronger if seat == number % self.seats else weaker for seat in seats)
        needs_analysis = series == MAIN and not reports_chances(self.game, self.level)
        is_analysed = needs_analysis and number in _ANALYSED
        seed = self._seed_of(series, number)
        return Trial(self.game, self.options, players, seed, series, number, is_analysed)

    @cached_property
    def _players(self) -> dict[str, tuple[Player, Player]]:
        """The stronger and the weaker, by series."""
        return {
            MAIN: (self.level, self.level),
            SECOND_STRENGTH: (self.second_level, self.second_level),
            LEVELS: self.levels,
            **{rung_series(budget): (budget, budget // 2) for budget in LADDERS[self.game]},
        }

    def _seed_of(self, series: str, number: int) -> str:
        """The first two forms keep the games that a seed has always given."""
        if series == MAIN:
            return f"{self.seed}/{number}"
        if series == LEVELS:
            return f"{self.seed}/{self.games + number}"
        return f"{self.seed}/{series}/{number}"
