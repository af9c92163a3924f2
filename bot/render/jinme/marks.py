"""Sprites of what is drawn on cells and stones."""

from math import cos, hypot, radians, sin

from bot.render.cache import cached
from bot.render.palette import Ink, Paint, Tone
from bot.render.sprites import Sketch, Sprite
from bot.rules.jinme import Colour

Face = tuple[Paint, Tone]
"""What a label is written on, and what with."""

_CENTRE = (0, 0)
# Each colour's ink, and the tone that sets it off.
_ACCENTS = {Colour.BLACK: (Ink.GOLD, Tone.BLACK), Colour.WHITE: (Ink.BLUE, Tone.WHITE)}


@cached
def cross(pitch: int) -> Sprite:
    sketch = Sketch(0.3 * pitch)
    _cross(sketch, 0.085 * pitch, 0.05 * pitch, Tone.CROSS)
    return sketch.sprite()


def _cross(sketch: Sketch, reach: float, width: float, tone: int) -> None:
    for slope in (1, -1):
        sketch.line([(-reach, -reach * slope), (reach, reach * slope)], width, tone)


@cached
def tick_or_cross(size: int, allowed: bool) -> Sprite:
    """A tick or a cross on a disc."""
    sketch = Sketch(size)
    sketch.disc(_CENTRE, size / 2, Tone.WHITE)
    sketch.disc(_CENTRE, size * 0.45, Ink.GREEN if allowed else Ink.RED)
    if allowed:
        tick = [(-0.21, 0.02), (-0.06, 0.17), (0.21, -0.15)]
        sketch.line([(x * size, y * size) for x, y in tick], 0.12 * size, Tone.WHITE)
    else:
        _cross(sketch, 0.17 * size, 0.12 * size, Tone.WHITE)
    return sketch.sprite()


@cached
def last_move(pitch: int, colour: Colour, wide: bool) -> Sprite:
    """A ring; a `wide` one leaves room for what else the stone carries."""
    sketch = Sketch(pitch)
    tone = Tone.WHITE if colour is Colour.BLACK else Tone.BLACK
    sketch.arc(_CENTRE, (0.37 if wide else 0.22) * pitch, (0.06 if wide else 0.09) * pitch, tone)
    return sketch.sprite(on_ink=True)


@cached
def ring(pitch: int, ink: Ink, square: bool = False) -> Sprite:
    """Goes round a whole stone."""
    sketch = Sketch(pitch * 1.1)
    corners = [
        (0.42 * pitch * x, 0.42 * pitch * y) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    ]
    for width, paint in ((0.14, Tone.WHITE), (0.085, ink)):
        if square:
            sketch.line([*corners, corners[0]], width * pitch, paint)
        else:
            sketch.arc(_CENTRE, 0.45 * pitch, width * pitch, paint)
    return sketch.sprite()


@cached
def vacated(pitch: int, colour: Colour) -> Sprite:
    """The dashed outline of a stone that is gone."""
    sketch = Sketch(pitch)
    tone = Tone.BLACK if colour is Colour.BLACK else Tone.WHITE
    for start in range(0, 360, 36):
        sketch.arc(_CENTRE, 0.42 * pitch, 0.06 * pitch, tone, (start, start + 22))
    return sketch.sprite()


@cached
def unplayed_move(pitch: int, name: str, ink: Ink, square: bool) -> Sprite:
    """A move that is not on the board."""
    sketch = Sketch(pitch)
    for width, paint in ((0.96, Tone.WHITE), (0.86, ink)):
        if square:
            sketch.box(_CENTRE, ((width - 0.1) * pitch,) * 2, (width - 0.8) * pitch, paint)
        else:
            sketch.disc(_CENTRE, width * pitch / 2, paint)
    sketch.text(_CENTRE, name, round(0.41 * pitch), Tone.WHITE, widest=0.68 * pitch)
    return sketch.sprite()


@cached
def previewed_cell(pitch: int, name: str, face: Face) -> Sprite:
    """A cell that a previewed move changes: named, in a broad ring."""
    sketch = Sketch(pitch * 1.2)
    for radius, paint in ((0.57, Tone.WHITE), (0.53, Ink.GREEN), (0.4, Tone.WHITE)):
        sketch.disc(_CENTRE, radius * pitch, paint)
    sketch.disc(_CENTRE, 0.375 * pitch, face[0])
    sketch.text(_CENTRE, name, round(0.39 * pitch), face[1], widest=0.6 * pitch)
    return sketch.sprite()


