"""Tiles standing in rows, as in a hand."""

from typing import NamedTuple

from bot.render.domino.geometry import Box
from bot.rules.domino import Hand, Tile


class Rack(NamedTuple):
    half: int  # a tile's width
    spacing: int  # between tiles in a row
    headroom: int  # added to each row
    rows: tuple[Hand, ...]

    @staticmethod
    def fitting(
        hand: Hand, width: int, sizes: tuple[tuple[int, int], ...], headroom: int
    ) -> "Rack":
        """In even rows, at the first size that fits. A size is a tile's width and the most rows."""
        for half, most_rows in sizes:
            spacing = half // 6
            rows = max(1, -(-len(hand) // ((width + spacing) // (half + spacing))))
            if rows <= most_rows:
                break
        cuts = [-(-len(hand) * row // rows) for row in range(rows + 1)]
        return Rack(
            half, spacing, headroom, tuple(hand[cuts[r] : cuts[r + 1]] for r in range(rows))
        )

    @property
    def height(self) -> int:
        return len(self.rows) * (2 * self.half + self.headroom)

    def boxes(self, middle: float, top: int) -> list[tuple[Tile, Box]]:
        pitch, placed = self.half + self.spacing, []
        for number, row in enumerate(self.rows):
            y = top + (number + 0.5) * (2 * self.half + self.headroom)
            for place, tile in enumerate(row):
                x = middle + pitch * (place - (len(row) - 1) / 2)
                placed.append((tile, Box.around(x, y, self.half, 2 * self.half)))
        return placed
