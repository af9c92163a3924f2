"""Late positions of the standard game with exactly one winning move, and exact play for them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from itertools import islice

from bot.ai.jinme.endgame import Solver
from bot.ai.jinme.state import DRAW, State
from bot.ai.levels import Level
from bot.rules.jinme import PLACE, Move, Position, start
from bot.rules.refusals import GameOver


@dataclass(frozen=True)
class Puzzle:
    id: str  # comes from the moves, so it outlives changes to the collection
    grade: Level
    moves: tuple[str, ...]  # from the empty board
    solution: str

    @property
    def position(self) -> Position:
        position = start()
        for move in self.moves:
            position = position.play(position.parse(move))
        return position

    def to_line(self) -> str:
        return json.dumps(vars(self) | {"moves": " ".join(self.moves)})

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        data = json.loads(line)
        return cls(data["id"], Level(data["grade"]), tuple(data["moves"].split()), data["solution"])


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    lines = files("assets").joinpath("puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    return tuple(map(Puzzle.from_line, lines))


def puzzle_with_id(wanted: str) -> Puzzle | None:
    return next((puzzle for puzzle in all_puzzles() if puzzle.id == wanted), None)


def puzzle_of_the_day(day: date) -> Puzzle:
    """Every puzzle has its day before any comes again, and the grades take turns."""
    puzzles = all_puzzles()
    return puzzles[day.toordinal() % len(puzzles)]


def winning_moves(position: Position, solver: Solver | None = None) -> list[Move]:
    """The mover's moves that win against any defence, in reading order.

    Like `best_defence` it searches to the end, so it is only for a puzzle and what follows one.
    """
    cells = _winning_cells(State.of(position), solver or Solver())
    return [Move(PLACE, (position.board.cells[cell],)) for cell in cells]


def best_defence(position: Position) -> Move:
    """A move that wins, or else draws, or else leaves the opponent the fewest ways to win."""
    state, solver = State.of(position), Solver()
    colour = state.mover
    if colour is None:
        raise GameOver
    cells = solver.moves_to_try(state)
    saving = (
        c for points in (1, DRAW) for c in cells if solver.gets(colour, points, state.play(c))
    )
    cell = next(saving, None)
    if cell is None:
        cell = _most_stubborn(state, cells, solver)
    return Move(PLACE, (position.board.cells[cell],))


def _most_stubborn(state: State, cells: list[int], solver: Solver) -> int:
    best, fewest = cells[0], len(state.empty)
    for cell in cells:
        answers = len(list(islice(_winning_cells(state.play(cell), solver), fewest)))
        if answers < fewest:
            best, fewest = cell, answers
        if fewest <= 1:
            break
    return best


def _winning_cells(state: State, solver: Solver) -> Iterator[int]:
    if (colour := state.mover) is not None:
        yield from (c for c in state.placements(colour) if solver.gets(colour, 1, state.play(c)))
