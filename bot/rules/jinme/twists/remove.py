"""Instead of placing, take an own stone off. What remains need not be symmetric."""

from collections.abc import Iterable

from bot.rules.jinme.refusals import NotYourStone
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move
from bot.rules.jinme.twists.plain import Rationed
from bot.rules.refusals import Refusal


class RemoveAStone(Rationed):
    name = "remove"
    special_cells = 1
    usual_specials = 3

    def candidates(self, position: Situation, colour: Colour) -> Iterable[Move]:
        own = position.board.cells_in(position.stones.of(colour))
        return (Move(self.name, (cell,)) for cell in own)

    def objection(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        return NotYourStone(special.cells[0])
