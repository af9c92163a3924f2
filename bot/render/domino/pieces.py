"""What lies on the table."""

from math import dist
from typing import NamedTuple

from bot.render.domino.geometry import EAST, HALF, SOUTH, Box, Heading
from bot.render.domino.ways import Exits, Way
from bot.rules.domino import End, Opening, Pair, Play, Tile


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
        """The near square and the far one. Not for spinners."""
        x0, y0, x1, y1 = self.box
        first, last = Box(x0, y0, x0 + HALF, y0 + HALF), Box(x1 - HALF, y1 - HALF, x1, y1)
        return (first, last) if self.heading in (EAST, SOUTH) else (last, first)


class Tip(NamedTuple):
    """An open end, in its place."""

    end: End
    square: Box  # what a rider would cover
    owner: Box  # the whole tile
    exits: Exits
    door: Box  # a square beside it, kept clear for its badge and its next tile


class Link(NamedTuple):
    """A boxed-in end, and the stand-in for it from which its branch goes on."""

    source: Tip
    stand_in: Tip

    @property
    def labelled(self) -> tuple[Box, Box]:
        """The two squares that carry its letter: beside the end, and behind the stand-in."""
        return self.source.door, self.stand_in.square.moved(self.stand_in.exits[0].back)

    @property
    def length(self) -> float:
        return dist(*(box.centre for box in self.labelled))


class Placing(NamedTuple):
    """A way to set a play down, at a square, and the door of each end that it opens."""

    at: Box
    way: Way
    doors: tuple[Heading, ...]

    def of(self, play: Play) -> tuple[tuple[Piece, ...], list[Tip]]:
        """The tile on the table and then any rider, and the new ends."""
        at, way = self.at, self.way
        box, tips = way.box.offset(at), []
        for end, (square, exits), door in zip(play.opens, way.ends, self.doors, strict=True):
            square = square.offset(at)
            tips.append(Tip(end, square, box, exits, square.moved(door)))
        if isinstance(play, Pair):
            rider = Piece(play.rider, at.joined(at.moved(way.side)), way.side, play.end.number, 1)
            return (Piece(play.base, box, way.heading, play.link), rider), tips
        near = play.tile.low if isinstance(play, Opening) else play.end.number
        return (Piece(play.tile, box, way.heading, near, spinner=play.spinner),), tips