@cached
def numbered(pitch: int, number: int, name: str, face: Face) -> Sprite:
    """A move's place in a line, over its cell's name."""
    sketch = Sketch(pitch)
    sketch.disc(_CENTRE, 0.41 * pitch, face[0])
    sketch.text((0, -0.12 * pitch), str(number), round(0.48 * pitch), face[1], 0.52 * pitch)
    sketch.text((0, 0.22 * pitch), name, round(0.27 * pitch), face[1], 0.46 * pitch)
    return sketch.sprite(on_ink=True)


@cached
def area(diameter: int, colour: Colour, number: int) -> Sprite:
    ink, tone = _ACCENTS[colour]
    sketch = Sketch(diameter + 5)
    sketch.disc(_CENTRE, diameter / 2 + 2, tone)
    sketch.disc(_CENTRE, diameter / 2, ink)
    sketch.text(_CENTRE, str(number), round(0.68 * diameter), tone, widest=0.78 * diameter)
    return sketch.sprite()


@cached
def dash(pitch: int, colour: Colour, degrees: int) -> Sprite:
    """One stroke of a mirror line."""
    ink, tone = _ACCENTS[colour]
    x, y = 0.075 * pitch * cos(radians(degrees)), 0.075 * pitch * sin(radians(degrees))
    sketch = Sketch(0.4 * pitch)
    sketch.line([(-x, -y), (x, y)], 0.07 * pitch + 3.5, tone)
    sketch.line([(-x, -y), (x, y)], 0.07 * pitch, ink)
    return sketch.sprite()


@cached
def half_turn_centre(pitch: int, colour: Colour, wide: bool) -> Sprite:
    """A half turn's centre: two arrows that circle a dot, or if `wide` what the cell shows."""
    ink, tone = _ACCENTS[colour]
    radius, step = (0.46 if wide else 0.19) * pitch, 0.085 * pitch
    sketch = Sketch(2 * radius + 4 * step)
    if wide:
        sketch.arc(_CENTRE, radius, 1.4 * step, tone)
    else:
        sketch.disc(_CENTRE, radius + 1.2 * step, tone)
        sketch.disc(_CENTRE, 0.85 * step, ink)
    head = [(radius - step, -0.4 * step), (radius + step, -0.4 * step), (radius - 1, 1.3 * step)]
    for side, start in ((1, 180), (-1, 0)):
        points = [(x * side, y * side) for x, y in head]
        sketch.line([*points, points[0]], 4, tone)
        sketch.arc(_CENTRE, radius, 0.7 * step, ink, (start + (24 if wide else 58), start + 178))
        sketch.polygon(points, ink)
    return sketch.sprite()


@cached
def arrowhead(pitch: int, ink: Ink, towards: tuple[int, int]) -> Sprite:
    """One of a trail of chevrons."""
    x, y = (0.09 * pitch * part / hypot(*towards) for part in towards)
    path = [(-x / 2 - y, x - y / 2), (x / 2, y / 2), (y - x / 2, -x - y / 2)]
    sketch = Sketch(0.4 * pitch)
    sketch.line(path, 0.055 * pitch + 4, Tone.WHITE)
    sketch.line(path, 0.055 * pitch, ink)
    return sketch.sprite()


@cached
def crown(size: int) -> Sprite:
    points = [(-4, 3), (-5, -3), (-2.2, -0.4), (0, -4.2), (2.2, -0.4), (5, -3), (4, 3)]
    outline = [(x * size / 10, y * size / 10) for x, y in points]
    sketch = Sketch(size + 6)
    sketch.line([*outline, outline[0]], 5, Tone.BLACK)
    sketch.polygon(outline, Ink.GOLD)
    return sketch.sprite()


@cached
def halo(pitch: int) -> Sprite:
    """Sets a stone off from a dark background."""
    sketch = Sketch(pitch)
    sketch.disc(_CENTRE, 0.49 * pitch, Tone.CELL)
    return sketch.sprite()
