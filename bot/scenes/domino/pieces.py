"""What lies on the table."""

from collections.abc import Container
from math import dist
from typing import NamedTuple

from bot.rules.domino import End, Opening, Pair, Play, Tile
from bot.scenes.domino.geometry import EAST, HALF, SOUTH, Box, Heading
from bot.scenes.domino.ways import Exits, Way


class Piece(NamedTuple):
    """A laid tile. `heading` leads from the half that shows `near` to the other."""

    tile: Tile
    box: Box
    heading: Heading
    near: int
    tier: int = 0
    spinner: bool = False

    @property
    def halves(self) -> tuple[Box, Box]:
        """The near square and the far one. A spinner has no such halves."""
        x0, y0, x1, y1 = self.box
        first, last = Box(x0, y0, x0 + HALF, y0 + HALF), Box(x1 - HALF, y1 - HALF, x1, y1)
        return (first, last) if self.heading in (EAST, SOUTH) else (last, first)

    def numbers(self, covered: Container[Box] = ()) -> tuple[int, int]:
        """Left and right, or top and bottom. A covered half counts as blank."""
        numbers = self.near, self.tile.other(self.near)
        near, far = (0 if h in covered else n for h, n in zip(self.halves, numbers, strict=True))
        return (near, far) if self.heading in (EAST, SOUTH) else (far, near)


class OpenEnd(NamedTuple):
    """An open end, in its place."""

    end: End
    square: Box  # This is the half that a rider would cover.
    owner: Box  # This is the whole tile.
    exits: Exits
    next_square: Box  # It is kept clear for the badge and for the next tile.


class Link(NamedTuple):
    """A boxed-in end, and the copy of it from which its branch goes on."""

    source: OpenEnd
    copy: OpenEnd

    @property
    def labelled(self) -> tuple[Box, Box]:
        """The two squares that carry its letter: beside the end, and behind the copy."""
        return self.source.next_square, self.copy.square.moved(self.copy.exits[0].back)

    @property
    def length(self) -> float:
        return dist(*(box.centre for box in self.labelled))


class Placing(NamedTuple):
    """A way to set a play down, at a square, and the side kept clear at each end that it opens."""

    at: Box
    way: Way
    clear_sides: tuple[Heading, ...]

    def of(self, play: Play) -> tuple[tuple[Piece, ...], list[OpenEnd]]:
        """The tile on the table and then any rider, and the new ends."""
        at, way = self.at, self.way
        box, open_ends = way.box.offset(at), []
        for end, (square, exits), side in zip(play.opens, way.ends, self.clear_sides, strict=True):
            square = square.offset(at)
            open_ends.append(OpenEnd(end, square, box, exits, square.moved(side)))
        if isinstance(play, Pair):
            rider = Piece(play.rider, at.joined(at.moved(way.side)), way.side, play.end.number, 1)
            return (Piece(play.base, box, way.heading, play.link), rider), open_ends
        near = play.tile.low if isinstance(play, Opening) else play.end.number
        return (Piece(play.tile, box, way.heading, near, spinner=play.spinner),), open_ends
