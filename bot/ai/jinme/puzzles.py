"""Late positions of the standard game with exactly one winning move, and exact play for them."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files

from bot.ai.jinme.points import LOSS
from bot.ai.levels import Level
from bot.rules.jinme import Move, Position, start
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


def winning_moves(position: Position) -> list[Move]:
    """The mover's moves that win against any defence, in reading order.

    Like `best_defence` it searches to the end, so it is only for a puzzle and what follows one.
    """
    from bot.ai.jinme.endgame import Solver
    from bot.ai.jinme.state import State

    state = State.of(position)
    return [state.decode(move) for move in Solver().winning_moves(state)]


def best_defence(position: Position) -> Move:
    """A move that wins, or else draws, or else leaves the opponent the fewest ways to win."""
    from bot.ai.jinme.endgame import Solver
    from bot.ai.jinme.state import State

    if position.mover is None:
        raise GameOver
    state, solver = State.of(position), Solver()
    move, points = solver.best(state)
    return state.decode(solver.most_stubborn(state) if points == LOSS else move)
