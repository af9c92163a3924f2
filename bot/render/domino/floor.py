"""Areas of the table as bit sets, one bit to a square unit, so that a test for room is one `&`."""

from collections.abc import Iterator
from functools import lru_cache

from bot.render.domino.geometry import HALF, Box

GAP = 1
"""The least room between tiles that are not joined."""
MARGIN = 20
"""How far beyond the frame a play, its badges and the room round them can reach."""


class Floor:
    """The frame, which is the part of the table in the picture, and a margin round it.

    A *spot* is the top left unit of a half tile: sets of spots say where a line could run.
    """

    def __init__(self, frame: Box) -> None:
        self.frame = frame
        self._area = frame.grown(MARGIN)
        self._stride = self._area.width
        self.spots_inside = self.spots_within(frame)
        self._spots = self.spots_within(frame.grown(MARGIN - 2))

    def bits(self, box: Box, grown: int = 0) -> int:
        x0, y0, x1, y1 = box
        return self._bits(x0 - grown, y0 - grown, x1 + grown, y1 + grown)

    def spots_within(self, box: Box) -> int:
        return self._bits(box.x0, box.y0, box.x1 - HALF + 1, box.y1 - HALF + 1)

    def spots_near(self, box: Box, distance: int = GAP) -> int:
        """Where a half tile would lie less than `distance` from the box."""
        reach = distance + HALF - 1
        return self._bits(box.x0 - reach, box.y0 - reach, box.x1 + distance, box.y1 + distance)

    def _bits(self, x0: int, y0: int, x1: int, y1: int) -> int:
        shift = (y0 - self._area.y0) * self._stride + x0 - self._area.x0
        return _block(x1 - x0, y1 - y0, self._stride) << shift

    def spread(self, start: int, free: int, steps: int) -> int:
        """The free spots within so many steps of the start."""
        stride, reached = self._stride, start & free
        for _ in range(steps):
            reached |= (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & free
        return reached

    def shut_in(self, squares: list[Box], blocked: int) -> int:
        """How many of the squares have no way out of the frame."""
        starts = [self.spots_within(square.grown(GAP)) for square in squares]
        free = self._spots & ~blocked
        reached, before = free & ~self.spots_inside, 0
        while starts and reached != before:
            before, reached = reached, self.spread(reached, free, 6)
            starts = [start for start in starts if not start & reached]
        return len(starts)

    def clearings(self, blocked: int, reach: int) -> Iterator[Box]:
        """The squares of the frame that have `reach` free units on every side."""
        free, stride = self.spots_inside & ~blocked, self._stride
        for _ in range(reach):
            free &= free << 1 & free >> 1
            free &= free << stride & free >> stride
        while free:
            row, column = divmod(free.bit_length() - 1, stride)
            free ^= 1 << (row * stride + column)
            x, y = column + self._area.x0, row + self._area.y0
            yield Box(x, y, x + HALF, y + HALF)


@lru_cache(maxsize=1024)
def _block(width: int, height: int, stride: int) -> int:
    return sum(((1 << width) - 1) << row * stride for row in range(height))
