"""The best place for a play: the cheapest of the ways in which it fits."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from bot.render.domino.floor import Floor
from bot.render.domino.geometry import HALF, Heading
from bot.render.domino.pieces import Placing, Tip
from bot.render.domino.space import Space
from bot.render.domino.ways import ORIGIN, Exits, Way, ways

# What a placing costs.
_BEND = 8.0
_LEAVING_FRAME = 110.0
_OVERSHOOT = 0.75  # for each unit by which the table outgrows its frame
_SHUTTING_IN = 84.0  # for each open end left with no way out
_TIGHT_DOOR = 200.0  # for each new end whose door is too narrow for a tile
_CROWDING = 1.2  # for each square unit taken within elbow room of another end's door
_ELBOW_ROOM = 6
_CRAMPING = 0.25  # for each square unit in sight of a new end that is not free
_SIGHT = 6


class Choice(NamedTuple):
    cost: float
    taken: Tip
    placing: Placing


class _Door(NamedTuple):
    side: Heading
    square: int
    clearance: int
    sight: int


class _Stencil(NamedTuple):
    """A way as bit sets, round the origin."""

    way: Way
    body: int
    clearance: int
    doors: tuple[tuple[_Door, ...], ...]  # those that each new end could have


def best(space: Space, tips: list[Tip], spinner: bool) -> Choice | None:
    """The cheapest placing on any of these ends, if there is room for one."""
    options = [option for tip in tips for option in _options(space, tip, spinner)]
    options.sort(key=itemgetter(0))
    found, already = None, 0
    # Looking for ways out is the costly part, so it stops when it can no longer change the result.
    for cost, tip, way, doors in options:
        if found and found.cost <= cost + _SHUTTING_IN * already:
            break
        placing = Placing(tip.square, way, doors)
        shut_in = space.shut_in(tip, placing)
        if shut_in and not found:
            already = space.shut_in_regardless(tips)
        if not found or cost + _SHUTTING_IN * shut_in < found.cost:
            found = Choice(cost + _SHUTTING_IN * shut_in, tip, placing)
    return found


def _options(
    space: Space, tip: Tip, spinner: bool
) -> Iterator[tuple[float, Tip, Way, tuple[Heading, ...]]]:
    floor, doors, elbows = space.floor, 0, 0
    for other in space.open:
        if other is not tip:
            doors |= floor.bits(other.door)
            elbows |= floor.bits(other.door, _ELBOW_ROOM)
    shift = floor.shift_to(tip.square)
    taken = (space.solid | doors) >> shift
    obstacles = (space.solid ^ floor.bits(tip.owner) | doors) >> shift
    inside, elbows = floor.inside >> shift, elbows >> shift
    free = inside & ~(taken | elbows)

    for way, body, clearance, candidates in _stencils(tip.exits, spinner, floor.stride):
        if clearance & obstacles:
            continue
        chosen = [door for each in candidates if (door := _door(each, taken, inside))]
        if len(chosen) < len(candidates):
            continue
        cost, shown = _BEND * way.bends + _CROWDING * (body & elbows).bit_count(), body
        for door in chosen:
            cost += _CRAMPING * ((HALF + 2 * _SIGHT) ** 2 - (door.sight & free).bit_count())
            cost += _TIGHT_DOOR if door.clearance & taken else 0
            shown |= door.square
        if shown & inside != shown:
            cost += _LEAVING_FRAME + _OVERSHOOT * space.overshoot(way.box.offset(tip.square))
        yield cost, tip, way, tuple([door.side for door in chosen])


def _door(candidates: tuple[_Door, ...], taken: int, inside: int) -> _Door | None:
    """The first that is clear and in the frame; or else clear; or else at least not covered."""
    outside = tight = None
    for door in candidates:
        if not door.clearance & taken:
            if door.square & inside == door.square:
                return door
            outside = outside or door
        elif not door.square & taken:
            tight = tight or door
    return outside or tight


@lru_cache(maxsize=128)
def _stencils(exits: Exits, spinner: bool, stride: int) -> tuple[_Stencil, ...]:
    floor, stencils = Floor(ORIGIN, stride), []
    bits, clearance = floor.bits, floor.clearance
    for way in ways(exits, spinner):
        squares = [[(side, end.moved(side)) for side in sides] for end, sides in way.ends]
        doors = tuple(
            tuple(_Door(side, bits(box), clearance(box), bits(box, _SIGHT)) for side, box in each)
            for each in squares
        )
        stencils.append(_Stencil(way, bits(way.box), clearance(way.box), doors))
    return tuple(stencils)
