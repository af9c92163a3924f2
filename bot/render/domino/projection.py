"""An arrangement in pixels: its tiles, links and badges, drawn on the felt."""

from dataclasses import dataclass
from math import dist
from string import ascii_lowercase

from bot.render.canvas import Canvas
from bot.render.domino import badges, painter, shapes
from bot.render.domino.colours import ramp
from bot.render.domino.painter import Face
from bot.render.sprites import Point
from bot.scenes.domino.arrangement import Arrangement, Laid
from bot.scenes.domino.geometry import HALF, Box
from bot.scenes.domino.pieces import Link, Piece

_RIDER_SIZE = 0.8
"""A rider is drawn smaller, so that the tiles beneath it show on every side."""


@dataclass(frozen=True)
class Projection:
    table: Arrangement
    scale: int  # A unit is this many pixels.
    origin: tuple[int, int]

    @staticmethod
    def centred(table: Arrangement, shown: Box, scale: int, on: Point) -> "Projection":
        x, y = shown.centre
        return Projection(table, scale, (round(on[0] - x * scale), round(on[1] - y * scale)))

    def pixels(self, box: Box) -> Box:
        (x, y), scale = self.origin, self.scale
        return Box(x + box.x0 * scale, y + box.y0 * scale, x + box.x1 * scale, y + box.y1 * scale)

    def box_of(self, piece: Piece) -> Box:
        box = self.pixels(piece.box)
        if not piece.tier:
            return box
        half = int(HALF * self.scale * _RIDER_SIZE)
        return Box.around(*box.centre, *((2 * half, half) if piece.heading.x else (half, 2 * half)))

    def face_of(self, laid: Laid) -> Face:
        return Face(laid.piece.tile.colour, self.box_of(laid.piece), laid.numbers, laid.dim)

    def badges(self, within: Box) -> list[badges.Badge]:
        ends = [
            (t.end, self.pixels(t.square), self.pixels(t.next_square))
            for t in self.table.space.open
        ]
        keep_clear = [self.box_of(piece) for piece in self.table.plays[-1]]
        keep_clear += [self.pixels(box) for link in self.table.links for box in link.labelled]
        return badges.placed(ends, within, keep_clear)

    def draw(self, canvas: Canvas, within: Box, recent: int, halo: bool = True) -> None:
        table = self.table
        tiers: tuple[list[Face], list[Face]] = [], []
        for laid in table.laid(recent):
            tiers[laid.piece.tier].append(self.face_of(laid))

        painter.on_felt(canvas, tiers[0], [tiers[0][-1].box] if halo else [])
        for link in table.links:
            painter.half_tile(canvas, link.source.end, self.pixels(link.copy.square), dim=True)
        painter.on_top(canvas, tiers[1])
        for link in table.links:
            self._dots(canvas, *(self.pixels(box).centre for box in link.labelled))
        for number, link in enumerate(table.links):
            self._labels(canvas, link, number)
        placed = self.badges(within)
        for badge in placed:
            if badge.detached:
                self._dots(canvas, badge.at, badge.target)
        for badge in placed:
            painter.badge(canvas, badge.end, badge.at, badges.DIAMETER, badge.bearing)

    def _labels(self, canvas: Canvas, link: Link, number: int) -> None:
        diameter = max(28, min(44, HALF * self.scale))
        letter = ascii_lowercase[number % 26] * (1 + number // 26)
        for box in link.labelled:
            painter.tag(canvas, letter, self.pixels(box).centre, diameter)

    def _dots(self, canvas: Canvas, start: Point, end: Point) -> None:
        steps = max(1, round(dist(start, end) / 13))
        dot = shapes.blank_tile(8, 8, ramp("W"))
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            canvas.stamp(dot, (x - 4, y - 4))
