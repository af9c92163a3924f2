"""Standings: a table, or for a small league a cross table."""

from collections.abc import Mapping, Sequence

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.sprites import words
from bot.render.tournaments.common import (
    FAINT,
    FOOTNOTE_HEIGHT,
    TIE_BREAK_MARKS,
    alt_names,
    fill,
    footnotes,
    medal,
    write_footnotes,
    write_name,
)
from bot.text import tournaments as text
from bot.text.tournaments import Line, figure

_HEADER = 56
_ROW = 49
_TYPE = 32
_SMALL_TYPE = 26
_NAME_LEFT = 92
_POINTS = 572  # this and the next are the middles of columns
_TIEBREAK = 716


def table(lines: Sequence[Line], look: Look) -> Picture:
    canvas = _canvas_with_players(lines, look, _POINTS - 56)
    return _with_scores(canvas, lines, look, _POINTS, _TIEBREAK)


def cross_table(
    lines: Sequence[Line], results: Mapping[tuple[int, int], float | None], look: Look
) -> Picture:
    """`results` has each seat's points against each other; None while the game is on."""
    points, tiebreak = WIDTH - 160, WIDTH - 72
    cell = min(64, 320 // len(lines))
    left = points - 42 - cell * len(lines)
    canvas = _canvas_with_players(lines, look, left - 8)
    for column, other in enumerate(lines):
        x = left + column * cell
        initials = _initials(seat_name(look, other.seat))
        canvas.stamp(
            words(initials, _SMALL_TYPE, FAINT, 0.5, cell - 6), (x + cell / 2, _HEADER / 2)
        )
        for row, line in enumerate(lines):
            y, key = _middle(row), (line.seat, other.seat)
            scored = results.get(key)
            ground = Tone.BLACK if row == column else Tone.SHADE if scored == 1 else Tone.PANEL + 1
            fill(canvas, x + 2, y - _ROW / 2 + 4, x + cell - 2, y + _ROW / 2 - 4, ground)
            if key in results:
                shown = "…" if scored is None else figure(scored)
                tone = Tone.BLACK if scored == 1 else Tone.WHITE
                canvas.write(shown, (x + cell / 2, y), 30, tone, cell)
    return _with_scores(canvas, lines, look, points, tiebreak)


def _canvas_with_players(lines: Sequence[Line], look: Look, names_end: float) -> Canvas:
    notes = footnotes((line.decided_by for line in lines), (line.unplaced for line in lines), look)
    bottom = _HEADER + _ROW * len(lines)
    canvas = Canvas.blank(bottom + FOOTNOTE_HEIGHT * len(notes) + MARGIN)
    write_footnotes(canvas, notes, bottom)
    header = _NAME_LEFT, _HEADER / 2
    canvas.write(look.language.say("Player"), header, _SMALL_TYPE, FAINT, 200, align=0)
    for row, line in enumerate(lines):
        y, tone = _middle(row), _tone(line)
        if line.is_own or row % 2 == 0:
            ground = Tone.CELL if line.is_own else Tone.PANEL - 1
            fill(canvas, MARGIN, y - _ROW / 2, WIDTH - MARGIN, y + _ROW / 2, ground)
        if line.has_medal:
            canvas.stamp(medal(line.rank, 20), (50, y))
        else:
            canvas.write(str(line.rank), (50, y), 28, tone, 70)
        room, is_struck = names_end - _NAME_LEFT, bool(line.unplaced)
        write_name(canvas, look, line.seat, (_NAME_LEFT, y), _TYPE, tone, room, struck=is_struck)
    return canvas


def _with_scores(
    canvas: Canvas, lines: Sequence[Line], look: Look, points_x: int, tiebreak_x: int
) -> Picture:
    say, room = look.language.say, tiebreak_x - points_x
    titles = (say("Points"), say("Tie-break")) if room > 100 else (say("Pts"), "SB")
    canvas.write(titles[0], (points_x, _HEADER / 2), _SMALL_TYPE, FAINT, room - 8)
    canvas.write(titles[1], (tiebreak_x, _HEADER / 2), _SMALL_TYPE, FAINT, room + 8)
    for row, line in enumerate(lines):
        y, tone = _middle(row), _tone(line)
        canvas.write(figure(line.points), (points_x, y), _TYPE + 2, tone, room - 8)
        canvas.write(figure(line.tiebreak), (tiebreak_x, y), _SMALL_TYPE, tone, room - 16)
        if line.decided_by:
            mark = TIE_BREAK_MARKS[line.decided_by]
            canvas.write(mark, (WIDTH - MARGIN - 13, y), _SMALL_TYPE, tone, _SMALL_TYPE)
    return canvas.picture(look.theme, text.table_alt(lines, alt_names(look), look.language))


def _initials(name: str) -> str:
    first, *rest = name.split()
    return first[0] + rest[-1][0] if rest else first[:2]


def _middle(row: int) -> float:
    return _HEADER + _ROW * (row + 0.5)


def _tone(line: Line) -> int:
    return Tone.BLACK if line.is_own else Tone.WHITE
