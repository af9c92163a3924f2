"""What happens off the board: leavers, absences and the outcome."""

from random import Random

import pytest

from bot.rules import RULESETS
from bot.rules.game import Game, Happening, Incident
from bot.rules.records import Record
from bot.rules.refusals import GameOver


def jinme(*moves):
    game = Game.begin(RULESETS["jinme"], RULESETS["jinme"].complete({}), 2)
    for move in moves:
        game = game.play(game.parse(move))
    return game


def domino(seats):
    game = Game.begin(RULESETS["domino"], RULESETS["domino"].complete({}), seats)
    return game.deal(game.position.shuffle(Random(1)))


def played(game, plies=10_000):
    while not game.outcome and len(game.plies) < plies:
        game = game.play(game.legal_moves[0])
    return game


def test_resigning_loses_whoever_is_ahead_or_to_move():
    game = jinme("e5").after(Happening.RESIGN, 0)
    assert (game.outcome.winners, game.outcome.cause) == ((1,), Incident(1, Happening.RESIGN, 0))
    assert (game.turn, game.legal_moves) == (None, ())


def test_nothing_follows_the_end():
    game = jinme().after(Happening.RESIGN, 0)
    with pytest.raises(GameOver):
        game.parse("e5")
    with pytest.raises(GameOver):
        game.play(jinme().parse("e5"))
    with pytest.raises(GameOver):
        game.after(Happening.RESIGN, 1)


def test_a_jinmetori_timeout_loses_unless_a_side_never_moved():
    assert jinme("e5", "a1").after(Happening.TIMEOUT, 0).outcome.winners == (1,)
    assert jinme("e5").after(Happening.TIMEOUT, 1).outcome.places is None


@pytest.mark.parametrize("what", [Happening.STOP, Happening.ABANDON])
def test_a_stopped_game_has_no_result(what):
    outcome = played(domino(3), 4).after(what).outcome
    assert (outcome.places, outcome.winners, outcome.cause.what) == (None, (), what)


def test_a_leaver_is_placed_last_even_with_the_lowest_total():
    (best,) = played(domino(3)).outcome.winners
    outcome = played(domino(3).after(Happening.LEAVE, best)).outcome
    assert (outcome.places[best], outcome.forfeited, outcome.cause) == (2, {best}, None)


def test_the_last_player_at_the_table_wins():
    game = domino(3).after(Happening.LEAVE, 0)
    assert game.outcome is None
    assert game.after(Happening.LEAVE, 2).outcome.winners == (1,)


def test_a_domino_timeout_marks_the_player_away_until_they_are_back():
    away = played(domino(2).after(Happening.TIMEOUT, 0), 1)
    assert (away.outcome, away.absent, away.plies[0].absent) == (None, {0}, True)
    back = played(away.after(Happening.BACK, 0))
    assert back.outcome == played(domino(2)).outcome


def test_missing_over_a_third_of_one_s_turns_forfeits():
    whole = played(domino(2))
    (best,) = whole.outcome.winners
    turns = [n for n, ply in enumerate(whole.plies) if ply.seat == best and ply.begins_turn]

    def outcome_missing(count):
        return played(played(domino(2), turns[-count]).after(Happening.TIMEOUT, best)).outcome

    assert outcome_missing(len(turns) // 3).winners == (best,)
    assert outcome_missing(len(turns) // 3 + 1).winners == (1 - best,)


def test_a_match_that_everyone_missed_has_no_result():
    game = domino(2).after(Happening.TIMEOUT, 0).after(Happening.TIMEOUT, 1)
    assert played(game).outcome.places is None


def test_rewinding_keeps_the_first_moves():
    assert jinme("e5", "a1", "e6").rewound(1) == jinme("e5")


def test_a_record_keeps_what_happened_off_the_board():
    game = played(domino(4), 3).after(Happening.TIMEOUT, 1).after(Happening.LEAVE, 2)
    game = played(played(game, 9).after(Happening.BACK, 1), 12).after(Happening.STOP)
    *_, replayed = Record.from_json(Record.of(game, "ABCD").to_json()).replay()
    assert replayed == game
