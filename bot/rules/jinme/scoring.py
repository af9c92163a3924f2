"""The scorings and the tie rules."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.rules.jinme.board import Cells
from bot.rules.jinme.stones import Colour, Stones
from bot.rules.jinme.symmetry import Symmetry

Territories = tuple[Cells, ...]  # largest first

COUNTED_AREA = 5
KOMIS = range(-9, 10)


@dataclass(frozen=True)
class Standing:
    """How one colour is doing."""

    earned: int  # on the board
    scoring: Territories  # those that earn it
    territories: Territories
    areas: tuple[int, ...]
    komi: int

    @property
    def score(self) -> int:
        return self.earned + self.komi


Scoring = Callable[[Territories, Stones, Symmetry], tuple[int, Territories]]


def largest(territories: Territories, stones: Stones, _: Symmetry) -> tuple[int, Territories]:
    return stones.area(sum(territories[:1])), territories[:1]


def second(territories: Territories, stones: Stones, _: Symmetry) -> tuple[int, Territories]:
    return stones.area(sum(territories[1:2])), territories[1:2]


def count(territories: Territories, stones: Stones, _: Symmetry) -> tuple[int, Territories]:
    counted = tuple(t for t in territories if stones.area(t) >= COUNTED_AREA)
    return len(counted), counted


def union(territories: Territories, stones: Stones, symmetry: Symmetry) -> tuple[int, Territories]:
    alone, together = sum(territories[:1]), symmetry.greatest_union(territories, stones.area)
    best = max(alone, together, key=stones.area)
    return stones.area(best), tuple(t for t in territories if t & best)


SCORINGS: dict[str, Scoring] = {f.__name__: f for f in (largest, second, count, union)}


@dataclass(frozen=True)
class Verdict:
    winner: Colour | None
    reason: str  # "score", or the tie rule's name
    areas: tuple[int, int] | None = None  # Black's and White's, if a pair of territories decided
    place: int = 0  # of that pair in the lists of territories, 0 for the largest


def _next_territory(black: Standing, white: Standing) -> Verdict:
    for place, areas in enumerate(zip((*black.areas, 0), (*white.areas, 0), strict=False)):
        if areas[0] != areas[1]:
            return Verdict(Colour(areas[1] > areas[0]), "next", areas, place)
    return Verdict(None, "next")


TieRule = Callable[[Standing, Standing], Verdict]

TIE_RULES: dict[str, TieRule] = {
    "next": _next_territory,
    "draw": lambda black, white: Verdict(None, "draw"),
    "white": lambda black, white: Verdict(Colour.WHITE, "white"),
}


def judge(black: Standing, white: Standing, ties: str) -> Verdict:
    if black.score == white.score:
        return TIE_RULES[ties](black, white)
    return Verdict(Colour(white.score > black.score), "score")
