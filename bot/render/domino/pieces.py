"""What lies on the table, and the ways in which one play can be set down."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import dist
from typing import NamedTuple

from bot.render.domino.geometry import (
    EAST,
    HALF,
    SOUTH,
    SPINNER_LENGTH,
    SPINNER_WIDTH,
    WEST,
    Box,
    Heading,
)
from bot.rules.domino import End, Opening, Pair, Single, Tile

_SIDE_ON, _OFF_CENTRE = 4, 16
"""How many bends look as bad as a spinner beside its end, or one not joined at its middle."""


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
    exits: tuple[Heading, ...]  # the sides that can be joined, straight on first

    @property
    def heading(self) -> Heading:
        return self.exits[0]


class Link(NamedTuple):
    """A boxed-in end, and the stand-in for it from which its branch goes on."""

    source: Tip
    marker: Box
    stand_in: Tip

    @property
    def labelled(self) -> tuple[Box, Box]:
        """The two squares that carry its letter: beside the end, and behind the stand-in."""
        return self.marker, self.stand_in.square.moved(self.stand_in.heading.back)

    @property
    def length(self) -> float:
        return dist(*(box.centre for box in self.labelled))


class Placing(NamedTuple):
    """One way to set a play down."""

    pieces: tuple[Piece, ...]  # the tile on the table, then its rider if it has one
    tips: tuple[Tip, ...]
    bends: int = 0


def opening(play: Opening) -> Placing:
    tile = play.tile
    if play.spinner:
        piece = _spinner(tile, Box(0, 0, HALF, HALF), SOUTH)
        return Placing((piece,), _spinner_tips(piece, (SOUTH, EAST, WEST, SOUTH.back)))
    low, high = Box(0, 0, HALF, HALF), Box(HALF, 0, 2 * HALF, HALF)
    box = low.joined(high)
    tips = tip_of(play.opens[0], low, box, WEST), tip_of(play.opens[1], high, box, EAST)
    return Placing((Piece(tile, box, EAST, tile.low),), tips)


def placings(play: Single | Pair, tip: Tip) -> Iterator[Placing]:
    """Every way to join the play to the tip, whatever else is on the table, straightest first."""
    ahead, *sides = tip.exits
    if isinstance(play, Single) and play.spinner:
        # It meets the end with its middle, or where room is short with one of its halves.
        for slide, side in product((0, -HALF, HALF), tip.exits):
            piece = _spinner(play.tile, tip.square.moved(side).moved(side.left, slide), side)
            bends = _OFF_CENTRE if slide else _SIDE_ON * (side != ahead)
            yield Placing((piece,), _spinner_tips(piece, _onward(side)), bends)
        return
    yield _lengthwise(play, tip, ahead, ahead, 0)
    yield from (_lengthwise(play, tip, ahead, turn, 1) for turn in _onward(ahead)[1:])
    yield from (_lengthwise(play, tip, side, side, 1) for side in sides)
    yield from (_lengthwise(play, tip, side, ahead, 2) for side in sides)


def _lengthwise(
    play: Single | Pair, tip: Tip, side: Heading, heading: Heading, bends: int
) -> Placing:
    near = tip.square.moved(side)
    far = near.moved(heading)
    box = near.joined(far)
    if isinstance(play, Pair):
        rider = Piece(play.rider, tip.square.joined(near), side, play.end.number, tier=1)
        pieces: tuple[Piece, ...] = Piece(play.base, box, heading, play.link), rider
    else:
        pieces = (Piece(play.tile, box, heading, play.end.number),)
    return Placing(pieces, (tip_of(play.opens[0], far, box, heading),), bends)


@cache
def _onward(heading: Heading) -> tuple[Heading, ...]:
    return heading, heading.left, heading.right


def tip_of(end: End, square: Box, owner: Box, heading: Heading) -> Tip:
    return Tip(end, square, owner, _onward(heading))


def _spinner(tile: Tile, near: Box, side: Heading) -> Piece:
    """The double, crosswise to `side`, with its near edge along that of the square `near`."""
    size = (SPINNER_WIDTH, SPINNER_LENGTH) if side.x else (SPINNER_LENGTH, SPINNER_WIDTH)
    box = Box.around(*near.moved(side, (SPINNER_WIDTH - HALF) // 2).centre, *size)
    return Piece(tile, box, side.right, tile.low, spinner=True)


def _spinner_tips(piece: Piece, sides: tuple[Heading, ...]) -> tuple[Tip, ...]:
    box, end = piece.box, End(piece.tile.colour, piece.near)
    middle = Box.around(*box.centre, HALF, HALF)
    return tuple(
        Tip(
            end,
            middle.moved(side, ((box.width if side.x else box.height) - HALF) // 2),
            box,
            (side,),
        )
        for side in sides
    )
