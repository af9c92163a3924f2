"""Tiles, open ends and hands."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

COLOURS = "KRBYW"
"""Black, red, blue, yellow and the one-set games' white, in the order that hands are sorted."""


@dataclass(frozen=True, slots=True)
class Tile:
    colour: str
    low: int
    high: int

    @staticmethod
    def of(colour: str, one: int, other: int) -> "Tile":
        return Tile(colour, min(one, other), max(one, other))

    def __str__(self) -> str:
        return f"{self.colour}{self.low}{self.high}"

    @property
    def pips(self) -> int:
        return self.low + self.high

    @property
    def is_double(self) -> bool:
        return self.low == self.high

    def has(self, number: int) -> bool:
        return number in (self.low, self.high)

    def other(self, number: int) -> int:
        """The number on the half opposite that one."""
        return self.pips - number

    def written_from(self, number: int) -> str:
        return f"{self.colour}{number}{self.other(number)}"

    @property
    def order(self) -> tuple[int, int, int]:
        return COLOURS.index(self.colour), self.low, self.high


@dataclass(frozen=True, slots=True)
class End:
    """An open end: a number on a tile of some colour."""

    colour: str
    number: int

    def __str__(self) -> str:
        return f"{self.colour}{self.number}"

    @property
    def order(self) -> tuple[int, int]:
        return COLOURS.index(self.colour), self.number


Hand = tuple[Tile, ...]


@cache
def full_set(colour: str) -> tuple[Tile, ...]:
    return tuple(Tile(colour, low, high) for low in range(7) for high in range(low, 7))


def in_order(tiles: Hand) -> Hand:
    return tuple(sorted(tiles, key=lambda tile: tile.order))


def pips(hand: Hand) -> int:
    return sum(tile.pips for tile in hand)


def by_colour(hand: Hand) -> dict[str, int]:
    """How many tiles of each colour in the hand: their backs show that to everyone."""
    return dict(Counter(tile.colour for tile in in_order(hand)))


def penalty(hand: Hand) -> int:
    """The pips left in a hand, times the number of colours among them."""
    return pips(hand) * len({tile.colour for tile in hand})
