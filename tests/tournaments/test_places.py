"""A place is earned, and the podium, the table, the alt text and the files agree on it."""

import csv
import io

import pytest

from bot.matches.refusals import Denied
from bot.store.tournament_rows import Basis, News, Result
from bot.text.language import language_for
from bot.text.tournaments import TieBreak, Unplaced
from bot.tournaments import entries, rounds
from bot.tournaments.export import games_csv, standings_csv
from bot.tournaments.standings import podium, standings, winners
from cogs.tournaments.screens import announcements, pictures, private
from cogs.tournaments.screens.display import TournamentDisplay
from tests.tournaments.paper import ORGANISER, Paper, absent, better_seed, by_list, draw


class Shown:
    """Everything that tells who came where."""

    def __init__(self, paper):
        self.display = display = TournamentDisplay(paper.tournament, language_for("en"))
        self.table = pictures.page(display, 0).drawing.draw().alt
        page = pictures.podium_page(display)
        self.podium = page.drawing.draw().alt if page else ""
        self.said = "\n".join(
            announcements.screen(display, news, [1]).text
            for news in paper.said(News.PODIUM, News.WITHDREW, News.WALKOVERS)
        )
        self.standings, self.games = (
            list(csv.reader(io.StringIO(file.decode("utf-8-sig"))))[1:]
            for write in (standings_csv, games_csv)
            for file in [write(paper.tournament, display.plain_names)]
        )


def medals(paper):
    return [(standing.rank, standing.entrant) for standing in podium(paper.tournament)]


def test_whoever_wins_a_round_and_withdraws_shares_no_title():
    paper = Paper("league", 3)
    paper.end(better_seed)  # 2 beats 3
    paper.withdraw(2)
    paper.play_out(by_list((3, 1)))
    assert medals(paper) == [(1, 3), (2, 1)]
    assert paper.table == [(1, 3, 1, 1), (2, 1, 1, 1), (3, 2, 1, 1)]
    shown = Shown(paper)
    assert "Place 3: p2 (withdrawn), 1 point." in shown.table and "p2" not in shown.podium
    assert shown.standings[2] == ["3", "p2", "1", "1", "", "withdrawn"]
    assert "**p2** has withdrawn." in shown.said and "takes no medal" in shown.said
    assert "**p1** wins by walkover against **p2**" in shown.said


def test_a_final_that_both_lose_crowns_nobody():
    paper = Paper("knockout", 4)
    paper.end(better_seed)
    paper.wait()
    paper.rule(paper.tournament.pending[0], "neither")
    assert medals(paper) == [(2, 1), (2, 2), (3, 3), (3, 4)]
    assert "no winner" in Shown(paper).said


def test_semi_finalists_do_not_inherit_a_final_that_both_finalists_left():
    paper = Paper("knockout", 4)
    paper.end(better_seed)
    paper.withdraw(1)
    paper.withdraw(2)
    paper.wait()
    assert not paper.tournament.is_open and medals(paper) == [(2, 3), (2, 4)]


def test_an_absentee_takes_no_medal_whatever_their_points():
    paper = Paper("knockout", 4)
    paper.end(lambda game: (Result.FIRST, Basis.TIME) if 2 in game.players else better_seed(game))
    paper.wait()
    [finalist] = set(paper.tournament.pending[0].players) - {1}
    paper.play_out(absent(finalist))
    assert medals(paper) == [(1, 1), (2, 4)] and paper.table[2] == (3, finalist, 1, 0)
    shown = Shown(paper)
    assert f"p{finalist} (made no move)" in shown.table and shown.standings[2][5] == "made no move"
    assert "You made no move" in private.standings(shown.display, finalist).text


def test_nobody_wins_where_nobody_came():
    paper = Paper("swiss", 2).play_out(absent(1, 2))
    assert medals(paper) == [] and "no winner" in Shown(paper).said


def test_a_player_who_was_given_the_game_before_they_could_move_has_earned_it():
    paper = Paper("knockout", 2)
    paper.rule(paper.tournament.pending[0], "second")
    assert medals(paper) == [(1, 2)]
    assert standings(paper.tournament)[1].unplaced is Unplaced.NO_MOVE


@pytest.mark.parametrize("format", ["swiss", "league", "knockout"])
def test_a_champion_who_is_removed_after_the_end_passes_the_title_on(format):
    paper = Paper(format, 4).play_out(better_seed)
    scores = sorted(row[1:] for row in paper.table)
    paper.do(entries.remove, 1, ORGANISER)
    assert winners(paper.tournament) == [2] and paper.table[-1][:2] == (4, 1)
    assert sorted(row[1:] for row in paper.table) == scores
    assert (paper.news[-1].kind, paper.news[-1].listed) == (News.PODIUM, [1])
    assert "p1 (removed)" in Shown(paper).table


def test_each_place_says_which_tie_break_decided_it():
    wins = (2, 1), (1, 3), (1, 4), (3, 2), (2, 5), (3, 5), (4, 3)
    shown = Shown(Paper("league", 5).play_out(by_list(*wins)))
    first = "Place 1: p2, 2½ points, by head to head."
    assert first in shown.table and first in shown.podium
    assert shown.standings[0] == ["1", "p2", "2.5", "4.5", "head to head", ""]
    assert "It was decided by head to head." in shown.said

    paper = Paper("league", 4).play_out(by_list((2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)))
    assert {row.decided_by for row in standings(paper.tournament)} == {TieBreak.SONNEBORN_BERGER}
    for paper in (Paper("league", 4).play_out(better_seed), Paper("league", 4).play_out(draw)):
        assert {row.decided_by for row in standings(paper.tournament)} == {None}


def test_a_final_that_the_seed_decided_says_so():
    shown = Shown(Paper("knockout", 2).play_out(draw))
    assert "p1 beat p2 by seed." in shown.table and "It was decided by seed." in shown.said
    assert shown.podium == "The podium. Place 1: p1, by seed. Place 2: p2, by seed."
    assert [row[4] for row in shown.standings] == ["seed", "seed"]


def test_a_cancelled_tournament_has_no_medals_and_no_game_in_progress():
    paper = Paper("league", 4)
    paper.end(better_seed, paper.tournament.pending[:1])
    paper.do(rounds.cancel, ORGANISER)
    shown = Shown(paper)
    assert medals(paper) == [] and [game[-1] for game in shown.games] == ["", "cancelled"]
    assert "cancelled" in private.games(shown.display, 0).text
    with pytest.raises(Denied, match="cancelled"):
        paper.do(entries.remove, 1, ORGANISER)


def test_many_walkovers_share_their_messages():
    paper = Paper("league", 14)
    paper.end(better_seed)
    for player in range(2, 15):
        paper.withdraw(player)
    paper.wait()
    assert [len(news.listed) for news in paper.said(News.WALKOVERS)] == [10, 2]


def test_the_leaving_of_someone_who_is_knocked_out_is_no_news():
    paper = Paper("knockout", 4)
    paper.end(better_seed)
    paper.do(entries.withdraw_departed, [1, 4])
    assert [news.subject for news in paper.said(News.WITHDREW)] == [1]
