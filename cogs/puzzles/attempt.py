"""A puzzle and the moves made in it so far, in a form that fits a control."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from bot.ai.jinme.puzzles import Puzzle, puzzle_with_id
from bot.matches.refusals import Denied
from bot.rules.jinme import Colour, Move, Position
from bot.rules.refusals import Refusal
from bot.text.language import later
from cogs.screens.controls import Control

_DETAIL = re.compile(
    r"(?P<id>\w+)/(?P<moves>(?:[a-z]\d)*)/(?P<argument>[a-z]?\d?)(?P<retry>/retry)?", re.ASCII
)

GARBLED = later("I can't follow that puzzle's moves. `/jinme puzzle` starts afresh.")


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    moves: tuple[str, ...] = ()  # by both sides
    is_retry: bool = False  # after a wrong move, or a sight of the solution

    @cached_property
    def position(self) -> Position:
        return replace(self.puzzle, moves=self.puzzle.moves + self.moves).position

    @cached_property
    def solver(self) -> Colour:
        mover = self.puzzle.position.mover
        assert mover is not None
        return mover

    @property
    def line(self) -> list[Move]:
        position, line = self.puzzle.position, []
        for move in self.moves:
            line.append(position.parse(move))
            position = position.play(line[-1])
        return line

    def after(self, moves: Iterable[Move]) -> Self:
        return replace(self, moves=(*self.moves, *map(str, moves)))

    def control(self, action: StrEnum, argument: object = "") -> Control:
        """A cell takes two characters, which leaves room for 27 moves."""
        detail = f"{self.puzzle.id}/{''.join(self.moves)}/{argument}{'/retry' * self.is_retry}"
        return Control(action, 0, len(self.moves), detail)

    @classmethod
    def named_by(cls, control: Control) -> Self:
        """It has the solver to move."""
        found = _parts(control)
        if not (puzzle := puzzle_with_id(found["id"])):
            raise Denied(later("That puzzle is no longer here. `/jinme puzzle` has today's."))
        attempt = cls(puzzle, tuple(re.findall("..", found["moves"])), bool(found["retry"]))
        try:
            if attempt.position.mover is attempt.solver:
                return attempt
        except Refusal:
            pass
        raise Denied(GARBLED)


def argument_of(control: Control) -> str:
    """The cell or the row that a button stands for."""
    return _parts(control)["argument"]


def _parts(control: Control) -> re.Match[str]:
    if not (found := _DETAIL.fullmatch(control.detail)):
        raise Denied(GARBLED)
    return found
