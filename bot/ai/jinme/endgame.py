"""Solves positions with the exact search, within an allowance of positions and of time."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from time import monotonic

import numpy as np

from bot.ai.jinme.engine.endgame import FRAME, PROOF, prove, take_likeliest
from bot.ai.jinme.engine.playouts import MOST_PLIES
from bot.ai.jinme.engine.territories import STATE
from bot.ai.jinme.engine.turns import MOST_MOVES
from bot.ai.jinme.points import DRAW, LOSS, WIN
from bot.ai.jinme.state import State
from bot.rules.jinme import Colour

_BATCH = 2_000  # positions between two checks of the time
_MOST_REMEMBERED = 1 << 22  # positions, of 8 bytes each


class GaveUp(Exception):
    """The solver has used up its allowance of positions, or its time."""


class Solver:
    """Solves positions of one game, sharing what it has proved between them."""

    def __init__(self, allowance: int = 1 << 62, deadline: float = inf) -> None:
        self._allowance = allowance
        self._deadline = deadline
        self._proof = np.zeros(1, PROOF)[0]
        self._states, self._frames = np.empty(MOST_PLIES, STATE), np.empty(MOST_PLIES, FRAME)
        self._table = np.zeros(min(2 << allowance.bit_length(), _MOST_REMEMBERED), np.int64)

    @property
    def visited(self) -> int:
        return int(self._proof["visited"])

    def can_secure(self, colour: Colour, points: float, state: State) -> bool:
        """Whether a colour can make sure of a win (1) or of at least a draw (0.5)."""
        # The search asks only what Black can reach. White wins unless Black can draw, and draws
        # unless Black can win.
        is_black = colour is Colour.BLACK
        black_must_win = points == WIN if is_black else points == DRAW
        proof = self._proof
        proof["goal"], proof["depth"] = int(black_must_win), 0
        self._states[:1] = state.array
        while proof["depth"] >= 0:
            if self.visited >= self._allowance or monotonic() > self._deadline:
                raise GaveUp
            until = min(self.visited + _BATCH, self._allowance)
            prove(state.grid, self._states, self._frames, proof, self._table, until)
        return bool(proof["reached"]) == is_black

    def best(self, state: State) -> tuple[int, float]:
        """A best move, and the mover's points with best play."""
        assert state.mover is not None
        for points in (WIN, DRAW):
            for move in self.moves_to_try(state):
                if self.can_secure(state.mover, points, state.play(move)):
                    return move, points
        return next(self.moves_to_try(state)), LOSS

    def best_line(self, state: State) -> Iterator[int]:
        """Best play to the end of the game, or as far as the allowance goes."""
        with suppress(GaveUp):
            while state.mover is not None:
                move, _ = self.best(state)
                yield move
                state = state.play(move)

    def winning_moves(self, state: State) -> Iterator[int]:
        for move in state.moves:
            assert state.mover is not None
            if self.can_secure(state.mover, WIN, state.play(move)):
                yield move

    def most_stubborn(self, state: State) -> int:
        """In a lost position, the move that leaves the opponent the fewest ways to win."""
        moves = list(self.moves_to_try(state))
        best, fewest = moves[0], MOST_MOVES
        for move in moves:
            answers = len(list(islice(self.winning_moves(state.play(move)), fewest)))
            if answers < fewest:
                best, fewest = move, answers
            if fewest <= 1:
                break
        return best

    def moves_to_try(self, state: State) -> Iterator[int]:
        """The likeliest to decide the game come first."""
        move_list = state.move_list()
        while move_list["length"]:
            yield take_likeliest(move_list, self._proof)
