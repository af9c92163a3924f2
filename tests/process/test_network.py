"""Discord is slow, refuses, hangs up or cannot be reached."""

import asyncio
import time
from dataclasses import replace

from benchmarks.rate_limits import measure, restore
from cogs.screens.controls import Action
from tests.support.loopback import faults
from tests.support.loopback.audit import query
from tests.support.loopback.club import Club
from tests.support.loopback.server import until

TROUBLES = (
    faults.rate_limited(0.2),
    faults.rate_limited(0.2, everywhere=True),
    faults.failing(500, after_acting=True),  # which discord.py tries again
    faults.failing(503),
    faults.failing(503, after_acting=True),
    faults.dropping(),
    faults.dropping(after_acting=True),
    faults.slow(2),
)


def uncounted_seconds(bot, game):
    """How far running time was behind the wall clock at the last move, plus a constant."""
    sql = "SELECT max(at) - due FROM log JOIN games ON id = game_id WHERE id = ?"
    return query(bot.database, sql, game.game)[0][0]


async def test_every_kind_of_request_meets_every_kind_of_trouble(discord, bot, party, check):
    async def suffer(trouble):
        game = party("domino")
        channels = (game.channel, *(member.dm for member in game.members))
        routes = [f"{method} /channels/{c.id}/" for method in ("POST", "PATCH") for c in channels]
        met = [discord.interfere(route, trouble, times=1) for route in routes]
        await game.begin()
        await until(lambda: len(game.channel.visible) == 2)  # with the ping that starts a game
        met.append(discord.interfere(f"DELETE /channels/{game.channel.id}/", trouble, times=1))
        shown, click = game.version, game.click()
        for route in ("callback", "messages"):
            discord.interfere(f"{click.token}/{route}", trouble, times=1)
        await until(lambda: game.version > shown or click.answers)
        await game.settle()
        while any(interference.left for interference in met):
            await game.move()
        await until(lambda: [len(channel.visible) for channel in channels] == [1, 1, 1])

    # Without the channels' history, only the nonces prevent a second post.
    discord.interfere("GET /channels", faults.failing(403, 50001))
    await bot.start()
    await asyncio.gather(*map(suffer, TROUBLES))
    await check()


async def test_lost_answers_leave_no_ping_behind_and_no_member_unanswered(
    discord, bot, party, check
):
    game = party("jinme", board="hex3")
    discord.interfere(f"POST /channels/{game.channel.id}/", ping := faults.Held(after_acting=True))
    await bot.start()
    await game.begin()
    await until(lambda: ping.count)
    mover, board, move = game.offers()[0]
    [waiting] = set(game.members) - {mover}
    discord.mend()

    for acted in (False, True):
        discord.interfere("callback", faults.dropping(after_acting=acted), times=1)
        click = discord.click(waiting, board, move)
        await until(lambda click=click: click.answers)
        assert "not your turn" in click.answers[0].content

    # The move waits only so long for its acknowledgement, and overtakes the ping.
    discord.interfere("callback", faults.Held(), times=1)
    discord.click(mover, board, move)
    await until(lambda: query(bot.database, "SELECT 1 FROM log WHERE kind = 'move'"))
    ping.release(faults.failing(503))
    await until(lambda: game.channel.visible == [board])
    await check()


async def test_a_hand_clicked_before_its_post_is_answered_keeps_one_writer(
    discord, bot, party, check
):
    game = party("domino")
    member = game.members[0]
    discord.interfere(f"POST /channels/{member.dm.id}/", post := faults.Held(after_acting=True))
    await bot.start()
    await game.leave_the_lobby()
    hand = await until(lambda: member.dm.live)
    refresh = replace(hand.control, action=Action.REFRESH, detail="").custom_id
    click = discord.click(member, hand, {"custom_id": refresh, "component_type": 2})
    discord.interfere(f"{click.token}/messages", late_edit := faults.Held())
    await until(lambda: click.acknowledged_at)
    await party("jinme").begin()  # by when that click has been dealt with
    post.release()
    await game.play(2)

    late_edit.release()
    await bot.stop()
    await check()


async def test_a_member_may_join_by_dm_while_the_lobby_is_being_edited(discord, bot, party, check):
    game = party("domino", by_dm=True)
    await bot.start()
    game.propose()
    await until(lambda: game.live)
    discord.interfere("PATCH /webhooks", edit := faults.Held(), times=1)
    discord.click(game.members[0], game.live, *game.live.choices(Action.ADD_COMPUTER))
    await until(lambda: edit.count)

    game.type_commands()
    await until(lambda: game.members[1].dm.live)
    edit.release()

    await until(lambda: game.members[1].name in game.live.text)
    await check()


async def test_a_slow_channel_holds_up_no_other_game(discord, bot, party, check):
    slow, brisk = party("domino"), party("domino")
    await bot.start()
    await asyncio.gather(slow.begin(), brisk.begin())
    discord.interfere(f"/channels/{slow.channel.id}/", held := faults.Held())
    shown = slow.version
    slow.click()
    await until(lambda: held.count)

    await brisk.play(5)
    await until(lambda: all(member.dm.live.version > shown for member in slow.members))
    assert slow.version == shown
    held.release()
    await check()


async def test_a_league_that_queues_for_its_channel_stops_no_clock_elsewhere(
    discord, bot, party, random
):
    game = party("jinme")
    league = Club(discord, random, 16, game="jinme", format="league", pace="daily")
    await bot.start()
    await asyncio.gather(game.begin(), league.sign_up())
    await until(lambda: bot.is_healthy)
    await game.play(1)
    before = uncounted_seconds(bot, game)

    discord.interfere(f"POST /channels/{league.channel.id}/", held := faults.Held())
    league.start()
    await until(lambda: query(bot.database, "SELECT count(*) FROM games")[0][0] > 17)
    await asyncio.sleep(1)
    await game.play(1)

    assert uncounted_seconds(bot, game) - before < 0.1
    assert 1 <= held.count <= 2  # a game's card, and the tournament's own message


async def test_a_dropped_gateway_stops_the_clocks_and_fails_the_health_check(
    discord, bot, party, check
):
    game = party("jinme")
    await bot.start()
    await game.begin()
    await until(lambda: bot.is_healthy)
    assert await bot.command("health") == (0, "connected\n")
    await game.play(1)
    before = uncounted_seconds(bot, game)

    dropped = time.time()
    discord.gateway.drop()
    await until(lambda: not bot.is_healthy)
    began = time.time()
    status, output = await bot.command("health")
    assert status == 1 and "discord: not connected (shard 0)" in output
    outage = time.time() - began
    discord.gateway.mend()
    await until(lambda: bot.is_healthy)
    longest = time.time() - dropped
    await game.play(1)
    assert outage <= uncounted_seconds(bot, game) - before <= longest + 1
    await check()

    assert await bot.stop() == 0
    assert not bot.is_healthy


async def test_a_restore_of_many_games_earns_no_429():
    assert await measure(restore, games=24) == 0
