"""Instead of placing, move an own stone, leaving all own territories symmetric."""

from collections.abc import Iterable

from bot.rules.jinme.refusals import Asymmetric, NotYourStone, Taken
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move
from bot.rules.jinme.twists.plain import Rationed
from bot.rules.refusals import Refusal


class MoveAStone(Rationed):
    name = "move"
    special_cells = 2
    allowance = 3

    def candidates(self, position: Situation, colour: Colour) -> Iterable[Move]:
        board, own = position.board, position.stones.of(colour)
        for source in board.cells_in(own):
            rest = own ^ source.bit
            targets = position.rules.mending_placements(board.groups(rest), rest, position.empty)
            yield from (Move(self.name, (source, target)) for target in board.cells_in(targets))

    def objection(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        source, target = special.cells
        own, rules = position.stones.of(colour), position.rules
        if not source.bit & own:
            return NotYourStone(source)
        if not target.bit & position.empty:
            return Taken(target)
        broken = rules.asymmetric(position.board.groups(own ^ special.bits))
        return Asymmetric(target, broken[0], rules.symmetry.name, vacated=source.bit)
