"""Stamps cells, territories and their marks where a grid puts them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist

from bot.render.canvas import Canvas
from bot.render.jinme import marks, stones
from bot.render.jinme.grid import Grid
from bot.render.jinme.stones import Finish
from bot.render.palette import Tone
from bot.render.sprites import Point, Sprite, words
from bot.rules.jinme import Cell, Cells, Colour


@dataclass
class Painter:
    canvas: Canvas
    grid: Grid
    written: Cells = 0  # cells that show their name
    marked: Cells = 0  # cells that carry some other mark
    crowded: Cells = 0  # stones that a centre's mark overlaps
    small: Cells = 0  # stones drawn as pebbles
    drawn: list[Cells] = field(default_factory=lambda: [0, 0])  # each colour's territories
    _names: list[tuple[Sprite, Point]] = field(default_factory=list)

    @property
    def pitch(self) -> int:
        return self.grid.tiling.pitch

    def stamp(self, sprite: Sprite, cells: Cells, drop: float = 0) -> None:
        for cell in self._each(cells):
            x, y = self.grid.centre(cell)
            self.canvas.stamp(sprite, (x, y + drop))

    def mark(self, cells: Cells, sprite: Callable[..., Sprite], *details: object) -> None:
        """Stamps `sprite(pitch, *details)` on each of the stones, at that stone's size."""
        for part, scale in ((cells & ~self.small, 1), (cells & self.small, 0.66)):
            if part:
                self.stamp(sprite(round(scale * self.pitch), *details), part)
        self.marked |= cells

    def pebbles(self, colour: Colour, cells: Cells) -> None:
        self.stamp(stones.pebble(self.pitch, colour), cells)
        self.small |= cells

    def wood(self, cells: Cells) -> None:
        """The empty cells, as one slab."""
        tiling = self.grid.tiling
        self.stamp(stones.tile(tiling, 8, Tone.EDGE), cells, drop=6)
        self.stamp(stones.tile(tiling, 8, Tone.GRID), cells)
        self.stamp(stones.tile(tiling, -1.5, Tone.CELL), cells)

    def row_letters(self) -> None:
        """Each beside its row's first cell, and clear of a longer row above or below."""
        firsts = [row[0] for row in self.grid.board.rows]
        lefts = [self.grid.centre(cell)[0] for cell in firsts]
        size = min(36, round(0.56 * self.pitch))
        for row, cell in enumerate(firsts):
            x, y = self.grid.centre(cell)
            above, below = (min(lefts[max(0, r) : r + 2]) < x for r in (row - 1, row))
            at = x - self.pitch / 2 - 14 - size * 0.42, y + (above - below) * self.pitch / 9
            self.canvas.stamp(words(cell.name[0], size, Tone.WHITE_STONE), at)

    def territories(self, colour: Colour, cells: Cells, finish: Finish = Finish.PLAIN) -> None:
        grid = self.grid
        self.drawn[colour] |= cells
        for cell in self._each(cells):
            sprite = stones.stone(grid.tiling, colour, grid.links(cell, cells), finish)
            self.canvas.stamp(sprite, grid.centre(cell))

    def names(self, cells: Cells, tone: int, scale: float = 1, drop: float = 0) -> None:
        size, widest = round(0.43 * self.pitch * scale), round(0.76 * self.pitch * scale)
        for cell in self._each(cells):
            x, y = self.grid.centre(cell)
            self._names.append((words(cell.name, size, tone, 0.5, widest), (x, y + drop)))
        self.written |= cells

    def finish(self) -> Canvas:
        """Writes the names, above any line that runs through their cells."""
        for sprite, at in self._names:
            self.canvas.stamp(sprite, at)
        return self.canvas

    def area(self, colour: Colour, territory: Cells, number: int) -> None:
        """On the free stone nearest the middle; if none is free, at the top right."""
        centres = [self.grid.centre(cell) for cell in self._each(territory)]
        xs, ys = zip(*centres, strict=True)
        middle = sum(xs) / len(xs), sum(ys) / len(ys)
        if free := territory & ~(self.written | self.marked | self.crowded):
            at = min(map(self.grid.centre, self._each(free)), key=lambda p: dist(p, middle))
            self.canvas.stamp(marks.area(round(0.62 * self.pitch), colour, number), at)
        else:
            x, y = min(centres, key=lambda p: (p[1], -p[0]))
            at = x + 0.34 * self.pitch, y - 0.38 * self.pitch
            self.canvas.stamp(marks.area(round(0.44 * self.pitch), colour, number), at)

    def _each(self, cells: Cells) -> list[Cell]:
        return self.grid.board.cells_in(cells)
