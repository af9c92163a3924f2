"""The palette of the domino pictures: the shared tones, then a ramp for each thing to draw on.

In a ramp, colours that meet in a drawing are neighbours: body and rim, rim and dark outline, dark
and body again, body and ink. So edges, shadows, pips and letters are all drawn by blending indices.
"""

from functools import cache
from itertools import pairwise

from bot.render.canvas import Canvas
from bot.render.palette import TONES, palette
from bot.render.picture import Picture
from bot.rules.domino.tiles import COLOURS
from bot.scenes.palette import (
    DIMMING,
    DUSK,
    FELT_COLOURS,
    TILE_COLOURS,
    TILE_OUTLINES,
    Rgb,
    Theme,
    mixed,
)

# Places in a ramp.
INSIDE_RIM, RIM, DARK, BODY, INK = 0, 3, 6, 12, 18
_STEPS = INK + 1

FELT = TONES
"""The ramp of the table itself."""


def ramp(colour: str, dim: bool = False) -> int:
    """The first index of a tile colour's ramp."""
    return FELT + _STEPS * (1 + 2 * COLOURS.index(colour) + dim)


@cache
def shaded() -> bytes:
    """For each index, the one that shows it in a shadow."""
    steps = [(index - FELT) % _STEPS for index in range(256)]
    return bytes(
        min(255, index - step + DARK) if index >= FELT and RIM <= step <= BODY else index
        for index, step in enumerate(steps)
    )


def finished(canvas: Canvas, theme: Theme, alt: str) -> Picture:
    canvas.image.putpalette(_palette(theme))
    return Picture(canvas.image, alt)


@cache
def _palette(theme: Theme) -> bytes:
    dark, felt = TILE_OUTLINES[theme], FELT_COLOURS[theme]
    colours = _ramp(dark, felt, felt, (255, 250, 232))
    for colour in COLOURS:
        bright = TILE_COLOURS[theme][colour]
        colours += _ramp(dark, *bright)
        colours += _ramp(dark, *(mixed(part, DUSK, DIMMING) for part in bright))
    return palette(theme)[: 3 * TONES] + bytes(channel for rgb in colours for channel in rgb)


def _ramp(dark: Rgb, rim: Rgb, body: Rgb, ink: Rgb) -> list[Rgb]:
    stops = {INSIDE_RIM: body, RIM: rim, DARK: dark, BODY: body, INK: ink}
    colours = [body]
    for (low, start), (high, end) in pairwise(stops.items()):
        colours += [mixed(start, end, (step + 1) / (high - low)) for step in range(high - low)]
    return colours
