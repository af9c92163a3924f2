"""Exact play, by searching every line to the end of the game."""

from math import inf
from time import monotonic

from bot.ai.jinme.state import BLACK_WINS, DRAW, WHITE_WINS, State
from bot.rules.jinme import Cells


class TooDeep(Exception):
    """The solver has used up its allowance of positions, or its time."""


class Solver:
    """Solves positions that follow from one another, sharing what it has proved between them."""

    def __init__(self, allowance: float = inf, deadline: float = inf) -> None:
        self.visited = 0
        self._allowance = allowance
        self._deadline = deadline
        self._proved: dict[tuple[Cells, Cells, Cells, int, float], bool] = {}
        self._refutations = [0] * 256  # how much work each cell has saved, for either colour

    def value(self, state: State) -> float:
        """Black's points with best play."""
        if self._black_gets(BLACK_WINS, state):
            return BLACK_WINS
        return DRAW if self._black_gets(DRAW, state) else WHITE_WINS

    def gets(self, colour: int, points: float, state: State) -> bool:
        """Whether a colour can make sure of a win (1) or of at least a draw (0.5)."""
        if colour:
            return not self._black_gets(1 - points + DRAW, state)
        return self._black_gets(points, state)

    def moves_to_try(self, state: State) -> list[int]:
        """The mover's placements, the likeliest to decide the game first."""
        assert state.mover is not None
        sizes, (black, white), saved = state.grid.sizes, state.joined, self._refutations
        return sorted(
            state.placements(state.mover),
            key=lambda cell: (saved[cell] + 1) * (sizes[black[cell]] + sizes[white[cell]]) ** 2,
            reverse=True,
        )

    def _black_gets(self, points: float, state: State) -> bool:
        if state.mover is None:
            return state.result >= points
        key = (state.stones[0], state.stones[1], state.double, state.mover, points)
        if (known := self._proved.get(key)) is not None:
            return known
        self.visited += 1
        if self.visited > self._allowance or monotonic() > self._deadline:
            raise TooDeep
        wanted = state.mover == 0
        answer = not wanted
        for cell in self.moves_to_try(state):
            if self._black_gets(points, state.play(cell)) is wanted:
                self._refutations[cell] += 1
                answer = wanted
                break
        self._proved[key] = answer
        return answer
