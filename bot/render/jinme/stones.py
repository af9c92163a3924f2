"""Sprites of cells and stones. Neighbours reach out to each other, so a territory is one shape."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, cos, sin, sqrt

from bot.render.cache import cached
from bot.render.jinme.grid import Tiling
from bot.render.palette import Ink, Paint, Tone
from bot.render.sprites import Point, Sketch, Sprite
from bot.rules.jinme import Colour
from bot.scenes.jinme import Outline

RADIUS = 0.445  # Lengths are in pitches. A pitch is the distance between neighbours' centres.
_FILLET = 0.26
_CENTRE = (0, 0)


_RIMS = {Outline.WINNING: Ink.GOLD, Outline.REFUSED: Ink.RED}
# The outline, the body that a territory's stones share, each stone's face, and its gleam.
_TONES = {
    Colour.BLACK: (Tone.BLACK_STONE, Tone.BLACK_STONE, 2, 4),
    Colour.WHITE: (Tone.EDGE - 2, Tone.SHADE, Tone.WHITE, Tone.WHITE),
}


@cached
def tile(tiling: Tiling, grown: float, tone: int) -> Sprite:
    """A cell's shape with rounded corners, larger by so many pixels on each side."""
    corner = tiling.pitch * 0.07 + max(0, grown)
    outline = tiling.corners(grown - corner)
    sketch = Sketch(1.2 * tiling.pitch + 3 * abs(grown))
    sketch.polygon(outline, tone)
    sketch.line([*outline, outline[0]], 2 * corner, tone)
    return sketch.sprite()


@cached
def hole(tiling: Tiling) -> Sprite:
    """Hatching, which nobody takes for a black stone."""
    pitch = tiling.pitch
    sketch = Sketch(1.2 * pitch)
    for stripe in range(-5, 6):
        x = stripe * pitch / 4
        sketch.line([(x - pitch, pitch), (x + pitch, -pitch)], 0.03 * pitch, Tone.GRID)
    return sketch.sprite(tiling.corners(-2))


@cached
def stone(tiling: Tiling, colour: Colour, links: int, outline: Outline) -> Sprite:
    """One cell's share of a territory; `links` is from `Grid.links`."""
    pitch = tiling.pitch
    edge, body, face, gleam = _TONES[colour]
    layers: list[tuple[float, Paint]] = [(0, edge), (-0.024, body)]
    if outline in _RIMS:
        layers = [(0.05, Tone.BLACK), (0.03, _RIMS[outline]), (-0.04, Tone.BLACK), (-0.06, body)]
    sketch = Sketch(pitch + 2, pitch * 1.16 + 2)
    for grown, paint in layers:
        sketch.disc(_CENTRE, (RADIUS + grown) * pitch, paint)
        for shape in _joints(tiling, links, grown):
            sketch.polygon(shape, paint)
    sketch.disc(_CENTRE, 0.36 * pitch, face)
    sketch.disc((-0.11 * pitch, -0.12 * pitch), 0.14 * pitch, gleam)
    return sketch.sprite(within=tiling.corners(0.3))


def _joints(tiling: Tiling, links: int, grown: float) -> Iterator[list[Point]]:
    """A neck to each linked neighbour, and the gaps that those enclose."""
    steps = enumerate(tiling.around)
    ends = [tiling.offset(*step) if links >> place & 1 else None for place, step in steps]
    for end in filter(None, ends[::2] if tiling.square else ends):
        yield _neck(end, grown)
    for one, other in pairwise([*ends, ends[0]]):
        if one and other:
            yield [_CENTRE, one, other]


def _neck(end: Point, grown: float) -> list[Point]:
    """The waist between two stones: two arcs, each touching both."""
    height = sqrt((RADIUS + _FILLET) ** 2 - 0.25)
    sweep, radius = atan2(0.5, height), _FILLET - grown
    angles = [sweep * step / 6 for step in range(-6, 7)]
    side = [(0.5 + radius * sin(angle), height - radius * cos(angle)) for angle in angles]
    outline = [(0.0, 0.0), *side, (1.0, 0.0), *((x, -y) for x, y in reversed(side))]
    along, across = end
    return [(x * along - y * across, x * across + y * along) for x, y in outline]


@cached
def small_stone(pitch: int, colour: Colour) -> Sprite:
    """A stone drawn small, because it plays no part in what the picture explains."""
    outline, _, face, _ = _TONES[colour]
    sketch = Sketch(0.6 * pitch)
    sketch.disc(_CENTRE, 0.27 * pitch, outline)
    sketch.disc(_CENTRE, 0.25 * pitch, face)
    return sketch.sprite()


@cached
def red_stone(pitch: int, counted_by: tuple[Colour, ...] = ()) -> Sprite:
    """Marked with a diamond. It sits in the territory of each colour that counts it."""
    sketch = Sketch(pitch)
    radius = (0.31 if counted_by else RADIUS - 0.02) * pitch
    if len(counted_by) == 2:
        sketch.disc(_CENTRE, RADIUS * pitch, Tone.BLACK)
        sketch.arc(_CENTRE, 0.36 * pitch, 0.12 * pitch, Tone.WHITE, (-45, 135))
    sketch.disc(_CENTRE, radius + 0.022 * pitch, Tone.BLACK)
    sketch.disc(_CENTRE, radius, Ink.RED)
    reach = 0.55 * radius
    sketch.polygon([(reach, 0), (0, reach), (-reach, 0), (0, -reach)], Tone.WHITE)
    return sketch.sprite()


@cached
def double_stone(pitch: int, colour: Colour) -> Sprite:
    """A second, smaller stone that lies on the first."""
    sketch = Sketch(pitch)
    edge, face = (Tone.WHITE, Tone.PANEL) if colour is Colour.BLACK else (Tone.BLACK, Tone.WHITE)
    for height in (0.045, -0.045):
        sketch.disc((0, height * pitch), 0.29 * pitch, edge)
        sketch.disc((0, height * pitch), 0.265 * pitch, face)
    sketch.text((0, -0.045 * pitch), "×2", round(0.33 * pitch), edge, widest=0.42 * pitch)
    return sketch.sprite(on_ink=True)
