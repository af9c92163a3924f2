"""The bot is killed, or asked to stop, in the middle of things."""

import asyncio

import pytest

from cogs.tournaments.screens.controls import Verb
from tests.support.loopback import faults
from tests.support.loopback.audit import query
from tests.support.loopback.club import Club
from tests.support.loopback.server import until


def stored_version(bot, party):
    return query(bot.database, "SELECT version FROM games WHERE id = ?", party.game)[0][0]


async def test_a_kill_loses_no_move_and_the_restart_edits_only_what_is_behind(
    discord, bot, party, check
):
    current, confirmed, unshown = party("domino", 3), party("jinme"), party("jinme")
    await bot.start()
    await asyncio.gather(current.begin(), confirmed.begin(), unshown.begin())
    await current.play(3)
    await check()
    # Discord has shown one move without the bot hearing so, and has not yet shown the other.
    for game, acted in ((confirmed, True), (unshown, False)):
        discord.interfere("PATCH", held := faults.Held(after_acting=acted), times=1)
        game.click()
        await until(lambda held=held: held.count)
    await bot.kill()
    assert stored_version(bot, confirmed) == confirmed.version
    assert stored_version(bot, unshown) == unshown.version + 1

    discord.requests.clear()
    await bot.start()
    await check()
    edits = {request.split("/")[2] for request in discord.requests if "/messages" in request}
    assert edits == {str(confirmed.channel.id), str(unshown.channel.id)}
    await asyncio.gather(current.play(2), confirmed.play(2), unshown.play(2))
    await check()


async def test_a_kill_while_posting_leaves_no_second_message(discord, bot, party, check):
    answered, reposted, dealt = party("jinme"), party("jinme"), party("domino")
    await bot.start()
    await reposted.begin()
    await check()
    held = faults.Held(after_acting=True)
    discord.interfere("PATCH", faults.failing(400, 30046), times=2)  # too old to edit
    discord.interfere(f"POST /channels/{reposted.channel.id}/", held)
    reposted.click()
    await until(lambda: held.count == 1)
    for channel in (dealt.channel, dealt.members[0].dm):
        discord.interfere(f"POST /channels/{channel.id}/", held)
    await dealt.begin()
    discord.interfere("callback", held)
    answered.propose()
    await until(lambda: held.count == 4)
    await bot.kill()

    discord.mend()
    # The live messages' nonces have run out, and that of the ping has not.
    discord.api.nonces = {key: m for key, m in discord.api.nonces.items() if not m.version}
    await bot.start()
    await check()
    assert len(dealt.channel.visible) == 2
    await asyncio.gather(answered.play(2), reposted.play(2))
    await check()


async def test_a_game_that_starts_just_before_a_kill_still_gets_its_thread(discord, bot, random):
    club = Club(discord, random, 2, game="jinme", pace="daily")  # which starts with no break
    await bot.start()
    club.propose()
    await until(lambda: club.live)
    for member in club.members:
        discord.click(member, club.live, *club.live.choices(Verb.JOIN))
    await until(lambda: "2 players" in club.live.content)
    discord.interfere(f"POST /channels/{club.channel.id}/", held := faults.Held())
    club.click()
    await until(lambda: held.count)
    await bot.kill()

    discord.mend()
    discord.gateway.drop()  # so that the bot catches up before it knows any channel
    await bot.launch()
    await until(lambda: discord.requests.count("GET /gateway/bot") == 2)
    await asyncio.sleep(0.5)
    discord.gateway.mend()
    board = await until(lambda: next(filter(None, (c.live for c in club.channels)), None))
    assert board.channel in club.channel.threads


async def test_sigterm_finishes_what_is_in_flight(discord, bot, party, check):
    game = party("domino", 3)
    await bot.start()
    await game.begin()
    before = game.version
    discord.interfere("callback", acknowledgement := faults.Held(), times=1)
    discord.interfere("PATCH", faults.slow(0.3))
    game.click()
    await until(lambda: acknowledgement.count)
    bot.terminate()
    await until(lambda: "stopping" in bot.log)
    acknowledgement.release()

    assert await bot.exit_status() == 0
    assert stored_version(bot, game) == game.version > before
    await check()
    assert not bot.database.with_name("games.db-wal").stat().st_size


@pytest.mark.parametrize("request_held", ["GET /users/@me", "PUT /applications"])
async def test_sigterm_while_logging_in(discord, bot, request_held):
    discord.interfere(request_held, held := faults.Held())
    await bot.launch()
    await until(lambda: held.count)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log and "ERROR" not in bot.log
