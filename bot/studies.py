"""What self-play found out about a set of rules, and the studies that ship with the bot."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from functools import cache
from importlib import resources
from typing import Any, NamedTuple, Self

from bot.estimates import DIGITS, Estimate, Share
from bot.rules.jinme import JINME, start
from bot.rules.jinme.copying import points_by_copying
from bot.rules.protocol import Options, Ruleset

EVEN_WITHIN = 0.05
"""In an even game, the first seat's whole interval lies this near to an even share."""
LOPSIDED_GAP = 0.1
"""In a lopsided game, the first seat's whole interval lies this far from an even share."""
GAMES_THAT_SETTLE = 1600
"""So many distinct games leave no verdict unsettled: the interval is then under 5 points wide."""


class Fairness(StrEnum):
    FIRST_WINS = "first-wins"
    SECOND_WINS = "second-wins"
    DRAWN = "drawn"
    EVEN = "even"
    FAVOURS_FIRST = "favours-first"
    FAVOURS_SECOND = "favours-second"
    UNSETTLED = "unsettled"


SOLVED = {1.0: Fairness.FIRST_WINS, 0.0: Fairness.SECOND_WINS, 0.5: Fairness.DRAWN}
"""By the first seat's points with perfect play."""


class Rung(NamedTuple):
    """What one seat takes with a budget, among seats that have half of it."""

    budget: int
    games: int
    share: Share


class SecondStrength(NamedTuple):
    """The first seat's share when every seat plays at another level."""

    level: str
    games: int
    share: Share
    drift: Estimate  # the share at the stronger of the two levels, less that at the weaker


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
    intervals: Mapping[str, Estimate] = field(default_factory=dict)  # of `draws` to `uses`, by name
    second_strength: SecondStrength | None = None
    ladder: tuple[Rung, ...] = ()
    ladder_depth: Share | None = None  # the mean share on its rungs; a solved game has none
    suspense: Estimate | None = None  # the part of a game that passes before its winner is safe
    comebacks: Share | None = None  # the part of the wins that came from far behind
    typical_moves: tuple[str, ...] = ()  # of the most ordinary game, if it needs no deals
    complete: bool = True  # or else it was stopped before all its games were played

    @property
    def even_share(self) -> float:
        return 1 / len(self.shares)

    @property
    def first_seat_advantage(self) -> float:
        """How much more than an even share the first seat took."""
        return self.shares[0].mean - self.even_share

    @property
    def verdict(self) -> Fairness:
        if self.perfect_play is not None:
            return SOLVED[self.perfect_play]
        low, high = (round(end - self.even_share, DIGITS) for end in self.shares[0][1:])
        if low >= -EVEN_WITHIN and high <= EVEN_WITHIN:
            return Fairness.EVEN
        if low > 0:
            return Fairness.FAVOURS_FIRST
        return Fairness.FAVOURS_SECOND if high < 0 else Fairness.UNSETTLED

    @property
    def is_lopsided(self) -> bool:
        """Whether a seat can force a win, or clearly took far more than its share."""
        first = self.shares[0]
        gap = max(first.low - self.even_share, self.even_share - first.high)
        return self.perfect_play in (0, 1) or gap >= LOPSIDED_GAP

    def to_json(self) -> dict[str, object]:
        first, *interval = self.shares[0]
        return asdict(self) | {
            "second_strength": self.second_strength and self.second_strength._asdict(),
            "ladder": [rung._asdict() for rung in self.ladder],
            "first_share": first,
            "interval": interval,
            "verdict": self.verdict,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        stored = {field.name: data[field.name] for field in fields(cls)}
        for name in ("depth", "ladder_depth", "comebacks"):
            stored[name] = data[name] and Share(*data[name])
        stored["shares"] = tuple(Share(*share) for share in data["shares"])
        for name in ("depth_levels", "typical_moves"):
            stored[name] = tuple(data[name])
        stored["intervals"] = {name: Estimate(*ends) for name, ends in data["intervals"].items()}
        stored["suspense"] = data["suspense"] and Estimate(*data["suspense"])
        stored["ladder"] = tuple(
            Rung(rung["budget"], rung["games"], Share(*rung["share"])) for rung in data["ladder"]
        )
        if second := data["second_strength"]:
            share, drift = Share(*second["share"]), Estimate(*second["drift"])
            stored["second_strength"] = SecondStrength(
                second["level"], second["games"], share, drift
            )
        return cls(**stored)


class Handicap(NamedTuple):
    rules: Options
    worth: Estimate  # the rating points by which it puts Black ahead of an equal White


@cache
def shipped() -> tuple[Study, ...]:
    return tuple(map(Study.from_json, _lines_of("studies.jsonl")))


def study_of(ruleset: Ruleset, options: Options) -> Study | None:
    """The shipped study of exactly these rules, if they were measured."""
    wanted = ruleset.name, ruleset.unusual(options)
    return next((study for study in shipped() if (study.game, study.rules) == wanted), None)


def solution_of(ruleset: Ruleset, options: Options) -> float | None:
    """The first seat's points with perfect play, where that is known without a search."""
    if second_seat_copies_for(ruleset, options) == 1:
        return 0.0
    for line in _lines_of("solutions.jsonl"):
        if (line["game"], line["rules"]) == (ruleset.name, ruleset.unusual(options)):
            return float(line["perfect_play"])
    return None


def second_seat_copies_for(ruleset: Ruleset, options: Options) -> float:
    """The points that it can make sure of by copying every move."""
    return points_by_copying(start(**options)) if ruleset is JINME else 0.0


def with_other_komi(study: Study) -> Iterator[Study]:
    """The shipped studies whose rules differ from this one's by komi alone."""

    def without_komi(other: Study) -> object:
        return other.game, {**other.rules, "komi": 0}

    others = (other for other in shipped() if other.rules != study.rules)
    return (other for other in others if without_komi(other) == without_komi(study))


def handicaps() -> list[Handicap]:
    """Komi and set-up stones in the standard game, from White's greatest help to Black's."""
    found = (
        Handicap(study.rules, study.shares[0].rating_gap)
        for study in shipped()
        if study.rules.keys() in ({"komi"}, {"black"}, {"white"})
    )
    return sorted(found, key=lambda handicap: handicap.worth.mean)


@cache
def _lines_of(asset: str) -> list[Any]:
    lines = (resources.files("assets") / asset).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]
