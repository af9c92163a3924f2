"""All that a twist may ask of a position, which in turn holds the twist."""

from typing import Protocol

from bot.rules.jinme.board import Board, Cells
from bot.rules.jinme.rules import Rules
from bot.rules.jinme.scoring import Standing
from bot.rules.jinme.stones import Colour, Stones


class Situation(Protocol):
    @property
    def rules(self) -> Rules: ...

    @property
    def board(self) -> Board: ...

    @property
    def stones(self) -> Stones: ...

    @property
    def empty(self) -> Cells: ...

    @property
    def standings(self) -> tuple[Standing, Standing]: ...

    def groups(self, colour: Colour) -> tuple[Cells, ...]: ...

    def placements(self, colour: Colour) -> Cells: ...
