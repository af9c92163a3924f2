"""A puzzle and the moves made in it so far, in a form that fits a control."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bot.ai.jinme.puzzles import Puzzle, puzzle_with_id
from bot.matches.refusals import Denied
from bot.rules.jinme import Colour, Move, Position
from bot.rules.refusals import Refusal
from bot.text.language import later
from cogs.screens.controls import Action, Control

_DETAIL = re.compile(r"(\w+)/((?:[a-z]\d)*)/\d?", re.ASCII)

GARBLED = later("I can't follow that puzzle's moves. `/jinme puzzle` starts afresh.")


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    moves: tuple[str, ...] = ()  # by both sides

    @cached_property
    def position(self) -> Position:
        return replace(self.puzzle, moves=self.puzzle.moves + self.moves).position

    @cached_property
    def solver(self) -> Colour:
        mover = self.puzzle.position.mover
        assert mover is not None
        return mover

    def after(self, moves: Iterable[Move]) -> Self:
        return replace(self, moves=(*self.moves, *map(str, moves)))

    def control(self, action: Action, menu: str = "") -> Control:
        """A cell takes two characters, which leaves room for over 30 moves."""
        return Control(action, 0, len(self.moves), f"{self.puzzle.id}/{''.join(self.moves)}/{menu}")

    @classmethod
    def named_by(cls, control: Control) -> Self:
        """It has the solver to move."""
        if not (found := _DETAIL.fullmatch(control.detail)):
            raise Denied(GARBLED)
        if not (puzzle := puzzle_with_id(found[1])):
            raise Denied(later("That puzzle is no longer here. `/jinme puzzle` has today's."))
        attempt = cls(puzzle, tuple(re.findall("..", found[2])))
        try:
            if attempt.position.mover is attempt.solver:
                return attempt
        except Refusal:
            pass
        raise Denied(GARBLED)
