"""A knockout's bracket, or up to three rounds of one part of it."""

from collections.abc import Sequence

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.look import Look
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.tournaments.common import (
    FAINT,
    FOOTNOTE_HEIGHT,
    TIE_BREAK_MARKS,
    alt_names,
    fill,
    footnotes,
    write_footnotes,
    write_name,
)
from bot.text import tournaments as text
from bot.text.tournaments import Column, Side, TieBreak, figure

_HEADER = 56
_SIDE = 43
_TIE = 2 * _SIDE + 12
_GAP = 24  # between columns, for the lines
_TYPE = 28


def bracket(columns: Sequence[Column], look: Look) -> Picture:
    height = _TIE * len(columns[0].ties)
    sides = [side for column in columns for tie in column.ties for side in tie if side]
    by_seed = (TieBreak.SEED for side in sides if side.is_through_by_seed)
    notes = footnotes(by_seed, (side.unplaced for side in sides), look)
    canvas = Canvas.blank(_HEADER + height + FOOTNOTE_HEIGHT * len(notes) + MARGIN)
    write_footnotes(canvas, notes, _HEADER + height)
    width = (WIDTH - 2 * MARGIN + _GAP) / len(columns) - _GAP
    for place, column in enumerate(columns):
        left, step = MARGIN + place * (width + _GAP), height / len(column.ties)
        canvas.write(column.title, (left + width / 2, _HEADER / 2), 26, FAINT, width)
        for board, tie in enumerate(column.ties):
            y = _HEADER + step * (board + 0.5)
            if place:
                _connect(canvas, left, y, step / 4)
            for side, middle in zip(tie, (y - _SIDE / 2, y + _SIDE / 2), strict=True):
                _side(canvas, look, side, left, middle, width)
                if not side and column.has_byes and any(tie):
                    bye = look.language.say("bye")
                    canvas.write(bye, (left + 10, middle), 24, FAINT, width - 20, align=0)
    return canvas.picture(look.theme, text.bracket_alt(columns, alt_names(look), look.language))


def _connect(canvas: Canvas, left: float, y: float, spread: float) -> None:
    """Draws the lines to a tie from the two that feed it."""
    stem = left - _GAP / 2
    fill(canvas, stem - 1, y - spread, stem + 2, y + spread, FAINT)
    fill(canvas, stem, y - 1, left, y + 2, FAINT)
    for end in (y - spread, y + spread):
        fill(canvas, left - _GAP, end - 1, stem + 2, end + 2, FAINT)


def _side(
    canvas: Canvas, look: Look, side: Side | None, left: float, y: float, width: float
) -> None:
    ground = Tone.SHADE if side and side.is_through else Tone.PANEL
    fill(canvas, left, y - _SIDE / 2 + 1, left + width, y + _SIDE / 2 - 1, ground)
    if side:
        tone = Tone.BLACK if side.is_through else Tone.WHITE
        figures = [figure(points) for points in side.points]
        if side.is_through_by_seed:
            figures.insert(0, TIE_BREAK_MARKS[TieBreak.SEED])
        for from_right, shown in enumerate(reversed(figures)):
            canvas.write(shown, (left + width - 20 - 30 * from_right, y), _TYPE, tone, 32)
        room, is_struck = width - 18 - 30 * len(figures), bool(side.unplaced)
        write_name(canvas, look, side.seat, (left + 10, y), _TYPE, tone, room, struck=is_struck)
