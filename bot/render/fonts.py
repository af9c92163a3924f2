"""The one font, which covers Latin and Japanese."""

from functools import lru_cache
from importlib import resources

from PIL import ImageFont

_ELLIPSIS = "…"
_NEVER_A_GLYPH = "\uffff"
_PROBE_SIZE = 32


@lru_cache(maxsize=12)  # each size maps the file again, for about half a megabyte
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


def shortened(text: str, size: int, width: float) -> str:
    """The text, cut and ended with an ellipsis if it is wider than `width` pixels."""
    length = font(size).getlength
    if length(text) <= width:
        return text
    while text and length(text + _ELLIPSIS) > width:
        text = text[:-1].rstrip()
    return text + _ELLIPSIS if length(_ELLIPSIS) <= width else ""


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, width: float, smallest: int) -> tuple[str, int]:
    """The text and its type size: shrunk to fit the width, and past `smallest` shortened."""
    while size > smallest and font(size).getlength(text) > width:
        size = max(smallest, size - 2)
    return shortened(text, size, width), size
