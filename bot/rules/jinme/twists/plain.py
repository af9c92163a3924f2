"""The standard game, from which each twist states what differs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.rules.jinme.board import Cells
from bot.rules.jinme.refusals import NoneLeft, NotInThisGame
from bot.rules.jinme.rules import Rules
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move, Stones
from bot.rules.refusals import Refusal


@dataclass(frozen=True)
class Twist:
    """Part of a position: a twist that must remember something keeps it in its own fields."""

    name: ClassVar[str] = "none"
    special_cells: ClassVar[int] = 0
    """How many cells its special move names; 0 if it has none. That move's verb is `name`."""
    usual_specials: ClassVar[int] = 0
    most_specials: ClassVar[int] = 9
    stands_alone: ClassVar[bool] = False
    """Only a twist that combines with no other may change `readings` and `placements`."""

    def readings(self, position: Situation, colour: Colour) -> Iterable[tuple[Cells, ...]]:
        """Each way in which a colour may list its territories."""
        return [position.groups(colour)]

    def placements(self, position: Situation, colour: Colour) -> Cells:
        return position.rules.symmetric_placements(position.groups(colour), position.empty)

    def allowance(self, rules: Rules) -> int:
        """How many of its specials a colour can have in a game."""
        return rules.specials or self.usual_specials

    def specials(self, position: Situation, colour: Colour) -> Iterable[Move]:
        return ()

    def specials_left(self, position: Situation, colour: Colour) -> int:
        return 0

    def refuse(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        """Why a special that is not among the legal ones is illegal."""
        return NotInThisGame(special.verb)

    def stones_after(
        self, position: Situation, colour: Colour, move: Move, stones: Stones
    ) -> Stones:
        """`stones` is what the move would leave without this twist."""
        return stones

    def after(self, position: Situation, colour: Colour, move: Move) -> Self:
        """The twist's own state, given the stones as the move has left them."""
        return self

    def keeps_turn(self, position: Situation, colour: Colour, move: Move) -> bool:
        return False


@dataclass(frozen=True)
class Rationed(Twist):
    """A twist whose special each colour may play only so often."""

    used: tuple[int, int] = (0, 0)

    def candidates(self, position: Situation, colour: Colour) -> Iterable[Move]:
        """The specials that are legal while one is left."""
        raise NotImplementedError

    def objection(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        """Why a special is illegal although one is left."""
        raise NotImplementedError

    def specials(self, position: Situation, colour: Colour) -> Iterable[Move]:
        return self.candidates(position, colour) if self.specials_left(position, colour) else ()

    def specials_left(self, position: Situation, colour: Colour) -> int:
        return self.allowance(position.rules) - self.used[colour]

    def refuse(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        if not self.specials_left(position, colour):
            return NoneLeft(special.verb)
        return self.objection(position, colour, special)

    def after(self, position: Situation, colour: Colour, move: Move) -> Self:
        return replace(self, used=one_more(self.used, colour)) if move.verb == self.name else self


def one_more(counts: tuple[int, int], colour: Colour) -> tuple[int, int]:
    return counts[0] + (colour is Colour.BLACK), counts[1] + (colour is Colour.WHITE)
