"""A game's pictures as an animated GIF."""

import io
from collections.abc import Iterable, Iterator

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.picture import Picture

LIMIT = 8 * 1024 * 1024
FRAME_MS = 700
LAST_FRAME_MS = 4000
_SHRINK = 0.7
_TRAILER = b";"

Size = tuple[int, int]


def gif(pictures: Iterable[Picture], limit: int = LIMIT) -> bytes:
    """Shrunk if need be, to be under `limit` bytes. Pass a generator to keep memory low.

    Pillow's own writer holds every frame decoded, so frames wait as PNGs and are written singly.
    """
    frames, size = [], (0, 0)
    for picture in pictures:
        frames.append(picture.png())
        size = max(size[0], picture.image.width), max(size[1], picture.image.height)
    if not frames:
        raise ValueError("an animation needs at least one picture")
    scale = 1.0
    while min(size) * scale >= 1:
        encoded = bytearray()
        for chunk in _chunks(frames, size, scale):
            encoded += chunk
            if len(encoded) >= limit:
                break
        else:
            return bytes(encoded)
        scale *= _SHRINK
    raise ValueError(f"{len(frames)} frames do not fit into {limit} bytes")


def _chunks(frames: list[bytes], size: Size, scale: float) -> Iterator[bytes]:
    shown = None
    for number, png in enumerate(frames, 1):
        frame = _frame(png, size, scale)
        duration = LAST_FRAME_MS if number == len(frames) else FRAME_MS
        colours = frame.convert("RGB")
        if shown is None:
            yield from GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        patch, corner, options = _patch(frame, colours, shown)
        yield from GifImagePlugin.getdata(
            patch, corner, duration=duration, disposal=1, include_color_table=True, **options
        )
        shown = colours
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


def _patch(
    frame: Image.Image, colours: Image.Image, shown: Image.Image | None
) -> tuple[Image.Image, Size, dict[str, int]]:
    """The part of a frame that differs from what is shown, with the rest of it transparent."""
    if shown is None:
        return frame, (0, 0), {}
    difference = ImageChops.difference(colours, shown)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(box)
    usage = patch.histogram()[: len(patch.getpalette() or ()) // 3]
    if 0 not in usage:
        return patch, box[:2], {}
    spare = usage.index(0)
    any_channel = difference.crop(box).convert("L", (1, 1, 1, 0))
    patch.paste(spare, mask=any_channel.point([255] + [0] * 255, "1"))
    return patch, box[:2], {"transparency": spare}
