"""A drawn picture, and its encoding as a PNG."""

import io
import struct
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType

from PIL import Image

ALT_LIMIT = 1024  # Discord allows this many characters.
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_PER_PIXEL = 8
_INDEXED_COLOUR = 3
_NO_FILTER = b"\0"


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    alt: str

    def __post_init__(self) -> None:
        if len(self.alt) > ALT_LIMIT:
            object.__setattr__(self, "alt", self.alt[: ALT_LIMIT - 1] + "…")

    def png(self) -> bytes:
        """Left to Pillow, this would take longer than all of a board's drawing."""
        image = self.image
        if image.mode == "P" and not image.has_transparency_data and (deflater := fast_deflater()):
            return palette_png(image, deflater)
        encoded = io.BytesIO()
        image.save(encoded, "PNG", compress_level=2)
        return encoded.getvalue()


@cache
def fast_deflater() -> ModuleType | None:
    """ISA-L's version of zlib, where the `isal` package is installed."""
    try:
        return import_module("isal.isal_zlib")
    except ImportError:
        return None


def palette_png(image: Image.Image, deflater: ModuleType) -> bytes:
    """An opaque "P" image, compressed by a module that has zlib's interface."""
    # Each row starts with its filter's number, 0. Padding the row before it supplies that byte.
    rows = memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
    stream = deflater.compressobj(1)
    pixels = stream.compress(_NO_FILTER) + stream.compress(rows) + stream.flush()
    header = struct.pack(">IIBBxxx", *image.size, _BITS_PER_PIXEL, _INDEXED_COLOUR)
    colours = bytes(image.getpalette() or ())
    chunks = (b"IHDR", header), (b"PLTE", colours), (b"IDAT", pixels), (b"IEND", b"")
    return _SIGNATURE + b"".join(_chunk(kind, body, deflater) for kind, body in chunks)


def _chunk(kind: bytes, body: bytes, deflater: ModuleType) -> bytes:
    checksum = deflater.crc32(body, deflater.crc32(kind))
    return struct.pack(">I4s", len(body), kind) + body + struct.pack(">I", checksum)
