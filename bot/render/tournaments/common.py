"""What a tournament's pictures share."""

from bot.render.cache import cached
from bot.render.canvas import Canvas
from bot.render.fonts import fitted
from bot.render.look import Look
from bot.render.names import seat_name
from bot.render.palette import Ink, Paint, Tone
from bot.render.sprites import Point, Sketch, Sprite, words
from bot.text.markup import shorten

FAINT = Tone.CELL
MEDALS: dict[int, Paint] = {1: Ink.GOLD, 2: Tone.SHADE, 3: Tone.GRID}

_SMALLEST_NAME = 26
_NAME_IN_ALT_TEXT = 20  # so that a full page of them fits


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


def fill(canvas: Canvas, left: float, top: float, right: float, bottom: float, tone: int) -> None:
    canvas.image.paste(tone, (round(left), round(top), round(right), round(bottom)))


@cached
def medal(rank: int, radius: int) -> Sprite:
    sketch = Sketch(2 * radius + 4)
    sketch.disc((0, 0), radius + 2, Tone.BLACK)
    sketch.disc((0, 0), radius, MEDALS[rank])
    sketch.text((0, 0), str(rank), round(1.4 * radius), Tone.BLACK)
    return sketch.sprite()
