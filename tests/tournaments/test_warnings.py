"""No live clock starts on a player who was not called a minute before."""

import re
from datetime import timedelta

import pytest

from bot.matches.clocks.clock import HOUR, MINUTE
from bot.store.tournament_rows import News
from tests.tournaments.paper import Paper, better_seed


def calls(club):
    return club.said("Be ready!")


def ids(*members):
    return {member.id for member in members}


async def begins_in_a_minute(club):
    """Nothing runs for 58 seconds, and then the games do."""
    await club.server.wait(MINUTE - 2)
    before = set(await club.games()) - {None}
    await club.server.wait(2)
    return not before and None not in (await club.games() or [None])


async def test_start_by_button_gives_a_minutes_warning(server, club):
    card = await club.create(3, pace="fast", format="league")
    await club.olga.click(card, "Start")
    [call] = calls(club)
    assert call.pinged == ids(server.bo, server.cy)  # Ann rests
    assert "Next: Round 1" in club.live() and "Join" not in club.live().labels
    assert "You have joined" in await server.ann.click(club.live(), "My place")
    assert await begins_in_a_minute(club)


async def test_a_daily_tournament_needs_no_warning(club):
    await club.start(pace="daily")
    assert len(await club.games()) == 2 and not calls(club)


async def test_those_who_play_on_are_called_between_rounds(server, club):
    await club.start(format="knockout")
    await club.end_round()
    assert calls(club)[-1].pinged == ids(server.ann, server.bo)
    assert await begins_in_a_minute(club)


@pytest.mark.parametrize("was_called", [False, True])
async def test_a_timed_start_that_downtime_swallowed_is_called_afresh(server, club, was_called):
    await club.create(2, starts="1h", pace="fast")
    await server.wait(HOUR - 10 if was_called else 10)
    await server.restart(down_for=8 * HOUR)
    assert len(calls(club)) == 1 + was_called and calls(club)[-1].pinged == ids(*club.players[:2])
    assert await begins_in_a_minute(club)


async def test_a_break_is_called_afresh_after_downtime_but_not_after_a_quick_restart(server, club):
    await club.olga.click(await club.create(2), "Start")
    await server.wait(30)
    await server.restart(down_for=5)
    assert len(calls(club)) == 1
    await server.wait(25)
    await server.restart(down_for=8 * HOUR)
    assert len(calls(club)) == 2 and await begins_in_a_minute(club)


async def test_a_break_is_called_afresh_after_the_clocks_have_stood_still(server, club):
    await club.olga.click(await club.create(2), "Start")
    await server.wait(30)
    server.app.matches.time.pause("shard 0")
    await server.wait(10 * MINUTE)
    assert len(calls(club)) == 1
    server.app.matches.time.resume("shard 0")
    await server.wait(MINUTE - 1)
    assert len(calls(club)) == 2 and not await club.games()
    await server.wait(MINUTE)
    assert await club.games()


async def test_the_minute_counts_from_when_the_call_got_through(server, club):
    await club.start()
    await server.permit(send_messages=False)
    await club.end_round()
    await server.wait(10 * MINUTE)
    await server.permit(send_messages=True)
    assert len(calls(club)) == 2 and await begins_in_a_minute(club)


@pytest.mark.parametrize("jump", [3 * HOUR, -3 * HOUR])
@pytest.mark.parametrize("pace", ["fast", "daily"])
async def test_a_jump_of_the_wall_clock_leaves_a_break_its_minute(
    server, club, monkeypatch, pace, jump
):
    await club.start(pace=pace)
    await club.end_round()
    called = len(calls(club))
    time, wall = server.app.matches.time, server.app.matches.time.wall
    monkeypatch.setattr(time, "wall", lambda: wall() + timedelta(seconds=jump))
    await server.add("late").click(club.live(), "Join")  # which makes it look at the time
    assert await begins_in_a_minute(club) and len(calls(club)) == called


async def test_a_call_names_the_true_start_after_the_wall_clock_was_set_back(
    server, club, monkeypatch
):
    await club.start()
    await server.permit(send_messages=False)
    await club.end_round()
    time, wall = server.app.matches.time, server.app.matches.time.wall
    monkeypatch.setattr(time, "wall", lambda: wall() - timedelta(hours=3))
    await server.permit(send_messages=True)
    named = int(re.search(r"<t:(\d+):R>", calls(club)[-1].text)[1])
    assert named == pytest.approx(server.env.now().timestamp() - 3 * HOUR + MINUTE, abs=2)


async def test_a_replay_is_called_too(server, club):
    await club.start(format="knockout")
    await club.rule("1", "draw")
    assert calls(club)[-1].pinged == ids(server.ann, server.di)
    assert "The next games begin" in club.live() and [*await club.games()] == [2, None]
    await server.wait(MINUTE)
    assert [*await club.games()] == [2, 3]


def test_whoever_a_correction_sends_through_gets_a_whole_minute():
    paper = Paper("knockout", 4)
    paper.end(better_seed)
    paper.wait(55)
    game = paper.tournament.pairings[0]
    paper.rule(game, "second" if game.winner == game.first else "first")
    paper.wait(59)
    assert paper.tournament.round == 1 and len(paper.said(News.CALL)) == 3
    paper.wait(1)
    assert paper.tournament.round == 2


def test_it_is_cancelled_if_all_but_one_leave_in_the_first_break():
    paper = Paper("swiss", 2, start=False, round_at=1000)
    paper.do()
    paper.withdraw(1)
    paper.wait()
    assert paper.tournament.phase == "cancelled" and paper.said(News.LAPSED)
