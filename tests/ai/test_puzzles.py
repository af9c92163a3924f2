"""The shipped puzzles, and exact play in them."""

from collections import Counter
from datetime import date, timedelta
from functools import reduce
from random import Random
from zlib import crc32

import pytest

from bot.ai.jinme.compose import compose
from bot.ai.jinme.puzzles import (
    Puzzle,
    all_puzzles,
    best_defence,
    puzzle_of_the_day,
    puzzle_with_id,
    winning_moves,
)
from bot.ai.jinme.solving import refutation
from bot.ai.levels import THREE_LEVELS
from bot.rules.jinme import Position


def wins(seat, position, known):
    """Whether the seat can force a win, by the rules alone."""
    if position.turn is None:
        return position.winners == (seat,)
    key = position.stones, position.turn
    if key not in known:
        groups = [position.groups(position.mover), position.groups(position.mover.other)]
        moves = sorted(
            position.legal_moves,
            key=lambda move: -sum(position.rules.joined(g, move.bits).bit_count() for g in groups),
        )
        outcomes = (wins(seat, position.play(move), known) for move in moves)
        known[key] = any(outcomes) if position.turn == seat else all(outcomes)
    return known[key]


def test_the_collection_is_large_graded_and_free_of_repeats():
    puzzles = all_puzzles()
    assert len({p.id for p in puzzles}) == len({p.moves for p in puzzles}) == len(puzzles) >= 400
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert all(grades[grade] >= 130 for grade in THREE_LEVELS)
    assert puzzle_with_id(puzzles[7].id) == puzzles[7]
    assert puzzle_with_id("nothing") is None


def test_released_puzzles_keep_their_ids():
    ids = " ".join(puzzle.id for puzzle in all_puzzles()[:210])
    assert crc32(ids.encode()) == 2480862873


def test_every_puzzle_is_a_choice_in_which_only_its_solution_wins():
    for puzzle in all_puzzles():
        position = puzzle.position
        assert list(map(str, winning_moves(position))) == [puzzle.solution]
        assert len(position.legal_moves) >= 5


@pytest.mark.parametrize("number", [0, 30, 99, 100, 198, 210, 418])
def test_a_sample_is_proved_again_by_the_rules_alone(number):
    puzzle, known = all_puzzles()[number], {}
    position = puzzle.position
    proved = [m for m in position.legal_moves if wins(position.turn, position.play(m), known)]
    assert list(map(str, proved)) == [puzzle.solution]
    assert winning_moves(position) == proved


@pytest.mark.parametrize("number", range(6))
def test_winning_moves_beat_the_best_defence_and_a_wrong_move_does_not(number):
    puzzle, random = all_puzzles()[number], Random(number)
    position = opening = puzzle.position
    while position.turn is not None:
        solving = position.turn == opening.turn
        move = random.choice(winning_moves(position)) if solving else best_defence(position)
        position = position.play(move)
    assert position.winners == (opening.turn,)
    assert winning_moves(position) == []

    wrong = next(move for move in opening.legal_moves if str(move) != puzzle.solution)
    line = refutation(opening, wrong)
    assert line[0] == wrong
    assert reduce(Position.play, line, opening).winners in [(1 - opening.turn,), (0, 1)]


def test_no_puzzle_of_the_day_comes_twice_before_all_have_come():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(all_puzzles()))]
    assert set(map(puzzle_of_the_day, days)) == set(all_puzzles())


def test_the_composer_makes_one_sound_puzzle_of_each_grade():
    puzzles = compose(per_grade=1, seed=0)
    assert [puzzle.grade for puzzle in puzzles] == list(THREE_LEVELS)
    for puzzle in puzzles:
        assert Puzzle.from_line(puzzle.to_line()) == puzzle
        assert list(map(str, winning_moves(puzzle.position))) == [puzzle.solution]
