"""How well the computer plays. A level is an amount of work, never of time."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    CASUAL = "casual"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


THREE_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
"""The grades of puzzles."""


def levels_of(kind: str) -> tuple[Level, ...]:
    """The levels that a game's computer plays at, weakest first."""
    return tuple(Level) if kind == "jinme" else (*THREE_LEVELS, Level.MASTER)


def level_above(kind: str, level: Level) -> Level | None:
    stronger = list(Level)[list(Level).index(level) + 1 :]
    return next((other for other in stronger if other in levels_of(kind)), None)
