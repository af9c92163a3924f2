"""Areas of the table as bit sets, one bit to a square unit, so that a test for room is one `&`."""

from collections.abc import Iterator
from functools import lru_cache

from bot.scenes.domino.geometry import HALF, Box

GAP = 1
"""The least room between tiles that are not joined."""
MARGIN = 18
"""How far from an end a play, its next squares and the room round them can reach."""


class BitGrid:
    """The frame, which is the part of the table in the picture, and a margin round it.

    A *spot* is the top left unit of a half tile: sets of spots say where a line could run.
    """

    def __init__(self, frame: Box, stride: int = 0) -> None:
        self.frame = frame
        self.stride = stride or frame.width + 2 * MARGIN
        self._origin = (MARGIN - frame.y0) * self.stride + MARGIN - frame.x0
        self.inside = self.bits(frame)
        self.spots_inside = self.spots_within(frame)
        self._spots = self.spots_within(frame.grown(MARGIN - 2))

    def bits(self, box: Box, grown: int = 0) -> int:
        return self._bits(box, grown, grown)

    def clearance(self, box: Box) -> int:
        """The box and the gap along its sides. Tiles may meet at a corner, which joins nothing."""
        x0, y0, x1, y1 = box
        wider, taller = Box(x0 - GAP, y0, x1 + GAP, y1), Box(x0, y0 - GAP, x1, y1 + GAP)
        return self.bits(wider) | self.bits(taller)

    def spots_within(self, box: Box, grown: int = 0) -> int:
        return self._bits(box, grown, grown - HALF + 1)

    def spots_near(self, box: Box) -> int:
        """Where a half tile would be too close to the box."""
        return self._bits(box, GAP + HALF - 1, GAP)

    def _bits(self, box: Box, before: int, after: int) -> int:
        x0, y0, x1, y1 = box
        block = _block(x1 - x0 + before + after, y1 - y0 + before + after, self.stride)
        return block << self._origin + (y0 - before) * self.stride + x0 - before

    def shift_to(self, square: Box) -> int:
        """The right shift that lines the square up with that of a grid round the origin."""
        return (square.y0 - self.frame.y0) * self.stride + square.x0 - self.frame.x0

    def shut_in(self, squares: list[Box], blocked: int) -> int:
        """How many of the squares have no way out of the frame."""
        stride, free = self.stride, self._spots & ~blocked
        waiting = [self.spots_within(square, GAP) for square in squares]
        reached, before = free & ~self.spots_inside, 0
        while waiting and reached != before:
            before = reached
            for _ in range(HALF):
                reached |= (reached << 1 | reached >> 1) & free
                reached |= (reached << stride | reached >> stride) & free
            waiting = [square for square in waiting if not square & reached]
        return len(waiting)

    def roomy_squares(self, blocked: int, reach: int) -> Iterator[Box]:
        """The squares of the frame that have `reach` free units on every side."""
        free, stride = self.spots_inside & ~blocked, self.stride
        for _ in range(reach):
            free &= free << 1 & free >> 1
            free &= free << stride & free >> stride
        while free:
            row, column = divmod(free.bit_length() - 1, stride)
            free ^= 1 << (row * stride + column)
            x, y = column + self.frame.x0 - MARGIN, row + self.frame.y0 - MARGIN
            yield Box(x, y, x + HALF, y + HALF)


@lru_cache(maxsize=1024)
def _block(width: int, height: int, stride: int) -> int:
    return sum(((1 << width) - 1) << row * stride for row in range(height))
