"""A stone that joins two or more territories is a double stone."""

from dataclasses import replace

from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move, Stones
from bot.rules.jinme.twists.plain import Twist


class Stack(Twist):
    name = "stack"

    def stones_after(
        self, position: Situation, colour: Colour, move: Move, stones: Stones
    ) -> Stones:
        if lifted := move.bits & position.stones.of(colour):  # a double stone goes whole
            is_double = bool(lifted & stones.double)
        else:
            near = position.board.around(move.bits)
            is_double = sum(bool(group & near) for group in position.groups(colour)) > 1
        return replace(stones, double=stones.double ^ move.bits) if is_double else stones
