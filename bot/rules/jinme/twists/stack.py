"""A stone that joins two or more territories is a double stone."""

from dataclasses import replace

from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move, Stones
from bot.rules.jinme.twists.plain import Twist


class Stack(Twist):
    name = "stack"

    def stones_after(self, position: Situation, colour: Colour, move: Move) -> Stones:
        stones = super().stones_after(position, colour, move)
        near = position.board.around(move.bits)
        joined = [group for group in position.groups(colour) if group & near]
        return replace(stones, double=stones.double | move.bits) if len(joined) > 1 else stones
