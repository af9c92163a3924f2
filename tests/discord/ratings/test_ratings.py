"""What a result does to ratings, and the leaderboard."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.ratings.ratings import NEWCOMER, rate
from bot.store.ratings import Rating
from tests.support.endings import another_server, beat, begin, forget, hurry, leave, resign, stop
from tests.support.rounds import move_once_each

pytestmark = pytest.mark.usefixtures("small_boards_are_rated")

OPENING = "a1", "e3"  # a move each, which makes a game rated


def changes(message):
    """{name: (rating, gain)} from a result."""
    found = re.findall(r"\*\*(\w+)\*\* (\d+)\?? \(([+−]\d+)\)", message.text)
    return {name: (int(after), int(gain.replace("−", "-"))) for name, after, gain in found}


async def test_a_result_shows_each_change_and_the_next_game_builds_on_it(server):
    first = await beat(server, server.ann, server.bo, *OPENING)
    assert "Ratings: **ann** 1579? (+79) · **bo** 1421? (−79)" in first

    await server.restart(crash=True)
    assert changes(await server.cy.slash("jinme board", game="1")) == changes(first)

    second = changes(await beat(server, server.bo, server.ann, "a1", "e5", board="square5"))
    assert second["bo"][0] - second["bo"][1] == 1421 and second["bo"][1] > 79
    assert second["ann"][0] - second["ann"][1] == 1579
    assert changes(await server.cy.slash("jinme board", game="1")) == changes(first)


def test_a_draw_brings_unequal_players_closer():
    strong, weak = rate([Rating(1700, 100, 20), Rating(1300, 100, 20)], [0, 0])
    assert 1300 < weak.mu < strong.mu < 1700 and strong.games == 21


async def test_two_games_that_end_at_once_both_count(server):
    boards = [await begin(server, server.ann, rival, *OPENING) for rival in (server.bo, server.cy)]
    presses = [
        (rival, rival.sees(await rival.click(board, "Resign"), "Confirm"))
        for rival, board in zip((server.bo, server.cy), boards, strict=True)
    ]

    await server.at_once(*presses)

    first, (after, gain) = sorted(changes(board)["ann"] for board in boards)
    assert first == (1579, 79) and after - gain == 1579
    assert f"**{after}?** · 2 games" in await server.ann.slash("games leaderboard")


@pytest.mark.parametrize("table", ["log", "ratings", "results"])
async def test_an_ending_is_stored_whole_or_not_at_all(server, database, logged_errors, table):
    board = await begin(server, server.ann, server.bo, *OPENING)
    with closing(sqlite3.connect(database, isolation_level=None)) as disk:
        disk.execute(
            f"CREATE TRIGGER full BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        await resign(server.bo, board)
        disk.execute("DROP TRIGGER full")
    logged_errors.clear()
    await server.restart(crash=True)
    assert (await server.match()).is_open
    assert "1579" not in await server.ann.slash("games leaderboard")

    await resign(server.bo, board)

    assert "**1579?** · 1 game" in await server.ann.slash("games leaderboard")


async def test_running_out_of_time_is_a_rated_loss(server):
    board = await begin(server, server.ann, server.bo, "a1", "e3", pace="fast")
    await server.wait(61)
    assert changes(board) == {"ann": (1421, -79), "bo": (1579, 79)}


async def test_unrated_games_say_why_only_when_it_would_surprise(server):
    ann, bo = server.ann, server.bo
    assert "standard rules" in await beat(server, ann, bo, twist="joker")

    board = await begin(server, ann, bo, "a1")
    await ann.click(board, "Takeback")
    await bo.click(board, "Allow takeback")
    assert "Unrated, because a move was taken back" in await resign(bo, board)

    await ann.slash("jinme challenge", opponent=server.me, colour="black")
    assert "rated" not in await resign(ann, server.live())

    board = await begin(server, ann, bo, "a1", "e3")
    await stop(server)
    assert "no winner" in board and "rated" not in board

    await server.deal(mode="block")
    await leave(bo)
    assert "standard rules" in server.live()

    lobby = await ann.slash("domino start")
    await bo.click(lobby, "Join")
    await ann.click(lobby, "Add computer")
    await ann.click(lobby, "Start")
    await leave(bo)
    await leave(ann)
    assert "Unrated, because a computer had a seat" in server.live()

    assert (await ann.slash("games leaderboard")).text.count("Nobody has a rating yet") == 2


@pytest.mark.parametrize("moves", [(), ("a1",)])
async def test_resigning_before_both_have_moved_is_unrated(server, moves):
    result = await beat(server, server.ann, server.bo, *moves)

    assert "before everyone had moved" in result and not changes(result)
    assert "1 won" in await server.ann.slash("games stats")


async def test_leaving_a_domino_table_at_once_is_unrated(server):
    await server.deal(server.bo, server.cy)
    await leave(server.bo)
    await leave(server.cy)

    assert "before everyone had moved" in server.live() and not changes(server.live())


async def test_an_invitation_says_why_its_game_will_be_unrated(server):
    ann = server.ann
    assert "Unrated" not in await ann.slash("jinme challenge", board="hex3")
    assert "standard rules" in await ann.slash("jinme challenge", twist="joker")
    assert "standard rules" in await ann.slash("domino start", mode="block")
    lobby = await ann.slash("domino start")
    assert "Unrated" not in lobby
    await ann.click(lobby, "Add computer")
    assert "Unrated, because a computer has a seat" in lobby


async def test_an_empty_leaderboard_says_that_the_computer_does_not_count(server):
    assert "not from games with the computer" in await server.ann.slash("games leaderboard")


async def test_the_leaderboard_can_be_posted_for_all(server):
    await beat(server, server.ann, server.bo, *OPENING)
    server.ann.locale = "ja"

    posted = await server.ann.slash("games leaderboard", public=True)

    assert not posted.is_private and "`1` ann · **1579?** · 1 game" in posted
    assert (await server.bo.slash("games leaderboard", public=True, in_dm=True)).is_private


async def test_leaving_a_domino_table_counts_as_last_place(server):
    await server.deal(server.bo, server.cy, server.di)
    await leave(server.cy)
    table = await hurry(server)

    gains = {name: gain for name, (_, gain) in changes(table).items()}
    assert sorted(gains.values()) == [-122, -9, 47, 84] and gains["cy"] == -122
    assert f"**{max(gains, key=gains.get)}** wins!" in table
    jinme, domino = (await server.ann.slash("games leaderboard")).text.split("### Four Set")
    assert "Nobody has a rating" in jinme and "`4` cy · **1378?**" in domino


async def test_each_server_has_its_own_ratings(server):
    channel, stranger, ann, bo = await another_server(server)
    await beat(server, server.ann, server.bo, *OPENING)

    assert "ann" not in await stranger.slash("games leaderboard", channel=channel)
    challenge = await bo.slash("jinme challenge", opponent=ann, colour="black", channel=channel)
    await ann.click(challenge, "Accept")
    for member, move in zip((bo, ann), ("e5", "a1"), strict=True):
        await member.slash("jinme move", move=move, channel=channel)

    assert changes(await resign(ann, challenge)) == {"ann": (1421, -79), "bo": (1579, 79)}
    assert "only in a server" in await server.ann.slash("games leaderboard", in_dm=True)


async def test_a_rating_stops_being_provisional_at_ten_games(server):
    for _ in range(9):
        board = await beat(server, server.ann, server.bo, *OPENING)
    assert "?" in board and "provisional" in await server.cy.slash("games leaderboard")

    assert "?" not in await beat(server, server.ann, server.bo, *OPENING)
    leaders = await server.cy.slash("games leaderboard")
    assert "10 games" in leaders and "?" not in leaders


async def test_the_leaderboard_pages_and_shows_the_callers_own_rank(server):
    crowd = [server.add(f"m{n}", display_name="*_" * 15 + f"{n:02}") for n in range(9)]
    crowd.append(server.add("loud", display_name="@everyone"))
    for member in crowd:
        await beat(server, member, server.bo, *OPENING)
    with server.env.time_context():  # the same ladder in the other game, for the fullest message
        copy = "INSERT INTO ratings SELECT user_id, guild_id, 'domino', mu, sigma, 999 FROM ratings"
        await server.app.store.database.write([(copy, ())])

    leaders = await server.bo.slash("games leaderboard")

    assert leaders.is_private and "@everyone" not in leaders and "*_" not in leaders
    assert leaders.text.count("> `11` **bo** (you)") == 2 and leaders.text.endswith("played.")
    await server.bo.click(leaders, "Next")
    assert leaders.text.count("`") == 4 and "\n`11` **bo** (you)" in leaders

    await forget(crowd[0])
    await server.bo.click(leaders, "Previous")
    assert "\n`10` **bo** (you)" in leaders and not leaders.labels


async def test_forgetting_erases_a_rating_and_leaves_the_others(server):
    await beat(server, server.ann, server.bo, *OPENING)
    await server.deal(server.bo, server.cy)

    await move_once_each(server)

    await forget(server.ann)
    await leave(server.cy)

    assert changes(server.live()) == {"bo": (1586, 86), "cy": (1457, -43)}
    leaders = await server.bo.slash("games leaderboard")
    assert "ann" not in leaders and "`1` **bo** (you) · **1421?**" in leaders
    assert changes(await server.bo.slash("jinme board", game="1")) == {"bo": (1421, -79)}
    after, gain = changes(await beat(server, server.ann, server.di, *OPENING))["ann"]
    assert after - gain == NEWCOMER.mu


async def test_a_game_by_dm_is_unrated_and_in_no_servers_figures(server):
    invitation = await server.ann.slash("jinme challenge", in_dm=True, colour="black")
    assert "Unrated, as is every game by DM" in invitation
    await server.bo.slash("games join", code=invitation.code)
    await move_once_each(server)

    await server.bo.click(await server.bo.slash("jinme resign", in_dm=True), "Confirm")

    assert not (await server.match()).is_open and not (await server.match()).rating_changes
    assert "no results" in await server.ann.slash("games stats")


async def test_a_takeback_says_beforehand_that_it_ends_the_rating(server):
    for options, is_warned in (({}, True), ({"twist": "joker"}, False)):
        board = await begin(server, server.ann, server.bo, "a1", **options)
        await server.ann.click(board, "Takeback")
        assert "Allow takeback" in board.labels and ("unrated" in board) == is_warned
