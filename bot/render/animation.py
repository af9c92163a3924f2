"""A game's pictures as an animated GIF."""

import io
from collections.abc import Iterable, Iterator

from PIL import Image

from bot.render.picture import Picture

LIMIT = 8 * 1024 * 1024
FRAME_MS = 700
LAST_FRAME_MS = 4000
BATCH = 40  # Each frame of a batch takes about 0.7 MB.
_SHRINK = 0.7
_TRAILER = b";"

Size = tuple[int, int]


def gif(pictures: Iterable[Picture], limit: int = LIMIT) -> bytes:
    """Shrunk if need be, to be under `limit` bytes. Pass a generator to keep memory low."""
    frames, size = [], (0, 0)
    for picture in pictures:
        frames.append(picture.png())  # A PNG takes a twentieth of the memory.
        size = max(size[0], picture.image.width), max(size[1], picture.image.height)
    if not frames:
        raise ValueError("an animation needs at least one picture")
    scale = 1.0
    while min(size) * scale >= 1:
        encoded = bytearray()
        for chunk in _batches(frames, size, scale):
            encoded += chunk
            if len(encoded) >= limit:
                break
        else:
            return bytes(encoded)
        scale *= _SHRINK
    raise ValueError(f"{len(frames)} frames do not fit into {limit} bytes")


def _batches(frames: list[bytes], size: Size, scale: float) -> Iterator[bytes]:
    """Pillow holds every frame that it saves, so it saves a few at a time, and those are joined."""
    durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    for start in range(0, len(frames), BATCH):
        pngs, saved = frames[start : start + BATCH], io.BytesIO()
        images = (_frame(png, size, scale) for png in pngs)
        next(images).save(
            saved,
            "GIF",
            save_all=True,
            append_images=images,
            duration=durations[start:],
            include_color_table=True,
            optimize=len(set(pngs)) > 1,  # It would give a lone frame the wrong colour table.
            loop=None if start else 0,
        )
        batch = saved.getvalue().removesuffix(_TRAILER)
        header = 13 + 3 * (2 << (batch[10] & 7))  # Byte 10 gives the size of the colour table.
        yield batch[header:] if start else batch
    yield _TRAILER


def _frame(png: bytes, size: Size, scale: float) -> Image.Image:
    """A palette image of the common size, padded with the colour of the picture's corner."""
    image: Image.Image = Image.open(io.BytesIO(png))
    if image.mode != "P":
        image = image.convert("RGB").quantize(255, dither=Image.Dither.NONE)
    frame = image.crop((0, 0, 1, 1)).resize(size)
    frame.paste(image, ((size[0] - image.width) // 2, 0))
    frame.info.clear()
    if scale == 1:
        return frame
    smaller = round(size[0] * scale), round(size[1] * scale)
    shrunk = frame.convert("RGB").resize(smaller, Image.Resampling.BOX)
    return shrunk.quantize(palette=frame, dither=Image.Dither.NONE)
