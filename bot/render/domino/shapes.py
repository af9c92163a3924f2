"""The sprites that tiles and badges are made of. One shape serves every colour."""

from collections.abc import Iterable
from itertools import product
from math import cos, sin, tau

from PIL import Image, ImageDraw, ImageFilter

from bot.render.cache import cached
from bot.render.canvas import Canvas
from bot.render.domino.colours import BODY, DARK, FELT, INK, INSIDE_RIM, RIM
from bot.render.palette import Tone
from bot.render.sprites import Point, Sketch, Sprite

BEARINGS = 16
"""How many ways a badge can point."""
POINT = 1.36
"""How far a badge's point is from its centre, in radii."""

_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1)
_PIPS: tuple[tuple[tuple[int, int], ...], ...] = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (0, -1), (0, 1)),
)


def marked(blank: Sprite, marks: Iterable[tuple[Sprite, Point]]) -> Sprite:
    """A copy of a blank tile with other sprites stamped on it."""
    assert isinstance(blank.tones, Image.Image)
    canvas = Canvas(blank.tones.copy())
    for mark, at in marks:
        canvas.stamp(mark, at)
    return blank._replace(tones=canvas.image)


@cached
def blank_tile(width: int, height: int, ramp: int, raised: bool = False) -> Sprite:
    """A blank tile, stamped by its top left corner. A raised one has a bolder edge."""
    return _in_ramp(_blank_tile(width, height, raised), ramp)


@cached
def _blank_tile(width: int, height: int, raised: bool) -> Sprite:
    side = min(width, height)
    outline = max(1, round(side / (24 if raised else 44)))
    rim = max(1, round(side / (24 if raised else 40)))
    tones = Image.new("L", (width, height), DARK)
    for inset, step in ((outline, RIM), (outline + rim, INSIDE_RIM)):
        mask = _rounded(width - 2 * inset, height - 2 * inset, max(1, side // 7 - inset))
        tones.paste(step, (inset, inset), mask)
    return Sprite(0, 0, tones, _rounded(width, height, max(1, side // 7)))


def _rounded(width: int, height: int, corner: int) -> Image.Image:
    """Only the corners need anti-aliasing, so they are cut from a disc."""
    mask, circle = Image.new("L", (width, height), 255), _circle(2 * corner)
    for x, y in product((0, 1), repeat=2):
        quarter = circle.crop((x * corner, y * corner, (x + 1) * corner, (y + 1) * corner))
        mask.paste(quarter, (x * (width - corner), y * (height - corner)))
    return mask


def _circle(diameter: int) -> Image.Image:
    large = Image.new("L", (4 * diameter, 4 * diameter))
    ImageDraw.Draw(large).ellipse((0, 0, 4 * diameter - 1, 4 * diameter - 1), 255)
    return large.reduce(4)


@cached
def pips(number: int, half: int, upright: bool) -> Sprite:
    """On whole pixels, so that all are alike and sharp."""
    pip, pitch = _circle(max(2, round(half * 0.185))), round(half * 0.24)
    side = 2 * pitch + pip.width
    mask = Image.new("L", (side, side))
    for along, across in _PIPS[number]:
        x, y = (across, along) if upright else (along, across)
        mask.paste(pip, ((x + 1) * pitch, (y + 1) * pitch))
    return Sprite(-(side // 2), -(side // 2), INK, mask)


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
    mask.paste(200, (border, border), _rounded(width, height, max(1, min(width, height) // 7)))
    return Sprite(lift // 2 - border, lift - border, DARK, mask.filter(ImageFilter.BoxBlur(lift)))


@cached
def rounded_box(width: int, height: int, corner: int) -> Sprite:
    """A rounded rectangle, stamped by its top left corner."""
    return Sprite(0, 0, INK, _rounded(width, height, corner))


@cached
def corner(right: bool, low: bool) -> Sprite:
    """Rounds off a corner of the felt, on which it is stamped."""
    radius = 18
    left, top = -radius * right, -radius * low
    inside = _circle(2 * radius).crop((-left, -top, radius - left, radius - top))
    edge = [Tone.BACKDROP] * 64 + [FELT + DARK + (BODY - DARK) * v // 255 for v in range(64, 256)]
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
    sketch.disc((0, 0), diameter * 0.41, INSIDE_RIM)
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
    tones = shape.tones.point(
        [ramp + (BODY if v == INSIDE_RIM else min(v, INK)) for v in range(256)]
    )
    return shape._replace(tones=tones, opacity=shape.opacity.point([0] * 128 + [255] * 128, "1"))
