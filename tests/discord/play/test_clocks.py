import re
from datetime import timedelta

import discord
import pytest

from tests.support.playing import both_have_moved, play_hand, play_out

DAY = 24 * 3600


def pings(messages, member):
    return [
        message for message in messages if member.id in message.pinged and "Your turn" in message
    ]


def seconds_left(server, message):
    return int(re.search(r"<t:(\d+):R>", message.text)[1]) - server.env.now().timestamp()


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 60), ("normal", 600), ("daily", 2 * DAY)])
async def test_a_timeout_loses_at_jinmetori(server, pace, seconds):
    board = await both_have_moved(server, pace=pace)
    assert seconds_left(server, board) == seconds

    await server.wait(seconds - 1)
    assert board.offers_moves
    await server.wait(2)

    assert "**bo** wins! **ann** ran out of time." in board
    results = [m for m in server.messages() if m.id != board.id]
    called = f"<@{server.ann.id}> <@{server.bo.id}> "
    assert [called in m and "wins!" in m for m in results] == [True] * (pace == "daily")


async def test_a_game_in_which_a_side_never_moved_is_void(server):
    board = await server.challenge()
    await server.ann.play(board, "e5")

    await server.wait(601)

    assert "no winner" in board and "**bo** ran out of time before both sides had moved" in board


async def test_the_mover_is_pinged_twice_and_the_pings_go_with_the_move(server):
    board = await both_have_moved(server)
    await server.wait(19)
    assert not pings(server.messages(), server.ann)

    await server.wait(2)
    [first] = pings(server.messages(), server.ann)
    assert str(board.id) in first
    await server.wait(458)
    assert len(pings(server.messages(), server.ann)) == 1
    await server.wait(2)
    [last] = pings(server.messages(), server.ann)
    assert "nearly up" in last and not first.exists

    await server.restart(crash=True)
    await server.ann.play(board, "e4")
    assert [message.id for message in server.messages()] == [board.id]


async def test_a_daily_turn_is_pinged_at_once(server):
    await both_have_moved(server, pace="daily")
    await server.wait(0.01)

    assert pings(server.messages(), server.ann) and not pings(server.messages(), server.bo)


async def test_a_daily_player_whose_turn_goes_on_is_not_pinged_at_once(server):
    board = await server.challenge(pace="daily", twist="red")
    await server.wait(0.01)
    assert not pings(server.messages(), server.ann)
    for cell in ("a1", "i1", "e5", "i2"):
        await (await server.mover()).play(board, cell)

    await server.ann.slash("jinme move", move="red a2")
    await server.wait(0.01)

    assert await server.mover() is server.ann and not pings(server.messages(), server.ann)


async def test_the_ping_goes_where_the_player_last_played(server):
    table = await server.deal()
    by_dm = await server.mover()
    await play_hand(by_dm, by_dm.hand)
    in_channel = await server.mover()
    await play_hand(in_channel, await in_channel.click(table, "My hand"))

    await server.wait(21)
    assert pings(by_dm.dms, by_dm) and not pings(server.messages(), by_dm)

    while await server.mover() is by_dm:
        await play_hand(by_dm, by_dm.hand)
    await server.wait(21)
    assert not pings(by_dm.dms, by_dm) and pings(server.messages(), in_channel)


async def test_pings_can_be_turned_off(server):
    await server.ann.click(await server.ann.slash("games settings"), "Pings: on")
    await server.challenge()

    await server.wait(599)

    assert all(server.ann.id not in message.pinged for message in server.messages())


async def test_downtime_is_charged_to_nobody(server):
    board = await both_have_moved(server)
    await server.wait(400)

    await server.restart(down_for=DAY)

    await server.wait(199)
    assert board.offers_moves
    await server.wait(2)
    assert "ran out of time" in board


async def test_a_crash_gives_back_a_little_time_and_takes_none(server):
    board = await both_have_moved(server)
    await server.wait(400)

    await server.restart(down_for=DAY, crash=True)

    await server.wait(199)
    assert board.offers_moves
    await server.wait(77)
    assert "ran out of time" in board


async def test_a_lost_connection_is_charged_to_nobody(server):
    board = await both_have_moved(server)

    with server.env._bot_scope():
        server.env.bot.dispatch("shard_disconnect", 0)
    await server.wait(DAY)
    with server.env._bot_scope():
        server.env.bot.dispatch("shard_resumed", 0)

    await server.wait(599)
    assert board.offers_moves
    await server.wait(2)
    assert "ran out of time" in board


async def test_a_sleeping_machine_is_charged_to_nobody(server):
    board = await both_have_moved(server)

    server.env.backend.advance_clock(DAY)  # no timer rings meanwhile
    await server.wait(500)

    assert board.offers_moves


@pytest.mark.parametrize("hours", [-3, 3])
async def test_setting_the_wall_clock_gives_and_takes_no_time(server, monkeypatch, hours):
    board, wall = await both_have_moved(server), discord.utils.utcnow
    await server.wait(100)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: wall() + timedelta(hours=hours))
    await server.ann.play(board, "i5")
    await server.wait(100)
    await server.restart()

    await server.wait(495)
    assert board.offers_moves
    await server.wait(10)
    assert "**bo** ran out of time" in board


async def test_one_timeout_marks_a_domino_player_away_until_they_are_back(server):
    table = await server.deal()
    absent = await server.mover()

    await server.wait(601)

    present = await server.mover()
    assert present is not absent and f"**{absent.name}** (away)" in table
    assert "I'm back" in table.labels and "I'm back" in absent.hand.labels
    assert "aren't marked as away" in await present.click(table, "I'm back")
    await play_hand(present, present.hand)
    assert await server.mover() is present

    await absent.click(table, "I'm back")
    assert "(away)" not in table and table.labels == ["My hand", "Call off"]
    assert [message.id for message in server.messages() if "ran out" in message] == []
    await play_hand(present, present.hand)
    assert await server.mover() is absent


async def test_a_player_who_was_mostly_away_counts_as_having_left(server, random):
    await server.deal(mode="block")
    absent = await server.mover()
    await server.wait(601)
    present = await server.mover()

    table = await play_out(server, random)

    assert f"**{present.name}** wins!" in table
    assert f"**{absent.name}** was away for over a third" in table


async def test_a_table_with_nobody_present_ends_with_no_winner(server):
    table = await server.deal()

    await server.wait(1202)

    assert "no winner" in table and "Nobody was playing" in table
