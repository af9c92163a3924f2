"""The palette of the domino pictures: the shared tones, then a ramp for each thing to draw on.

A ramp runs from the dark of an outline through a body's colour to the ink that is used on it, so
pips, letters and shadows are anti-aliased by blending indices, without leaving the palette.
"""

from functools import cache
from itertools import pairwise

from bot.render.canvas import Canvas
from bot.render.look import Theme
from bot.render.palette import TONES, Rgb, palette
from bot.render.picture import Picture
from bot.rules.domino.tiles import COLOURS

# Places in a ramp.
DARK, RIM, BODY, INK = 0, 4, 8, 15
_STEPS = INK + 1

FELT = TONES
"""The ramp of the table itself."""

_WHITE, _BLACK = (255, 255, 255), (16, 16, 20)
# Rim, body and ink. The bodies differ in lightness too, in the order black, red, blue, yellow.
_SETS: dict[Theme, dict[str, tuple[Rgb, Rgb, Rgb]]] = {
    Theme.CLASSIC: {
        "K": ((124, 130, 142), (36, 38, 46), _WHITE),
        "R": ((244, 124, 112), (200, 36, 44), _WHITE),
        "B": ((156, 204, 255), (48, 132, 240), _WHITE),
        "Y": ((255, 240, 170), (252, 204, 52), _BLACK),
        "W": (_WHITE, (243, 238, 224), _BLACK),
    },
    Theme.CONTRAST: {
        "K": (_WHITE, (0, 0, 0), _WHITE),
        "R": (_WHITE, (204, 16, 16), _WHITE),
        "B": (_WHITE, (84, 168, 255), (0, 0, 0)),
        "Y": (_WHITE, (255, 236, 48), (0, 0, 0)),
        "W": (_WHITE, _WHITE, (0, 0, 0)),
    },
}
_FELTS: dict[Theme, Rgb] = {Theme.CLASSIC: (30, 104, 76), Theme.CONTRAST: (44, 48, 56)}
_OUTLINES: dict[Theme, Rgb] = {Theme.CLASSIC: (8, 20, 18), Theme.CONTRAST: (0, 0, 0)}
_DIMMING = {Theme.CLASSIC: 0.4, Theme.CONTRAST: 0.36}


def ramp(colour: str, dim: bool = False) -> int:
    """The first index of a tile colour's ramp."""
    return FELT + _STEPS * (1 + 2 * COLOURS.index(colour) + dim)


@cache
def shaded() -> bytes:
    """For each index, the one that shows it in a shadow."""
    in_ramps = (index - min((index - FELT) % _STEPS, BODY) for index in range(FELT, 256))
    return bytes((*range(FELT), *in_ramps))


def finished(canvas: Canvas, theme: Theme, alt: str) -> Picture:
    canvas.image.putpalette(_palette(theme))
    return Picture(canvas.image, alt)


@cache
def _palette(theme: Theme) -> bytes:
    dark, felt = _OUTLINES[theme], _FELTS[theme]
    colours = _ramp(dark, _mixed(dark, felt, 0.5), felt, (255, 250, 232))
    dusk = _mixed(dark, felt, 0.3)
    for colour in COLOURS:
        bright = _SETS[theme][colour]
        colours += _ramp(dark, *bright)
        colours += _ramp(dark, *(_mixed(part, dusk, _DIMMING[theme]) for part in bright))
    return palette(theme)[: 3 * TONES] + bytes(channel for rgb in colours for channel in rgb)


def _ramp(*stops: Rgb) -> list[Rgb]:
    colours = [stops[0]]
    for (low, start), (high, end) in pairwise(zip((DARK, RIM, BODY, INK), stops, strict=True)):
        colours += [_mixed(start, end, (step + 1) / (high - low)) for step in range(high - low)]
    return colours


def _mixed(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
