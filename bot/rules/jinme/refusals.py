"""Why a Jinmetori move is illegal, or a set of rules can't be played."""

from dataclasses import dataclass

from bot.rules.jinme.board import Cell, Cells
from bot.rules.jinme.stones import Colour
from bot.rules.refusals import Refusal


@dataclass
class OffBoard(Refusal):
    name: str
    first: Cell
    last: Cell


@dataclass
class InAHole(Refusal):
    cell: Cell


@dataclass
class Taken(Refusal):
    cell: Cell


@dataclass
class Asymmetric(Refusal):
    cell: Cell  # where the stone would have gone
    shape: Cells  # the territory that would not be symmetric
    symmetry: str
    vacated: Cells = 0  # where the stone would have come from


@dataclass
class NotYourStone(Refusal):
    cell: Cell


@dataclass
class NotInThisGame(Refusal):
    verb: str


@dataclass
class NoneLeft(Refusal):
    verb: str


@dataclass
class JokerNotNeeded(Refusal):
    cell: Cell


class OneRedPerTurn(Refusal):
    pass


class MustPlace(Refusal):
    pass


class TooLateToSwap(Refusal):
    pass


@dataclass
class UnreadableCells(Refusal):
    key: str
    text: str


@dataclass
class UnreadableTwists(Refusal):
    text: str
    known: tuple[str, ...]


@dataclass
class StandsAlone(Refusal):
    twist: str


@dataclass
class OptionOffBoard(Refusal):
    key: str
    cause: OffBoard

    @property
    def name(self) -> str:
        return self.cause.name


@dataclass
class TooFewCells(Refusal):
    left: int
    fewest: int


@dataclass
class SetUpInAHole(Refusal):
    cell: Cell


@dataclass
class SetUpTwice(Refusal):
    cell: Cell


@dataclass
class SetUpAsymmetric(Refusal):
    colour: Colour
    cell: Cell  # the territory's first
    shape: Cells
    symmetry: str


class SetUpWithSwap(Refusal):
    pass


class NoFirstMove(Refusal):
    pass


class NoSpecialToCount(Refusal):
    pass


@dataclass
class TooManySpecials(Refusal):
    twist: str
    most: int
