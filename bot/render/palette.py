"""The colours of boards and charts. A theme is nothing but a palette.

The first entries are one ramp of tones, from black through the board's colour to white. Mixing two
of their indices gives a colour between the two, so an anti-aliased edge can be blended straight
into a palette image. The other entries are ramps from each accent ink to black and to white.
"""

from enum import Enum, IntEnum
from functools import cache
from itertools import pairwise

from bot.render.look import Theme

Rgb = tuple[int, int, int]

TONES = 32
GREY_PER_TONE = 256 // TONES
_INK_STEPS = 6


class Tone(IntEnum):
    BLACK = 0
    BLACK_STONE = 1
    BACKDROP = 2
    PANEL = 5
    LABEL = 9
    EDGE = 13
    CROSS = 16
    GRID = 19
    CELL = 23
    SHADE = 29
    WHITE_STONE = 30
    WHITE = 31


class Ink(Enum):
    GOLD = (255, 200, 48)
    BLUE = (24, 104, 220)
    RED = (216, 44, 36)
    GREEN = (0, 124, 88)
    SKY = (104, 184, 255)


Paint = int | Ink
"""An ink, or a tone: one of `Tone`, or a number between two of them."""

_RAMPS: dict[Theme, dict[int, Rgb]] = {
    Theme.CLASSIC: {
        Tone.BLACK: (10, 11, 15),
        Tone.BLACK_STONE: (17, 18, 24),
        Tone.BACKDROP: (38, 41, 52),
        Tone.PANEL: (64, 69, 83),
        Tone.LABEL: (88, 62, 36),
        Tone.EDGE: (138, 98, 52),
        Tone.CROSS: (170, 126, 68),
        Tone.GRID: (198, 153, 88),
        Tone.CELL: (228, 190, 126),
        Tone.SHADE: (230, 224, 211),
        Tone.WHITE_STONE: (247, 245, 239),
        Tone.WHITE: (255, 255, 255),
    },
    Theme.CONTRAST: {
        Tone.BLACK: (0, 0, 0),
        Tone.BLACK_STONE: (0, 0, 0),
        Tone.BACKDROP: (22, 22, 22),
        Tone.PANEL: (52, 52, 52),
        Tone.LABEL: (4, 8, 14),
        Tone.EDGE: (14, 26, 42),
        Tone.CROSS: (44, 74, 108),
        Tone.GRID: (76, 118, 162),
        Tone.CELL: (140, 188, 232),
        Tone.SHADE: (228, 234, 240),
        Tone.WHITE_STONE: (255, 255, 255),
        Tone.WHITE: (255, 255, 255),
    },
}


def working_colour(paint: Paint) -> Rgb:
    """The colour in which sprites are drawn, whatever the theme: tones are greys."""
    if isinstance(paint, Ink):
        return paint.value
    grey = paint * GREY_PER_TONE
    return grey, grey, grey


@cache
def working_palette() -> bytes:
    return _with_inks([working_colour(tone) for tone in range(TONES)])


@cache
def palette(theme: Theme) -> bytes:
    tones = [_RAMPS[theme][Tone.BLACK]]
    for (low, start), (high, end) in pairwise(_RAMPS[theme].items()):
        tones += _ramp(start, end, high - low)
    return _with_inks(tones)


def _with_inks(tones: list[Rgb]) -> bytes:
    colours = list(tones)
    for ink in Ink:
        colours += _ramp(tones[0], ink.value, _INK_STEPS)
        colours += _ramp(tones[-1], ink.value, _INK_STEPS)[:-1]
    return bytes(channel for colour in colours for channel in colour)


def _ramp(start: Rgb, end: Rgb, steps: int) -> list[Rgb]:
    """Even steps that leave out the start and finish on the end."""

    def mixed(channel: int, step: int) -> int:
        return round(start[channel] + (end[channel] - start[channel]) * step / steps)

    return [(mixed(0, step), mixed(1, step), mixed(2, step)) for step in range(1, steps + 1)]
