"""Sprites of cells and stones. Neighbours reach out to each other, so a territory is one shape."""

from enum import IntEnum
from math import atan2, cos, sin, sqrt

from bot.render.cache import cached
from bot.render.jinme.grid import Tiling
from bot.render.palette import Ink, Paint, Tone
from bot.render.sprites import Point, Sketch, Sprite
from bot.rules.jinme import Colour

RADIUS = 0.445  # lengths are in pitches: the distance between neighbours' centres
_FILLET = 0.26
_CENTRE = (0, 0)


class Finish(IntEnum):
    PLAIN = 0
    FADED = 1  # beside the point of the picture
    WINNING = 2
    REFUSED = 3


_RIMS = {Finish.WINNING: Ink.GOLD, Finish.REFUSED: Ink.RED}
# The outline, the body, and the tones of each stone's face from its edge to its highlight.
_TONES = {
    (Colour.BLACK, False): (Tone.BLACK, 1, (3, 4, 5)),
    (Colour.WHITE, False): (Tone.EDGE - 2, Tone.SHADE, (29, 30, 31)),
    (Colour.BLACK, True): (13, 13, (14,)),
    (Colour.WHITE, True): (Tone.GRID - 1, 25, (26,)),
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
def stone(tiling: Tiling, colour: Colour, links: int, finish: Finish) -> Sprite:
    """One cell's share of a territory; `links` is from `Grid.links`."""
    pitch = tiling.pitch
    outline, body, faces = _TONES[colour, finish is Finish.FADED]
    sketch = Sketch(pitch + 2, pitch * 1.16 + 2)
    if finish in _RIMS:
        _silhouette(sketch, tiling, links, 0.05, Tone.BLACK)
        _silhouette(sketch, tiling, links, 0.03, _RIMS[finish])
        _silhouette(sketch, tiling, links, -0.045, Tone.BLACK)
        _silhouette(sketch, tiling, links, -0.06, body)
    else:
        if finish is Finish.PLAIN:
            _silhouette(sketch, tiling, links, 0, Tone.BLACK, drop=0.04, opacity=0.3)
        _silhouette(sketch, tiling, links, 0, outline)
        _silhouette(sketch, tiling, links, -0.024, body)
    for step, tone in enumerate(faces):
        towards_light = -0.05 * step * pitch
        sketch.disc((towards_light, towards_light), (0.355 - 0.085 * step) * pitch, tone)
    return sketch.sprite(within=tiling.corners(0.3))


def _silhouette(
    sketch: Sketch,
    tiling: Tiling,
    links: int,
    grown: float,
    paint: Paint,
    drop: float = 0,
    opacity: float = 1,
) -> None:
    """The stone, a neck to each linked neighbour, and the gaps that those enclose."""
    ends = [
        tiling.offset(*step) if links >> n & 1 else None for n, step in enumerate(tiling.around)
    ]
    sides = ends[::2] if tiling.square else ends
    shapes = [_neck(end, grown) for end in sides if end]
    for one, other in zip(ends, [*ends[1:], ends[0]], strict=True):
        if one and other:
            shapes.append([_CENTRE, one, other])
    drop *= tiling.pitch
    sketch.disc((0, drop), (RADIUS + grown) * tiling.pitch, paint, opacity)
    for shape in shapes:
        sketch.polygon([(x, y + drop) for x, y in shape], paint, opacity)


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
    edge, face = (Tone.SHADE, Tone.PANEL) if colour is Colour.BLACK else (Tone.LABEL, Tone.WHITE)
    for height in (0.06, -0.04):
        sketch.disc((0, height * pitch), 0.28 * pitch, edge)
        sketch.disc((0, height * pitch), 0.25 * pitch, face)
    sketch.text((0, -0.04 * pitch), "×2", round(0.27 * pitch), edge, widest=0.42 * pitch)
    return sketch.sprite()
