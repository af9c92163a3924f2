"""The best moves of a Jinmetori position, and their chances."""

from itertools import accumulate

import pytest

from bot.ai.jinme.chances import FITS, Evidence, estimate
from bot.ai.jinme.puzzles import all_puzzles
from bot.ai.jinme.review import analyse, assess
from bot.rules.jinme import SWAP, Position, start
from bot.rules.jinme.twists import TWISTS


def after(moves, **options):
    position = start(**options)
    for move in moves.split():
        position = position.play(position.parse(move))
    return position


def test_a_wasted_special_costs_something_but_not_the_game():
    position = after("a1 i5", twist="move")
    wasted = position.parse("a1-e5")

    analysis = analyse(position, depth=0, include=[wasted])

    assert 0.4 < analysis.best.chance < 0.6 and 0.1 < analysis.of(wasted).chance < 0.4
    assert 0.1 < assess(position.play(wasted)).black_chance < 0.4
    assert len(analysis.candidates) == 4 and analysis == analyse(position, 0, [wasted])


@pytest.mark.parametrize("twist", TWISTS)
def test_no_estimate_is_printed_as_certain(twist):
    sure = [Evidence(10**6, 1.0, 3.0), Evidence(10**6, 0.0, -3.0)]
    assert [f"{estimate(start(twist=twist), e).chance:.0%}" for e in sure] == ["99%", "1%"]
    assert FITS.keys() == TWISTS.keys()


def test_a_proved_line_is_played_out_to_its_result():
    puzzle = all_puzzles()[0]
    position = puzzle.position

    candidates = analyse(position, include=position.legal_moves).candidates

    assert (str(candidates[0].move), candidates[0].chance) == (puzzle.solution, 1)
    assert candidates[1].chance < 1 and len(candidates) == len(position.legal_moves)
    for candidate in candidates:
        *_, end = accumulate(candidate.line, Position.play, initial=position)
        assert (position.turn in end.winners) / len(end.winners) == candidate.chance
        assert candidate.proved and candidate.noise == 0


def test_under_the_pie_rule_a_chance_is_the_seats():
    opened = after("d4", board="hex4", swap=True, komi=-4)  # Black is far ahead

    best, second, *_ = analyse(opened, depth=0).candidates
    opening = analyse(after("", board="hex4", swap=True, komi=-4), depth=0).best

    assert best.move == SWAP and best.chance > 0.7 and second.chance < 0.3
    assert opening.line[1] == SWAP and opening.chance < 0.3
