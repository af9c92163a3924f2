"""The words in a tournament's pictures, and their alt text."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bot.text.language import Language, later

_QUARTERS = ("", "¼", "½", "¾")


class TieBreak(Enum):
    SONNEBORN_BERGER = later("Sonneborn–Berger")
    HEAD_TO_HEAD = later("head to head")
    SEED = later("seed")


class Unplaced(Enum):
    """Why a player has earned no place, and is ranked below all who have."""

    WITHDRAWN = later("withdrawn")
    REMOVED = later("removed")
    NO_MOVE = later("made no move")


class Line(NamedTuple):
    """A player in a table, or on a podium."""

    seat: int  # an index into the picture's names
    rank: int
    points: float
    tiebreak: float
    decided_by: TieBreak | None = None
    unplaced: Unplaced | None = None
    has_medal: bool = False
    is_own: bool = False


class Side(NamedTuple):
    """A player in a tie of a bracket."""

    seat: int  # an index into the picture's names, which are in the order of the seeds
    points: tuple[float, ...] = ()  # in the game, and in its replay
    is_through: bool = False
    is_beaten: bool = False
    is_through_by_seed: bool = False
    unplaced: Unplaced | None = None


Tie = tuple[Side | None, Side | None]


class Column(NamedTuple):
    """A round of a bracket, or as much of it as a picture shows."""

    title: str
    ties: Sequence[Tie]
    has_byes: bool  # whether an empty side stays empty


def figure(points: float) -> str:
    """Writes 2.5 as `2½`."""
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole or ''}{_QUARTERS[quarters]}" or "0"


def with_unit(points: float, language: Language) -> str:
    if 0 < points <= 1:
        return language.say("{figure} point", figure=figure(points))
    return language.say("{figure} points", figure=figure(points))


def knockout_round(round: int, rounds: int, language: Language) -> str:
    say = language.say
    last = (say("Final"), say("Semi-finals"), say("Quarter-finals"))
    return last[rounds - round] if rounds - round < len(last) else say("Round {n}", n=round)


def by_tie_break(tie_break: TieBreak, language: Language) -> str:
    return language.say("by {tie_break}", tie_break=language.say(tie_break.value))


def place(line: Line, names: Sequence[str], language: Language, with_points: bool = True) -> str:
    facts = [_marked(names[line.seat], line.unplaced, language)]
    if with_points:
        facts.append(with_unit(line.points, language))
    if line.decided_by:
        facts.append(by_tie_break(line.decided_by, language))
    return language.say("Place {rank}: {facts}.", rank=line.rank, facts=language.listing(facts))


def table_alt(lines: Sequence[Line], names: Sequence[str], language: Language) -> str:
    places = (place(line, names, language) for line in lines)
    return language.sentences(language.say("The standings."), *places)


def podium_alt(
    lines: Sequence[Line], names: Sequence[str], language: Language, with_points: bool
) -> str:
    places = (place(line, names, language, with_points) for line in lines)
    return language.sentences(language.say("The podium."), *places)


def bracket_alt(columns: Sequence[Column], names: Sequence[str], language: Language) -> str:
    """The latest round first, since a long alt text is cut short."""
    say = language.say

    def describe(tie: Tie, has_byes: bool) -> str:
        sides = sorted(filter(None, tie), key=lambda side: not side.is_through)
        match [_marked(names[side.seat], side.unplaced, language) for side in sides]:
            case [one, other] if sides[0].is_through_by_seed:
                return say("{winner} beat {loser} by seed.", winner=one, loser=other)
            case [one, other] if sides[0].is_through:
                return say("{winner} beat {loser}.", winner=one, loser=other)
            case [one, other] if sides[0].is_beaten:
                return say("{first} and {second} are both out.", first=one, second=other)
            case [one, other]:
                return say("{first} plays {second}.", first=one, second=other)
            case [one] if has_byes:
                return say("{name} has a bye.", name=one)
            case [one]:
                return say("{name} awaits an opponent.", name=one)
        return ""

    rounds = (
        language.labelled(column.title, ties)
        for column in reversed(columns)
        if (ties := language.sentences(*(describe(tie, column.has_byes) for tie in column.ties)))
    )
    return language.sentences(say("The bracket."), *rounds)


def _marked(name: str, unplaced: Unplaced | None, language: Language) -> str:
    if not unplaced:
        return name
    return language.say("{name} ({remark})", name=name, remark=language.say(unplaced.value))
