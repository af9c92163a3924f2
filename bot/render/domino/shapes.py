"""The sprites that tiles and badges are made of. One shape serves every colour."""

from dataclasses import replace
from math import cos, sin, tau

from PIL import Image, ImageFilter

from bot.render.cache import cached
from bot.render.domino.colours import BODY, DARK, FELT, RIM
from bot.render.palette import Tone
from bot.render.sprites import Point, Sketch, Sprite

BEARINGS = 16
"""How many ways a badge can point."""
POINT = 1.36
"""How far a badge's point is from its centre, in radii."""

_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1)
_PIPS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (0, -1), (0, 1)),
)


def inked(shape: Sprite, index: int) -> Sprite:
    """The shape in one flat colour, which must be of the ramp that it is stamped on."""
    return Sprite(shape.left, shape.top, index, shape.opacity)


@cached
def slab(width: int, height: int, ramp: int) -> Sprite:
    """A blank tile, stamped by its top left corner."""
    return _in_ramp(_slab(width, height), ramp)


@cached
def _slab(width: int, height: int) -> Sprite:
    side = min(width, height)
    outline, rim = max(1, round(side / 44)), max(1, round(side / 36))
    # Drawn at an even size, which keeps its edges on whole pixels, then cut down the middle.
    even = width + width % 2, height + height % 2
    sketch = Sketch(*even)
    for inset, step in ((0, DARK), (outline, RIM), (outline + rim, BODY)):
        size = even[0] - 2 * inset, even[1] - 2 * inset
        sketch.box((0, 0), size, max(0, side * 0.15 - inset), step)
    drawn = sketch.sprite()
    assert isinstance(drawn.tones, Image.Image)
    tones, opacity = (
        layer.resize((width, height), Image.Resampling.NEAREST)
        for layer in (drawn.tones, drawn.opacity)
    )
    return Sprite(0, 0, tones, opacity)


@cached
def pips(number: int, half: int, upright: bool) -> Sprite:
    sketch = Sketch(half)
    for along, across in _PIPS[number]:
        x, y = (across, along) if upright else (along, across)
        sketch.disc((x * half * 0.245, y * half * 0.245), half * 0.096, Tone.WHITE)
    return sketch.sprite()


@cached
def divider(half: int, upright: bool, lettered: bool) -> Sprite:
    """The line between a tile's halves, which leaves room for its letter."""
    sketch = Sketch(half)
    for side in (-1, 1):
        span = side * half * (0.23 if lettered else 0), side * half * 0.38
        sketch.line([(at, 0) if upright else (0, at) for at in span], max(1, half / 32), Tone.WHITE)
    return sketch.sprite()


@cached
def shadow(width: int, height: int, lift: int) -> Sprite:
    """Of a tile that many pixels above what it falls on, stamped by the tile's top left corner."""
    border = 2 * lift
    mask = Image.new("L", (width + 2 * border, height + 2 * border))
    mask.paste(200, (border, border), _slab(width, height).opacity)
    return Sprite(lift // 2 - border, lift - border, DARK, mask.filter(ImageFilter.BoxBlur(lift)))


@cached
def plate(width: int, height: int, corner: int) -> Sprite:
    sketch = Sketch(width, height)
    sketch.box((0, 0), (width, height), corner, Tone.WHITE)
    return sketch.sprite()


@cached
def corner(right: bool, low: bool) -> Sprite:
    """Rounds off a corner of the felt, on which it is stamped."""
    radius = 18
    left, top = -radius * right, -radius * low
    cut = radius * right, radius * low, radius * (1 + right), radius * (1 + low)
    inside = plate(2 * radius, 2 * radius, radius).opacity.crop(cut)
    edge = [Tone.BACKDROP if v < 64 else FELT + round(BODY * v / 255) for v in range(256)]
    return Sprite(left, top, inside.point(edge), Image.new("1", inside.size, 1))


@cached
def disc(diameter: int, ramp: int, bearing: int | None = None) -> Sprite:
    """A blank badge, or with a bearing one that points that way."""
    return _in_ramp(_disc(diameter, bearing), ramp)


@cached
def _disc(diameter: int, bearing: int | None) -> Sprite:
    sketch = Sketch(diameter * POINT + 4)
    for inset, step in ((0, DARK), (diameter / 30, RIM)):
        radius = diameter / 2 - inset
        sketch.disc((0, 0), radius, step)
        if bearing is not None:
            corners = (-0.62, 1), (0, POINT), (0.62, 1)
            angle = bearing * tau / BEARINGS
            points = [
                (radius * r * cos(angle + a), radius * r * sin(angle + a)) for a, r in corners
            ]
            sketch.polygon(points, step)
    sketch.disc((0, 0), diameter * 0.41, BODY)
    return sketch.sprite()


@cached
def tick(size: int) -> Sprite:
    sketch = Sketch(size * 1.2)
    points = (-0.4, 0), (-0.12, 0.28), (0.4, -0.3)
    sketch.line([(x * size, y * size) for x, y in points], size / 5, Tone.WHITE)
    return sketch.sprite()


def _in_ramp(shape: Sprite, ramp: int) -> Sprite:
    """Indices of different ramps can't be blended, so the dark outline gets a hard edge."""
    assert isinstance(shape.tones, Image.Image)
    tones = shape.tones.point([(ramp + step) % 256 for step in range(256)])
    return replace(shape, tones=tones, opacity=shape.opacity.point([0] * 128 + [255] * 128, "1"))
