"""What a tournament's pictures share."""

from collections.abc import Iterable

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.fonts import fitted
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Ink, Paint, Tone
from bot.render.sprites import Point, Sketch, Sprite, words
from bot.text.markup import shorten
from bot.text.tournaments import TieBreak, Unplaced, by_tie_break

FAINT = Tone.CELL
TIE_BREAK_MARKS = {TieBreak.SONNEBORN_BERGER: "*", TieBreak.HEAD_TO_HEAD: "†", TieBreak.SEED: "*"}
FOOTNOTE_HEIGHT = 30

_MEDALS: dict[int, Paint] = {1: Ink.GOLD, 2: Tone.SHADE, 3: Tone.GRID}
_SMALLEST_NAME = 26
_NAME_IN_ALT_TEXT = 16  # so that a full page of them fits


def alt_names(look: Look) -> list[str]:
    return [shorten(names[0], _NAME_IN_ALT_TEXT) for names in look.names]


def write_name(
    canvas: Canvas,
    look: Look,
    seat: int,
    at: Point,
    size: int,
    tone: int,
    width: float,
    *,
    struck: bool = False,
) -> None:
    name = words(*fitted(seat_name(look, seat), size, width, _SMALLEST_NAME), tone, 0, int(width))
    canvas.stamp(name, at)
    if struck:
        fill(canvas, at[0] - 3, at[1] + 1, at[0] + name.opacity.width + 3, at[1] + 4, tone)


def footnotes(
    tie_breaks: Iterable[TieBreak | None], unplaced: Iterable[Unplaced | None], look: Look
) -> list[str]:
    """Explains the marks and the struck names that a picture has, in a line for each kind."""
    language, used, reasons = look.language, set(tie_breaks), set(unplaced)
    marks = [f"{TIE_BREAK_MARKS[t]} {by_tie_break(t, language)}" for t in TieBreak if t in used]
    struck = [language.say(reason.value) for reason in Unplaced if reason in reasons]
    lines = ["    ".join(marks)] if marks else []
    if struck:
        lines.append(language.labelled(language.say("Struck out"), language.listing(struck)))
    return lines


def write_footnotes(canvas: Canvas, lines: Iterable[str], top: float) -> None:
    for row, line in enumerate(lines):
        at = MARGIN + 10, top + 6 + FOOTNOTE_HEIGHT * (row + 0.5)
        canvas.write(line, at, 24, FAINT, WIDTH - 2 * MARGIN - 20, align=0)


def fill(canvas: Canvas, left: float, top: float, right: float, bottom: float, tone: int) -> None:
    canvas.image.paste(tone, (round(left), round(top), round(right), round(bottom)))


@cached
def medal(rank: int, radius: int) -> Sprite:
    sketch = Sketch(2 * radius + 4)
    sketch.disc((0, 0), radius + 2, Tone.BLACK)
    sketch.disc((0, 0), radius, _MEDALS[rank])
    sketch.text((0, 0), str(rank), round(1.4 * radius), Tone.BLACK)
    return sketch.sprite()
