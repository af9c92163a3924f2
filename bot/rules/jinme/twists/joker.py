"""Once, place a stone where an ordinary placement would be illegal."""

from collections.abc import Iterable

from bot.rules.jinme.refusals import JokerNotNeeded, Taken
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move
from bot.rules.jinme.twists.plain import Rationed
from bot.rules.refusals import Refusal


class Joker(Rationed):
    name = "joker"
    special_cells = 1
    usual_specials = 1

    def candidates(self, position: Situation, colour: Colour) -> Iterable[Move]:
        barred = position.board.cells_in(position.empty ^ position.placements(colour))
        return (Move(self.name, (cell,)) for cell in barred)

    def objection(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        cell = special.cells[0]
        return JokerNotNeeded(cell) if cell.bit & position.empty else Taken(cell)
