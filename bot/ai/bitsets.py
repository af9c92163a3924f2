"""A set of numbers below 128, such as cells or tiles, as two 64-bit words, for compiled code."""

from collections.abc import Callable
from typing import Any, cast

from numba import int64
from numba.extending import intrinsic

from bot.ai.compiling import inner

BitSet = tuple[int, int]
Words = Any  # an array of two words, which stores a set inside a record

NOTHING = (0, 0)


def _count_ones(_: Any, word: Any) -> Any:
    """The processor's own instruction, for which numba has no name."""
    return int64(int64), lambda _, builder, __, words: builder.ctpop(words[0])


_ones = cast(Callable[[int], int], intrinsic(_count_ones))


@inner
def read(words: Words) -> BitSet:
    return words[0], words[1]


@inner
def write(words: Words, bits: BitSet) -> None:
    words[0], words[1] = bits


@inner
def only(member: int) -> BitSet:
    bit = 1 << (member & 63)
    return (bit, 0) if member < 64 else (0, bit)


@inner
def has(bits: BitSet, member: int) -> bool:
    word = bits[0] if member < 64 else bits[1]
    return (word >> (member & 63)) & 1 != 0


@inner
def some(bits: BitSet) -> bool:
    return (bits[0] | bits[1]) != 0


@inner
def count(bits: BitSet) -> int:
    return _ones(bits[0]) + _ones(bits[1])


@inner
def plus(one: BitSet, other: BitSet) -> BitSet:
    return one[0] | other[0], one[1] | other[1]


@inner
def minus(one: BitSet, other: BitSet) -> BitSet:
    return one[0] & ~other[0], one[1] & ~other[1]


@inner
def common(one: BitSet, other: BitSet) -> BitSet:
    return one[0] & other[0], one[1] & other[1]


@inner
def add(words: Words, bits: BitSet) -> None:
    write(words, plus(read(words), bits))


@inner
def discard(words: Words, bits: BitSet) -> None:
    write(words, minus(read(words), bits))


@inner
def pop(bits: BitSet) -> tuple[int, BitSet]:
    """The first member, and the rest."""
    low, high = bits
    # `word - 1` clears the word's lowest bit and sets all the bits below that.
    if low:
        return _ones(~low & (low - 1)), (low & (low - 1), high)
    return 64 + _ones(~high & (high - 1)), (0, high & (high - 1))


def words_of(members: list[int]) -> BitSet:
    """Builds a set in Python, where a word with its top bit set has to be made negative."""
    packed = sum(1 << member for member in members).to_bytes(16, "little")
    low, high = (int.from_bytes(half, "little", signed=True) for half in (packed[:8], packed[8:]))
    return low, high
