"""An arrangement in pixels: its tiles, links and badges, drawn on the felt."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from math import dist
from string import ascii_lowercase

from bot.render.canvas import Canvas
from bot.render.domino import badges, painter, shapes
from bot.render.domino.arrangement import Arrangement
from bot.render.domino.colours import ramp
from bot.render.domino.geometry import EAST, HALF, SOUTH, Box
from bot.render.domino.painter import Face
from bot.render.domino.pieces import Link, Piece
from bot.render.sprites import Point

_RIDER_SIZE = 0.8
"""Of a tile's, so that the tiles beneath it show on every side."""


@dataclass(frozen=True)
class Scene:
    table: Arrangement
    scale: int  # pixels to a unit
    origin: tuple[int, int]

    @staticmethod
    def centred(table: Arrangement, shown: Box, scale: int, on: Point) -> "Scene":
        x, y = shown.centre
        return Scene(table, scale, (round(on[0] - x * scale), round(on[1] - y * scale)))

    def pixels(self, box: Box) -> Box:
        (x, y), scale = self.origin, self.scale
        return Box(x + box.x0 * scale, y + box.y0 * scale, x + box.x1 * scale, y + box.y1 * scale)

    def box_of(self, piece: Piece) -> Box:
        box = self.pixels(piece.box)
        if not piece.tier:
            return box
        half = int(HALF * self.scale * _RIDER_SIZE)
        return Box.around(*box.centre, *((2 * half, half) if piece.heading.x else (half, 2 * half)))

    def face_of(self, piece: Piece, dim: bool = False, covered: Container[Box] = ()) -> Face:
        """A half that a rider covers is left blank, or its pips would peep out."""
        numbers = piece.near, piece.tile.other(piece.near)
        near, far = (0 if h in covered else n for h, n in zip(piece.halves, numbers, strict=True))
        shown = (near, far) if piece.heading in (EAST, SOUTH) else (far, near)
        return Face(piece.tile.colour, self.box_of(piece), shown, dim)

    def badges(self, within: Box) -> list[badges.Badge]:
        ends = [(t.end, self.pixels(t.square), self.pixels(t.door)) for t in self.table.space.open]
        spare = [self.box_of(piece) for piece in self.table.plays[-1]]
        spare += [self.pixels(box) for link in self.table.links for box in link.labelled]
        return badges.placed(ends, within, spare)

    def draw(self, canvas: Canvas, within: Box, recent: int, halo: bool = True) -> None:
        """Tiles are dimmed, but for those of the recent plays and those with an open end."""
        table = self.table
        ridden = {half for _, *riders in table.plays for rider in riders for half in rider.halves}
        tiers: tuple[list[Face], list[Face]] = [], []
        for piece, dim in self._dimmed(recent):
            covered = ridden if not piece.tier and not piece.spinner else ()
            tiers[piece.tier].append(self.face_of(piece, dim, covered))

        painter.on_felt(canvas, tiers[0], [tiers[0][-1].box] if halo else [])
        for link in table.links:
            self._stand_in(canvas, link)
        painter.on_top(canvas, tiers[1])
        for link in table.links:
            self._dots(canvas, *(self.pixels(box).centre for box in link.labelled))
        for number, link in enumerate(table.links):
            self._labels(canvas, link, number)
        placed = self.badges(within)
        for badge in placed:
            if badge.adrift:
                self._dots(canvas, badge.at, badge.target)
        for badge in placed:
            painter.badge(canvas, badge.end, badge.at, badges.DIAMETER, badge.bearing)

    def _dimmed(self, recent: int) -> Iterator[tuple[Piece, bool]]:
        live = {tip.owner for tip in self.table.space.open}
        for age, pieces in enumerate(self.table.plays, -len(self.table.plays)):
            for piece in pieces:
                yield piece, age < -recent and pieces[0].box not in live

    def _stand_in(self, canvas: Canvas, link: Link) -> None:
        """A copy of the boxed-in half, for its branch to join."""
        end, box = link.stand_in.end, self.pixels(link.stand_in.square)
        painter.half_tile(canvas, end, box, dim=True)

    def _labels(self, canvas: Canvas, link: Link, number: int) -> None:
        diameter = max(28, min(44, HALF * self.scale))
        letter = ascii_lowercase[number % 26] * (1 + number // 26)
        for box in link.labelled:
            painter.tag(canvas, letter, self.pixels(box).centre, diameter)

    def _dots(self, canvas: Canvas, start: Point, end: Point) -> None:
        steps = max(1, round(dist(start, end) / 13))
        dot = shapes.slab(8, 8, ramp("W"))
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            canvas.stamp(dot, (x - 4, y - 4))
