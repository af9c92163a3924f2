"""Tiles and ends as small numbers, and one mode as a record of tables about them.

A tile is 32 * colour + its place in a set, so that each colour has half of a bit set's word.
An end is 8 * colour + number. A set of numbers is 7 bits.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from bot.ai.bitsets import BitSet, count, words_of
from bot.ai.compiling import inner
from bot.rules.domino import End, Mode, Pair, Tile
from bot.rules.domino.tiles import full_set

Tables = Any  # a record of _TABLES

COLOURS, SET_SIZE = 4, 28
NO_TILE, NO_END = 127, 31
EVERY_COLOUR = 1 + (1 << 32)  # multiplies one colour's tiles into a word

_TABLES = np.dtype(
    [
        ("has_draws", "i8"),
        ("has_pairs", "i8"),
        ("has_spinners", "i8"),
        ("everything", "i8", 2),
        ("pips", "i1", NO_TILE + 1),
        ("lows", "i1", NO_TILE + 1),
        ("doubles", "i1", NO_TILE + 1),
        ("numbers", "i1", NO_TILE + 1),
        ("tallies", "i8", NO_TILE + 1),  # a byte for each number: 1 if the tile shows it
        ("fits", "i8", (NO_END + 1, 2)),  # by end, the tiles that can join it
        ("showing", "i8", 128),  # by set of numbers, a word of the tiles that show any of them
        ("bridging", "i4", (128, 128)),  # one colour's tiles with a number from each of two sets
    ],
    align=True,
)


@inner
def of_colour(tiles: BitSet, colour: int) -> int:
    """How many of the tiles have that colour."""
    word = tiles[0] if colour < 2 else tiles[1]
    return count(((word >> 32 * (colour & 1)) & 0xFFFFFFFF, 0))


def tile_code(mode: Mode, tile: Tile) -> int:
    earlier = tile.low * (13 - tile.low) // 2
    return 32 * mode.colours.index(tile.colour) + earlier + tile.high


def end_code(mode: Mode, end: End) -> int:
    return 8 * mode.colours.index(end.colour) + end.number


def tile_set(mode: Mode, tiles: Iterable[Tile]) -> BitSet:
    return words_of([tile_code(mode, tile) for tile in tiles])


@cache
def tables_of(mode: Mode) -> Tables:
    """What fits where is asked of the mode itself."""
    tables = np.zeros(1, _TABLES)[0]
    tiles = tuple(tile for colour in mode.colours for tile in full_set(colour))
    ends = [End(colour, number) for colour in mode.colours for number in range(7)]
    tables["has_draws"] = bool(mode.drawable(dict.fromkeys(mode.colours, 1)))
    tables["has_pairs"] = any(isinstance(play, Pair) for play in mode.plays(tiles, ends[0]))
    tables["has_spinners"] = any(True in mode.lies(tile) for tile in tiles)
    tables["everything"] = tile_set(mode, tiles)
    for tile in tiles:
        code = tile_code(mode, tile)
        tables["pips"][code], tables["lows"][code] = tile.pips, tile.low
        tables["doubles"][code] = tile.is_double
        tables["numbers"][code] = 1 << tile.low | 1 << tile.high
        tables["tallies"][code] = 1 << 8 * tile.low | 1 << 8 * tile.high
    for end in ends:
        fitting = (tile for tile in tiles if tile.has(end.number) and mode.may_join(tile, end))
        tables["fits"][end_code(mode, end)] = tile_set(mode, fitting)
    sets = np.arange(128)
    for place, tile in enumerate(full_set(mode.colours[0])):
        low, high = sets >> tile.low & 1, sets >> tile.high & 1
        tables["showing"] |= (low | high) * EVERY_COLOUR << place
        tables["bridging"] |= (np.outer(low, high) | np.outer(high, low)) << place
    return tables
