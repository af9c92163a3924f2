"""A move as one integer. Plays that have the same effect have the same code."""

from bot.ai.compiling import inner
from bot.ai.domino.engine.tiles import NO_END, NO_TILE, end_code, tile_code
from bot.rules.domino import Draw, Mode, Move, Opening, Pass

PASS = -1
DRAW = -8  # plus the colour


@inner
def pack(end: int, tile: int, base: int, opened: int, copies: int) -> int:
    """A play: the end that it joins, its tiles, and the end that it opens, so many times.

    An opening joins NO_END, and also opens its tile's lower number as many times.
    """
    return end | min(tile, base) << 8 | max(tile, base) << 16 | opened << 24 | copies << 32


@inner
def unpack(play: int) -> tuple[int, int, int, int, int]:
    return play & 255, play >> 8 & 255, play >> 16 & 255, play >> 24 & 255, play >> 32


def move_code(mode: Mode, move: Move) -> int:
    if isinstance(move, Pass):
        return PASS
    if isinstance(move, Draw):
        return DRAW + mode.colours.index(move.colour)
    tile, base, *_ = [*(tile_code(mode, tile) for tile in move.tiles), NO_TILE]
    opened = end_code(mode, move.opens[-1])
    if isinstance(move, Opening):
        return pack(NO_END, tile, base, opened, len(move.opens) // 2)
    return pack(end_code(mode, move.end), tile, base, opened, len(move.opens))
