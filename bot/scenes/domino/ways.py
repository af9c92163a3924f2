"""The ways in which a tile can join an end, as if the end's square were at the origin."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.scenes.domino.geometry import HALF, SPINNER_LENGTH, SPINNER_WIDTH, Box, Heading

ORIGIN = Box(0, 0, HALF, HALF)
_SIDE_ON, _OFF_CENTRE = 4, 16
"""How many bends look as bad as a spinner beside its end, or one not joined at its middle."""

Exits = tuple[Heading, ...]
"""The sides of an end that can be joined, straight on first."""


class Way(NamedTuple):
    side: Heading  # The tile joins this side of the end.
    box: Box
    heading: Heading  # It leads from the tile's near half to its far one.
    ends: tuple[tuple[Box, Exits], ...]  # The tile opens these ends.
    bends: int = 0


def onward(heading: Heading) -> Exits:
    return heading, heading.left, heading.right


@cache
def ways(exits: Exits, spinner: bool) -> tuple[Way, ...]:
    return tuple(_spinner_ways(exits) if spinner else _plain_ways(exits))


def _plain_ways(exits: Exits) -> Iterator[Way]:
    ahead = exits[0]
    for side in exits:
        near = ORIGIN.moved(side)
        for heading in onward(side):
            if heading != ahead.back:
                far, bends = near.moved(heading), (side != ahead) + (heading != side)
                yield Way(side, near.joined(far), heading, ((far, onward(heading)),), bends)


def _spinner_ways(exits: Exits) -> Iterator[Way]:
    """It meets the end with its middle, or where room is short with one of its halves."""
    for slide, side in product((0, -HALF, HALF), exits):
        middle = ORIGIN.moved(side, (SPINNER_WIDTH + HALF) // 2).moved(side.left, slide)
        bends = _OFF_CENTRE if slide else _SIDE_ON * (side != exits[0])
        yield crosswise(middle, side, onward(side))._replace(bends=bends)


def crosswise(middle: Box, side: Heading, opens: Exits) -> Way:
    """A spinner centred on a square. Each end that it opens can only be joined straight on."""
    size = (SPINNER_WIDTH, SPINNER_LENGTH) if side.x else (SPINNER_LENGTH, SPINNER_WIDTH)
    ends = ((middle.moved(way, (size[abs(way.y)] - HALF) // 2), (way,)) for way in opens)
    return Way(side, Box.around(*middle.centre, *size), side.right, tuple(ends))
