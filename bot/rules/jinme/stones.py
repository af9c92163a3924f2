"""What lies on the board, and the moves that put it there."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

from bot.rules.jinme.board import Cell, Cells


class Colour(IntEnum):
    BLACK = 0
    WHITE = 1

    @property
    def other(self) -> "Colour":
        return Colour(1 - self)


@dataclass(frozen=True, slots=True)
class Stones:
    black: Cells = 0
    white: Cells = 0
    red: Cells = 0  # belong to nobody
    double: Cells = 0  # black and white stones that count twice

    @property
    def occupied(self) -> Cells:
        return self.black | self.white | self.red

    def of(self, colour: Colour) -> Cells:
        return self.white if colour else self.black

    def toggled(self, colour: Colour, cells: Cells) -> Self:
        """With the colour's stones put on those cells that are empty, and taken off the others."""
        if colour:
            return replace(self, white=self.white ^ cells)
        return replace(self, black=self.black ^ cells)

    def area(self, cells: Cells) -> int:
        return cells.bit_count() + (cells & self.double).bit_count()


@dataclass(frozen=True, slots=True)
class Move:
    """A verb and the cells it acts on. Twists bring verbs of their own."""

    verb: str
    cells: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        names = "-".join(cell.name for cell in self.cells)
        return names if self.verb in (PLACE, "move") else f"{self.verb} {names}".strip()

    @property
    def bits(self) -> Cells:
        return sum(cell.bit for cell in self.cells)


PLACE = "place"
PASS = Move("pass")
SWAP = Move("swap")
