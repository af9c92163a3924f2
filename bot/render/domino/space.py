"""The room that is left on the table, and the best place in it for a play."""

from dataclasses import dataclass, replace
from functools import reduce
from math import dist, inf
from operator import or_
from typing import NamedTuple, Self

from bot.render.domino.floor import GAP, Floor
from bot.render.domino.geometry import HALF, Box
from bot.render.domino.pieces import Piece, Placing, Tip, placings
from bot.rules.domino import Pair, Single

# What a placing costs. The cheapest is taken.
_BEND = 8.0
_LEAVING_FRAME = 84.0
_OVERSHOOT = 1.5  # for each unit by which the table outgrows its frame
_SHUTTING_IN = 60.0  # for each open end left with no way out
_CROWDING = 0.7  # for each square unit taken within elbow room of other ends
_ELBOW_ROOM = 6
_CRAMPING = 0.27  # for each spot by which the room in sight of a new end is less than ample
_AMPLE_ROOM = 110
_SIGHT = 8


class OpenTip(NamedTuple):
    tip: Tip
    door: Box  # a square beside it, kept clear for its badge and its next tile


class Choice(NamedTuple):
    cost: float
    taken: OpenTip
    pieces: tuple[Piece, ...]
    opened: tuple[OpenTip, ...]


@dataclass(frozen=True, slots=True)
class Space:
    floor: Floor
    open: tuple[OpenTip, ...]
    extent: Box  # of everything that has to be seen
    solid: int = 0  # the floor under tiles and links
    blocked: int = 0  # the spots too close to those

    def occupying(self, *boxes: Box) -> Self:
        return replace(
            self,
            extent=reduce(Box.joined, boxes, self.extent),
            solid=reduce(or_, map(self.floor.bits, boxes), self.solid),
            blocked=reduce(or_, map(self.floor.spots_near, boxes), self.blocked),
        )

    def exchanging(self, taken: OpenTip, *opened: OpenTip) -> Self:
        kept = (each for each in self.open if each != taken)
        extent = reduce(Box.joined, (door for _, door in opened), self.extent)
        return replace(self, open=(*kept, *opened), extent=extent)

    def clearings(self, near: Box) -> list[Box]:
        """The squares with a free square on every side, nearest first."""
        doors = (self.floor.spots_near(door) for _, door in self.open)
        squares = self.floor.clearings(reduce(or_, doors, self.blocked), HALF)
        return sorted(squares, key=lambda square: dist(square[:2], near[:2]))

    def best(self, play: Single | Pair, ends: list[OpenTip]) -> Choice | None:
        """The cheapest placing on any of these ends, if there is room for one."""
        best = None
        for taken in ends:
            best = self._cheaper(play, taken, best.cost if best else inf) or best
        return best

    def _cheaper(self, play: Single | Pair, taken: OpenTip, limit: float) -> Choice | None:
        """Costs only add up, so a placing is dropped as soon as it reaches the limit."""
        floor, best = self.floor, None
        others = [each.door for each in self.open if each is not taken]
        doors = reduce(or_, map(floor.bits, others), 0)
        elbows = reduce(or_, (floor.bits(door, _ELBOW_ROOM) for door in others), 0)
        obstacles = self.solid & ~floor.bits(taken.tip.owner) | doors
        for placing in placings(play, taken.tip):
            if (cost := _BEND * placing.bends) >= limit:
                break
            box = placing.pieces[0].box
            if floor.bits(box, GAP) & obstacles:
                continue
            if not (opened := self._with_doors(placing, self.solid | doors)):
                continue
            new_doors = [door for _, door in opened]
            cost += _CROWDING * (floor.bits(box) & elbows).bit_count()
            cost += self._framing_cost(reduce(Box.joined, new_doors, box))
            blocked = self.blocked | floor.spots_near(box)
            if cost < limit:
                cost += _CRAMPING * self._room_lacking(new_doors, blocked | elbows)
            if cost < limit:
                cost += _SHUTTING_IN * floor.shut_in(others + new_doors, blocked)
            if cost < limit:
                best, limit = Choice(cost, taken, placing.pieces, opened), cost
        return best

    def _with_doors(self, placing: Placing, obstacles: int) -> tuple[OpenTip, ...]:
        """The new ends, each with a free square beside it; nothing if one has none."""
        opened = []
        for tip in placing.tips:
            doors = (tip.square.moved(side) for side in tip.exits)
            free = [door for door in doors if not self.floor.bits(door, GAP) & obstacles]
            if not free:
                return ()
            opened.append(OpenTip(tip, next(filter(self.floor.frame.holds, free), free[0])))
        return tuple(opened)

    def _framing_cost(self, box: Box) -> float:
        frame = self.floor.frame
        if frame.holds(box):
            return 0
        extent = self.extent.joined(box)
        overshoot = max(0, extent.width - frame.width) + max(0, extent.height - frame.height)
        return _LEAVING_FRAME + _OVERSHOOT * overshoot

    def _room_lacking(self, doors: list[Box], blocked: int) -> int:
        starts = reduce(or_, (self.floor.spots_near(door, 0) for door in doors))
        room = self.floor.spread(starts, self.floor.spots_inside & ~blocked, _SIGHT)
        return max(0, _AMPLE_ROOM * len(doors) - room.bit_count())
