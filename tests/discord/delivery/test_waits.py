"""A wait holds only those who wait, and nothing is sent to whoever is at the web board."""

import asyncio

import discord
import pytest

from bot.members.preferences import MemberSettings
from bot.play.access import Viewer
from bot.store.members import MemberStore
from bot.store.rows import CHANNEL
from cogs.delivery import dm_channels, threads
from cogs.delivery.followers import LINGER_SECONDS
from cogs.transport.channel import Channel
from tests.support.playing import play_hand
from tests.tournaments.club import Club


def look(server, *members, in_view=True, game=1):
    with server.env._bot_scope():
        for member in members:
            server.app.play.presence.mark(game, member.id, "tab", in_view=in_view)


async def move_on_the_page(server):
    viewer, move = Viewer((await server.mover()).id, None), await server.legal_move()
    with server.env._bot_scope():
        moving = asyncio.ensure_future(server.app.play.move(1, viewer, move))
    await server.env.settle()
    await moving


def slow_down(monkeypatch, channel_id, seconds):
    """Each post and edit in that channel."""
    write = Channel._write

    async def writing(channel, *details):
        if channel._channel.id == channel_id:
            await asyncio.sleep(seconds)
        return await write(channel, *details)

    monkeypatch.setattr(Channel, "_write", writing)


async def is_held(server, game=None):
    return (await server.match(game)).clock.held_since is not None


async def test_the_channel_follows_the_page_with_one_edit_and_no_ping(server):
    board = await server.challenge()
    look(server, server.ann, server.bo)
    for _ in range(3):
        await move_on_the_page(server)
    assert not server.requests("PATCH", f"/messages/{board.id}")

    await server.wait(LINGER_SECONDS)
    assert len(server.requests("PATCH", f"/messages/{board.id}")) == 1 and "**bo**'s turn" in board

    await server.wait(500)
    assert [message.id for message in server.messages()] == [board.id]
    look(server, server.bo, in_view=False)
    await server.wait(LINGER_SECONDS)
    [_, ping] = server.messages()
    assert f"<@{server.bo.id}> Your turn is nearly up" in ping


async def test_a_hand_waits_for_its_player_to_leave_the_page_and_a_rivals_does_not(server):
    await server.deal()
    first = await server.mover()
    [rival] = {server.ann, server.bo} - {first}
    look(server, first)
    before = first.hand.controls

    while await server.mover() is first:
        await move_on_the_page(server)
    assert "Your turn" in rival.hand
    while await server.mover() is rival:
        await play_hand(rival, rival.hand)
    await server.wait(30)
    assert first.hand.controls == before and len(first.dms) == 1

    look(server, first, in_view=False)
    await server.wait(LINGER_SECONDS)
    assert first.hand.controls != before and f"<@{first.id}> Your turn" in server.messages()[-1]
    assert not await server.app.store.outbox.behind()


async def test_a_lagging_channel_stops_the_clock_only_of_a_mover_who_depends_on_it(
    server, monkeypatch
):
    await server.challenge(pace="fast")
    slow_down(monkeypatch, server.channel.id, 150)
    look(server, server.ann, server.bo)
    await move_on_the_page(server)
    await server.wait(30)
    assert not await is_held(server)

    look(server, server.bo, in_view=False)
    await server.wait(100)
    match = await server.match()
    assert match.is_open and match.clock.due - match.clock.held_since > 25

    look(server, server.bo)
    await server.wait(31)
    assert not (await server.match()).is_open
    await server.wait(300)  # for the edits to end


async def test_a_table_that_has_long_been_failing_gives_back_only_the_present_turn(server):
    await server.deal()
    for _ in range(4):
        await play_hand(member := await server.mover(), member.hand)
    server.fail("*", f"/channels/{server.channel.id}/*", 503)
    await play_hand(member := await server.mover(), member.hand)
    await server.wait(300)
    assert not await is_held(server)

    for _ in range(2):
        member = await server.mover()
        while await server.mover() is member:
            await member.slash("domino play", move=await server.legal_move())

    clock = (await server.match()).clock
    assert clock.due - clock.held_since == pytest.approx(600)


async def test_a_game_whose_thread_is_put_off_is_played_in_the_channel(server, monkeypatch):
    async def put_off(card, **details):
        await asyncio.sleep(280)
        raise TimeoutError  # as the limiter does, for a request that nobody waits for

    await server.app.preferences.set_server(server.guild.id, threads=True)
    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessage, "create_thread", put_off)
        await server.bo.click(await server.ann.slash("jinme challenge"), "Accept")
        await server.wait(threads.SECONDS_TO_OPEN)
        assert server.live(1).offers_moves
        await server.di.click(await server.cy.slash("jinme challenge"), "Accept")
        assert server.live(2).offers_moves

    await server.wait(280)
    await server.cy.click(await server.ann.slash("jinme challenge"), "Accept")
    [thread] = server.channel.threads
    assert server.live(3, thread).offers_moves


async def test_catching_up_begins_with_the_games_that_people_wait_for(server):
    await server.challenge()
    await server.bo.click(await server.bo.slash("jinme resign"), "Confirm")
    await server.challenge(pace="daily")
    await server.challenge(pace="fast")
    await server.challenge()
    await server.app.store.database.write(
        [("UPDATE games SET delivered = 0", ()), ("UPDATE places SET shown = shown - 1", ())]
    )
    games = {}
    for game in (1, 2, 3, 4):
        places = {place.slot: place for place in await server.app.store.outbox.places(game)}
        games[places[CHANNEL].message_id] = game
    before = len(server.requests("PATCH", "/channels/"))

    await server.restart(down_for=60)

    edits = server.requests("PATCH", "/channels/")[before:]
    assert [games[int(edit.path.rpartition("/")[2])] for edit in edits] == [3, 4, 2, 1]


async def test_a_tournaments_dms_are_opened_a_few_at_a_time_and_once_ever(server, monkeypatch):
    monkeypatch.setattr(dm_channels, "OPENED_AT_ONCE", 2)
    club = Club(server)
    await club.start(4, game="domino", format="league", pace="daily")
    assert len(server.requests("POST", "/users/@me/channels")) == 2

    await server.wait(2.1)
    assert all(player.hand.picture for player in club.players)
    await server.restart()
    await server.deal()

    assert len(server.requests("POST", "/users/@me/channels")) == 4


async def test_all_that_a_game_says_under_its_board_is_one_message(server):
    table = await server.deal(server.bo, server.cy, pace="fast")
    absent = await server.mover()

    def under_the_table():
        [ping] = [message for message in server.messages() if message.id > table.id]
        return ping

    for _ in range(9):
        await server.wait(10)
        under_the_table()
    mover, ping = await server.mover(), under_the_table()
    assert f"<@{absent.id}> Your time ran out" in ping and f"<@{mover.id}> Your turn" in ping
    assert server.requests("POST", "/channels/")[-1].json["allowed_mentions"]["users"] == [mover.id]

    await absent.click(ping, "I'm back")
    assert under_the_table().id == ping.id and "ran out" not in ping and not ping.controls


async def test_one_members_settings_are_read_once_and_wait_for_nobody_elses(server, monkeypatch):
    preferences, reads = server.app.preferences, []
    read = MemberStore.settings

    async def reading(store, scope, id):
        reads.append(id)
        return await read(store, scope, id)

    monkeypatch.setattr(MemberStore, "settings", reading)
    async with preferences.uncached(MemberSettings, server.ann.id), asyncio.timeout(5):
        await asyncio.gather(*(preferences.member(server.bo.id) for _ in range(3)))
    assert reads == [server.bo.id]
