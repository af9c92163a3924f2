"""Where the badges of the open ends go. They keep their size however small the tiles become."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import atan2, cos, dist, sin, tau
from typing import NamedTuple

from bot.render.domino.shapes import BEARINGS, POINT
from bot.render.sprites import Point
from bot.rules.domino import End
from bot.scenes.domino.geometry import Box

DIAMETER = 60
"""That is 25 pixels on a phone, which shows the picture 340 wide."""
_RADIUS = DIAMETER // 2
_CORE = _RADIUS * 3 // 4  # Only this much must keep clear, so a rim may hide a little.
_TURNS = sorted(range(1 - BEARINGS // 2, 1 + BEARINGS // 2), key=abs)


class Badge(NamedTuple):
    end: End
    at: Point
    bearing: int
    target: Point  # This is the middle of the half tile that it stands for.
    detached: bool  # It is too far away to touch that half.


def placed(
    ends: Sequence[tuple[End, Box, Box]], within: Box, keep_clear: Sequence[Box]
) -> list[Badge]:
    """A badge for each end, given with its square and the clear square beside it.

    Badges never overlap. If they can, they also keep off the ends and the boxes to keep clear.
    """
    avoided = [box.grown(_CORE) for box in (*keep_clear, *(square for _, square, _ in ends))]
    left, top, right, bottom = within.grown(-_RADIUS)
    badges: list[Badge] = []
    for end, square, next_square in ends:
        for ring in count():
            free = (
                (at, bearing)
                for at, bearing in _places_round(square, next_square, ring)
                if left <= at[0] <= right and top <= at[1] <= bottom
                if all(dist(at, other.at) >= DIAMETER for other in badges)
            )
            if found := _least_in_the_way(free, avoided):
                badges.append(Badge(end, *found, square.centre, detached=ring > 0))
                break
    return badges


def _places_round(square: Box, next_square: Box, ring: int) -> Iterator[tuple[Point, int]]:
    """Places round the square, from the clear side to the opposite one, and their bearings."""
    x, y = square.centre
    outward = round(atan2(next_square.y0 - square.y0, next_square.x0 - square.x0) / tau * BEARINGS)
    distance = square.width / 2 + _RADIUS * (POINT - 0.16 + ring)
    for turn in _TURNS:
        angle = (outward + turn) * tau / BEARINGS
        at = x + distance * cos(angle), y + distance * sin(angle)
        yield at, (outward + turn + BEARINGS // 2) % BEARINGS


def _least_in_the_way(
    places: Iterator[tuple[Point, int]], avoided: Sequence[Box]
) -> tuple[Point, int] | None:
    first = None
    for place in places:
        x, y = place[0]
        if not any(x0 < x < x1 and y0 < y < y1 for x0, y0, x1, y1 in avoided):
            return place
        first = first or place
    return first
