"""A position of the rules, in the form that the compiled search works on."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from bot.ai.bitsets import words_of
from bot.ai.jinme.engine import scores, turns
from bot.ai.jinme.engine.cells import MOST_CELLS
from bot.ai.jinme.engine.grid import MOVE, SPECIALS, Grid, grid_for, indices
from bot.ai.jinme.engine.territories import NOBODY, STATE, States
from bot.rules.jinme import PASS, PLACE, Colour, Move, Position
from bot.rules.jinme.twists.red import RedStones


@dataclass(frozen=True)
class State:
    """Moves are numbers here. It knows every rule but `swap`, which changes no stone."""

    origin: Position  # for the rules and the names of moves
    grid: Grid
    array: States  # holds one record, since compiled code shares an array's memory

    @classmethod
    def of(cls, position: Position) -> Self:
        array = np.zeros(1, STATE)
        record, stones = array[0], position.stones
        black, white, record["empty"], record["double"], record["red"] = (
            words_of(indices(position.board, cells))
            for cells in (stones.black, stones.white, position.empty, stones.double, stones.red)
        )
        record["stones"] = black, white
        record["idle_turns"] = position.idle_turns
        record["specials_left"] = [
            [left.get(verb, 0) for verb in SPECIALS] for left in map(position.specials_left, Colour)
        ]
        reds = next((t for t in position.twists if isinstance(t, RedStones)), RedStones())
        record["reds_won"] = reds.won
        record["mover"], record["leader"], record["just_laid_by"] = (
            NOBODY if who is None else who
            for who in (position.mover, reds.leader, reds.just_laid_by)
        )
        grid = grid_for(position.rules, tuple(twist.name for twist in position.twists))
        turns.find_territories(grid, record)
        return cls(position, grid, array)

    @property
    def mover(self) -> Colour | None:
        mover = int(self.array[0]["mover"])
        return None if mover == NOBODY else Colour(mover)

    def move_list(self) -> turns.MoveList:
        move_list = np.zeros(1, turns.MOVE_LIST)[0]
        if self.mover is not None:
            turns.list_moves(self.grid, self.array[0], move_list)
        return move_list

    @property
    def moves(self) -> list[int]:
        move_list = self.move_list()
        return [int(move) for move in move_list["moves"][: move_list["length"]]]

    def play(self, move: int) -> Self:
        array = self.array.copy()
        turns.play(self.grid, array[0], move)
        return type(self)(self.origin, self.grid, array)

    @property
    def result(self) -> float:
        """Black's points if the game ended now."""
        return (1 + scores.outcome(self.grid, self.array[0])) / 2

    def decode(self, move: int) -> Move:
        """The rules' move that a number stands for."""
        if move == turns.PASS:
            return PASS
        cells, source = self.origin.board.cells, move // turns.FROM
        last = cells[move & turns.CELL]
        if move < turns.SPECIAL:
            return Move(PLACE, (last,))
        if source < MOST_CELLS:
            return Move(SPECIALS[MOVE], (cells[source], last))
        return Move(SPECIALS[source - MOST_CELLS], (last,))
