"""Paints a scene's cells, stones and marks where a grid puts them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist

from bot.render.canvas import Canvas
from bot.render.jinme import marks, stones
from bot.render.jinme.grid import Grid
from bot.render.palette import Tone
from bot.render.sprites import Point, Sprite, words
from bot.rules.jinme import Cell, Cells, Colour
from bot.scenes.jinme import Choices, Scene, Shape


@dataclass
class Painter:
    canvas: Canvas
    grid: Grid
    named: Cells = 0  # These cells show their name.
    marked: Cells = 0  # These carry some other mark.
    under_a_centre: Cells = 0  # The mark of a half turn's centre overlaps these.
    small: Cells = 0
    _names: list[tuple[Sprite, Point]] = field(default_factory=list)

    @property
    def pitch(self) -> int:
        return self.grid.tiling.pitch

    def stamp(self, sprite: Sprite, cells: Cells, drop: float = 0) -> None:
        for cell in self._cells_in(cells):
            x, y = self.grid.centre(cell)
            self.canvas.stamp(sprite, (x, y + drop))

    def mark(self, cells: Cells, sprite: Callable[..., Sprite], *details: object) -> None:
        """Stamps `sprite(pitch, *details)` on each of the stones, at that stone's size."""
        for part, scale in ((cells & ~self.small, 1), (cells & self.small, 0.66)):
            if part:
                self.stamp(sprite(round(scale * self.pitch), *details), part)
        self.marked |= cells

    def stones(self, scene: Scene) -> None:
        self.small = scene.small
        for colour in Colour:
            small = scene.small & scene.stones.of(colour)
            self.stamp(stones.small_stone(self.pitch, colour), small)
        for shape in scene.shapes:
            self.shape(shape)
        for cell in self._cells_in(scene.stones.red):
            self.mark(cell.bit, stones.red_stone, scene.colours_counting(cell.bit))
        for colour in Colour:
            self.mark(scene.stones.double & scene.stones.of(colour), stones.double_stone, colour)

    def choices(self, scene: Scene, choices: Choices) -> None:
        named, barred, special_only = choices
        self.names(named & ~scene.stones.occupied, Tone.LABEL)
        self.stamp(marks.cross(self.pitch), barred & ~special_only)
        self.stamp(marks.cross(self.pitch), special_only, drop=0.23 * self.pitch)
        self.names(special_only, Tone.EDGE, scale=0.8, drop=-0.1 * self.pitch)
        for colour, tone in zip(Colour, (Tone.SHADE, Tone.LABEL), strict=True):
            self.names(named & scene.stones.of(colour), tone, scale=0.8)

    def last_move(self, scene: Scene) -> None:
        if scene.vacated:
            self.stamp(marks.vacated(self.pitch, scene.last_colour), scene.vacated)
        crowded = bool(scene.placed & (self.named | self.marked))
        self.mark(scene.placed, marks.last_move, scene.last_colour, crowded)

    def empty_cells(self, cells: Cells) -> None:
        """The empty cells, drawn as one surface."""
        tiling = self.grid.tiling
        self.stamp(stones.tile(tiling, 8, Tone.EDGE), cells, drop=6)
        self.stamp(stones.tile(tiling, 8, Tone.GRID), cells)
        self.stamp(stones.tile(tiling, -1.5, Tone.CELL), cells)

    def holes(self, cells: Cells) -> None:
        """Each leaves a trace, since it counts in the names of its row's cells."""
        self.stamp(stones.hole(self.grid.tiling), cells)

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

    def shape(self, shape: Shape) -> None:
        grid, (colour, cells, outline) = self.grid, shape
        for cell in self._cells_in(cells):
            sprite = stones.stone(grid.tiling, colour, grid.links(cell, cells), outline)
            self.canvas.stamp(sprite, grid.centre(cell))

    def names(self, cells: Cells, tone: int, scale: float = 1, drop: float = 0) -> None:
        size, widest = round(0.43 * self.pitch * scale), round(0.76 * self.pitch * scale)
        for cell in self._cells_in(cells):
            x, y = self.grid.centre(cell)
            self._names.append((words(cell.name, size, tone, 0.5, widest), (x, y + drop)))
        self.named |= cells

    def finish(self) -> Canvas:
        """Writes the names, above any line that runs through their cells."""
        for sprite, at in self._names:
            self.canvas.stamp(sprite, at)
        return self.canvas

    def area(self, colour: Colour, territory: Cells, number: int) -> None:
        """On the free stone nearest the middle; if none is free, at the top right."""
        centres = [self.grid.centre(cell) for cell in self._cells_in(territory)]
        xs, ys = zip(*centres, strict=True)
        middle = sum(xs) / len(xs), sum(ys) / len(ys)
        if free := territory & ~(self.named | self.marked | self.under_a_centre):
            at = min(map(self.grid.centre, self._cells_in(free)), key=lambda p: dist(p, middle))
            self.canvas.stamp(marks.area(round(0.62 * self.pitch), colour, number), at)
        else:
            x, y = min(centres, key=lambda p: (p[1], -p[0]))
            at = x + 0.34 * self.pitch, y - 0.38 * self.pitch
            self.canvas.stamp(marks.area(round(0.44 * self.pitch), colour, number), at)

    def _cells_in(self, cells: Cells) -> list[Cell]:
        return self.grid.board.cells_in(cells)
