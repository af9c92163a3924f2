"""Mirror lines, centres of half turns, and arrows."""

from functools import lru_cache
from math import atan2, degrees, dist, hypot
from typing import NamedTuple

from bot.render.jinme import marks
from bot.render.jinme.grid import Grid
from bot.render.jinme.painter import Painter
from bot.render.palette import Ink
from bot.render.sprites import Point
from bot.rules.jinme import Cell, Cells, Colour
from bot.scenes.jinme import Axis, Scene

_STROKES_PER_PITCH = 3


class Dash(NamedTuple):
    at: Point
    under: Cells  # It lies in the middle of this cell, if of any.
    touching: Cells  # It would touch these cells' names.


class Mirror(NamedTuple):
    degrees: int
    dashes: tuple[Dash, ...]


class Centre(NamedTuple):
    at: Point
    under: Cells
    touching: Cells


def draw_scores(painter: Painter, scene: Scene) -> None:
    """Draws the axis and the area of each scoring territory, clear of the other marks."""
    for colour, axis in scene.axes:
        draw_axis(painter, colour, axis)
    for colour, territory, _ in scene.scoring:
        painter.area(colour, territory, scene.stones.area(territory))


def draw_axis(painter: Painter, colour: Colour, axis: Axis) -> None:
    pitch, stamp = painter.pitch, painter.canvas.stamp
    match locate(painter.grid, axis):
        case Centre(at, under, touching):
            wide = bool(under & (painter.named | painter.marked))
            between_names = not under and touching & painter.named
            stamp(
                marks.half_turn_centre(pitch * 2 // 5 if between_names else pitch, colour, wide), at
            )
            painter.under_a_centre |= touching
        case Mirror(heading, dashes):
            dash = marks.dash(pitch, colour, heading)
            for at, under, touching in dashes:
                if not under & painter.marked and not touching & painter.named:
                    stamp(dash, at)


def draw_arrow(painter: Painter, source: Cell, target: Cell, ink: Ink) -> None:
    grid = painter.grid
    (x, y), (to_x, to_y) = grid.centre(source), grid.centre(target)
    gap = 0.5 * painter.pitch / hypot(to_x - x, to_y - y)
    dx, dy = (to_x - x) * gap, (to_y - y) * gap
    head = marks.arrowhead(painter.pitch, ink, (round(dx), round(dy)))
    for at in _spaced(grid, (x + dx, y + dy), (to_x - dx, to_y - dy)):
        if not grid.near(at, 0.3) & (painter.named | painter.marked):
            painter.canvas.stamp(head, at)


@lru_cache(maxsize=512)
def locate(grid: Grid, axis: Axis) -> Mirror | Centre:
    fixed = grid.point(*axis.through)
    if axis.along:
        x, y = grid.tiling.offset(*axis.along)
        own = grid.board.cells_in(axis.cells)
        return _mirror(grid, own, fixed, (x / hypot(x, y), y / hypot(x, y)))
    reach = 0.6 * grid.tiling.pitch
    touching = (c.bit for c in grid.board.cells if dist(grid.centre(c), fixed) < reach)
    return Centre(fixed, grid.near(fixed, 0.1), sum(touching))


def _mirror(grid: Grid, own: list[Cell], through: Point, along: Point) -> Mirror:
    """As long as the shape, or about as long as it is wide, but never far off the board."""
    (x, y), (dx, dy), pitch = through, along, grid.tiling.pitch
    offsets = [(cx - x, cy - y) for cx, cy in map(grid.centre, own)]
    reaches = [right * dx + down * dy for right, down in offsets]
    breadth = 2 * max(abs(right * dy - down * dx) for right, down in offsets)
    extra = max(0, round((breadth - max(reaches) + min(reaches) - pitch) / pitch / 2))
    start, end = min(reaches) - (0.5 + extra) * pitch, max(reaches) + (0.5 + extra) * pitch
    points = _spaced(grid, (x + start * dx, y + start * dy), (x + end * dx, y + end * dy))
    dashes = tuple(_dash(grid, at, along) for at in points if grid.covers(at))
    return Mirror(round(degrees(atan2(dy, dx))) % 180, dashes)


def _dash(grid: Grid, at: Point, along: Point) -> Dash:
    reach = 0.13 * grid.tiling.pitch
    one, other = ((at[0] + r * along[0], at[1] + r * along[1]) for r in (reach, -reach))
    return Dash(at, grid.near(at, 0.46), grid.near(one, 0.44) | grid.near(other, 0.44))


def _spaced(grid: Grid, start: Point, end: Point) -> list[Point]:
    steps = round(dist(start, end) / grid.tiling.pitch * _STROKES_PER_PITCH)
    shares = (step / (steps or 1) for step in range(steps + 1))
    return [
        (start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares
    ]
