"""Losing the lead wins a red stone, which either colour may count as its own, or not."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.rules.jinme.board import Cells, bits
from bot.rules.jinme.refusals import NoneLeft, OneRedPerTurn, Taken
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.stones import Colour, Move, Stones
from bot.rules.jinme.twists.plain import Twist, one_more
from bot.rules.refusals import Refusal


@dataclass(frozen=True)
class RedStones(Twist):
    name = "red"
    special_cells = 1
    usual_specials = most_specials = 2
    stands_alone = True

    leader: Colour | None = None
    won: tuple[int, int] = (0, 0)
    laid: tuple[int, int] = (0, 0)
    just_laid_by: Colour | None = None

    def readings(self, position: Situation, colour: Colour) -> Iterable[tuple[Cells, ...]]:
        own = position.stones.of(colour)
        for groups in _groupings(position, colour):
            territories = tuple(group for group in groups if group & own)
            if not position.rules.asymmetric(territories):
                yield territories

    def placements(self, position: Situation, colour: Colour) -> Cells:
        own, legal = position.stones.of(colour), 0
        for groups in _groupings(position, colour):
            legal |= position.rules.mending_placements(groups, own, position.empty ^ legal)
        return legal

    def specials(self, position: Situation, colour: Colour) -> Iterable[Move]:
        if not self.specials_left(position, colour) or self.just_laid_by is colour:
            return ()
        return (Move(self.name, (cell,)) for cell in position.board.cells_in(position.empty))

    def specials_left(self, position: Situation, colour: Colour) -> int:
        return self.won[colour] - self.laid[colour]

    def refuse(self, position: Situation, colour: Colour, special: Move) -> Refusal:
        if self.just_laid_by is colour:
            return OneRedPerTurn()
        return (
            Taken(special.cells[0]) if self.specials_left(position, colour) else NoneLeft(self.name)
        )

    def stones_after(
        self, position: Situation, colour: Colour, move: Move, stones: Stones
    ) -> Stones:
        if move.verb == self.name:
            return replace(position.stones, red=position.stones.red | move.bits)
        return stones

    def after(self, position: Situation, colour: Colour, move: Move) -> Self:
        black, white = (standing.earned for standing in position.standings)
        leader = self.leader if black == white else Colour(white > black)
        won, most = self.won, self.allowance(position.rules)
        if self.leader is not None and leader is not self.leader and won[self.leader] < most:
            won = one_more(won, self.leader)
        if move.verb == self.name:
            laid = one_more(self.laid, colour)
            return replace(self, leader=leader, won=won, laid=laid, just_laid_by=colour)
        return replace(self, leader=leader, won=won, just_laid_by=None)

    def keeps_turn(self, position: Situation, colour: Colour, move: Move) -> bool:
        return move.verb == self.name


def _groupings(position: Situation, colour: Colour) -> list[tuple[Cells, ...]]:
    """The colour's groups under every choice of red stones."""
    choices = [position.stones.of(colour)]
    for red in bits(position.stones.red):
        choices += [choice | red for choice in choices]
    return [position.board.groups(choice) for choice in choices]
