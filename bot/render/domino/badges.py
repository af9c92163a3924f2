"""Where the badges of the open ends go. They keep their size however small the tiles become."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import atan2, cos, dist, sin, tau
from typing import NamedTuple

from bot.render.domino.geometry import Box
from bot.render.domino.shapes import BEARINGS, POINT
from bot.render.sprites import Point
from bot.rules.domino import End

DIAMETER = 60
"""25 pixels on a phone, which shows the picture 340 wide."""
_RADIUS = DIAMETER // 2
_TURNS = sorted(range(1 - BEARINGS // 2, 1 + BEARINGS // 2), key=abs)


class Badge(NamedTuple):
    end: End
    at: Point
    bearing: int
    target: Point  # the middle of the half tile that it stands for
    adrift: bool  # too far away to touch it


def placed(ends: Sequence[tuple[End, Box, Box]], within: Box, spare: Sequence[Box]) -> list[Badge]:
    """A badge for each end, given with its square and the clear square beside it.

    Badges never overlap. If they can, they also keep off the ends and the boxes to spare.
    """
    spare = [*spare, *(square for _, square, _ in ends)]
    room = within.grown(-_RADIUS)
    badges: list[Badge] = []
    for end, square, door in ends:
        for ring in count():
            free = (
                badge
                for badge in _round(end, square, door, ring)
                if room.x0 <= badge.at[0] <= room.x1 and room.y0 <= badge.at[1] <= room.y1
                if all(dist(badge.at, other.at) >= DIAMETER for other in badges)
            )
            if found := _least_in_the_way(free, spare):
                badges.append(found)
                break
    return badges


def _round(end: End, square: Box, door: Box, ring: int) -> Iterator[Badge]:
    """Places round the square, from the door's side to the opposite one."""
    x, y = square.centre
    outward = round(atan2(door.y0 - square.y0, door.x0 - square.x0) / tau * BEARINGS)
    distance = square.width / 2 + _RADIUS * (POINT - 0.16 + ring)
    for turn in _TURNS:
        angle = (outward + turn) * tau / BEARINGS
        at = x + distance * cos(angle), y + distance * sin(angle)
        yield Badge(end, at, (outward + turn + BEARINGS // 2) % BEARINGS, (x, y), ring > 0)


def _least_in_the_way(badges: Iterator[Badge], spare: Sequence[Box]) -> Badge | None:
    first = None
    for badge in badges:
        core = Box.around(*badge.at, DIAMETER * 3 // 4, DIAMETER * 3 // 4)
        if not any(map(core.overlaps, spare)):
            return badge
        first = first or badge
    return first
