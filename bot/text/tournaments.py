"""The words in a tournament's pictures, and their alt text."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.text.language import Language

_QUARTERS = ("", "¼", "½", "¾")


class Line(NamedTuple):
    """A player in a table, or on a podium."""

    seat: int  # an index into the picture's names
    rank: int
    points: float
    tiebreak: float
    is_out: bool = False
    is_own: bool = False


class Side(NamedTuple):
    """A player in a tie of a bracket."""

    seat: int  # an index into the picture's names, which are in the order of the seeds
    points: tuple[float, ...] = ()  # in the game, and in its replay
    is_through: bool = False
    is_beaten: bool = False


Tie = tuple[Side | None, Side | None]


class Column(NamedTuple):
    """A round of a bracket, or as much of it as a picture shows."""

    title: str
    ties: Sequence[Tie]
    has_byes: bool  # whether an empty side stays empty


def figure(points: float) -> str:
    """As in `2½`."""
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


def places(lines: Sequence[Line], names: Sequence[str], language: Language) -> str:
    def place(line: Line) -> str:
        name = names[line.seat]
        return language.say(
            "Place {rank}: {name}, {points}.",
            rank=line.rank,
            name=language.say("{name} (withdrawn)", name=name) if line.is_out else name,
            points=with_unit(line.points, language),
        )

    return language.sentences(*map(place, lines))


def table_alt(lines: Sequence[Line], names: Sequence[str], language: Language) -> str:
    return language.sentences(language.say("The standings."), places(lines, names, language))


def podium_alt(lines: Sequence[Line], names: Sequence[str], language: Language) -> str:
    return language.sentences(language.say("The podium."), places(lines, names, language))


def bracket_alt(columns: Sequence[Column], names: Sequence[str], language: Language) -> str:
    """The latest round first, since a long alt text is cut short."""
    say = language.say

    def told(tie: Tie, has_byes: bool) -> str:
        sides = sorted(filter(None, tie), key=lambda side: not side.is_through)
        match [names[side.seat] for side in sides]:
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
        if (ties := language.sentences(*(told(tie, column.has_byes) for tie in column.ties)))
    )
    return language.sentences(say("The bracket."), *rounds)
