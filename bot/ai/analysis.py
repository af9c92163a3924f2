"""What the computer makes of one position, in either game."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from bot.rules.protocol import Move

BEST_MOVES = 3
"""How many moves an analysis weighs unasked, where so many are legal."""

STANDARD_ERRORS = 2
"""A loss is a mistake only if it is more than so many times its noise."""

_LEAST_DOUBT = 0.01


def unproved(chance: float) -> float:
    """An estimate as it is reported: never so sure that it would be printed as 0% or 100%.

    It is rounded, since the last digit of `exp` and `log` differs between machines.
    """
    return round(min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT), 4)


@dataclass(frozen=True)
class Candidate:
    move: Move
    chance: float  # the mover's, from 0 to 1; exactly 0 or 1 only when proved
    noise: float  # the chance's standard error; 0 when proved
    line: tuple[Move, ...]  # the move, and what is expected to follow
    proved: bool


@dataclass(frozen=True)
class Analysis:
    candidates: tuple[Candidate, ...]  # best first

    @property
    def best(self) -> Candidate:
        return self.candidates[0]

    def of(self, move: Move) -> Candidate:
        """For one of the best moves, or one that the analysis was asked to include."""
        return {candidate.move: candidate for candidate in self.candidates}[move]


Steps = Generator[Callable[[], Any], Any, Analysis]
"""An analysis as short searches, so that others may come between. Each one's answer is sent in."""


def carried_out(steps: Steps) -> Analysis:
    answer = None
    while True:
        try:
            search = steps.send(answer)
        except StopIteration as end:
            analysis: Analysis = end.value
            return analysis
        answer = search()
