"""A knockout's bracket, or up to three rounds of one part of it."""

from collections.abc import Sequence

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.look import Look
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.tournaments.common import FAINT, alt_names, fill, write_name
from bot.text import tournaments as text
from bot.text.tournaments import Column, Side, figure

_HEADER = 56
_SIDE = 44
_TIE = 2 * _SIDE + 16
_GAP = 24  # between columns, for the lines
_TYPE = 28


def bracket(columns: Sequence[Column], look: Look) -> Picture:
    height = _TIE * len(columns[0].ties)
    canvas = Canvas.blank(_HEADER + height + MARGIN)
    width = (WIDTH - 2 * MARGIN + _GAP) / len(columns) - _GAP
    for place, column in enumerate(columns):
        left, step = MARGIN + place * (width + _GAP), height / len(column.ties)
        canvas.write(column.title, (left + width / 2, _HEADER / 2), 26, FAINT, width)
        for board, tie in enumerate(column.ties):
            y = _HEADER + step * (board + 0.5)
            if place:
                _join(canvas, left, y, step / 4)
            for side, middle in zip(tie, (y - _SIDE / 2, y + _SIDE / 2), strict=True):
                _side(canvas, look, side, left, middle, width)
                if not side and column.has_byes and any(tie):
                    bye = look.language.say("bye")
                    canvas.write(bye, (left + 10, middle), 24, FAINT, width - 20, align=0)
    return canvas.picture(look.theme, text.bracket_alt(columns, alt_names(look), look.language))


def _join(canvas: Canvas, left: float, y: float, reach: float) -> None:
    """The lines to a tie from the two that feed it."""
    stem = left - _GAP / 2
    fill(canvas, stem - 1, y - reach, stem + 2, y + reach, FAINT)
    fill(canvas, stem, y - 1, left, y + 2, FAINT)
    for end in (y - reach, y + reach):
        fill(canvas, left - _GAP, end - 1, stem + 2, end + 2, FAINT)


def _side(
    canvas: Canvas, look: Look, side: Side | None, left: float, y: float, width: float
) -> None:
    ground = Tone.SHADE if side and side.is_through else Tone.PANEL
    fill(canvas, left, y - _SIDE / 2 + 1, left + width, y + _SIDE / 2 - 1, ground)
    if side:
        tone = Tone.BLACK if side.is_through else Tone.WHITE
        for back, points in enumerate(reversed(side.points)):
            canvas.write(figure(points), (left + width - 20 - 30 * back, y), _TYPE, tone, 32)
        room = width - 18 - 30 * len(side.points)
        write_name(canvas, look, side.seat, (left + 10, y), _TYPE, tone, room)
