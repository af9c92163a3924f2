"""The indexed palette of boards and charts. A theme changes only its colours.

The first entries are one ramp of tones, from black through the board's colour to white. Mixing two
of their indices gives a colour between the two, so an anti-aliased edge can be blended straight
into a palette image. The other entries are ramps from each accent ink to black and to white.
"""

from functools import cache
from itertools import pairwise

from bot.scenes.palette import TONE_COLOURS, Ink, Rgb, Theme, Tone, mixed

__all__ = ["Ink", "Paint", "Tone"]

TONES = 32
GREY_PER_TONE = 256 // TONES
_INK_STEPS = 6


Paint = int | Ink
"""An ink, or a tone: one of `Tone`, or a number between two of them."""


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
    tones = [TONE_COLOURS[theme][Tone.BLACK]]
    for (low, start), (high, end) in pairwise(TONE_COLOURS[theme].items()):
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
    return [mixed(start, end, step / steps) for step in range(1, steps + 1)]
