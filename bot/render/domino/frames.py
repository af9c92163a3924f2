"""The part of the table that the picture shows. It changes only when a play does not fit in it."""

from typing import NamedTuple

from bot.render.domino.geometry import Box

WIDTH, HEIGHT = 752, 600
"""The pixels that the frame may fill."""
SCALES = (28, 23, 20, 17, 15, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
"""Pixels to a unit. There are few, so that sprites are reused and the table seldom moves."""
_SLACK = 1


class Frame(NamedTuple):
    box: Box
    scale: int


def frame_round(content: Box, largest: int = SCALES[0]) -> Frame:
    """The closest view, at no more than the given scale, with a little room round the content."""
    needed = content.grown(_SLACK)
    fitting = min(largest, WIDTH // needed.width, HEIGHT // needed.height)
    scale = next((scale for scale in SCALES if scale <= fitting), SCALES[-1])
    return Frame(Box.around(*content.centre, WIDTH // scale, HEIGHT // scale), scale)
