"""Small anti-aliased drawings, made once and then stamped on a canvas."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from bot.render.cache import cached, cached_words
from bot.render.fonts import lettering
from bot.render.palette import (
    GREY_PER_TONE,
    TONES,
    Ink,
    Paint,
    Tone,
    working_colour,
    working_palette,
)

Point = tuple[float, float]

_OVERSAMPLING = 3
# Five levels of opacity look as smooth as 256, and make a smaller file.
_FEW_LEVELS = [min(255, (v + 32) // 64 * 64) for v in range(256)]
_CAPITAL_HEIGHT = 0.78  # A capital is this share of the type size.


class Sprite(NamedTuple):
    left: int  # Both are measured from the point at which it is stamped.
    top: int
    tones: Image.Image | int
    opacity: Image.Image
    inked: tuple[Image.Image, Image.Image] | None = (
        None  # These are palette indices and their mask.
    )

    @property
    def weight(self) -> int:
        layers = 1 + isinstance(self.tones, Image.Image) + len(self.inked or ())
        return layers * self.opacity.width * self.opacity.height


class Sketch:
    """A sprite being drawn, in pixels from its centre. Each shape replaces what lies under it.

    Inks can't be blended with an unknown background, so give an inked shape an outline in a tone.
    """

    def __init__(self, width: float, height: float | None = None) -> None:
        self._reach = ceil(width / 2) + 1, ceil((height or width) / 2) + 1
        self._centre = self._reach[0] * _OVERSAMPLING, self._reach[1] * _OVERSAMPLING
        self._image = Image.new("RGBA", (2 * self._centre[0], 2 * self._centre[1]))
        self._draw = ImageDraw.Draw(self._image)
        self._has_ink = False

    def disc(self, at: Point, radius: float, paint: Paint) -> None:
        self._draw.ellipse(self._box(at, radius, radius), self._colour(paint))

    def arc(
        self, at: Point, radius: float, width: float, paint: Paint, span: Point = (0, 360)
    ) -> None:
        """A ring centred on the radius, or the part that spans these degrees, clockwise."""
        box = self._box(at, radius + width / 2, radius + width / 2)
        self._draw.arc(box, *span, self._colour(paint), round(width * _OVERSAMPLING))

    def box(self, at: Point, size: Point, corner: float, paint: Paint) -> None:
        box = self._box(at, size[0] / 2, size[1] / 2)
        self._draw.rounded_rectangle(box, corner * _OVERSAMPLING, self._colour(paint))

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        self._draw.polygon(list(map(self._point, points)), self._colour(paint))

    def line(self, points: Sequence[Point], width: float, paint: Paint) -> None:
        """With round ends and joints."""
        path = list(map(self._point, points))
        self._draw.line(path, self._colour(paint), round(width * _OVERSAMPLING))
        for point in points:
            self.disc(point, width / 2, paint)

    def text(self, at: Point, text: str, size: int, paint: Paint, widest: float = 0) -> None:
        """Centred, on top of something opaque."""
        written = _lettering(text, size * _OVERSAMPLING, 0.5, round(widest * _OVERSAMPLING))
        x, y = self._point(at)
        corner = round(x) + written[0], round(y) + written[1]
        self._image.paste(self._colour(paint), corner, written[2])

    def sprite(self, within: Sequence[Point] = (), *, on_ink: bool = False) -> Sprite:
        """The finished drawing, or with `within` the part of it inside that polygon.

        One with no ink of its own must be made `on_ink` to show above a sprite that has some.
        """
        image = self._image.reduce(_OVERSAMPLING)
        if within:
            clip = Image.new("L", image.size)
            outline = [(x + self._reach[0] - 0.5, y + self._reach[1] - 0.5) for x, y in within]
            ImageDraw.Draw(clip).polygon([(round(x), round(y)) for x, y in outline], 255)
            image.putalpha(ImageChops.darker(image.getchannel("A"), clip))
        box = image.getbbox() or (0, 0, 1, 1)
        image = image.crop(box)
        opacity = image.getchannel("A").point(_FEW_LEVELS)
        tones = image.convert("L").point(
            [min(TONES - 1, round(v / GREY_PER_TONE)) for v in range(256)]
        )
        inked = _inked(image, opacity) if self._has_ink or on_ink else None
        return Sprite(box[0] - self._reach[0], box[1] - self._reach[1], tones, opacity, inked)

    def _colour(self, paint: Paint) -> tuple[int, int, int, int]:
        self._has_ink |= isinstance(paint, Ink)
        return *working_colour(paint), 255

    def _point(self, at: Point) -> Point:
        return self._centre[0] + at[0] * _OVERSAMPLING, self._centre[1] + at[1] * _OVERSAMPLING

    def _box(self, at: Point, across: float, down: float) -> tuple[int, int, int, int]:
        left, top = self._point((at[0] - across, at[1] - down))
        right, bottom = self._point((at[0] + across, at[1] + down))
        return round(left), round(top), round(right) - 1, round(bottom) - 1


def _inked(image: Image.Image, opacity: Image.Image) -> tuple[Image.Image, Image.Image]:
    colours = Image.new("P", (1, 1))
    colours.putpalette(working_palette())
    indexed = image.convert("RGB").quantize(palette=colours, dither=Image.Dither.NONE)
    opaque = opacity.point([0] * 250 + [255] * 6, "1")
    return Image.frombytes("L", image.size, indexed.tobytes()), opaque


def inked(shape: Sprite, index: int) -> Sprite:
    """The shape in one flat colour, which must be of the ramp that it is stamped on."""
    return Sprite(shape.left, shape.top, index, shape.opacity)


def words(text: str, size: int, tone: int, align: float = 0.5, widest: int = 0) -> Sprite:
    """A line of text, stamped by the middle of its capitals.

    `align` is 0 for its left end and 1 for its right. It is squeezed to be no wider than `widest`.
    """
    return inked(_black_words(text, size, align, widest), tone)


@cached_words
def _black_words(text: str, size: int, align: float, widest: int) -> Sprite:
    left, top, mask = _lettering(text, size, align, widest)
    return Sprite(left, top, Tone.BLACK, mask.point(_FEW_LEVELS))


def _lettering(text: str, size: int, align: float, widest: int) -> tuple[int, int, Image.Image]:
    _, top, mask = lettering(text, size)
    if 0 < widest < mask.width:
        mask = mask.resize((widest, mask.height), Image.Resampling.BOX)
    return -round(mask.width * align), top + round(size * _CAPITAL_HEIGHT / 2), mask


@cached
def panel(width: int, height: int, tone: int) -> Sprite:
    sketch = Sketch(width, height)
    sketch.box((0, 0), (width, height), 18, tone)
    return sketch.sprite()
