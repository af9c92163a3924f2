"""Making the twin of any territory of five or more earns another move."""

from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move
from bot.rules.jinme.symmetry import congruent
from bot.rules.jinme.twists.plain import Twist

SMALLEST_TWIN = 5


class Twin(Twist):
    name = "twin"

    def keeps_turn(self, position: Situation, colour: Colour, move: Move) -> bool:
        is_placement = move.bits & position.stones.of(colour) == move.bits  # it vacated no cell
        if not is_placement:
            return False
        territories = (*position.groups(colour), *position.groups(colour.other))
        made = next(territory for territory in territories if territory & move.bits)
        return made.bit_count() >= SMALLEST_TWIN and any(
            congruent(position.board, made, other) for other in territories if other != made
        )
