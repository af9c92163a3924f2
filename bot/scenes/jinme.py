"""What a Jinmetori board shows. Points are in the board's own coordinates, as a cell's are."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from bot.rules.game import Outcome
from bot.rules.jinme import Cell, Cells, Colour, Move, Position, Stones
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.symmetry import Symmetry


class Outline(Enum):
    PLAIN = "plain"
    WINNING = "winning"
    REFUSED = "refused"


class Shape(NamedTuple):
    """Stones that flow together where they are neighbours."""

    colour: Colour
    cells: Cells
    outline: Outline = Outline.PLAIN


class Axis(NamedTuple):
    """The mirror line of some cells or, with no direction, the centre of their half turn."""

    cells: Cells
    through: tuple[float, float]
    along: tuple[int, int] | None


class Choices(NamedTuple):
    named: Cells = 0  # The mover may pick these empty cells and stones.
    barred: Cells = 0
    special_only: Cells = 0  # These are barred to an ordinary stone, but not to the special.


@dataclass(frozen=True)
class Scene:
    stones: Stones
    shapes: tuple[Shape, ...]
    small: Cells = 0  # These stones play no part in the result, or in the refusal.
    axes: tuple[tuple[Colour, Axis], ...] = ()
    scoring: tuple[Shape, ...] = ()  # Each of these shows its area.
    last_colour: Colour = Colour.BLACK
    placed: Cells = 0
    vacated: Cells = 0

    def colours_counting(self, cell: Cells) -> tuple[Colour, ...]:
        """The colours whose territories hold a red stone."""
        return tuple(sorted({shape.colour for shape in self.shapes if cell & shape.cells}))


def scene_of(position: Position, outcome: Outcome | None = None, full_size: Cells = 0) -> Scene:
    """At the end, stones that played no part are small, unless they are to be `full_size`."""
    played_out = outcome is not None and outcome.cause is None
    shown = [_explaining_the_score(position, colour, played_out) for colour in Colour]
    shapes, small = tuple(Shape(c, sum(position.standings[c].territories)) for c in Colour), 0
    if outcome and played_out and len(outcome.winners) == 1:
        shapes, small = _final_shapes(
            position, position.colour_of(outcome.winners[0]), shown, full_size
        )
    axes = tuple((c, axis) for c in Colour for axis in _axes(position, c, shown[c]))
    scoring = tuple(Shape(colour, territory) for colour in Colour for territory in shown[colour])
    colour, moved = (position.last.colour, position.last.move.bits) if position.last else (0, 0)
    placed, vacated = moved & ~position.empty, moved & position.empty
    return Scene(position.stones, shapes, small, axes, scoring, Colour(colour), placed, vacated)


def refusal_scene(position: Position, refusal: Asymmetric) -> Scene:
    """The shape that the move would have made, with every other stone small."""
    mover = position.mover or Colour.BLACK
    stones = replace(position.stones.toggled(mover, refusal.cell.bit | refusal.vacated), double=0)
    shapes, small = (
        (Shape(mover, refusal.shape, Outline.REFUSED),),
        stones.occupied & ~refusal.shape,
    )
    return Scene(stones, shapes, small, last_colour=mover, vacated=refusal.vacated)


def choices_of(position: Position, offered: Cells | None = None, hidden: Cells = 0) -> Choices:
    """What the mover may pick, or else the cells `offered`. Hidden cells carry other marks."""
    if (mover := position.mover) is None:
        return Choices()
    by_special, empty = 0, position.empty
    if offered is None:
        offered = position.placements(mover)
        for special in position.specials(mover):
            by_special |= special.cells[0].bit
    # Where the choice is among stones, no empty cell is crossed out.
    barred = 0 if offered and not offered & empty else empty & ~offered & ~hidden
    return Choices(offered & ~(hidden & empty) | by_special & ~empty, barred, barred & by_special)


@lru_cache(maxsize=4096)
def axis_of(symmetry: Symmetry, cells: Cells) -> Axis | None:
    """Of several mirror lines, this is the one that runs through most of the cells."""
    own, flips = symmetry.board.cells_in(cells), symmetry.flips(cells)
    if not flips:
        return None
    flip = max(flips, key=lambda f: sum(f(cell.x, cell.y) == (cell.x, cell.y) for cell in own))
    x, y = flip(own[0].x, own[0].y)
    # Any step plus its mirror image runs along the line, unless the two cancel.
    a, b, c, d = flip.matrix
    along = (1 + a, c) if (1 + a, c) != (0, 0) else (b, 1 + d)
    through = (x + own[0].x) / 2, (y + own[0].y) / 2
    return Axis(cells, through, None if flip.is_half_turn else along)


def _axes(position: Position, colour: Colour, shown: tuple[Cells, ...]) -> list[Axis]:
    """The scoring territories have one axis if they must share it, and otherwise one each."""
    together = position.standings[colour].scoring if position.rules.scoring == "union" else ()
    parts = sum(together), *(territory for territory in shown if territory not in together)
    return [axis for cells in parts if (axis := axis_of(position.rules.symmetry, cells))]


def _explaining_the_score(
    position: Position, colour: Colour, played_out: bool
) -> tuple[Cells, ...]:
    """The scoring territories, and the one that broke a tie."""
    tie_breaker = _tie_breaker(position, colour) if played_out else ()
    return tuple(dict.fromkeys(position.standings[colour].scoring + tie_breaker))


def _tie_breaker(position: Position, colour: Colour) -> tuple[Cells, ...]:
    verdict = position.verdict
    if verdict is None or verdict.areas is None:
        return ()
    return position.standings[colour].territories[verdict.place :][:1]


def _final_shapes(
    position: Position, winner: Colour, shown: list[tuple[Cells, ...]], full_size: Cells
) -> tuple[tuple[Shape, ...], Cells]:
    """The shapes, with what won the game outlined, and the stones that played no part."""
    winning = sum(_tie_breaker(position, winner) or shown[winner])
    shapes, small = [], 0
    for colour in Colour:
        counting = sum(shown[colour] if winning else position.standings[colour].territories)
        counting |= full_size & position.stones.of(colour)
        small |= position.stones.of(colour) & ~counting
        shapes.append(Shape(colour, counting & ~winning if colour is winner else counting))
    if winning:
        small |= position.stones.red & ~sum(shown[0]) & ~sum(shown[1]) & ~full_size
    return (*shapes, Shape(winner, winning, Outline.WINNING)), small


def numbers_of(line: Iterable[Move]) -> dict[Cell, int]:
    """Each move's number, on the cell where it ends. Of two on a cell, the later."""
    return {move.cells[-1]: number for number, move in enumerate(line, 1) if move.cells}
