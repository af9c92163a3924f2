"""Draws tiles and badges on a canvas, in pixels."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bot.render.cache import cached
from bot.render.canvas import MARGIN, WIDTH, Canvas
from bot.render.domino import shapes
from bot.render.domino.colours import BODY, DARK, FELT, INK, ramp, shaded
from bot.render.sprites import Point, Sprite, inked, words
from bot.rules.domino import End, Tile
from bot.scenes.domino.geometry import Box

FELT_INK = FELT + INK
"""Marks and words on the felt are drawn in this colour."""
_SMALLEST_LETTER = 9


class Face(NamedTuple):
    """A tile as it is drawn."""

    colour: str
    box: Box
    numbers: tuple[int, int]  # They are left and right, or top and bottom.
    dim: bool = False

    @staticmethod
    def of(tile: Tile, box: Box, dim: bool = False) -> "Face":
        return Face(tile.colour, box, (tile.low, tile.high), dim)


def felt(canvas: Canvas, top: int, height: int) -> None:
    """The green surface across the picture, with rounded corners."""
    canvas.image.paste(FELT + BODY, (MARGIN, top, WIDTH - MARGIN, top + height))
    for right in (False, True):
        for low in (False, True):
            at = WIDTH - MARGIN if right else MARGIN, top + height * low
            canvas.stamp(shapes.corner(right, low), at)


def on_felt(canvas: Canvas, faces: Iterable[Face], lit: Iterable[Box] = ()) -> None:
    """Tiles that lie on the felt, with a halo round the boxes that are lit."""
    faces = list(faces)
    for face in faces:
        if not face.dim:
            canvas.stamp(_shadow_on_felt(face.box.width, face.box.height), face.box[:2])
    for box in lit:
        side = min(box.width, box.height)
        rim = max(4, side // 14)
        halo = shapes.rounded_box(box.width + 2 * rim, box.height + 2 * rim, side // 7 + rim)
        canvas.stamp(inked(halo, FELT_INK), box.grown(rim)[:2])
    for face in faces:
        tile(canvas, face)


def on_top(canvas: Canvas, faces: Iterable[Face]) -> None:
    """Riders, whose shadows fall on other tiles."""
    faces = list(faces)
    for face in faces:
        shadow = _shadow(face.box.width, face.box.height, 9)
        left, top = face.box.x0 + shadow.left, face.box.y0 + shadow.top
        area = left, top, left + shadow.opacity.width, top + shadow.opacity.height
        under = canvas.image.crop(area)
        under.frombytes(under.tobytes().translate(shaded()))
        canvas.image.paste(under, area, shadow.opacity)
    for face in faces:
        tile(canvas, face, raised=True)


def _shadow(width: int, height: int, flatness: int) -> Sprite:
    return shapes.shadow(width, height, max(1, min(width, height) // flatness))


@lru_cache(maxsize=64)
def _shadow_on_felt(width: int, height: int) -> Sprite:
    return inked(_shadow(width, height, 20), FELT + DARK)


def tile(canvas: Canvas, face: Face, raised: bool = False) -> None:
    colour, (x0, y0, x1, y1), numbers, dim = face
    width, height = x1 - x0, y1 - y0
    canvas.stamp(_blank(colour, dim, width, height, raised), (x0, y0))
    for number, share in ((numbers[0], 0.25), (numbers[1], 0.75)):
        if number:
            across, down = (0.5, share) if height > width else (share, 0.5)
            at = x0 + width * across, y0 + height * down
            canvas.stamp(_pips(number, colour, dim, width, height), at)


@lru_cache(maxsize=2048)
def _pips(number: int, colour: str, dim: bool, width: int, height: int) -> Sprite:
    pips = shapes.pips(number, max(width, height) // 2, height > width)
    return inked(pips, ramp(colour, dim) + INK)


@cached
def _blank(colour: str, dim: bool, width: int, height: int, raised: bool) -> Sprite:
    """A tile with its dividing line and its colour's letter, but no pips."""
    first, half, middle = ramp(colour, dim), max(width, height) // 2, (width / 2, height / 2)
    lettered = colour != "W"
    marks = [(inked(shapes.divider(half, height > width, lettered), first + INK), middle)]
    if lettered:
        marks.append(
            (words(colour, max(_SMALLEST_LETTER, round(half * 0.31)), first + INK), middle)
        )
    return shapes.marked(shapes.blank_tile(width, height, first, raised), marks)


def badge(canvas: Canvas, end: End, at: Point, diameter: int, bearing: int | None = None) -> None:
    """An open end, written as in a typed move."""
    first = ramp(end.colour)
    canvas.stamp(shapes.disc(diameter, first, bearing), at)
    if end.colour == "W":
        canvas.stamp(words(str(end.number), round(diameter * 0.64), first + INK), at)
    else:
        label = words(str(end), round(diameter * 0.52), first + INK, 0.5, round(diameter * 0.68))
        canvas.stamp(label, at)


def half_tile(canvas: Canvas, end: End, box: Box, dim: bool = False) -> None:
    """An end without the rest of its tile."""
    first = ramp(end.colour, dim)
    canvas.stamp(shapes.blank_tile(box.width, box.height, first), box[:2])
    canvas.stamp(inked(shapes.pips(end.number, box.width, False), first + INK), box.centre)


def tag(canvas: Canvas, label: str, at: Point, diameter: int) -> None:
    """A small white disc with a count or a letter."""
    white = ramp("W")
    canvas.stamp(shapes.disc(diameter, white), at)
    written = words(label, diameter * 3 // 4, white + INK, 0.5, diameter * 2 // 3)
    canvas.stamp(written, (at[0], at[1] - label.islower() * diameter // 12))
