"""What self-play found out about a set of rules, and the studies that ship with the bot."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache
from importlib import resources
from statistics import NormalDist, fmean
from typing import Any, NamedTuple, Self

from bot.rules.protocol import Options, Ruleset

DIGITS = 4
LOPSIDED_GAP = 0.1
"""In a lopsided game, the first seat's whole interval lies this far from an even share."""

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """A mean of results from 0 to 1, with its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, points: Sequence[float], distinct: int | None = None) -> Self:
        """Wilson's interval, which also holds near 0 and 1. Copies of a game don't narrow it."""
        games, mean = distinct or len(points), fmean(points)
        prior = _Z**2 / games
        centre = (mean + prior / 2) / (1 + prior)
        margin = _Z * ((mean * (1 - mean) + prior / 4) / games) ** 0.5 / (1 + prior)
        low = max(0.0, centre - margin)  # rounding errors could leave it just below 0
        return cls(round(mean, DIGITS), round(low, DIGITS), round(centre + margin, DIGITS))

    def __str__(self) -> str:
        return f"{self.mean:.0%} ({100 * self.low:.0f}–{self.high:.0%})"


@dataclass(frozen=True)
class Study:
    game: str
    rules: Options  # those that differ from the standard game
    level: str
    seed: int
    games: int
    distinct_games: int
    shares: tuple[Share, ...]  # of the points, by seat
    draws: float  # the part of the games in which the win was shared
    moves: float  # in a game
    choices: float  # legal moves at the start of a turn
    last_lead_change: float  # as a part of the game's length
    uses: Mapping[str, float]  # for each twist, the part of the games that saw it
    depth_games: int = 0
    depth_levels: tuple[str, ...] = ()  # the stronger, then the weaker
    depth: Share | None = None  # of one seat at the stronger level, among seats at the weaker
    perfect_play: float | None = None  # the first seat's points, if the game was solved

    @property
    def even_share(self) -> float:
        return 1 / len(self.shares)

    @property
    def first_seat_advantage(self) -> float:
        """How much more than an even share the first seat took."""
        return self.shares[0].mean - self.even_share

    @property
    def is_even(self) -> bool:
        return self.shares[0].low <= self.even_share <= self.shares[0].high

    @property
    def is_lopsided(self) -> bool:
        """Whether a seat can force a win, or clearly took far more than its share."""
        first = self.shares[0]
        gap = max(first.low - self.even_share, self.even_share - first.high)
        return self.perfect_play in (0, 1) or gap >= LOPSIDED_GAP

    def to_json(self) -> dict[str, object]:
        first, *interval = self.shares[0]
        return asdict(self) | {"first_share": first, "interval": interval}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        stored = {field.name: data[field.name] for field in fields(cls)}
        stored["shares"] = tuple(Share(*share) for share in data["shares"])
        stored["depth"] = data["depth"] and Share(*data["depth"])
        stored["depth_levels"] = tuple(data["depth_levels"])
        return cls(**stored)


@cache
def shipped() -> tuple[Study, ...]:
    lines = (resources.files("assets") / "studies.jsonl").read_text("utf-8").splitlines()
    return tuple(Study.from_json(json.loads(line)) for line in lines)


def study_of(ruleset: Ruleset, options: Options) -> Study | None:
    """The shipped study of exactly these rules, if they were measured."""
    wanted = ruleset.name, ruleset.unusual(options)
    return next((study for study in shipped() if (study.game, study.rules) == wanted), None)


def with_other_komi(study: Study) -> list[Study]:
    """The shipped studies whose rules differ from this one's by komi alone."""

    def without_komi(other: Study) -> object:
        return other.game, {**other.rules, "komi": 0}

    return [s for s in shipped() if s != study and without_komi(s) == without_komi(study)]
