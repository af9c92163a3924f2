"""What other programs may call to look back on a Jinmetori game.

The bot's own reviews use `analyse`. `assess` and `turning_points` are quicker, and rougher.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import hypot

from bot.ai.analysis import STANDARD_ERRORS
from bot.ai.jinme.analysis import REVIEW_DEPTH, analyse, hint, steps
from bot.ai.jinme.points import DRAW, for_colour, points_for_black
from bot.ai.jinme.search import Effort, search
from bot.rules.jinme import Colour, Move, Position

__all__ = [
    "REVIEW_DEPTH",
    "Assessment",
    "TurningPoint",
    "analyse",
    "assess",
    "hint",
    "steps",
    "turning_points",
]

_EFFORT = Effort(playouts=8_000, solver_positions=100_000, solver_reach=28, thrifty=False)
_MOST_TURNING_POINTS = 3
_LEAST_LOSS = 0.05


@dataclass(frozen=True)
class Assessment:
    black_chance: float  # from 0 to 1; a draw counts half
    best: Move | None  # None once the game is over
    proved: bool = False
    noise: float = 0.0


@dataclass(frozen=True)
class TurningPoint:
    ply: int  # of the position in which the move was played, so the game's first move has 0
    colour: Colour
    played: Move
    better: Move
    before: float  # the mover's chance
    after: float

    @property
    def loss(self) -> float:
        return self.before - self.after


def assess(position: Position, time_cap: float | None = None) -> Assessment:
    """The same position always gets the same assessment, unless `time_cap` seconds run out."""
    if position.mover is None:
        assert position.verdict is not None
        return Assessment(points_for_black(position.verdict.winner), None, proved=True)
    found = search(position, _EFFORT, position.ply, time_cap)
    black_chance = for_colour(position.mover, found.chance)
    return Assessment(black_chance, found.move, found.proved, found.noise)


def turning_points(
    positions: Sequence[Position], assessments: Sequence[Assessment], seat: int | None = None
) -> list[TurningPoint]:
    """The moves that lost the most, at most three, in the order of play. A seat's own come first.

    Both lists run from the empty board to the last position. A game without mistakes has none.
    """
    judged = zip(positions, assessments, strict=True)
    own_plies = {position.ply for position in positions if position.turn == seat}
    mistakes = []
    for (position, before), (following, after) in pairwise(judged):
        last = following.last
        if last is None or before.best is None or last.move == before.best:
            continue
        colour_after = following.colour_of(position.seat_of(last.colour))  # `swap` changes it
        chances = (
            for_colour(last.colour, before.black_chance),
            for_colour(colour_after, after.black_chance),
        )
        if after.proved and not before.proved and chances[0] < DRAW:
            continue  # probably lost already, and only now within the solver's reach
        if chances[0] - chances[1] <= STANDARD_ERRORS * hypot(before.noise, after.noise):
            continue
        mistakes.append(TurningPoint(position.ply, last.colour, last.move, before.best, *chances))
    costly = (point for point in mistakes if point.loss >= _LEAST_LOSS)
    worst = sorted(costly, key=lambda point: (point.ply not in own_plies, -point.loss))
    return sorted(
        worst[:_MOST_TURNING_POINTS], key=lambda point: (point.ply not in own_plies, point.ply)
    )
