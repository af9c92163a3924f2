"""Once, place a stone where an ordinary placement would be illegal."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bot.rules.jinme.refusals import JokerNotNeeded, Taken
from bot.rules.jinme.stones import Colour, Move
from bot.rules.jinme.twists.plain import Rationed
from bot.rules.refusals import Refusal

if TYPE_CHECKING:
    from bot.rules.jinme.position import Position


class Joker(Rationed):
    name = "joker"
    special_cells = 1
    allowance = 1

    def candidates(self, position: Position, colour: Colour) -> Iterable[Move]:
        barred = position.board.cells_in(position.empty ^ position.placements(colour))
        return (Move(self.name, (cell,)) for cell in barred)

    def objection(self, position: Position, colour: Colour, special: Move) -> Refusal:
        cell = special.cells[0]
        return JokerNotNeeded(cell) if cell.bit & position.empty else Taken(cell)
