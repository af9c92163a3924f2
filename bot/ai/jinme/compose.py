"""Finds puzzles in the computer's own games, and prints them one to a line.

python -m bot.ai.jinme.compose --seed NEW >> assets/puzzles.jsonl
"""

import argparse
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random

from bot.ai.jinme.endgame import GaveUp, Solver
from bot.ai.jinme.player import choose, territory_sizes
from bot.ai.jinme.puzzles import Puzzle
from bot.ai.jinme.search import Effort, search
from bot.ai.jinme.state import State
from bot.ai.levels import THREE_LEVELS, Level
from bot.rules.jinme import Move, Position, start

_SELF_PLAY = Effort(playouts=16)
_WELL_AHEAD = 0.7
_FEWEST_CHOICES = 5
_LARGEST_PROOFS = {Level.EASY: 600, Level.MEDIUM: 3_000, Level.HARD: 12_000}  # in positions


def compose(per_grade: int, seed: int) -> list[Puzzle]:
    """At most one puzzle from each game, with the grades in rotation."""
    found: dict[Level, list[Puzzle]] = {grade: [] for grade in THREE_LEVELS}
    for number in count():
        if all(len(puzzles) == per_grade for puzzles in found.values()):
            break
        candidates = _puzzles_in(_game(f"{seed}/{number}"))
        if wanted := [puzzle for puzzle in candidates if len(found[puzzle.grade]) < per_grade]:
            scarcest = min(reversed(wanted), key=lambda puzzle: len(found[puzzle.grade]))
            found[scarcest.grade].append(scarcest)
    return [puzzle for one_of_each in zip(*found.values(), strict=True) for puzzle in one_of_each]


def _game(seed: str) -> list[Position]:
    """A colour that is well ahead plays carelessly, since only close games hold puzzles."""
    random, positions = Random(seed), [start()]
    while (position := positions[-1]).mover is not None:
        move_seed = random.getrandbits(32)
        found = search(position, _SELF_PLAY, move_seed, time_cap=None)
        move = choose(position, Level.EASY, move_seed) if found.chance > _WELL_AHEAD else found.move
        positions.append(position.play(move))
    return positions


def _puzzles_in(game: list[Position]) -> Iterator[Puzzle]:
    """From the end backwards, for as long as the proofs stay small enough."""
    moves = [str(position.last.move) for position in game if position.last]
    for position in reversed(game):
        if len(position.legal_moves) < _FEWEST_CHOICES:
            continue
        state, solver = State.of(position), Solver(allowance=_LARGEST_PROOFS[Level.HARD])
        try:
            winning = [state.decode(move) for move in solver.winning_moves(state)]
        except GaveUp:
            return
        if len(winning) == 1 and (grade := _grade(position, winning[0], solver.visited)):
            opening = tuple(moves[: position.ply])
            name = sha256(" ".join(opening).encode()).hexdigest()[:6]
            yield Puzzle(name, grade, opening, str(winning[0]))


def _grade(position: Position, solution: Move, proof_size: int) -> Level | None:
    """By the size of the proof. Only in an easy puzzle may the greediest move be the answer."""
    grade = next(grade for grade, largest in _LARGEST_PROOFS.items() if proof_size <= largest)
    sizes = territory_sizes(position)
    greedy = sizes.pop(solution) > max(sizes.values())
    return None if greedy and grade is not Level.EASY else grade


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints new Jinmetori puzzles, one to a line.")
    parser.add_argument("--per-grade", type=int, default=70)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for puzzle in compose(arguments.per_grade, arguments.seed):
        print(puzzle.to_line())


if __name__ == "__main__":
    main()
