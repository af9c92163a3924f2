"""A position made for searching: a game of ordinary placements, from any position of the rules."""

from dataclasses import dataclass
from typing import Self

from bot.ai.jinme.grid import Grid, grid_for
from bot.rules.jinme import PASS, Cells, Colour, Position, Rules, Stones
from bot.rules.jinme.scoring import judge
from bot.rules.jinme.twists.plain import Rationed

BLACK_WINS, DRAW, WHITE_WINS = 1.0, 0.5, 0.0


@dataclass(frozen=True, slots=True)
class Terms:
    """What stays the same from one state to the next."""

    rules: Rules
    stacks: bool
    joker_holders: tuple[Colour, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        twist, last = position.twist, position.last
        holders = []
        if twist.name == "joker" and position.mover is not None:
            # A colour that has just passed may never get another turn.
            passed = last.colour if last and last.move == PASS else None
            holders = [c for c in Colour if twist.specials_left(c) and c is not passed]
        return cls(position.rules, twist.name == "stack", tuple(holders))


@dataclass(slots=True)
class State:
    """Never changed once made. Lists of two are by colour.

    It is exact with no twist and under `stack`. Under other twists it keeps the stones as they lie
    and supposes that no more specials or extra moves will come, but for a joker at the very end.
    """

    terms: Terms
    grid: Grid
    mover: int | None
    stones: list[Cells]
    empty: list[int]
    joined: list[list[Cells]]
    """For each empty cell, the territory that a stone there would belong to."""
    made: list[list[Cells]]
    """The territories in the order of their making, some since swallowed by later ones."""
    largest: list[int]  # in cells
    double: Cells

    @classmethod
    def of(cls, position: Position) -> Self:
        rules, grid = position.rules, grid_for(position.rules.symmetry)
        # These include whichever red stones a colour counts as its own.
        territories = [standing.territories for standing in position.standings]
        state = cls(
            Terms.of(position),
            grid,
            mover=None,
            stones=[position.stones.black, position.stones.white],
            empty=grid.indices(position.empty),
            joined=[[rules.joined(own, bit) for bit in grid.bits] for own in territories],
            made=[list(own) for own in territories],
            largest=[max(map(int.bit_count, own), default=0) for own in territories],
            double=position.stones.double,
        )
        if position.mover is not None:
            state.mover = state._first_able(int(position.mover))
        return state

    def placements(self, colour: int) -> list[int]:
        sizes, joined = self.grid.sizes, self.joined[colour]
        return [cell for cell in self.empty if sizes[joined[cell]]]

    def play(self, cell: int) -> "State":
        colour = self.mover
        assert colour is not None
        empty, joined, made, largest = self.empty[:], self.joined[:], self.made[:], self.largest[:]
        stones, territory = self.stones[:], joined[colour][cell]
        stones[colour] |= self.grid.bits[cell]
        empty.remove(cell)
        own = joined[colour] = joined[colour][:]
        for neighbour in self.grid.borders[territory]:
            own[neighbour] |= territory
        made[colour] = [*made[colour], territory]
        largest[colour] = max(largest[colour], territory.bit_count())
        double = self.double
        if self.terms.stacks:
            double |= doubled(self.grid.bits[cell], territory, self.made[colour])
        after = State(self.terms, self.grid, None, stones, empty, joined, made, largest, double)
        after.mover = after._first_able(1 - colour)
        return after

    def _first_able(self, first: int) -> int | None:
        sizes = self.grid.sizes
        for colour in (first, 1 - first):
            joined = self.joined[colour]
            for cell in self.empty:
                if sizes[joined[cell]]:
                    return colour
        return None

    @property
    def result(self) -> float:
        """Black's points if the game ended now."""
        return result_of(self.terms.rules, self.made, self.largest, self.double)


def is_modelled_exactly(position: Position) -> bool:
    """Whether ordinary placements are all that is left of the game, as a `State` supposes."""
    twist = position.twist
    if isinstance(twist, Rationed):
        return not any(map(twist.specials_left, Colour))
    return twist.name in ("none", "stack")


def doubled(stone: Cells, territory: Cells, earlier: list[Cells]) -> Cells:
    """The stone, if it joins two or more territories."""
    return stone if territory != stone and territory ^ stone not in earlier else 0


def result_of(rules: Rules, made: list[list[Cells]], largest: list[int], double: Cells) -> float:
    if largest[0] != largest[1] and rules.scoring == "largest" and not double:
        return BLACK_WINS if largest[0] > largest[1] else WHITE_WINS
    stones = Stones(double=double)
    black, white = (rules.standing(surviving(territories), stones) for territories in made)
    return points_for_black(judge(black, white, rules.ties).winner)


def surviving(made: list[Cells]) -> tuple[Cells, ...]:
    """The territories that no later one has swallowed."""
    found, covered = [], 0
    for territory in reversed(made):
        if not territory & covered:
            found.append(territory)
            covered |= territory
    return tuple(found)


def points_for_black(winner: Colour | None) -> float:
    return DRAW if winner is None else WHITE_WINS if winner else BLACK_WINS


def for_colour(colour: int, points: float) -> float:
    """Black's points as one colour sees them, or the other way round."""
    return 1 - points if colour else points
