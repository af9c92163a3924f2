"""The options that one game is played under."""

from dataclasses import dataclass, field

from bot.rules.jinme.board import Board, Cells, bits
from bot.rules.jinme.scoring import SCORINGS, Standing
from bot.rules.jinme.stones import Colour, Stones
from bot.rules.jinme.symmetry import Symmetry


@dataclass(frozen=True)
class Rules:
    board: Board
    symmetry: Symmetry
    scoring: str
    ties: str
    swap: bool
    komi: int = 0  # added to White's score
    specials: int = 0  # how many of each a colour has; 0 for each twist's usual number
    set_up: Stones = field(default_factory=Stones)

    def komi_for(self, colour: Colour) -> int:
        return self.komi if colour is Colour.WHITE else 0

    def standing(self, territories: tuple[Cells, ...], stones: Stones, komi: int = 0) -> Standing:
        ranked = tuple(sorted(territories, key=stones.area, reverse=True))
        earned, scoring = SCORINGS[self.scoring](ranked, stones, self.symmetry)
        return Standing(earned, scoring, ranked, tuple(map(stones.area, ranked)), komi)

    def asymmetric(self, territories: tuple[Cells, ...]) -> list[Cells]:
        return [territory for territory in territories if not self.symmetry.holds(territory)]

    def joined(self, groups: tuple[Cells, ...], cell: Cells) -> Cells:
        """The territory that a stone on the cell would belong to."""
        near = self.board.around(cell)
        return cell | sum(group for group in groups if group & near)

    def symmetric_placements(self, groups: tuple[Cells, ...], empty: Cells) -> Cells:
        """The empty cells on which a stone's territory would be symmetric."""
        touching = self.board.around(sum(groups)) & empty
        fitting = (
            cell for cell in bits(touching) if self.symmetry.holds(self.joined(groups, cell))
        )
        return empty ^ touching | sum(fitting)

    def mending_placements(self, groups: tuple[Cells, ...], own: Cells, empty: Cells) -> Cells:
        """The empty cells after which every group that holds an `own` stone would be symmetric."""
        for broken in self.asymmetric(tuple(group for group in groups if group & own)):
            empty &= self.board.around(broken)
        return self.symmetric_placements(groups, empty)
