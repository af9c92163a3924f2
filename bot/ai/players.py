"""The computer player of whichever game a view belongs to."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from bot.ai.analysis import Analysis
from bot.ai.levels import Level
from bot.rules.protocol import Move


def suggest(game: str, view: object, level: Level, seed: int, time_cap: float | None = None) -> str:
    """The computer's move, as a record writes it."""
    choose: Callable[..., Move] = import_module(f"bot.ai.{game}").choose
    return str(choose(view, level, seed, time_cap))


def analyse(
    game: str,
    view: Any,
    depth: int | None = None,
    include: Sequence[Move] = (),
    time_cap: float | None = None,
) -> Analysis:
    """By default at a review's depth, which is the least where there is nothing to choose."""
    review = import_module(f"bot.ai.{game}.review")
    if depth is None:
        depth = review.REVIEW_DEPTH if len(view.legal_moves) > 1 else 0
    analysis: Analysis = review.analyse(view, depth, include, time_cap)
    return analysis


def is_compiled(game: str) -> bool:
    """Whether the game's search needs `bot.ai.jinme.search.compile_search` first."""
    return game == "jinme"
