"""Why a Jinmetori move is illegal."""

from dataclasses import dataclass

from bot.rules.jinme.board import Cell, Cells
from bot.rules.refusals import Refusal


@dataclass
class OffBoard(Refusal):
    name: str
    first: Cell
    last: Cell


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
