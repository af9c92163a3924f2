"""The strip below a table or above a hand: the open ends, and the last play at full size."""

from collections import Counter
from collections.abc import Container

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import painter, shapes
from bot.render.domino.painter import Face
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.sprites import Point, inked, panel, words
from bot.rules.domino import End, Opening, Pair, Play, TableView, Tile
from bot.scenes.domino.geometry import Box
from bot.text.domino import pictures as text

HEIGHT = 180
_TITLE = 50
_PLAY_WIDTH = 216
_ENDS_WIDTH = WIDTH - 2 * MARGIN - _PLAY_WIDTH - 8
_GRIDS = (5, 1, 90), (6, 1, 76), (7, 1, 66), (7, 2, 56), (8, 2, 52), (10, 3, 38)
"""Columns, rows and a badge's diameter. The last has room for all 28 kinds of end."""


def _boxes(top: int) -> tuple[Box, Box]:
    ends = Box(MARGIN, top, MARGIN + _ENDS_WIDTH, top + HEIGHT)
    return ends, Box(WIDTH - MARGIN - _PLAY_WIDTH, top, WIDTH - MARGIN, top + HEIGHT)


def panels(canvas: Canvas, top: int) -> None:
    for box in _boxes(top):
        canvas.stamp(panel(box.width, box.height, Tone.PANEL), box.centre)


def last_play(canvas: Canvas, view: TableView, look: Look, top: int) -> None:
    laid = [turn for turn in view.history if isinstance(turn.move, Play)]
    name = seat_name(look, laid[-1].seat) if laid else None
    _, box = _boxes(top)
    _title(canvas, box, text.last_play(name, look.language), Tone.WHITE_STONE)
    if laid:
        _play(canvas, box, view.plays[-1])


def proposed_play(canvas: Canvas, play: Play, look: Look, top: int, title: str = "") -> None:
    """In the place of the last play, on a lit panel."""
    _, box = _boxes(top)
    canvas.stamp(panel(box.width, box.height, Tone.CELL), box.centre)
    _title(canvas, box, title or text.proposed_play(look.language), Tone.BLACK)
    _play(canvas, box, play)


def _title(canvas: Canvas, box: Box, title: str, pen: int) -> None:
    canvas.write_wrapped(title, (box.centre[0], box.y0 + 27), 26, pen, box.width - 16)


def _play(canvas: Canvas, box: Box, play: Play) -> None:
    spread_play(canvas, play, (box.centre[0], box.y0 + (_TITLE + HEIGHT) / 2 - 1), 58)


def open_ends(
    canvas: Canvas, ends: tuple[End, ...], look: Look, top: int, lit: Container[End] = ()
) -> None:
    """A badge for each kind of end, in a halo if it is `lit`."""
    box, _ = _boxes(top)
    _title(canvas, box, text.open_ends(look.language), Tone.WHITE_STONE)
    area = Box(box.x0 + 6, top + _TITLE - 4, box.x1 - 10, box.y1 - 4)
    if not ends:
        canvas.write(text.any_tile(look.language), box.centre, 32, Tone.CELL, area.width)
    kinds = list(Counter(ends).items())
    _, rows, diameter = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(kinds))
    per_row = -(-len(kinds) // rows)
    pitch = min(area.width / max(1, per_row), diameter * 1.3)
    for place, (end, count) in enumerate(kinds):
        row, column = divmod(place, per_row)
        x = area.centre[0] + pitch * (column - (per_row - 1) / 2)
        y = area.y0 + area.height * (row + 0.5) / rows
        if rows == 1:
            y -= 10
        if end in lit:
            across = diameter + 2 * (diameter // 14)
            halo = inked(shapes.rounded_box(across, across, across // 2), Tone.WHITE)
            canvas.stamp(halo, (round(x) - across // 2, round(y) - across // 2))
        painter.badge(canvas, end, (x, y), diameter)
        if count > 1 and rows == 1:
            canvas.stamp(words(f"×{count}", 26, Tone.WHITE_STONE), (x, y + diameter / 2 + 19))
        elif count > 1:
            painter.tag(
                canvas, str(count), (x + diameter * 0.5, y + diameter * 0.33), diameter // 2
            )


def spread_play(canvas: Canvas, play: Play, centre: Point, half: int) -> None:
    """A play beside the end that it joins, with a rider lifted clear so that every pip shows."""

    def lay(tile: Tile, near: int, box: Box) -> None:
        painter.tile(canvas, Face(tile.colour, box, (near, tile.other(near))))

    x, y = centre
    size = (half, 2 * half) if not isinstance(play, Pair) and play.spinner else (2 * half, half)
    if isinstance(play, Opening):
        lay(play.tile, play.tile.low, Box.around(x, y, *size))
        return
    if isinstance(play, Pair):
        rider = Box.around(x - half / 2, y - half / 2 - 1, *size)
        lay(play.rider, play.end.number, rider)
        y += half / 2 + 1
        lay(play.base, play.link, Box.around(x + half / 2, y, *size))
    else:
        lay(play.tile, play.end.number, Box.around(x + half / 2, y, *size))
    painter.half_tile(canvas, play.end, Box.around(x - size[0] / 2, y, half, half), dim=True)
