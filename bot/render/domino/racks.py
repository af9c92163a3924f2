"""Places for tiles that stand in rows, as in a hand."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.scenes.domino.geometry import Box


class Size(NamedTuple):
    half: int  # A tile is this wide.
    most_rows: int
    headroom: int  # Each row is taller by this much.


class Rack(NamedTuple):
    size: Size
    rows: tuple[int, ...]  # This many tiles stand in each row.
    pitch: int

    @staticmethod
    def fitting(tiles: int, width: int, sizes: Sequence[Size]) -> "Rack":
        """In even rows, at the first size that fits."""
        for size in sizes:
            closest = size.half * 7 // 6
            rows = max(1, ceil(tiles / ((width - size.half) // closest + 1)))
            if rows <= size.most_rows:
                break
        counts = tuple(len(range(row, tiles, rows)) for row in range(rows))
        pitch = min(size.half * 7 // 5, (width - size.half) // max(1, counts[0] - 1))
        return Rack(size, counts, pitch)

    @property
    def height(self) -> int:
        return len(self.rows) * (2 * self.size.half + self.size.headroom)

    def boxes(self, middle: float, top: int) -> list[Box]:
        half, pitch = self.size.half, self.pitch
        return [
            Box.around(
                middle + pitch * (place - (tiles - 1) / 2),
                top + (row + 0.5) * self.height / len(self.rows),
                half,
                2 * half,
            )
            for row, tiles in enumerate(self.rows)
            for place in range(tiles)
        ]
