"""Where the tiles lie. Each play is set down once, in the best place left, and never moved."""

from collections.abc import Hashable
from threading import Lock
from typing import NamedTuple

from cachetools import TTLCache
from cachetools.keys import hashkey

from bot.rules.domino import End, Opening, Pair, Play, Single
from bot.scenes.domino.bit_grid import BitGrid
from bot.scenes.domino.geometry import EAST, NORTH, SOUTH, WEST, Box, Heading
from bot.scenes.domino.pieces import Link, OpenEnd, Piece, Placing
from bot.scenes.domino.search import Choice, cheapest_placing
from bot.scenes.domino.space import Space
from bot.scenes.domino.ways import ORIGIN, Way, crosswise, onward

WIDTH, HEIGHT = 752, 600
"""The pixels that the frame may fill."""
SCALES = (28, 23, 20, 17, 15, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
"""Pixels to a unit. There are few, so that sprites are reused and the table seldom moves."""

_AROUND = SOUTH, EAST, WEST, NORTH
_LINK_COST = 10.0  # Each unit of a link's length adds this to the cost of the placing.


class Frame(NamedTuple):
    """The part of the table that a picture shows. It changes only when a play does not fit."""

    box: Box
    scale: int


class Laid(NamedTuple):
    """A tile as it is shown. A half under a rider has no pips, or they would show at its edge."""

    piece: Piece
    numbers: tuple[int, int]
    dim: bool


class Arrangement(NamedTuple):
    frame: Frame
    space: Space
    plays: tuple[tuple[Piece, ...], ...]  # each a tile on the table, and any rider
    links: tuple[Link, ...] = ()

    @staticmethod
    def opened_with(play: Opening, largest_scale: int = SCALES[0]) -> "Arrangement":
        placing = opening_placing(play)
        pieces, open_ends = placing.of(play)
        way = placing.way
        space = Space(BitGrid(way.box), way.box).after([], open_ends, None)
        unframed = Arrangement(Frame(way.box, largest_scale), space, (pieces,))
        return unframed._reframed(largest_scale)

    def after(self, play: Single | Pair) -> "Arrangement":
        spinner = isinstance(play, Single) and play.spinner
        (frame, space, plays, links), choice = self.place_on(play.end, spinner)
        pieces, open_ends = choice.placing.of(play)
        space = space.after([pieces[0].box], open_ends, choice.taken)
        table = Arrangement(frame, space, (*plays, pieces), links)
        return table if frame.box.holds(space.extent) else table._reframed(frame.scale)

    def place_on(self, end: End, spinner: bool) -> tuple["Arrangement", Choice]:
        """Where any play on such an end would go, and the table with a link if that needs one."""
        matching = [open_end for open_end in self.space.open if open_end.end == end]
        choice = cheapest_placing(self.space, matching, spinner)
        return (self, choice) if choice else self._linked(matching[0], spinner)

    def laid(self, recent: int) -> list[Laid]:
        """Every tile in order. Only the recent plays and those with an open end are bright."""
        ridden = {half for _, *riders in self.plays for rider in riders for half in rider.halves}
        with_open_end, tiles = {open_end.owner for open_end in self.space.open}, []
        for age, pieces in enumerate(self.plays, -len(self.plays)):
            dim = age < -recent and pieces[0].box not in with_open_end
            for piece in pieces:
                covered = () if piece.tier or piece.spinner else ridden
                tiles.append(Laid(piece, piece.numbers(covered), dim))
        return tiles

    def _reframed(self, largest_scale: int) -> "Arrangement":
        """Takes the closest view that leaves a little room round the table."""
        needed = self.space.extent.grown(1)
        fitting = min(largest_scale, WIDTH // needed.width, HEIGHT // needed.height)
        scale = next((scale for scale in SCALES if scale <= fitting), SCALES[-1])
        frame = Frame(Box.around(*needed.centre, WIDTH // scale, HEIGHT // scale), scale)
        boxes = [pieces[0].box for pieces in self.plays]
        boxes += [box for link in self.links for box in (link.source.next_square, link.copy.owner)]
        space = Space(BitGrid(frame.box), self.space.extent).after(boxes, self.space.open, None)
        return Arrangement(frame, space, self.plays, self.links)

    def _linked(self, source: OpenEnd, spinner: bool) -> tuple["Arrangement", Choice]:
        """The table with a boxed-in end carried to where there is room, and the placing there."""
        for square in self.space.roomy_squares(source.next_square):
            tables = (self._with_link(source, square, heading) for heading in _AROUND)
            tried = [
                (t, c)
                for t in tables
                if (c := cheapest_placing(t.space, [t.space.open[-1]], spinner))
            ]
            if tried:
                return min(tried, key=lambda t: t[1].cost + _LINK_COST * t[0].links[-1].length)
        return self._reframed(self.frame.scale - 1)._linked(source, spinner)

    def _with_link(self, source: OpenEnd, square: Box, heading: Heading) -> "Arrangement":
        owner = square.joined(square.moved(heading.back))
        copy = OpenEnd(source.end, square, owner, onward(heading), square.moved(heading))
        space = self.space.after([source.next_square, owner], [copy], source)
        return self._replace(space=space, links=(*self.links, Link(source, copy)))


def opening_placing(play: Opening) -> Placing:
    far = ORIGIN.moved(EAST)
    way = Way(EAST, ORIGIN.joined(far), EAST, ((ORIGIN, onward(WEST)), (far, onward(EAST))))
    if play.spinner:
        way = crosswise(ORIGIN, SOUTH, _AROUND)
    return Placing(ORIGIN, way, tuple(exits[0] for _, exits in way.ends))


# Recent tables are kept, at about 20 KB each, so that a move costs only one placing.
_recent: TTLCache[Hashable, Arrangement] = TTLCache(maxsize=8000, ttl=10 * 60)
_lock = Lock()


def arranged(plays: tuple[Play, ...]) -> Arrangement:
    """The table after these plays, of which there is at least one."""
    key = hashkey(*plays)  # It remembers its hash, which the cache asks for many times.
    with _lock:
        table = _recent.pop(key, None) or _recent.pop(hashkey(*plays[:-1]), None)
    for play in plays[len(table.plays) if table else 0 :]:
        if isinstance(play, Opening):
            table = Arrangement.opened_with(play)
        else:
            assert table
            table = table.after(play)
    assert table
    with _lock:
        _recent[key] = table
    return table
