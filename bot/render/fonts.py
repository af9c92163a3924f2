"""The one font, which covers Latin and Japanese."""

from functools import lru_cache
from importlib import resources

from PIL import ImageFont


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    with resources.as_file(resources.files("assets") / "fonts" / "BIZUDPGothic-Bold.ttf") as path:
        return ImageFont.truetype(str(path), size)
