"""The moves of the domino games. Each play knows the tiles it lays and the ends it opens."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from bot.rules.domino.tiles import End, Tile, pips


@dataclass(frozen=True, slots=True)
class Opening:
    tile: Tile
    spinner: bool = False

    def __str__(self) -> str:
        return f"{self.tile}{'*' * self.spinner}"

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.tile,)

    @property
    def opens(self) -> tuple[End, ...]:
        ends = End(self.tile.colour, self.tile.low), End(self.tile.colour, self.tile.high)
        return ends * 2 if self.spinner else ends


@dataclass(frozen=True, slots=True)
class Single:
    end: End
    tile: Tile
    spinner: bool = False

    def __str__(self) -> str:
        return f"{self.end}:{self.tile.written_from(self.end.number)}{'*' * self.spinner}"

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.tile,)

    @property
    def opens(self) -> tuple[End, ...]:
        end = End(self.tile.colour, self.tile.other(self.end.number))
        return (end,) * (3 if self.spinner else 1)


@dataclass(frozen=True, slots=True)
class Pair:
    """The base lies against the end, and the rider across the joint between them."""

    end: End
    rider: Tile
    base: Tile

    def __str__(self) -> str:
        rider, base = self.rider.written_from(self.end.number), self.base.written_from(self.link)
        return f"{self.end}:{rider}+{base}"

    @property
    def link(self) -> int:
        """The number that the rider and the base share."""
        return self.rider.other(self.end.number)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.rider, self.base

    @property
    def opens(self) -> tuple[End, ...]:
        return (End(self.base.colour, self.base.other(self.link)),)


@dataclass(frozen=True, slots=True)
class Draw:
    colour: str

    def __str__(self) -> str:
        return f"draw {self.colour}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


PASS = Pass()

Play = Opening | Single | Pair
Move = Play | Draw | Pass

_SomeMove = TypeVar("_SomeMove", bound=Move)


def most_pips_first(moves: Iterable[_SomeMove]) -> list[_SomeMove]:
    """Plays by the pips that they shed, and then the other moves."""
    return sorted(moves, key=lambda move: -pips(move.tiles) if isinstance(move, Play) else 1)
