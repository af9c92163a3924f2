"""The best place for a play: the cheapest of the ways in which it fits."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from bot.scenes.domino.bit_grid import BitGrid
from bot.scenes.domino.geometry import HALF, Heading
from bot.scenes.domino.pieces import OpenEnd, Placing
from bot.scenes.domino.space import Space
from bot.scenes.domino.ways import ORIGIN, Exits, Way, ways

# A placing pays each of these costs once for everything that its name counts.
_PER_BEND = 8.0
_FOR_LEAVING_FRAME = 110.0
_PER_UNIT_OUTSIDE_FRAME = 0.75
_PER_END_SHUT_IN = 84.0
_PER_END_TOO_NARROW = 200.0
_PER_UNIT_NEAR_OTHER_END = 1.2
_PER_TAKEN_UNIT_NEAR_NEW_END = 0.25
_NEAR = 6  # A unit is near an end if it is within this many units of it.


class Choice(NamedTuple):
    cost: float
    taken: OpenEnd
    placing: Placing


class _Square(NamedTuple):
    side: Heading
    body: int
    clearance: int
    surroundings: int


class _WayBits(NamedTuple):
    """A way as bit sets, round the origin."""

    way: Way
    body: int
    clearance: int
    next_squares: tuple[tuple[_Square, ...], ...]  # Each new end has several to choose from.


def cheapest_placing(space: Space, open_ends: list[OpenEnd], spinner: bool) -> Choice | None:
    """The cheapest placing on any of these ends, if there is room for one."""
    options = [option for open_end in open_ends for option in _options(space, open_end, spinner)]
    options.sort(key=itemgetter(0))
    found, unavoidable = None, 0
    # Looking for ways out is the costly part, so it stops when it can no longer change the result.
    for cost, open_end, way, sides in options:
        if found and found.cost <= cost + _PER_END_SHUT_IN * unavoidable:
            break
        placing = Placing(open_end.square, way, sides)
        shut_in = space.shut_in(open_end, placing)
        if shut_in and not found:
            unavoidable = space.shut_in_regardless(open_ends)
        if not found or cost + _PER_END_SHUT_IN * shut_in < found.cost:
            found = Choice(cost + _PER_END_SHUT_IN * shut_in, open_end, placing)
    return found


def _options(
    space: Space, open_end: OpenEnd, spinner: bool
) -> Iterator[tuple[float, OpenEnd, Way, tuple[Heading, ...]]]:
    grid, next_squares, near_others = space.grid, 0, 0
    for other in space.open:
        if other is not open_end:
            next_squares |= grid.bits(other.next_square)
            near_others |= grid.bits(other.next_square, _NEAR)
    shift = grid.shift_to(open_end.square)
    taken = (space.solid | next_squares) >> shift
    obstacles = (space.solid ^ grid.bits(open_end.owner) | next_squares) >> shift
    inside, near_others = grid.inside >> shift, near_others >> shift
    free = inside & ~(taken | near_others)

    for way, body, clearance, candidates in _ways_as_bits(open_end.exits, spinner, grid.stride):
        if clearance & obstacles:
            continue
        chosen = [
            square for each in candidates if (square := _best_next_square(each, taken, inside))
        ]
        if len(chosen) < len(candidates):
            continue
        cost = _PER_BEND * way.bends + _PER_UNIT_NEAR_OTHER_END * (body & near_others).bit_count()
        shown = body
        for square in chosen:
            not_free = (HALF + 2 * _NEAR) ** 2 - (square.surroundings & free).bit_count()
            cost += _PER_TAKEN_UNIT_NEAR_NEW_END * not_free
            cost += _PER_END_TOO_NARROW if square.clearance & taken else 0
            shown |= square.body
        if shown & inside != shown:
            outside = space.overshoot(way.box.offset(open_end.square))
            cost += _FOR_LEAVING_FRAME + _PER_UNIT_OUTSIDE_FRAME * outside
        yield cost, open_end, way, tuple([square.side for square in chosen])


def _best_next_square(candidates: tuple[_Square, ...], taken: int, inside: int) -> _Square | None:
    """The first that is clear and in the frame; or else clear; or else at least not covered."""
    outside = tight = None
    for square in candidates:
        if not square.clearance & taken:
            if square.body & inside == square.body:
                return square
            outside = outside or square
        elif not square.body & taken:
            tight = tight or square
    return outside or tight


@lru_cache(maxsize=128)
def _ways_as_bits(exits: Exits, spinner: bool, stride: int) -> tuple[_WayBits, ...]:
    grid, found = BitGrid(ORIGIN, stride), []
    bits, clearance = grid.bits, grid.clearance
    for way in ways(exits, spinner):
        squares = [[(side, end.moved(side)) for side in sides] for end, sides in way.ends]
        next_squares = tuple(
            tuple(_Square(side, bits(box), clearance(box), bits(box, _NEAR)) for side, box in each)
            for each in squares
        )
        found.append(_WayBits(way, bits(way.box), clearance(way.box), next_squares))
    return tuple(found)
