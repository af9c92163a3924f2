"""The computer player of whichever game a view belongs to."""

from collections.abc import Callable
from importlib import import_module

from bot.ai.levels import Level
from bot.rules.protocol import Move


def suggest(game: str, view: object, level: Level, seed: int, time_cap: float | None = None) -> str:
    """The computer's move, as a record writes it."""
    # Imported here so that only the process that searches holds the search's tables.
    choose: Callable[..., Move] = import_module(f"bot.ai.{game}").choose
    return str(choose(view, level, seed, time_cap))
