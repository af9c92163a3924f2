"""Tiles as bits and open ends as small numbers, so that a hand is one integer."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from bot.rules.domino import End, Mode, Opening, Pair, Play, Tile
from bot.rules.domino.tiles import full_set

NO_END = -1

BitPlay = tuple[int, int, tuple[int, ...]]
"""A play: the end that it joins (NO_END for an opening), the tiles laid, the ends opened."""


class PlaysOfTile(NamedTuple):
    """The ways to join one tile to one end: alone, or as a pair's rider."""

    singles: tuple[BitPlay, ...]
    bases: int  # the tiles that it can ride on
    pairs: dict[int, BitPlay]  # by base


class Bits:
    """One mode's tiles and ends, and every way to join them, as the mode itself lists them."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        tiles = tuple(tile for colour in mode.colours for tile in full_set(colour))
        ends = [End(colour, number) for colour in mode.colours for number in range(7)]
        self.bit = {tile: 1 << index for index, tile in enumerate(tiles)}
        self.tile = {bit: tile for tile, bit in self.bit.items()}
        self.end = {end: index for index, end in enumerate(ends)}
        self.colours = [self.mask(full_set(colour)) for colour in mode.colours]
        self.numbers = [self.mask(t for t in tiles if t.has(number)) for number in range(7)]
        self.may_draw = bool(mode.drawable(dict.fromkeys(mode.colours, 1)))
        # By end: the plays of each tile, and the tiles that have any.
        self.plays_at = [self._by_tile(mode.plays(tiles, end)) for end in ends]
        self.fits = [sum(by_tile.keys()) for by_tile in self.plays_at]

    def mask(self, tiles: Iterable[Tile]) -> int:
        return sum(self.bit[tile] for tile in tiles)

    def encode(self, play: Play) -> BitPlay:
        end = NO_END if isinstance(play, Opening) else self.end[play.end]
        return end, self.mask(play.tiles), tuple(self.end[opened] for opened in play.opens)

    def fitting(self, ends: Iterable[int]) -> int:
        """The tiles that can join any of these ends. A hand with none of them has no play."""
        tiles = 0
        for end in ends:
            tiles |= self.fits[end]
        return tiles

    def penalty(self, hand: int) -> int:
        pips = sum(self.tile[bit].pips for bit in each_bit(hand))
        return pips * sum(1 for colour in self.colours if hand & colour)

    def _by_tile(self, plays: Iterable[Play]) -> dict[int, PlaysOfTile]:
        singles: dict[int, list[BitPlay]] = {}
        pairs: dict[int, dict[int, BitPlay]] = {}
        for play in plays:
            first = self.bit[play.tiles[0]]
            if isinstance(play, Pair):
                pairs.setdefault(first, {})[self.bit[play.base]] = self.encode(play)
            else:
                singles.setdefault(first, []).append(self.encode(play))
        return {
            tile: PlaysOfTile(tuple(alone), sum(pairs.get(tile, ())), pairs.get(tile, {}))
            for tile, alone in singles.items()
        }


@cache
def bits_of(mode: Mode) -> Bits:
    return Bits(mode)


def ends_left_open(ends: list[int], joined: int) -> list[int]:
    """The ends that stay open when a play joins one of them."""
    ends = ends[:]
    if joined != NO_END:
        ends.remove(joined)
    return ends


def each_bit(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest
