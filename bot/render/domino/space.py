"""The room that is left on the table, and the open ends that compete for it."""

from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from bot.render.domino.floor import Floor
from bot.render.domino.geometry import HALF, Box
from bot.render.domino.pieces import Placing, Tip


class Space(NamedTuple):
    floor: Floor
    extent: Box  # of everything that has to be seen
    open: tuple[Tip, ...] = ()
    solid: int = 0  # the floor under tiles and links
    blocked: int = 0  # the spots too close to those

    def after(self, boxes: Iterable[Box], opened: Iterable[Tip], taken: Tip | None) -> "Space":
        """With those boxes occupied, and one end exchanged for others."""
        floor, extent, tips, solid, blocked = self
        for box in boxes:
            extent = extent.joined(box)
            solid |= floor.bits(box)
            blocked |= floor.spots_near(box)
        kept = [tip for tip in tips if tip is not taken]
        for tip in opened:
            extent = extent.joined(tip.door)
            kept.append(tip)
        return Space(floor, extent, tuple(kept), solid, blocked)

    def overshoot(self, box: Box) -> int:
        """By how much the table would be wider and taller than its frame, with the box on it."""
        extent, frame = self.extent.joined(box), self.floor.frame
        return max(0, extent.width - frame.width) + max(0, extent.height - frame.height)

    def shut_in(self, taken: Tip, placing: Placing) -> int:
        """How many ends would have no way out after the placing."""
        at, way, sides = placing
        doors = [tip.door for tip in self.open if tip is not taken]
        doors += [
            end.moved(side).offset(at) for (end, _), side in zip(way.ends, sides, strict=True)
        ]
        return self.floor.shut_in(doors, self.blocked | self.floor.spots_near(way.box.offset(at)))

    def shut_in_regardless(self, usable: list[Tip]) -> int:
        """How many ends have no way out, whichever of these is played on."""
        return self.floor.shut_in([t.door for t in self.open if t not in usable], self.blocked)

    def clearings(self, near: Box) -> list[Box]:
        """The squares with a free square on every side, nearest first."""
        blocked = self.blocked
        for tip in self.open:
            blocked |= self.floor.spots_near(tip.door)
        return sorted(self.floor.clearings(blocked, HALF), key=lambda box: dist(box[:2], near[:2]))
