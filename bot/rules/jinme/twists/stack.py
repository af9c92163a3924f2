"""A stone that joins two or more territories is a double stone."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from bot.rules.jinme.stones import Colour, Move, Stones
from bot.rules.jinme.twists.plain import Twist

if TYPE_CHECKING:
    from bot.rules.jinme.position import Position


class Stack(Twist):
    name = "stack"

    def stones_after(self, position: Position, colour: Colour, move: Move) -> Stones:
        stones = super().stones_after(position, colour, move)
        near = position.board.around(move.bits)
        joined = [group for group in position.groups(colour) if group & near]
        return replace(stones, double=stones.double | move.bits) if len(joined) > 1 else stones
