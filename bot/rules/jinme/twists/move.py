"""Instead of placing, move an own stone, leaving each territory that changes symmetric."""

from collections.abc import Iterable

from bot.rules.jinme.board import Cell, Cells
from bot.rules.jinme.refusals import Asymmetric, NotYourStone, Taken
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move
from bot.rules.jinme.twists.plain import Rationed
from bot.rules.refusals import Refusal


class MoveAStone(Rationed):
    name = "move"
    special_cells = 2
    usual_specials = 3

    def candidates(self, position: Situation, colour: Colour) -> Iterable[Move]:
        board, own = position.board, position.stones.of(colour)
        for source in board.cells_in(own):
            left = _territory_of(position, colour, source)
            groups = board.groups(own ^ source.bit)
            targets = position.rules.mending_placements(groups, left, position.empty)
            yield from (Move(self.name, (source, target)) for target in board.cells_in(targets))

    def objection(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        source, target = special.cells
        own, rules = position.stones.of(colour), position.rules
        if not source.bit & own:
            return NotYourStone(source)
        if not target.bit & position.empty:
            return Taken(target)
        changed = _territory_of(position, colour, source) | target.bit
        groups = position.board.groups(own ^ special.bits)
        broken = rules.asymmetric(tuple(group for group in groups if group & changed))
        return Asymmetric(target, broken[0], rules.symmetry.name, vacated=source.bit)


def _territory_of(position: Situation, colour: Colour, stone: Cell) -> Cells:
    return next(group for group in position.groups(colour) if group & stone.bit)
