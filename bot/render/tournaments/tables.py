"""Standings: a table, or for a small league a cross table."""

from collections.abc import Mapping, Sequence

from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Tone
from bot.render.picture import Picture
from bot.render.sprites import words
from bot.render.tournaments.common import FAINT, MEDALS, alt_names, fill, medal, write_name
from bot.text import tournaments as text
from bot.text.tournaments import Line, figure

_HEADER = 56
_ROW = 52
_TYPE = 32
_SMALL_TYPE = 26
_NAME_LEFT = 92
_POINTS = 572  # this and the next are the middles of columns
_TIEBREAK = 716


def table(lines: Sequence[Line], look: Look) -> Picture:
    return _finished(_rows(lines, look, _POINTS - 56), lines, look, _POINTS, _TIEBREAK)


def cross_table(
    lines: Sequence[Line], results: Mapping[tuple[int, int], float | None], look: Look
) -> Picture:
    """`results` has each seat's points against each other; None while the game is on."""
    points, tiebreak = WIDTH - 144, WIDTH - 58
    cell = min(64, 336 // len(lines))
    left = points - 42 - cell * len(lines)
    canvas = _rows(lines, look, left - 8)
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
    return _finished(canvas, lines, look, points, tiebreak)


def _rows(lines: Sequence[Line], look: Look, names_end: float) -> Canvas:
    canvas = Canvas.blank(_HEADER + _ROW * len(lines) + MARGIN)
    header = _NAME_LEFT, _HEADER / 2
    canvas.write(look.language.say("Player"), header, _SMALL_TYPE, FAINT, 200, align=0)
    for row, line in enumerate(lines):
        y, tone = _middle(row), _tone(line)
        if line.is_own or row % 2 == 0:
            ground = Tone.CELL if line.is_own else Tone.PANEL - 1
            fill(canvas, MARGIN, y - _ROW / 2, WIDTH - MARGIN, y + _ROW / 2, ground)
        if line.rank in MEDALS and line.points:
            canvas.stamp(medal(line.rank, 20), (50, y))
        else:
            canvas.write(str(line.rank), (50, y), 28, tone, 70)
        name = look, line.seat, (_NAME_LEFT, y), _TYPE, tone, names_end - _NAME_LEFT
        write_name(canvas, *name, struck=line.is_out)
    return canvas


def _finished(canvas: Canvas, lines: Sequence[Line], look: Look, x: int, tiebreak: int) -> Picture:
    say, room = look.language.say, tiebreak - x
    is_wide = room > 100
    canvas.write(say("Points") if is_wide else say("Pts"), (x, _HEADER / 2), 26, FAINT, room - 8)
    title = say("Tie-break") if is_wide else "SB"
    canvas.write(title, (tiebreak, _HEADER / 2), _SMALL_TYPE, FAINT, room + 8)
    for row, line in enumerate(lines):
        y, tone = _middle(row), _tone(line)
        canvas.write(figure(line.points), (x, y), _TYPE + 2, tone, room - 8)
        canvas.write(figure(line.tiebreak), (tiebreak, y), _SMALL_TYPE, tone, room)
    return canvas.picture(look.theme, text.table_alt(lines, alt_names(look), look.language))


def _initials(name: str) -> str:
    first, *rest = name.split()
    return first[0] + rest[-1][0] if rest else first[:2]


def _middle(row: int) -> float:
    return _HEADER + _ROW * (row + 0.5)


def _tone(line: Line) -> int:
    return Tone.BLACK if line.is_own else Tone.WHITE
