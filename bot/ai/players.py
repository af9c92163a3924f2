"""The computer player of whichever game a view belongs to."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from bot.ai import domino
from bot.ai.analysis import Analysis, Steps, carried_out
from bot.ai.levels import Level
from bot.rules.protocol import Move

_OPENING_PLIES = 12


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
    return carried_out(analysis_steps(game, view, depth, include, time_cap))


def analysis_steps(
    game: str, view: Any, depth: int | None, include: Sequence[Move], time_cap: float | None
) -> Steps:
    """By default at a review's depth, which is the least where there is nothing to choose."""
    review = import_module(f"bot.ai.{game}.review")
    if depth is None:
        depth = review.REVIEW_DEPTH if len(view.legal_moves) > 1 else 0
    steps: Steps = review.steps(view, depth, include, time_cap)
    return steps


def hint(game: str, view: object, time_cap: float | None = None) -> tuple[Move, ...]:
    """A good move, and those that are expected to follow it."""
    return tuple(import_module(f"bot.ai.{game}.review").hint(view, time_cap))


def compile_search(game: str) -> None:
    """Compiles the game's search, or loads it from the cache."""
    import_module(f"bot.ai.{game}.search").compile_search()


def move_while_compiling(game: str, view: Any, level: Level, ply: int, seed: int) -> str | None:
    """A move that needs no search, or None where the game is better kept waiting for one."""
    if game == "domino" and level is not Level.EASY:
        return str(domino.plain_move(view))
    if level in (Level.CASUAL, Level.MEDIUM) and ply < _OPENING_PLIES:
        return suggest(game, view, Level.EASY, seed)
    return None
