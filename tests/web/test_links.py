"""Open board, and what a link does and does not open."""

import logging
import re

from bot.members.membership import TRUSTED_SECONDS
from bot.play.links import KEPT_LINKS
from tests.support.sockets import link_for, moves_in

DEAD = 1008, "dead link"


async def resign(server, member):
    await member.click(await member.slash("jinme resign"), "Confirm")


async def test_a_player_gets_a_seat_and_anyone_else_watches(server, page, database, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "aiohttp")
    board = await server.challenge()
    answer = await server.ann.click(board, "Open board")
    assert answer.is_private and answer.labels == ["Open your board", "Replace my links"]
    link = answer.controls[0]["url"]
    key = re.fullmatch(r"http://127\.0\.0\.1:\d+/board/#([\w-]{32})", link)[1]

    ann, cy = await page(link), await page(await server.cy.link(board))
    assert (ann.state["seat"], cy.state["seat"]) == (0, None)
    assert "You aren't playing" in await cy.act("move", "e5")
    assert await ann.act("move", "e5") is None
    await cy.until(lambda: cy.state["position"]["scene"]["stones"] == {"e5": "black"})

    assert key not in caplog.text
    assert not any(key.encode() in file.read_bytes() for file in database.parent.glob("games.db*"))


async def test_every_message_of_a_game_leads_to_its_board(server, page):
    table = await server.deal()
    for message in (table, server.ann.hand):
        assert (await page(await server.ann.link(message))).state["position"]["hand"]

    board = await server.challenge(board="hex3")
    await server.ann.slash("jinme move", move="c3")
    await resign(server, server.bo)
    for message in (board, *[await server.ann.click(board, b) for b in ("Replay", "Review")]):
        assert "Open board" in message.labels
        assert (await page(await server.ann.link(message))).state["result"]


async def test_without_an_address_there_is_no_button_and_no_server(server, monkeypatch):
    board = await server.challenge()
    old_button = server.ann.sees(board, "Open board")
    monkeypatch.delenv("MIRRORFENCE_WEB_URL")
    await server.restart()
    await server.ann.slash("jinme move", move="e5")
    assert "Open board" not in board.labels
    assert "turned off" in await server.ann.press(old_button)
    assert server.env.bot.web is None and "web" not in await server.app.health.causes()


async def test_a_link_opens_no_other_game(server, page):
    await server.challenge()
    ann = await page(server.ann)
    await server.challenge()
    other = await server.match()
    request = ann.request("act", action="move", detail="e5", game=other.id, version=other.version)
    assert (await ann.answer_to(request))["refused"]
    assert not (await server.match()).game.plies


async def test_replacing_kills_a_members_links_and_nobody_elses(server, page):
    board = await server.challenge()
    first, answer = await server.ann.link(board), await server.ann.click(board, "Open board")
    ann, bo = await page(first), await page(server.bo)
    await server.ann.click(answer, "Replace my links")
    assert "no longer work" in answer
    assert await ann.closed() == await (await page(first)).closed() == DEAD
    assert "press Open board" in ann.latest["closed"]["text"]
    assert await (await page(answer.controls[0]["url"])).act("move", "e5") is None
    await bo.until(lambda: bo.state["yourTurn"])


async def test_only_the_latest_links_are_kept(server, page):
    await server.challenge()
    oldest, kept, *_ = [await link_for(server, server.ann) for _ in range(KEPT_LINKS + 1)]
    assert await (await page(oldest)).closed() == DEAD
    assert (await page(kept)).state


async def test_a_forgotten_members_links_die(server, page):
    await server.challenge()
    link = await link_for(server, server.ann)
    ann, bo = await page(link), await page(server.bo)
    await server.ann.click(await server.ann.slash("games forget"), "Confirm")
    assert await ann.closed() == await (await page(link)).closed() == DEAD
    await bo.until(lambda: bo.state["result"])
    assert bo.state["names"] == ["Former member", "bo"]

    await server.app.store.erasure.member(server.bo.id)  # as the command line does
    assert not await server.app.store.database.read("SELECT * FROM links")


async def test_leaving_the_server_kills_a_link_for_good(server, page, monkeypatch):
    monkeypatch.setattr("bot.web.visit.TRUSTED_SECONDS", 0.01)
    await server.challenge()
    link = await link_for(server, server.cy)
    cy = await page(link)
    server.guild.remove_member(server.cy.actor)
    await server.wait(TRUSTED_SECONDS + 1)
    assert await cy.closed() == DEAD

    await server.env.settle()
    await server.app.membership.seen(server.guild.id, server.cy.id)
    assert await (await page(link)).closed() == DEAD


async def test_a_game_by_dm_and_its_rematch_outlast_a_restart(server, page):
    await server.deal_by_dm()
    links = [await member.link(member.hand) for member in (server.ann, server.bo)]
    ann = await page(links[0])
    await server.restart()
    assert (await ann.closed())[0] == 1012

    ann, bo = await page(links[0]), await page(links[1])
    mover = ann if ann.state["yourTurn"] else bo
    assert await mover.act("move", moves_in(mover.state)[0]) is None
    assert await ann.act("give_up") is None
    assert await ann.act("rematch") is None
    await bo.until(lambda: "ann asks for a rematch" in bo.state["request"])
    assert await bo.act("join") is None
    await ann.until(lambda: ann.state["game"] == 2)
    assert (await server.match()).by_dm
    assert (await page(links[1])).state["game"] == 2
