"""Points, tie-breaks, withdrawals and corrections, in cases worked by hand."""

import pytest

from bot.matches.clocks.clock import Pace
from bot.matches.match import Person
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Basis, Exit, News, Phase, Result
from bot.tournaments import entries
from bot.tournaments.standings import podium, winners
from tests.tournaments.paper import ORGANISER, Paper, absent, better_seed, by_list, draw


def test_equal_points_go_by_sonneborn_berger():
    paper = Paper("league", 4).play_out(by_list((1, 4), (3, 1), (1, 2), (2, 4), (2, 3), (3, 4)))
    assert paper.table[:3] == [(1, 1, 2, 2), (1, 2, 2, 2), (1, 3, 2, 2)]  # a circle is shared

    paper = Paper("league", 4).play_out(by_list((2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)))
    assert paper.table == [(1, 2, 2, 3), (2, 1, 2, 2), (3, 4, 1, 2), (4, 3, 1, 1)]


def test_equal_tie_breaks_go_head_to_head():
    wins = (2, 1), (1, 3), (1, 4), (3, 2), (2, 5), (3, 5), (4, 3)
    table = Paper("league", 5).play_out(by_list(*wins)).table
    assert table[:2] == [(1, 2, 2.5, 4.5), (2, 1, 2.5, 4.5)]


def test_a_swiss_bye_is_a_point_and_a_league_rest_is_none():
    swiss, league = Paper("swiss", 3), Paper("league", 3)
    assert swiss.table == [(1, 3, 1, 0), (2, 1, 0, 0), (2, 2, 0, 0)]
    assert sum(points for *_, points, _ in league.play_out(draw).table) == 3


@pytest.mark.parametrize("format", ["swiss", "league"])
def test_a_withdrawal_changes_no_result_and_no_tie_break(format):
    paper = Paper(format, 6)
    paper.end(better_seed)
    paper.wait()
    paper.end(draw)
    before = paper.table
    paper.withdraw(before[0][1])
    assert paper.table[-1][:2] == (6, before[0][1])
    assert sorted(row[1:] for row in paper.table) == sorted(row[1:] for row in before)


def test_two_forfeits_in_a_row_withdraw_and_the_remaining_league_games_are_forfeits():
    paper = Paper("league", 6).play_out(absent(1))
    games = paper.tournament.pairings_of(1)
    assert [game.basis for game in games] == [Basis.TIME] * 2 + [Basis.WITHDRAWAL] * 3
    assert all(game.winner not in (1, None) for game in games)
    assert [news[1:3] for news in paper.said(News.DROPPED, News.PODIUM)] == [
        (News.DROPPED, 1),
        (News.PODIUM, 0),
    ]


def test_a_game_played_between_two_forfeits_keeps_a_player_in():
    paper = Paper("league", 6)
    for judge in (absent(1), draw, absent(1)):
        paper.end(judge)
        paper.wait()
    assert 1 in paper.tournament.active


def test_a_forfeit_that_an_organiser_overrules_does_not_count():
    paper = Paper("swiss", 8)
    paper.end(absent(1))
    paper.rule(paper.tournament.pairings_of(1)[0], "draw")
    paper.wait()
    paper.end(absent(1))
    assert 1 in paper.tournament.active


def test_the_next_round_follows_a_minute_after_the_last_result():
    paper = Paper("swiss", 4)
    paper.end(draw, paper.tournament.pending[:1])
    paper.wait(600)
    paper.end(draw)
    paper.wait(59)
    assert paper.tournament.round == 1
    paper.wait(1)
    assert paper.tournament.round == 2


def test_a_daily_league_keeps_four_rounds_going():
    paper = Paper("league", 8, pace=Pace.DAILY)
    assert paper.tournament.round == 4
    paper.end(draw, paper.round(2))
    paper.wait()
    assert {pairing.round for pairing in paper.tournament.pending} == {1, 3, 4, 5}


def test_a_swiss_ends_at_once_when_no_pairing_is_left():
    paper = Paper("swiss", 2, rounds=5)
    paper.end(better_seed)
    assert paper.tournament.phase is Phase.FINISHED and winners(paper.tournament) == [1]


def test_a_swiss_can_be_joined_until_half_way():
    paper = Paper("swiss", 8, rounds=4)
    for late in (9, 10):
        paper.join()
        paper.end(draw)
        paper.wait()
        assert paper.tournament.pairings_of(late)
    with pytest.raises(Denied, match="too late"):
        paper.join()


@pytest.mark.parametrize("start", [False, True])
def test_the_129th_player_is_refused(start):
    with pytest.raises(Denied, match="full"):
        Paper("swiss", 128, start=start).join()


def test_whoever_withdrew_may_come_back_but_not_whoever_was_removed():
    paper = Paper("swiss", 4, start=False)
    paper.withdraw(1)
    paper.join(1)
    paper.do(entries.remove, 2, ORGANISER)
    with pytest.raises(Denied, match="removed"):
        paper.do(entries.join, Person(2, "p2", "p2"))
    assert paper.tournament.active == {1, 3, 4}


def test_a_removed_player_keeps_their_results_but_not_the_podium():
    paper = Paper("league", 4)
    for _ in range(2):
        paper.end(better_seed)
        paper.wait()
    paper.end(better_seed, [game for game in paper.tournament.pending if 1 in game.players])
    paper.do(entries.remove, 1, ORGANISER)
    paper.play_out(better_seed)
    assert paper.table[-1][:3] == (4, 1, 3) and paper.tournament.entrants[1].exit is Exit.REMOVED
    assert [place[:2] for place in podium(paper.tournament)] == [(1, 2), (2, 3), (3, 4)]


def test_a_knockout_is_seeded_by_rating_and_the_higher_seed_survives_two_draws():
    paper = Paper("knockout", 2, start=False, round_at=1001)
    paper.ratings = {2: 1600, 1: 1500}
    paper.wait()
    paper.wait()
    paper.play_out(draw)
    assert [game.players for game in paper.tournament.pairings] == [(2, 1), (1, 2)]
    assert winners(paper.tournament) == [2]


def test_correcting_a_draw_voids_its_replay_and_correcting_it_back_makes_another():
    paper = Paper("knockout", 4)
    game = paper.tournament.pending[0]
    paper.end(draw, [game])
    paper.rule(game, "second")
    assert paper.tournament.pairings[-1].result is Result.VOID
    paper.rule(game, "draw")
    assert paper.tournament.pending[-1].players == game.players[::-1]


@pytest.mark.parametrize("result", ["second", "draw", "neither"])
def test_who_went_through_cannot_change_once_the_next_round_has_begun(result):
    paper = Paper("knockout", 4)
    paper.end(lambda pairing: Result.FIRST)
    paper.wait()
    with pytest.raises(Denied, match="next round has begun"):
        paper.rule(paper.tournament.pairings[0], result)


def test_a_correction_after_the_end_brings_a_new_podium_only_if_it_changes_it():
    paper = Paper("league", 6).play_out(better_seed)
    games = {frozenset(game.players): game for game in paper.tournament.pairings}
    paper.news.clear()
    paper.rule(games[frozenset((5, 6))], "draw")
    top = games[frozenset((1, 2))]
    paper.rule(top, "first" if top.first == 2 else "second")
    assert [news.kind for news in paper.news] == [News.RULED, News.RULED, News.PODIUM]
    assert (paper.news[-1].detail, winners(paper.tournament)) == ("1", [2])
