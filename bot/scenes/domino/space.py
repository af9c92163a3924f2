"""The room that is left on the table, and the open ends that compete for it."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from bot.scenes.domino.bit_grid import BitGrid
from bot.scenes.domino.geometry import HALF, Box
from bot.scenes.domino.pieces import OpenEnd, Placing


class Space(NamedTuple):
    grid: BitGrid
    extent: Box  # It holds everything that has to be seen.
    open: tuple[OpenEnd, ...] = ()
    solid: int = 0  # These bits lie under tiles and links.
    blocked: int = 0  # These spots are too close to the solid bits.

    def after(
        self, boxes: Iterable[Box], opened: Iterable[OpenEnd], taken: OpenEnd | None
    ) -> "Space":
        """With those boxes occupied, and one end exchanged for others."""
        grid, extent, open_ends, solid, blocked = self
        for box in boxes:
            extent = extent.joined(box)
            solid |= grid.bits(box)
            blocked |= grid.spots_near(box)
        kept = [open_end for open_end in open_ends if open_end is not taken]
        for open_end in opened:
            extent = extent.joined(open_end.next_square)
            kept.append(open_end)
        return Space(grid, extent, tuple(kept), solid, blocked)

    def overshoot(self, box: Box) -> int:
        """By how much the table would be wider and taller than its frame, with the box on it."""
        extent, frame = self.extent.joined(box), self.grid.frame
        return max(0, extent.width - frame.width) + max(0, extent.height - frame.height)

    def shut_in(self, taken: OpenEnd, placing: Placing) -> int:
        """How many ends would have no way out after the placing."""
        at, way, sides = placing
        squares = [end.next_square for end in self.open if end is not taken]
        squares += [
            end.moved(side).offset(at) for (end, _), side in zip(way.ends, sides, strict=True)
        ]
        return self.grid.shut_in(squares, self.blocked | self.grid.spots_near(way.box.offset(at)))

    def shut_in_regardless(self, usable: list[OpenEnd]) -> int:
        """How many ends have no way out, whichever of these is played on."""
        return self.grid.shut_in(
            [e.next_square for e in self.open if e not in usable], self.blocked
        )

    def roomy_squares(self, near: Box) -> list[Box]:
        """The squares with a free square on every side, nearest first."""
        blocked = self.blocked
        for open_end in self.open:
            blocked |= self.grid.spots_near(open_end.next_square)
        return sorted(
            self.grid.roomy_squares(blocked, HALF), key=lambda box: dist(box[:2], near[:2])
        )
