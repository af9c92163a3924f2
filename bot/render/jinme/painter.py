"""Stamps cells, territories and their marks where a grid puts them."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, degrees, dist, hypot

from bot.render.canvas import Canvas
from bot.render.jinme import marks, stones
from bot.render.jinme.grid import Grid
from bot.render.jinme.stones import Finish
from bot.render.palette import Ink, Tone
from bot.render.sprites import Point, Sprite
from bot.rules.jinme import Cell, Cells, Colour
from bot.rules.jinme.symmetry import Flip

_DASHES_PER_PITCH = 3


@dataclass
class Painter:
    canvas: Canvas
    grid: Grid
    written: Cells = 0  # cells that show their name, which lines keep clear of
    marked: Cells = 0  # cells that carry some other mark

    @property
    def pitch(self) -> int:
        return self.grid.tiling.pitch

    def stamp(self, sprite: Sprite, cells: Cells, drop: float = 0) -> None:
        for cell in self._each(cells):
            x, y = self.grid.centre(cell)
            self.canvas.stamp(sprite, (x, y + drop))

    def mark(self, sprite: Sprite, cells: Cells) -> None:
        self.stamp(sprite, cells)
        self.marked |= cells

    def wood(self, cells: Cells) -> None:
        """The empty cells, as one slab."""
        tiling = self.grid.tiling
        self.stamp(stones.tile(tiling, 8, Tone.EDGE), cells, drop=6)
        self.stamp(stones.tile(tiling, 8, Tone.GRID), cells)
        self.stamp(stones.tile(tiling, -1.5, Tone.CELL), cells)

    def territories(self, colour: Colour, cells: Cells, finish: Finish = Finish.PLAIN) -> None:
        grid = self.grid
        for cell in self._each(cells):
            sprite = stones.stone(grid.tiling, colour, grid.links(cell, cells), finish)
            self.canvas.stamp(sprite, grid.centre(cell))

    def names(self, cells: Cells, tone: int, scale: float = 1, drop: float = 0) -> None:
        for cell in self._each(cells):
            x, y = self.grid.centre(cell)
            self.canvas.stamp(marks.name(self.pitch, cell.name, tone, scale), (x, y + drop))
        self.written |= cells

    def symmetry(self, colour: Colour, cells: Cells, flips: Iterable[Flip]) -> None:
        """The cells' centre, or of their mirror lines the one that runs through most of them."""
        own = self._each(cells)
        flip = max(flips, key=lambda f: sum(f(c.x, c.y) == (c.x, c.y) for c in own), default=None)
        if flip is None:
            return
        x, y = flip(own[0].x, own[0].y)
        fixed = self.grid.point((x + own[0].x) / 2, (y + own[0].y) / 2)
        if flip.is_half_turn:
            self._pivot(colour, fixed)
        else:
            self._mirror_line(colour, own, fixed, self._direction(flip))

    def _pivot(self, colour: Colour, at: Point) -> None:
        under = self.grid.near(at, 0.1)
        if under & (self.written | self.marked):
            small = marks.pivot(round(0.6 * self.pitch), colour)
            self.canvas.stamp(small, (at[0] - 0.3 * self.pitch, at[1] + 0.33 * self.pitch))
        else:
            self.canvas.stamp(marks.pivot(self.pitch, colour), at)
        self.marked |= under

    def _direction(self, flip: Flip) -> Point:
        """Along the mirror line: any step plus its mirror image, unless the two cancel."""
        a, b, c, d = flip.matrix
        x, y = self.grid.tiling.offset(*((1 + a, c) if (1 + a, c) != (0, 0) else (b, 1 + d)))
        return x / hypot(x, y), y / hypot(x, y)

    def _mirror_line(self, colour: Colour, own: list[Cell], on: Point, along: Point) -> None:
        (x, y), (dx, dy), pitch = on, along, self.pitch
        reaches = [(cx - x) * dx + (cy - y) * dy for cx, cy in map(self.grid.centre, own)]
        start, end = min(reaches) - 0.56 * pitch, max(reaches) + 0.56 * pitch
        dash = marks.dash(pitch, colour, round(degrees(atan2(dy, dx))) % 180)
        self._trail(dash, (x + start * dx, y + start * dy), (x + end * dx, y + end * dy))

    def arrow(self, source: Cell, target: Cell, ink: Ink) -> None:
        (x, y), (to_x, to_y) = self.grid.centre(source), self.grid.centre(target)
        gap = 0.5 * self.pitch / hypot(to_x - x, to_y - y)
        dx, dy = (to_x - x) * gap, (to_y - y) * gap
        head = marks.arrowhead(self.pitch, ink, (round(dx), round(dy)))
        self._trail(head, (x + dx, y + dy), (to_x - dx, to_y - dy))

    def _trail(self, sprite: Sprite, start: Point, end: Point) -> None:
        steps = round(dist(start, end) / self.pitch * _DASHES_PER_PITCH)
        for step in range(steps + 1):
            share = step / (steps or 1)
            at = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            if not self.grid.near(at, 0.4) & (self.written | self.marked):
                self.canvas.stamp(sprite, at)

    def area(self, colour: Colour, territory: Cells, number: int) -> None:
        """On the free stone nearest the middle; if none is free, on a stone's shoulder."""
        centres = [self.grid.centre(cell) for cell in self._each(territory)]
        xs, ys = zip(*centres, strict=True)
        middle = sum(xs) / len(xs), sum(ys) / len(ys)
        if free := territory & ~(self.written | self.marked):
            at = min(map(self.grid.centre, self._each(free)), key=lambda p: dist(p, middle))
            self.canvas.stamp(marks.area(round(0.62 * self.pitch), colour, number), at)
        else:
            x, y = min(centres, key=lambda p: dist(p, middle))
            at = x + 0.34 * self.pitch, y - 0.38 * self.pitch
            self.canvas.stamp(marks.area(round(0.44 * self.pitch), colour, number), at)

    def _each(self, cells: Cells) -> list[Cell]:
        return self.grid.board.cells_in(cells)
