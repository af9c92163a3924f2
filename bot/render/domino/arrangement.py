"""Where the tiles lie. Each play is set down once, in the best place left, and never moved."""

from typing import NamedTuple

from bot.render.domino.floor import Floor
from bot.render.domino.frames import SCALES, Frame, frame_round
from bot.render.domino.geometry import EAST, NORTH, SOUTH, WEST, Box, Heading
from bot.render.domino.pieces import Link, Piece, Placing, Tip
from bot.render.domino.search import Choice, best
from bot.render.domino.space import Space
from bot.render.domino.ways import ORIGIN, Way, crosswise, onward
from bot.rules.domino import Opening, Pair, Single

_AROUND = SOUTH, EAST, WEST, NORTH
_LINK_COST = 10.0  # for each unit of its length, beside the cost of the placing


class Arrangement(NamedTuple):
    frame: Frame
    space: Space
    plays: tuple[tuple[Piece, ...], ...]  # each a tile on the table, and any rider
    links: tuple[Link, ...] = ()

    @staticmethod
    def opened_with(play: Opening, largest_scale: int = SCALES[0]) -> "Arrangement":
        far = ORIGIN.moved(EAST)
        way = Way(EAST, ORIGIN.joined(far), EAST, ((ORIGIN, onward(WEST)), (far, onward(EAST))))
        if play.spinner:
            way = crosswise(ORIGIN, SOUTH, _AROUND)
        pieces, tips = Placing(ORIGIN, way, tuple(exits[0] for _, exits in way.ends)).of(play)
        space = Space(Floor(way.box), way.box).after([], tips, None)
        unframed = Arrangement(Frame(way.box, largest_scale), space, (pieces,))
        return unframed._reframed(largest_scale)

    def after(self, play: Single | Pair) -> "Arrangement":
        spinner = isinstance(play, Single) and play.spinner
        suited = [tip for tip in self.space.open if tip.end == play.end]
        table, choice = self, best(self.space, suited, spinner)
        if not choice:
            table, choice = self._linked(suited[0], spinner)
        frame, space, plays, links = table
        pieces, tips = choice.placing.of(play)
        space = space.after([pieces[0].box], tips, choice.taken)
        table = Arrangement(frame, space, (*plays, pieces), links)
        return table if frame.box.holds(space.extent) else table._reframed(frame.scale)

    def _reframed(self, largest_scale: int) -> "Arrangement":
        frame = frame_round(self.space.extent, largest_scale)
        boxes = [pieces[0].box for pieces in self.plays]
        boxes += [box for link in self.links for box in (link.source.door, link.stand_in.owner)]
        space = Space(Floor(frame.box), self.space.extent).after(boxes, self.space.open, None)
        return Arrangement(frame, space, self.plays, self.links)

    def _linked(self, source: Tip, spinner: bool) -> tuple["Arrangement", Choice]:
        """The table with a boxed-in end carried to the nearest clearing, and the placing on it."""
        for square in self.space.clearings(source.door):
            tables = (self._carrying(source, square, heading) for heading in _AROUND)
            tried = [(t, c) for t in tables if (c := best(t.space, [t.space.open[-1]], spinner))]
            if tried:
                return min(tried, key=lambda t: t[1].cost + _LINK_COST * t[0].links[-1].length)
        return self._reframed(self.frame.scale - 1)._linked(source, spinner)

    def _carrying(self, source: Tip, square: Box, heading: Heading) -> "Arrangement":
        owner = square.joined(square.moved(heading.back))
        stand_in = Tip(source.end, square, owner, onward(heading), square.moved(heading))
        space = self.space.after([source.door, owner], [stand_in], source)
        return self._replace(space=space, links=(*self.links, Link(source, stand_in)))
