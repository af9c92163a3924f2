"""The computer player of whichever game a view belongs to."""

from collections.abc import Callable
from importlib import import_module

from bot.ai.levels import Level
from bot.rules.protocol import Move


def suggest(game: str, view: object, level: Level, seed: int, time_cap: float | None = None) -> str:
    """The computer's move, as a record writes it."""
    choose: Callable[..., Move] = import_module(f"bot.ai.{game}").choose
    return str(choose(view, level, seed, time_cap))


def is_compiled(game: str) -> bool:
    """Whether the game's search needs `bot.ai.jinme.search.compile_search` first."""
    return game == "jinme"
