"""The strip below the table: the open ends, and the last play at full size."""

from collections import Counter

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import painter
from bot.render.domino.geometry import Box
from bot.render.domino.painter import Face
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.sprites import Point, panel, words
from bot.rules.domino import End, Opening, Pair, Play, TableView, Tile
from bot.text.domino import pictures as text

HEIGHT = 176
_TITLE = 42
_PLAY_WIDTH = 216
_ENDS_WIDTH = WIDTH - 2 * MARGIN - _PLAY_WIDTH - 8
_GRIDS = (5, 1, 96), (6, 1, 84), (7, 1, 72), (7, 2, 62), (8, 2, 54), (10, 3, 42)
"""Columns, rows and a badge's diameter. The last has room for all 28 kinds of end."""


def _boxes(top: int) -> tuple[Box, Box]:
    ends = Box(MARGIN, top, MARGIN + _ENDS_WIDTH, top + HEIGHT)
    return ends, Box(WIDTH - MARGIN - _PLAY_WIDTH, top, WIDTH - MARGIN, top + HEIGHT)


def panels(canvas: Canvas, top: int) -> None:
    for box in _boxes(top):
        canvas.stamp(panel(box.width, box.height, Tone.PANEL), box.centre)


def draw(canvas: Canvas, view: TableView, look: Look, top: int) -> None:
    """Fills the panels."""
    ends, last = _boxes(top)
    laid = [turn for turn in view.history if isinstance(turn.move, Play)]
    name = seat_name(look, laid[-1].seat) if laid else None
    titles = text.open_ends(look.language), text.last_play(name, look.language)
    for box, title in zip((ends, last), titles, strict=True):
        canvas.write(title, (box.centre[0], top + 23), 26, Tone.WHITE_STONE, box.width - 16)
    _open_ends(canvas, view.ends, Box(ends.x0 + 6, top + _TITLE, ends.x1 - 10, ends.y1 - 4))
    if laid:
        spread_play(canvas, view.plays[-1], (last.centre[0], top + (_TITLE + HEIGHT) / 2 - 3), 60)


def _open_ends(canvas: Canvas, ends: tuple[End, ...], area: Box) -> None:
    kinds = list(Counter(ends).items())
    _, rows, diameter = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(kinds))
    per_row = -(-len(kinds) // rows)
    pitch = min(area.width / max(1, per_row), diameter * 1.3)
    for place, (end, count) in enumerate(kinds):
        row, column = divmod(place, per_row)
        x = area.centre[0] + pitch * (column - (per_row - 1) / 2)
        y = area.y0 + area.height * (row + 0.5) / rows
        if rows == 1:
            y -= 12
        painter.badge(canvas, end, (x, y), diameter)
        if count > 1 and rows == 1:
            canvas.stamp(words(f"×{count}", 26, Tone.WHITE_STONE), (x, y + diameter / 2 + 14))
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
