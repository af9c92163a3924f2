"""Where the tiles lie. Each play is set down once, in the best place left, and never moved."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from math import dist
from operator import or_
from typing import NamedTuple, Self

from bot.render.domino.floor import GAP, Floor
from bot.render.domino.frames import SCALES, Frame, frame_round
from bot.render.domino.geometry import EAST, HALF, NORTH, SOUTH, WEST, Box
from bot.render.domino.pieces import Link, Piece, Placing, Tip, opening, placings, tip_of
from bot.rules.domino import Opening, Pair, Single

# What a placing costs. The cheapest is taken.
_BEND = 8.0
_LEAVING_FRAME = 60.0
_OVERSHOOT = 4.0  # for each unit by which the table outgrows its frame
_SHUTTING_IN = 80.0  # for each open end left with no way out
_CROWDING = 0.5  # for each square unit taken from the room round other ends
_ROOM = 0.2  # earned for each spot that a new end can soon reach
_SIGHT = 12
_ELBOW_ROOM = 6


class OpenTip(NamedTuple):
    tip: Tip
    door: Box  # a square beside it, kept clear for its badge


class _Choice(NamedTuple):
    cost: float
    taken: OpenTip
    pieces: tuple[Piece, ...]
    opened: tuple[OpenTip, ...]


@dataclass(frozen=True, slots=True)
class Arrangement:
    frame: Frame
    floor: Floor
    extent: Box  # of everything that has to be seen
    plays: tuple[tuple[Piece, ...], ...]
    open: tuple[OpenTip, ...]
    links: tuple[Link, ...] = ()
    solid: int = 0  # the floor under tiles and links
    blocked: int = 0  # the spots too close to those

    @classmethod
    def opened_with(cls, play: Opening, scale: int = SCALES[0]) -> Self:
        pieces, tips, _ = opening(play)
        opened = tuple(OpenTip(tip, tip.square.moved(tip.heading)) for tip in tips)
        extent = reduce(Box.joined, (door for _, door in opened), pieces[0].box)
        frame = frame_round(extent, scale)
        return cls(frame, Floor(frame.box), extent, (pieces,), opened)._framed(frame)

    def after(self, play: Single | Pair) -> Self:
        table, choice = self, self._best(play)
        if choice is None:
            table, choice = self._linked(play)
        box = choice.pieces[0].box
        table = replace(
            table,
            plays=(*table.plays, choice.pieces),
            open=(*(other for other in table.open if other != choice.taken), *choice.opened),
            extent=reduce(
                Box.joined, (door for _, door in choice.opened), table.extent.joined(box)
            ),
        )._occupying(box)
        if table.frame.box.holds(table.extent):
            return table
        return table._framed(frame_round(table.extent, table.frame.scale))

    def _occupying(self, *boxes: Box) -> Self:
        solid = reduce(or_, map(self.floor.bits, boxes), self.solid)
        blocked = reduce(or_, map(self.floor.spots_near, boxes), self.blocked)
        return replace(self, solid=solid, blocked=blocked)

    def _framed(self, frame: Frame) -> Self:
        boxes = [pieces[0].box for pieces in self.plays]
        boxes += [box for link in self.links for box in (link.marker, link.stand_in.owner)]
        bare = replace(self, frame=frame, floor=Floor(frame.box), solid=0, blocked=0)
        return bare._occupying(*boxes)

    def _best(self, play: Single | Pair, only: OpenTip | None = None) -> _Choice | None:
        """The cheapest placing on any end of the right kind, if there is room for one."""
        suited = [only] if only else [each for each in self.open if each.tip.end == play.end]
        choices = [choice for taken in suited for choice in self._choices(play, taken)]
        best = None
        # Looking for ways out is the costly part, and it only ever adds to a cost.
        for choice in sorted(choices, key=lambda choice: choice.cost):
            if best and best.cost <= choice.cost:
                break
            cost = choice.cost + _SHUTTING_IN * self._shut_in(choice)
            if best is None or cost < best.cost:
                best = choice._replace(cost=cost)
        return best

    def _choices(self, play: Single | Pair, taken: OpenTip) -> Iterator[_Choice]:
        floor = self.floor
        others = [each.door for each in self.open if each != taken]
        doors = reduce(or_, map(floor.bits, others), 0)
        elbows = reduce(or_, (floor.bits(door, _ELBOW_ROOM) for door in others), 0)
        obstacles = self.solid & ~floor.bits(taken.tip.owner) | doors
        for placing in placings(play, taken.tip):
            box = placing.pieces[0].box
            if floor.bits(box, GAP) & obstacles:
                continue
            opened = self._with_doors(placing, self.solid | doors)
            if not opened:
                continue
            cost = _BEND * placing.bends + _CROWDING * (floor.bits(box) & elbows).bit_count()
            cost += self._framing_cost(reduce(Box.joined, (door for _, door in opened), box))
            free = floor.spots_inside & ~(self.blocked | floor.spots_near(box) | elbows >> 0)
            starts = reduce(or_, (floor.spots_near(door, 0) for _, door in opened))
            cost -= _ROOM * floor.spread(starts, free, _SIGHT).bit_count()
            yield _Choice(cost, taken, placing.pieces, opened)

    def _with_doors(self, placing: Placing, obstacles: int) -> tuple[OpenTip, ...]:
        """The new ends, each with a free square beside it; nothing if one has none."""
        opened = []
        for tip in placing.tips:
            doors = (tip.square.moved(side) for side in tip.exits)
            free = [
                door
                for door in doors
                if not self.floor.bits(door, GAP * (len(tip.exits) > 1)) & obstacles
            ]
            if not free:
                return ()
            opened.append(OpenTip(tip, next(filter(self.frame.box.holds, free), free[0])))
        return tuple(opened)

    def _framing_cost(self, box: Box) -> float:
        frame = self.frame.box
        if frame.holds(box):
            return 0
        extent = self.extent.joined(box)
        overshoot = max(0, extent.width - frame.width) + max(0, extent.height - frame.height)
        return _LEAVING_FRAME + _OVERSHOOT * overshoot

    def _shut_in(self, choice: _Choice) -> int:
        doors = [each.door for each in (*self.open, *choice.opened) if each != choice.taken]
        starts = [self.floor.spots_within(door.grown(GAP)) for door in doors]
        blocked = self.blocked | self.floor.spots_near(choice.pieces[0].box)
        return self.floor.shut_in(starts, blocked)

    def _linked(self, play: Single | Pair) -> tuple[Self, _Choice]:
        """The table with a boxed-in end carried to the nearest clearing, and the play on it."""
        source = next(each for each in self.open if each.tip.end == play.end)
        floor = self.floor
        blocked = reduce(or_, (floor.spots_near(door) for _, door in self.open), self.blocked)
        clearings = list(floor.clearings(blocked, HALF))
        for square in sorted(clearings, key=lambda square: dist(square[:2], source.door[:2])):
            tried = []
            for heading in (EAST, SOUTH, WEST, NORTH):
                stand_in = tip_of(
                    play.end, square, square.joined(square.moved(heading.back)), heading
                )
                moved = OpenTip(stand_in, square.moved(heading))
                table = replace(
                    self,
                    open=tuple(moved if each == source else each for each in self.open),
                    links=(*self.links, Link(source.tip, source.door, stand_in)),
                )._occupying(source.door, stand_in.owner)
                if choice := table._best(play, moved):
                    extent = table.extent.joined(stand_in.owner)
                    tried.append((replace(table, extent=extent), choice))
            if tried:
                return min(tried, key=lambda attempt: attempt[1].cost)
        smaller = next(scale for scale in SCALES if scale < self.frame.scale)
        return self._framed(frame_round(self.extent, smaller))._linked(play)
