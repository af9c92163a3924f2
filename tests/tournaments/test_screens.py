"""Every message and picture, at the largest sizes and with the worst names."""

from random import Random

import pytest

from bot.matches.clocks.clock import Pace
from bot.store.tournament_rows import Result
from bot.text.language import language_for
from cogs.screens.links import link_to
from cogs.tournaments.screens import announcements, live, pictures, private
from cogs.tournaments.screens.display import TournamentDisplay
from tests.tournaments.paper import Paper, better_seed, by_chance

WORST = [f"{'*_' * 14}{number}" for number in range(128)]
LINK = link_to(10**18, 10**18, 10**18)


def displayed(paper, code="en"):
    return TournamentDisplay(
        paper.tournament, language_for(code), links=dict.fromkeys(range(999), LINK)
    )


@pytest.mark.parametrize("code", ["en", "ja"])
@pytest.mark.parametrize("format", ["swiss", "league", "knockout"])
def test_every_message_fits(format, code):
    paper = Paper(format, 128, names=WORST, pace=Pace.DAILY, start=False, round_at=1001, call_at=1)
    screens = [live.screen(displayed(paper, code))]
    paper.do()
    everyone = [10**18] * 64
    screens += [announcements.screen(displayed(paper, code), n, everyone) for n in paper.news]
    for _ in range(3):
        paper.wait()
        display = displayed(paper, code)
        screens += [live.screen(display), private.standings(display, 1), private.games(display, 1)]
        paper.end(by_chance(Random(1)))
    assert max(len(screen.text) for screen in screens) <= 2000


@pytest.mark.parametrize("format", ["swiss", "league", "knockout"])
@pytest.mark.parametrize("size", [2, 5, 8, 9, 17, 128])
def test_everyone_finds_themselves_in_a_picture_that_fits_a_phone(format, size):
    paper = Paper(format, size)
    for _ in range(2):
        paper.end(by_chance(Random(size)))
        paper.wait()
    display = displayed(paper)
    pages = range(pictures.page_count(paper.tournament))
    drawn = [pictures.page(display, page).drawing.draw() for page in pages]
    assert all(picture.image.height <= 1.15 * picture.image.width for picture in drawn)
    for number in paper.tournament.entrants:
        words = drawn[pictures.page_of(display, number)].alt.replace(",", " ").replace(".", " ")
        assert f"p{number}" in words.split()


def test_a_podium_with_a_shared_place_names_everyone_on_it():
    paper = Paper("league", 3).play_out(lambda pairing: Result.DRAW)
    alt = pictures.podium_page(displayed(paper)).drawing.draw().alt
    assert alt == "The podium. " + " ".join(f"Place 1: p{n}, 1 point." for n in (1, 2, 3))


def test_in_a_knockout_only_those_who_are_out_have_a_place():
    paper = Paper("knockout", 4)
    paper.end(better_seed, paper.tournament.pending[:1])
    told = [private.standings(displayed(paper), user_id).text for user_id in (1, 2, 4)]
    assert ["still in" in text for text in told] == [True, True, False]


def test_players_who_share_a_name_go_by_their_user_names():
    paper = Paper("swiss", 3, names=["Sam", "Sam", "Kim"])
    assert displayed(paper).plain_names == {1: "p1", 2: "p2", 3: "Kim"}
