"""Rectangles and headings. The table is measured in units, three to the side of a half tile."""

from typing import NamedTuple

HALF = 3
SPINNER_LENGTH, SPINNER_WIDTH = 9, 5
"""A spinner is enlarged, so that a rider for each of its ends fits on it."""


class Heading(NamedTuple):
    x: int
    y: int

    @property
    def left(self) -> "Heading":
        return Heading(self.y, -self.x)

    @property
    def right(self) -> "Heading":
        return Heading(-self.y, self.x)

    @property
    def back(self) -> "Heading":
        return Heading(-self.x, -self.y)


EAST, SOUTH, WEST, NORTH = Heading(1, 0), Heading(0, 1), Heading(-1, 0), Heading(0, -1)


class Box(NamedTuple):
    x0: int
    y0: int
    x1: int
    y1: int

    @staticmethod
    def around(x: float, y: float, width: int, height: int) -> "Box":
        left, top = int((x - width / 2) // 1), int((y - height / 2) // 1)
        return Box(left, top, left + width, top + height)

    @property
    def width(self) -> int:
        return self.x1 - self.x0

    @property
    def height(self) -> int:
        return self.y1 - self.y0

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def moved(self, heading: Heading, distance: int = HALF) -> "Box":
        x0, y0, x1, y1 = self
        x, y = heading.x * distance, heading.y * distance
        return Box(x0 + x, y0 + y, x1 + x, y1 + y)

    def offset(self, by: "Box") -> "Box":
        """Moved as far as the other box is from the origin."""
        (x0, y0, x1, y1), (x, y, _, _) = self, by
        return Box(x0 + x, y0 + y, x1 + x, y1 + y)

    def grown(self, by: int) -> "Box":
        return Box(self.x0 - by, self.y0 - by, self.x1 + by, self.y1 + by)

    def joined(self, other: "Box") -> "Box":
        """The smallest box that holds both."""
        (x0, y0, x1, y1), (left, top, right, bottom) = self, other
        return Box(
            x0 if x0 < left else left,
            y0 if y0 < top else top,
            x1 if x1 > right else right,
            y1 if y1 > bottom else bottom,
        )

    def holds(self, other: "Box") -> bool:
        x0, y0, x1, y1 = self
        return x0 <= other.x0 and y0 <= other.y0 and other.x1 <= x1 and other.y1 <= y1

    def overlaps(self, other: "Box") -> bool:
        x0, y0, x1, y1 = self
        return x0 < other.x1 and other.x0 < x1 and y0 < other.y1 and other.y0 < y1
