"""Where the page and Discord meet."""

from datetime import timedelta

from tests.support.disk import full_disk
from tests.support.loopback.server import until
from tests.support.sockets import link_for


async def test_a_rematch_from_the_page_gets_its_own_thread_in_the_channel(server, page):
    await server.app.preferences.set_server(server.guild.id, threads=True)
    lobby = await server.ann.slash("jinme challenge", opponent=server.bo)
    await server.bo.click(lobby, "Accept")
    ann, bo, cy = [await page(member) for member in (server.ann, server.bo, server.cy)]
    await ann.act("give_up")
    assert await ann.act("rematch") is None
    await server.env.settle()
    assert f"**ann** asks <@{server.bo.id}> for a rematch" in server.live(2)

    assert await bo.act("rematch") is None  # as if both had pressed at once
    await ann.until(lambda: ann.state["game"] == 2)
    await server.env.settle()
    assert len(server.channel.threads) == 2
    assert cy.state["game"] == 1


async def test_a_rematch_keeps_to_the_servers_channels(server, page):
    await server.challenge()
    ann, other = await page(server.ann), server.guild.create_text_channel("play")
    await ann.act("give_up")
    await server.app.preferences.set_server(server.guild.id, channels=[other.id])
    await server.env.settle()
    assert await ann.act("rematch") == "This server keeps its games in #play."
    await server.app.preferences.set_server(server.guild.id, channels=[])
    await server.permit(send_messages=False)
    assert "I can't post" in await ann.act("rematch")


async def test_a_member_in_a_time_out_plays_on_but_posts_nothing(server, page):
    await server.challenge()
    ann = await page(server.ann)
    stored = server.env.backend.get_member(server.guild.id, server.ann.id)
    stored.timed_out_until = (server.env.now() + timedelta(hours=1)).isoformat()
    assert await ann.act("move", "e5") is None
    assert "timed out" in await ann.act("ask_takeback")
    assert await ann.act("give_up") is None
    assert "timed out" in await ann.act("rematch")
    assert (await server.match()).id == 1


async def test_the_page_has_the_members_own_settings(server, page):
    board = await server.challenge()
    server.bo.locale = "ja"
    ann, bo = await page(server.ann, language="ja"), await page(await server.bo.link(board))
    assert (ann.latest["setup"]["language"], bo.latest["setup"]["language"]) == ("en", "ja")

    chosen = {"language": "ja", "theme": "contrast", "preview": "always"}
    await server.app.preferences.set_member(server.ann.id, **chosen)
    await ann.send({"type": "visible", "visible": True})
    await ann.until(lambda: ann.state["preview"])
    assert ann.state["status"] == "あなたの番です。"
    assert ann.latest["setup"]["colours"] != bo.latest["setup"]["colours"]


async def test_a_player_is_present_only_while_a_page_is_in_view(server, page, monkeypatch):
    def is_present(member):
        return server.app.play.presence.has_in_view(1, member.id)

    await server.challenge()
    ann, _ = await page(server.ann, visible=False), await page(server.cy)
    assert not is_present(server.ann) and not is_present(server.cy)
    await ann.send({"type": "visible", "visible": True})
    await until(lambda: is_present(server.ann))
    await ann.close()
    await until(lambda: not is_present(server.ann))

    monkeypatch.setattr("bot.web.limits.SECONDS_IN_VIEW", 0.3)
    frozen = await page(await link_for(server, server.bo))
    await until(lambda: not is_present(server.bo))
    await frozen.send({"type": "ping"})
    await until(lambda: is_present(server.bo))


async def test_a_move_that_cannot_be_stored_is_refused(server, page, logged_errors):
    await server.challenge()
    ann = await page(server.ann)
    with full_disk():
        assert "I couldn't save that" in await ann.act("move", "e5")
        await ann.until(lambda: not ann.state["clock"]["running"])
    assert await ann.act("move", "e5") is None
    assert len((await server.match()).game.plies) == 1
    logged_errors.clear()


async def test_the_channel_follows_and_nobody_in_view_is_pinged(server, page):
    board = await server.challenge()
    ann, bo = await page(server.ann), await page(server.bo)
    edits = len(server.requests("PATCH", "/channels/"))
    for mover, move in ((ann, "e5"), (bo, "a1"), (ann, "e4")):
        await mover.until(lambda mover=mover: mover.state["yourTurn"])
        assert await mover.act("move", move) is None
    await server.wait(5)
    assert "e4" in board and len(server.requests("PATCH", "/channels/")) == edits + 1

    await server.wait(60)
    assert not any(message.pinged for message in server.messages() if message.id != board.id)
    await bo.send({"type": "visible", "visible": False})
    await until(lambda: not server.app.play.presence.has_in_view(1, server.bo.id))
    await server.wait(5)
    assert server.messages()[-1].pinged == {server.bo.id}
