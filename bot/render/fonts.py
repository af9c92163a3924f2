"""The one font, which covers Latin and Japanese."""

import re
from functools import lru_cache
from importlib import resources
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_ELLIPSIS = "…"
_NEVER_A_GLYPH = "\uffff"
_PROBE_SIZE = 32
_NARROWEST = 0.75  # A line may be squeezed to this share of its width.
_BRACKET, _SPACE = re.compile(r" ?(?=[(（])"), re.compile(" ")
_GREEK_OR_CYRILLIC = re.compile("[\u0370-\u04ff]")


class Lettering(NamedTuple):
    left: int  # Both are measured from the start of the baseline.
    top: int
    mask: Image.Image


@lru_cache(maxsize=12)  # Each size maps the file again, for about half a megabyte.
def font(size: int) -> ImageFont.FreeTypeFont:
    with resources.as_file(resources.files("assets") / "fonts" / "BIZUDPGothic-Bold.ttf") as path:
        # Neither script needs shaping, and the basic layout is the same on every machine.
        return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    """Whether the font has a visible glyph for it, other than the box for missing ones."""
    pixels = _pixels(character)
    return any(pixels) and pixels != _pixels(_NEVER_A_GLYPH)


def _pixels(character: str) -> bytes:
    return bytes(font(_PROBE_SIZE).getmask(character))


def lettering(text: str, size: int) -> Lettering:
    """A line, set from remembered glyphs: FreeType is too slow for every player's name.

    The font has no kerning and its advances are whole pixels, so nothing is lost by it.
    """
    placed, pen = [], 0
    for character in text:
        glyph = _glyph(character, size)
        placed.append((pen + glyph.left, glyph.top, glyph.mask))
        pen += _advance(character, size)
    left = min((x for x, _, _ in placed), default=0)
    top = min((y for _, y, _ in placed), default=0)
    right = max((x + mask.width for x, _, mask in placed), default=1)
    bottom = max((y + mask.height for _, y, mask in placed), default=1)
    line = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    for x, y, mask in placed:
        line.paste(255, (x - left, y - top), mask)
    return Lettering(left, top, line)


@lru_cache(maxsize=2048)
def _glyph(character: str, size: int) -> Lettering:
    left, top, right, bottom = map(int, font(size).getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font(size), anchor="ls")
    if character == "_" and not mask.getbbox():  # The font's hinting loses it at some sizes.
        left, top, wide = _glyph("＿", size)
        return Lettering(left, top, wide.crop((0, 0, _advance("_", size), wide.height)))
    if _GREEK_OR_CYRILLIC.match(character) and (ink := mask.getbbox()):
        # A Japanese font centres these in a full-width square. Latin letters' margins suit them.
        return Lettering(round(size / 28), top, mask.crop((ink[0], 0, ink[2], mask.height)))
    return Lettering(left, top, mask)


@lru_cache(maxsize=8192)
def _advance(character: str, size: int) -> int:
    if _GREEK_OR_CYRILLIC.match(character):
        margin, _, mask = _glyph(character, size)
        return mask.width + 2 * margin
    return round(font(size).getlength(character))


def _length(text: str, size: int) -> int:
    return sum(_advance(character, size) for character in text)


def shortened(text: str, size: int, width: float) -> str:
    """The text, cut and ended with an ellipsis if it is wider than `width` pixels."""
    if _length(text, size) <= width:
        return text
    while text and _length(text + _ELLIPSIS, size) > width:
        text = text[:-1].rstrip()
    return text + _ELLIPSIS if _length(_ELLIPSIS, size) <= width else ""


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, width: float, smallest: int) -> tuple[str, int]:
    """The text and its type size: shrunk to fit the width, but no further than `smallest`.

    A line that is still too wide is left to be squeezed, and shortened only if that won't do.
    """
    while size > smallest and _length(text, size) > width:
        size = max(smallest, size - 2)
    return shortened(text, size, width / _NARROWEST), size


@lru_cache(maxsize=4096)
def wrapped(text: str, size: int, width: float) -> tuple[str, ...]:
    """One line if it fits or can't be broken, else two: parted at a bracket, or evenly."""
    gaps = list(_BRACKET.finditer(text, 1)) or _SPACE.finditer(text)
    pairs = [(text[: gap.start()], text[gap.end() :]) for gap in gaps]
    if not pairs or _length(text, size) <= width:
        return (text,)
    return min(pairs, key=lambda pair: max(_length(line, size) for line in pair))
