"""The palette of the domino pictures: the shared tones, then a ramp for each thing to draw on.

In a ramp, colours that meet in a drawing are neighbours: body and rim, rim and dark outline, dark
and body again, body and ink. So edges, shadows, pips and letters are all drawn by blending indices.
"""

from functools import cache
from itertools import pairwise

from bot.render.canvas import Canvas
from bot.render.look import Theme
from bot.render.palette import TONES, Rgb, palette
from bot.render.picture import Picture
from bot.rules.domino.tiles import COLOURS

# Places in a ramp.
INSIDE_RIM, RIM, DARK, BODY, INK = 0, 3, 6, 12, 18
_STEPS = INK + 1

FELT = TONES
"""The ramp of the table itself."""

_WHITE, _BLACK = (255, 255, 255), (16, 16, 20)
# Rim, body and ink. The bodies differ in lightness too, in the order black, red, blue, yellow.
_SETS: dict[Theme, dict[str, tuple[Rgb, Rgb, Rgb]]] = {
    Theme.CLASSIC: {
        "K": ((146, 152, 166), (36, 38, 46), _WHITE),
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
_DUSK, _DIMMING = (34, 20, 24), 0.32  # a warm dark, since yellow turns olive in a neutral one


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
    dark, felt = _OUTLINES[theme], _FELTS[theme]
    colours = _ramp(dark, felt, felt, (255, 250, 232))
    for colour in COLOURS:
        bright = _SETS[theme][colour]
        colours += _ramp(dark, *bright)
        colours += _ramp(dark, *(_mixed(part, _DUSK, _DIMMING) for part in bright))
    return palette(theme)[: 3 * TONES] + bytes(channel for rgb in colours for channel in rgb)


def _ramp(dark: Rgb, rim: Rgb, body: Rgb, ink: Rgb) -> list[Rgb]:
    stops = {INSIDE_RIM: body, RIM: rim, DARK: dark, BODY: body, INK: ink}
    colours = [body]
    for (low, start), (high, end) in pairwise(stops.items()):
        colours += [_mixed(start, end, (step + 1) / (high - low)) for step in range(high - low)]
    return colours


def _mixed(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
