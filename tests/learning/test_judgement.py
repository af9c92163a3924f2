"""A game's moves, judged from given analyses."""

from dataclasses import replace
from random import Random

import pytest

from bot.ai.analysis import Analysis, Candidate
from bot.learning.judgement import JudgedMove, Review
from bot.rules import RULESETS
from bot.rules.game import Game, Happening


def played(kind, plies, seats=2):
    ruleset = RULESETS[kind]
    game = Game.begin(ruleset, ruleset.complete({}), seats)
    games = [game.deal(game.position.shuffle(Random(1))) if game.needs_deal else game]
    for _ in range(plies):
        games.append(games[-1].play(games[-1].legal_moves[0]))
    return games


def analysis(game, best, chosen, noise=0.01):
    """Of a game in which the first legal move is chosen."""
    moves = {game.legal_moves[-1]: best, game.legal_moves[0]: chosen}
    return Analysis(tuple(Candidate(m, chance, noise, (m,), False) for m, chance in moves.items()))


def review(games, *chances):
    return Review.of(games, [analysis(g, *pair) for g, pair in zip(games, chances, strict=False)])


def judged(game, *chances):
    return JudgedMove(game, game.legal_moves[0], analysis(game, *chances))


def test_a_mistake_is_a_choice_whose_loss_exceeds_the_noise():
    [game] = played("jinme", 0)
    assert judged(game, 0.6, 0.4, 0.05).is_mistake
    assert not judged(game, 0.6, 0.4, 0.08).is_mistake
    assert not judged(game, 0.6, 0.56, 0.0).is_mistake
    assert not judged(replace(game, away=frozenset({0})), 0.6, 0.4).is_mistake
    assert judged(game, 0.5, 0.5).best.move == game.legal_moves[0]


def test_a_second_try_must_win_back_most_of_the_loss():
    [game] = played("jinme", 0)
    mistake = judged(game, 0.6, 0.54)
    assert judged(game, 0.6, 0.58).makes_up_for(mistake)
    assert not judged(game, 0.6, 0.56).makes_up_for(mistake)


def test_turning_points_are_the_worst_mistakes_with_a_seats_own_first():
    games = played("jinme", 5)
    games[-1] = games[-1].after(Happening.RESIGN, 0)
    found = review(games, (0.5, 0.4), (0.6, 0.3), (0.7, 0.5), (0.5, 0.1), (0.9, 0.88))

    assert [move.ply for move in found.turning_points()] == [1, 2, 3]
    assert [move.ply for move in found.turning_points(seat=0)] == [0, 2, 3]
    assert found.chances(0) == [0.5, 0.4, 0.7, 0.5, 0.9, 0.88]  # resigning proves nothing
    assert found.average_loss(1) == pytest.approx(0.35) and found.total_luck(0) == 0


def test_luck_is_what_changed_between_a_domino_players_choices():
    found = review(played("domino", 3), (0.7, 0.6), (0.5, 0.5), (0.2, 0.15))

    assert [found.luck_before(move) for move in found.choices(0)] == [0.2, -0.4]
    assert found.chances(0) == [0.7, 0.6, 0.2, 0.15]  # with nothing from the rival's view
    assert (found.total_luck(0), found.total_loss(0)) == pytest.approx((-0.2, 0.15))
