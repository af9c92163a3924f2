"""A game's own thread, and the channels that are shut to the bot for reasons of their own."""

import discord
import pytest

from bot.store.rows import CARD


@pytest.fixture
async def finished(server):
    await server.app.preferences.set_server(server.guild.id, threads=True)
    card = await server.ann.slash("jinme challenge", opponent=server.bo)
    await server.bo.click(card, "Accept")
    [thread] = server.channel.threads

    async def finish():
        board = server.live(channel=thread)
        await server.bo.click(await server.bo.click(board, "Resign"), "Confirm")
        return card, thread, board

    return finish


def is_archived(server, thread):
    return server.env.backend.get_channel(thread.id).thread_metadata.archived


@pytest.mark.parametrize("card_is_stored", [True, False])
async def test_the_card_shows_the_result_and_the_thread_is_archived_within_an_hour(
    server, finished, card_is_stored
):
    if not card_is_stored:  # as the first release left it
        await server.app.store.database.write([("DELETE FROM places WHERE slot = ?", (CARD,))])
        await server.restart()
    card, thread, _ = await finished()
    assert "**ann** wins!" in card and not is_archived(server, thread)

    await server.restart(crash=True)
    await server.wait(3600)

    assert is_archived(server, thread)


async def test_a_card_that_may_not_be_edited_just_now_gets_its_result_later(server, finished):
    server.fail("PATCH", f"/channels/{server.channel.id}/messages/*", 400, 30046, times=1)
    card, _, _ = await finished()
    assert "wins!" not in card

    await server.wait(5)

    assert "**ann** wins!" in card


async def test_a_rematch_gets_a_thread_of_its_own(server, finished):
    _, thread, board = await finished()

    assert f"<#{server.channel.id}>" in await server.ann.click(board, "Rematch")
    await server.bo.click(server.live(2), "Accept")

    first, second = server.channel.threads
    assert first.id == thread.id and server.live(2, second).offers_moves


async def test_a_thread_that_is_not_the_games_own_stays_open(server):
    thread = await server.thread()
    board = await server.challenge(channel=thread)
    await server.bo.click(await server.bo.click(board, "Resign"), "Confirm")

    await server.wait(3600)

    assert not is_archived(server, thread)


@pytest.fixture
async def private_thread(server):
    parent = server.env.bot.get_channel(server.channel.id)
    thread = await parent.create_thread(name="secret", type=discord.ChannelType.private_thread)
    for member in (server.ann, server.bo):
        await thread.add_user(discord.Object(member.id))
    return server.channel.threads[-1]


async def test_a_private_thread_asks_for_a_mention_and_not_for_permissions(server, private_thread):
    server.fail("*", f"/channels/{private_thread.id}*", 403, 50001)

    refusal = await server.ann.slash("jinme challenge", channel=private_thread)

    assert refusal.is_private and "Mention me" in refusal and "View Channel" not in refusal


async def test_a_game_shut_out_of_a_private_thread_goes_on_after_a_mention(server, private_thread):
    board = await server.challenge(channel=private_thread)
    server.fail("*", f"/channels/{private_thread.id}/*", 403, 50001)
    await server.ann.slash("jinme move", move="e5", channel=private_thread)
    assert "Mention me" in server.bo.dms[-1] and "played e5" not in board

    server.mend()
    await server.bo.actor.send(private_thread, f"<@{server.me.id}>")

    assert "played e5" in server.live(channel=private_thread) and not server.bo.dms


async def test_a_server_with_the_commands_alone_is_told_to_invite_the_bot(server, monkeypatch):
    monkeypatch.setattr(server.env.bot, "get_guild", lambda guild_id: None)

    refusal = await server.ann.slash("domino start")

    assert "not a member" in refusal and "scope=bot" in refusal


async def test_a_voice_channels_chat_needs_connect(server):
    voice = server.guild.create_voice_channel("lounge")
    await server.permit(voice, connect=False)

    assert "Connect" in await server.ann.slash("jinme challenge", channel=voice)


async def test_quarantined_dms_are_logged_and_not_tried_again(server, caplog):
    path = f"/channels/{server.bo.actor.user.dm_channel.id}/messages"
    server.fail("POST", path, 400, 20026)

    table = await server.deal()
    await server.wait(60)

    assert "quarantined" in caplog.text and "send you DMs" in table
    assert len(server.requests("POST", path)) == 1
