"""Where the tiles lie. Each play is set down once, in the best place left, and never moved."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

from bot.render.domino.floor import Floor
from bot.render.domino.frames import SCALES, Frame, frame_round
from bot.render.domino.geometry import EAST, NORTH, SOUTH, WEST, Box, Heading
from bot.render.domino.pieces import Link, Piece, opening, tip_of
from bot.render.domino.space import Choice, OpenTip, Space
from bot.rules.domino import Opening, Pair, Single

_LINK_COST = 10.0  # for each unit of length, beside the costs of a placing


@dataclass(frozen=True, slots=True)
class Arrangement:
    frame: Frame
    space: Space
    plays: tuple[tuple[Piece, ...], ...]
    links: tuple[Link, ...] = ()

    @classmethod
    def opened_with(cls, play: Opening, scale: int = SCALES[0]) -> Self:
        pieces, tips, _ = opening(play)
        opened = tuple(OpenTip(tip, tip.square.moved(tip.heading)) for tip in tips)
        extent = reduce(Box.joined, (door for _, door in opened), pieces[0].box)
        frame = frame_round(extent, scale)
        return cls(
            frame, Space(Floor(frame.box), opened, extent).occupying(pieces[0].box), (pieces,)
        )

    def after(self, play: Single | Pair) -> Self:
        suited = [each for each in self.space.open if each.tip.end == play.end]
        choice = self.space.best(play, suited)
        table, choice = (self, choice) if choice else self._linked(play, suited[0])
        space = table.space.exchanging(choice.taken, *choice.opened).occupying(choice.pieces[0].box)
        table = replace(table, space=space, plays=(*table.plays, choice.pieces))
        return table if table.frame.box.holds(space.extent) else table._reframed(table.frame.scale)

    def _reframed(self, largest_scale: int) -> Self:
        frame = frame_round(self.space.extent, largest_scale)
        boxes = [pieces[0].box for pieces in self.plays]
        boxes += [box for link in self.links for box in (link.marker, link.stand_in.owner)]
        space = Space(Floor(frame.box), self.space.open, self.space.extent).occupying(*boxes)
        return replace(self, frame=frame, space=space)

    def _linked(self, play: Single | Pair, source: OpenTip) -> tuple[Self, Choice]:
        """The table with a boxed-in end carried to the nearest clearing, and the play on it."""
        for square in self.space.clearings(source.door):
            tables = (self._carrying(source, square, way) for way in (EAST, SOUTH, WEST, NORTH))
            tried = [(t, c) for t in tables if (c := t.space.best(play, [t.space.open[-1]]))]
            if tried:
                return min(
                    tried, key=lambda way: way[1].cost + _LINK_COST * way[0].links[-1].length
                )
        return self._reframed(self.frame.scale - 1)._linked(play, source)

    def _carrying(self, source: OpenTip, square: Box, heading: Heading) -> Self:
        owner = square.joined(square.moved(heading.back))
        stand_in = OpenTip(tip_of(source.tip.end, square, owner, heading), square.moved(heading))
        space = self.space.exchanging(source, stand_in).occupying(source.door, owner)
        link = Link(source.tip, source.door, stand_in.tip)
        return replace(self, space=space, links=(*self.links, link))
