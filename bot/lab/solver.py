"""Tries to solve a whole game of Jinmetori, one first move at a time."""

from collections.abc import Sequence

from bot.ai.jinme.points import WIN
from bot.ai.jinme.search import Effort, solve
from bot.lab.observers import distinct_openings
from bot.rules.jinme import JINME, start
from bot.rules.protocol import Options

MOST_EMPTY_CELLS = 19
MOST_POSITIONS = 150_000_000  # for one opening: about two minutes


def openings(game: str, options: Options) -> list[str]:
    """The first moves to solve, the most central first. None if the game is out of reach."""
    if game != JINME.name or (position := start(**options)).empty.bit_count() > MOST_EMPTY_CELLS:
        return []
    cells = position.board.cells
    x, y = (sum(axis) / len(cells) for axis in zip(*((c.x, c.y) for c in cells), strict=True))
    # One winning opening settles it, and refuting the poor ones first takes far longer.
    moves = sorted(
        distinct_openings(position),
        key=lambda move: sum((cell.x - x) ** 2 + (cell.y - y) ** 2 for cell in move.cells),
    )
    return list(map(str, moves))


def solve_opening(options: Options, opening: str, positions: int) -> float | None:
    """The first seat's points after it, if so many positions are enough to tell."""
    before = start(**options)
    after = before.play(before.parse(opening))
    if (winners := after.winners) is not None:
        return (0 in winners) / len(winners)
    points = solve(after, Effort(0, positions).allowance_in(after))
    return points if points is None or after.turn == 0 else WIN - points


def is_finished(results: Sequence[float | None]) -> bool:
    """Whether to try no further opening: one wins, or one was too hard."""
    return WIN in results or None in results


def conclusion(results: Sequence[float | None]) -> float | None:
    """The first seat's points, from those of the openings that were tried."""
    return None if None in results else max((points or 0.0 for points in results), default=None)


def perfect_play(game: str, options: Options, positions: int) -> float | None:
    """The first seat's points, if no opening takes more than so many positions."""
    results: list[float | None] = []
    for opening in openings(game, options):
        if not is_finished(results):
            results.append(solve_opening(options, opening, positions))
    return conclusion(results)
