"""The words in charts, and their alt text."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.text.language import Language


class Swing(NamedTuple):
    """What a turning point did to the chance that a chart shows."""

    move: int  # from 1
    before: float
    after: float


def chances_title(language: Language, name: str = "") -> str:
    if name:
        return language.say("{name}'s chance of winning, move by move", name=name)
    return language.say("Black's chance of winning, move by move")


def chances_alt(
    chances: Sequence[float], marked: Sequence[Swing], language: Language, name: str = ""
) -> str:
    """Of the player with that name, or else of Black."""
    say = language.say
    percent = [round(100 * chance) for chance in chances]
    turning_points = (
        say(
            "Turning point {number}, move {move}: from {before}% to {after}%.",
            number=number,
            move=swing.move,
            before=round(100 * swing.before),
            after=round(100 * swing.after),
        )
        for number, swing in enumerate(marked, 1)
    )
    return language.sentences(
        say(
            "A chart of {name}'s chance of winning, from {first}% at the start to {last}%.",
            name=name or say("Black"),
            first=percent[0],
            last=percent[-1],
        ),
        *turning_points,
    )


def ratings_title(language: Language) -> str:
    return language.say("Rating, game by game")


def ratings_alt(series: Mapping[str, Sequence[float]], language: Language) -> str:
    what = language.say("A chart of ratings, game by game.")
    return language.sentences(what, *_ranges(series, round, language))


def losses_title(language: Language) -> str:
    return language.say("Average loss a move: lower is better")


def losses_alt(series: Mapping[str, Sequence[float]], language: Language) -> str:
    what = language.say("A chart of the average loss a move, game by game.")
    return language.sentences(what, *_ranges(series, small_percent, language))


def small_percent(share: float) -> str:
    return f"{share:.1%}"


def _ranges(
    series: Mapping[str, Sequence[float]], written: Callable[[float], object], language: Language
) -> list[str]:
    return [
        language.say(
            "{game}: from {first} to {last}, lowest {lowest}, highest {highest}.",
            game=game,
            first=written(values[0]),
            last=written(values[-1]),
            lowest=written(min(values)),
            highest=written(max(values)),
        )
        for game, values in series.items()
    ]
