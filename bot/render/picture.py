"""A drawn picture, and its encodings."""

from dataclasses import dataclass

from PIL import Image

from bot.render.png import encode

ALT_LIMIT = 1024  # Discord's, in characters


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    alt: str

    def __post_init__(self) -> None:
        if len(self.alt) > ALT_LIMIT:
            object.__setattr__(self, "alt", self.alt[: ALT_LIMIT - 1] + "…")

    def png(self) -> bytes:
        return encode(self.image)
