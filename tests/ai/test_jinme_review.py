"""The review of a finished Jinmetori game."""

import pickle
from random import Random

import pytest

from bot.ai.jinme.points import for_colour
from bot.ai.jinme.puzzles import all_puzzles
from bot.ai.jinme.review import Assessment, assess, turning_points
from bot.rules.jinme import SWAP, Colour, start


def random_game(**options):
    positions, random = [start(board="hex3", **options)], Random(3)
    while moves := positions[-1].legal_moves:
        positions.append(positions[-1].play(random.choice(moves)))
    return positions


@pytest.mark.parametrize("options", [{}, {"twist": "red", "swap": True}], ids=str)
def test_a_whole_game_is_reviewed(options):
    positions = random_game(**options)
    assessments = [pickle.loads(pickle.dumps(assess(position))) for position in positions]
    for position, assessment in zip(positions[:-1], assessments, strict=False):
        assert 0 <= assessment.black_chance <= 1
        assert assessment.best in position.legal_moves
    winner = positions[-1].verdict.winner
    assert assessments[-1] == Assessment(float(winner is Colour.BLACK), None, proved=True)
    points = turning_points(positions, assessments)
    assert 1 <= len(points) <= 3
    for point in points:
        assert point.played == positions[point.ply + 1].last.move != point.better
        assert point.before > point.after


def test_throwing_away_a_won_game_is_a_turning_point():
    puzzle = all_puzzles()[0]
    position = puzzle.position
    wrong = next(move for move in position.legal_moves if str(move) != puzzle.solution)
    positions = [position, position.play(wrong)]
    [point] = turning_points(positions, [assess(position) for position in positions])
    assert (point.ply, point.played, str(point.better)) == (position.ply, wrong, puzzle.solution)
    assert point.before == 1
    assert point.after <= 0.5


def test_turning_points_are_the_greatest_losses_in_the_order_of_play():
    positions = random_game()[:7]
    chances = [0.5, 0.4, 0.7, 0.5, 0.9, 0.0, 0.01]
    assessments = [Assessment(chance, SWAP) for chance in chances]
    points = turning_points(positions, assessments)
    assert [point.ply for point in points] == [1, 3, 4]
    for point in points:
        assert point.before == for_colour(point.colour, chances[point.ply])
    assert [point.ply for point in turning_points(positions, assessments, seat=0)] == [0, 2, 4]
    assessments[4] = Assessment(0.9, positions[5].last.move)  # nothing better was seen
    assert [point.ply for point in turning_points(positions, assessments)] == [1, 2, 3]


def test_a_swap_is_judged_for_the_player_who_made_it():
    opened = random_game(swap=True)[1]
    assessments = [Assessment(0.3, opened.legal_moves[0])] * 2
    [point] = turning_points([opened, opened.play(SWAP)], assessments)
    assert (point.before, point.after) == (0.7, 0.3)


def test_a_loss_coming_within_the_solvers_reach_is_no_turning_point():
    positions = random_game()[:2]
    lost = Assessment(0.0, SWAP, proved=True)
    assert not turning_points(positions, [Assessment(0.3, SWAP), lost])
    assert turning_points(positions, [Assessment(0.7, SWAP), lost])
