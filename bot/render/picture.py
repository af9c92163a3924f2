"""A drawn picture, and its encodings."""

import io
from dataclasses import dataclass

from PIL import Image

ALT_LIMIT = 1024  # Discord's, in characters


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    alt: str

    def png(self) -> bytes:
        encoded = io.BytesIO()
        self.image.save(encoded, "PNG", compress_level=1)
        return encoded.getvalue()
