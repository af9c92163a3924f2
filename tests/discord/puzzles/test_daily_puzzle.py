"""A server's daily puzzle: its posts, first tries and streaks."""

from datetime import date, timedelta

import pytest

from bot.ai.jinme.puzzles import puzzle_of_the_day
from bot.ai.levels import THREE_LEVELS
from bot.learning.daily_puzzles import Streaks, choose
from bot.runtime.processes import Workers
from bot.store.puzzles import Post, PuzzleStore
from tests.support.endings import another_server
from tests.support.puzzles import attempt_on, err, solve

HOUR = 60 * 60
DAY = 24 * HOUR


@pytest.fixture(autouse=True)
def solved_in_this_process(monkeypatch):
    """Or each restart would wait for a new search process. The puzzles' own tests use real ones."""

    async def run(workers, function, *args):
        return function(*args)

    monkeypatch.setattr(Workers, "run", run)


def now(server):
    return server.env.now()


async def arrange(server, **settings):
    """As `/games server` does."""
    since = now(server).timestamp()
    await server.app.preferences.set_server(server.guild.id, puzzle_since=since, **settings)
    await server.restart()


async def first_post(server):
    await arrange(server, puzzle_channel=server.channel.id, puzzle_hour=9)
    return await next_post(server)


async def seconds_left(server):
    return (await server.app.daily_puzzles.next_at(server.guild.id) - now(server)).total_seconds()


async def next_post(server):
    await server.wait(await seconds_left(server) + 1)
    return next(reversed(server.messages()), None)


def sends(server):
    return len(server.requests("POST", f"/channels/{server.channel.id}/messages"))


async def test_the_post_comes_at_the_hour_and_shows_the_answer_and_solvers_a_day_later(server):
    ann, bo, cy, di = server.ann, server.bo, server.cy, server.di
    await arrange(server, puzzle_channel=server.channel.id, puzzle_hour=17)
    await server.wait(await seconds_left(server) - 1)
    assert not server.messages()
    post = await next_post(server)
    assert now(server).hour == 17 and "Daily puzzle 1" in post and post.labels == ["Solve"]

    page = await di.click(post, "Solve")
    puzzle = attempt_on(page).puzzle
    assert page.is_private and page.picture == post.picture and "first try counts" in page.prompt
    assert "Solved at the first try! · Streak: 1" in await solve(di, page)
    assert "first try!" in await solve(ann, await ann.slash("jinme puzzle"))
    await err(bo, await bo.click(post, "Solve"))
    await cy.click(await cy.click(post, "Solve"), "Show the solution")
    await server.restart()
    for member in bo, cy:
        page = await member.click(post, "Solve")
        assert "this is practice" in page and "not at the first try" in await solve(member, page)
    await err(di, await di.click(post, "Solve"))
    assert puzzle.solution not in post.text and post.labels == ["Solve"]

    second = await next_post(server)

    assert f"{puzzle.solution} wins." in post
    assert not post.stored.ping_user_ids
    assert f"2 of 4\n🎉 <@{di.id}>, <@{ann.id}>" in post
    assert "Daily puzzle 2" in second and f"/{post.id})" in second and now(server).hour == 17
    late = server.add("late")
    await solve(late, await late.click(post, "Practise"))
    assert await server.app.daily_puzzles.streaks(server.guild.id, late.id) is None


async def test_downtime_posts_one_puzzle_and_breaks_no_streak_but_a_missed_day_does(server):
    ann, post = server.ann, await first_post(server)

    async def streaks():
        return await server.app.daily_puzzles.streaks(server.guild.id, ann.id)

    await solve(ann, await ann.click(post, "Solve"))
    await server.restart(down_for=5 * DAY - HOUR, crash=True)
    await server.wait(60)
    await server.restart()
    await server.wait(2 * HOUR)  # past the hour, but too soon for another
    old, new = server.messages()
    assert "💡" in old and await streaks() == Streaks(1, 1, 1, 1)
    assert "Streak: 2" in await solve(ann, await ann.click(new, "Solve"))

    await next_post(server)
    assert now(server).hour == 9 and (await streaks()).current == 2
    post = await next_post(server)
    assert await streaks() == Streaks(current=0, longest=2, solved=2, tried=2)
    assert "Streak: 1" in await solve(ann, await ann.click(post, "Solve"))


@pytest.mark.parametrize("may_read", [True, False])
async def test_a_crash_between_sending_and_storing_posts_nothing_twice(
    server, monkeypatch, may_read
):
    save = PuzzleStore.save_post

    async def dies_before_storing(store, row):
        if row.post == Post.DUE:
            await save(store, row)

    await server.permit(read_message_history=may_read)
    with monkeypatch.context() as patch:
        patch.setattr(PuzzleStore, "save_post", dies_before_storing)
        post = await first_post(server)
    await server.restart(down_for=HOUR, crash=True)
    await server.wait(60)

    assert sends(server) == 1
    await next_post(server)
    assert sends(server) == 2 and ("💡" in post) == may_read


async def test_a_post_that_discord_drops_is_sent_again_once_it_recovers(server):
    server.fail("POST", f"/channels/{server.channel.id}/messages", 503)
    assert await first_post(server) is None
    await server.wait(600)
    server.mend()
    await server.wait(600)
    assert len(server.messages()) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001)])
async def test_a_lost_channel_is_tried_once_a_day_and_the_puzzle_goes_on(server, status, code):
    server.fail("POST", f"/channels/{server.channel.id}/messages", status, code)
    await first_post(server)
    await server.restart()
    await next_post(server)
    assert sends(server) == 2 and "Daily puzzle 2" in await server.ann.slash("jinme puzzle")
    server.mend()
    assert "Daily puzzle 3" in await next_post(server)


async def test_a_deleted_post_stays_deleted(server):
    post = await first_post(server)
    await server.env.bot.http.delete_message(server.channel.id, post.id)
    second = await next_post(server)
    assert len(server.messages()) == 1 and "last answer" not in second


async def test_without_attach_files_it_is_posted_in_words_and_in_the_servers_language(server):
    await server.app.preferences.set_server(server.guild.id, language="ja")
    server.fail("POST", f"/channels/{server.channel.id}/messages", 403, 50013, times=1)
    post = await first_post(server)
    assert not post.picture and "```" in post and post.labels == ["解く"]


async def test_a_new_hour_brings_no_second_puzzle_that_day_and_turning_it_off_ends_it(server):
    post = await first_post(server)
    await arrange(server, puzzle_hour=23)
    assert await seconds_left(server) > DAY
    await arrange(server, puzzle_channel=None)
    await server.wait(3 * DAY)
    assert len(server.messages()) == 1 and "💡" in post
    assert "Today's puzzle" in await server.ann.slash("jinme puzzle")


async def test_the_puzzle_is_one_servers_own(server):
    await first_post(server)
    channel, _, ann, _ = await another_server(server)
    assert "Today's puzzle" in await ann.slash("jinme puzzle", channel=channel)
    assert "Today's puzzle" in await server.ann.slash("jinme puzzle", in_dm=True)


def test_no_puzzle_returns_within_a_year_and_the_grades_take_turns(random):
    seen, grades = {}, []
    for number in range(1, 3 * 366):
        day = date(2027, 1, 1) + timedelta(number)
        puzzle = choose(seen, day, random)
        assert number - seen.get(puzzle.id, -366) > 366
        assert puzzle != puzzle_of_the_day(day)
        seen[puzzle.id] = number
        grades.append(puzzle.grade)
    assert grades[:90] == list(THREE_LEVELS) * 30
