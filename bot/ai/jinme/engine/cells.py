"""A set of cells as two 64-bit words. A cell is its index in `board.cells`."""

from collections.abc import Callable
from typing import Any, cast

from numba import int64
from numba.extending import intrinsic

from bot.ai.jinme.engine.compiling import inner

Cells = tuple[int, int]
Words = Any  # an array of two words, which stores a set inside a record

MOST_CELLS = 96
NO_CELL = 127  # in no set
NOTHING = (0, 0)


def _count_ones(_: Any, word: Any) -> Any:
    """The processor's own instruction, for which numba has no name."""
    return int64(int64), lambda _, builder, __, words: builder.ctpop(words[0])


_ones = cast(Callable[[int], int], intrinsic(_count_ones))


@inner
def read(words: Words) -> Cells:
    return words[0], words[1]


@inner
def write(words: Words, cells: Cells) -> None:
    words[0], words[1] = cells


@inner
def only(cell: int) -> Cells:
    bit = 1 << (cell & 63)
    return (bit, 0) if cell < 64 else (0, bit)


@inner
def has(cells: Cells, cell: int) -> bool:
    word = cells[0] if cell < 64 else cells[1]
    return (word >> (cell & 63)) & 1 != 0


@inner
def some(cells: Cells) -> bool:
    return (cells[0] | cells[1]) != 0


@inner
def count(cells: Cells) -> int:
    return _ones(cells[0]) + _ones(cells[1])


@inner
def plus(one: Cells, other: Cells) -> Cells:
    return one[0] | other[0], one[1] | other[1]


@inner
def minus(one: Cells, other: Cells) -> Cells:
    return one[0] & ~other[0], one[1] & ~other[1]


@inner
def common(one: Cells, other: Cells) -> Cells:
    return one[0] & other[0], one[1] & other[1]


@inner
def add(words: Words, cells: Cells) -> None:
    write(words, plus(read(words), cells))


@inner
def discard(words: Words, cells: Cells) -> None:
    write(words, minus(read(words), cells))


@inner
def pop(cells: Cells) -> tuple[int, Cells]:
    """The first cell, and the rest."""
    low, high = cells
    # `word - 1` clears the word's lowest bit and sets all the bits below that.
    if low:
        return _ones(~low & (low - 1)), (low & (low - 1), high)
    return 64 + _ones(~high & (high - 1)), (0, high & (high - 1))


def words_of(cells: list[int]) -> Cells:
    """Builds a set in Python, where a word with its top bit set has to be made negative."""
    packed = sum(1 << cell for cell in cells).to_bytes(16, "little")
    low, high = (int.from_bytes(half, "little", signed=True) for half in (packed[:8], packed[8:]))
    return low, high
