"""The editor's link and its socket."""

from datetime import timedelta

from aiohttp import WSCloseCode

from bot.matches.clocks.clock import HOUR
from bot.play.links import EDITOR_LINK_HOURS
from bot.store.rows import NO_SERVER
from bot.web import limits
from tests.support.sockets import EditorPage

DEAD = 1008, "dead link"
DRAFT = {"board": "hex3", "holes": "c3", "black": "a1", "twist": "move+stack"}
EASY = {"colour": "black", "level": "easy"}


async def link_in(answer):
    return (await answer).controls[0]["url"]


def game_of(link):
    return link.replace("editor.html", "")


async def test_a_draft_is_judged_played_and_saved(server, session, page):
    link = await link_in(server.ann.slash("jinme variant edit"))
    editor = await EditorPage.open(session, link)
    fault = (await editor.ask("judge", DRAFT | {"white": "e1 e2 e3 d4"}))["fault"]
    assert (fault["cell"], fault["shape"]) == ("d4", ["d4", "e1", "e2", "e3"])
    assert (await editor.ask("judge", {"twist": "red+move"}))["fault"]["field"] == "twist"
    assert "nowhere" in (await editor.ask("judge", {"board": "nowhere"}))["fault"]["text"]
    assert (await editor.ask("judge", DRAFT))["scene"]["stones"] == {"a1": "black"}
    assert "opposite cell" in (await editor.ask("judge", {"holes": "e5"}))["caution"]
    assert await (await page(game_of(link))).closed() == DEAD  # it has no game yet

    assert "is a hole" in (await editor.ask("try", DRAFT | {"white": "c3"}, **EASY))["refused"]
    for _ in range(2):
        assert "refused" not in await editor.ask("try", DRAFT, **EASY)
    first, second = await server.match(1), await server.match(2)
    assert not first.is_open and not first.game.outcome.winners
    assert second.ruleset.unusual(second.options) == DRAFT
    game = await page(game_of(link))
    assert game.state["game"] == 2 and await game.act("move", "e3") is None
    await server.env.settle()
    assert server.live(2)

    assert "1 to 32" in (await editor.ask("save", DRAFT, name=" "))["refused"]
    for _ in range(2):  # as after a lost answer
        saved = await editor.ask("save", DRAFT, name="<b>Ring")
        assert saved["steps"][1][1] == "/jinme challenge variant:<b>Ring"
    assert "already" in (await editor.ask("save", {}, name="<B>ring"))["refused"]

    shown = await server.bo.slash("jinme variant show", name="<b>Ring")
    copy = await EditorPage.open(session, await link_in(server.bo.click(shown, "Edit a copy")))
    assert copy.latest["setup"]["first"] == second.options
    await game.send({"type": "save", "id": 9, "options": {}, "name": "From a seat"})
    assert (await game.closed())[0] == WSCloseCode.UNSUPPORTED_DATA


async def test_a_time_out_and_the_limits_hold(server, session, monkeypatch):
    monkeypatch.setattr(limits, "OFFERS_A_MINUTE", 2)
    monkeypatch.setattr(limits, "DRAFTS_A_MINUTE", 1)
    editor = await EditorPage.open(session, await link_in(server.ann.slash("jinme variant edit")))
    stored = server.env.backend.get_member(server.guild.id, server.ann.id)
    stored.timed_out_until = (server.env.now() + timedelta(hours=1)).isoformat()
    assert "timed out" in (await editor.ask("try", DRAFT, **EASY))["refused"]
    assert "timed out" in (await editor.ask("save", DRAFT, name="Ring"))["refused"]
    assert "too many" in (await editor.ask("save", DRAFT, name="Ring"))["refused"]
    assert "scene" in await editor.ask("judge", DRAFT)
    assert "too many" in (await editor.ask("judge", DRAFT))["refused"]

    # The DM is no server's, and a variant that is saved there is the member's own.
    link = await link_in(server.bo.slash("jinme variant edit", in_dm=True))
    in_dm = await EditorPage.open(session, link)
    assert len((await in_dm.ask("save", DRAFT, name="Ring"))["steps"]) == 2
    assert (await server.app.variants.find(NO_SERVER, server.bo.id, "Ring")).rules == DRAFT
    await in_dm.ask("try", DRAFT, **EASY)
    assert (await server.match()).by_dm

    monkeypatch.delenv("MIRRORFENCE_WEB_URL")
    await server.restart()
    assert "/jinme variant create" in await server.bo.slash("jinme variant edit")
    assert "Draw your own" not in (await server.bo.slash("jinme variant list")).labels


async def test_every_way_in_which_a_link_dies(server, session, page, database):
    members = server.ann, server.bo, server.cy, server.di
    answers = [await member.slash("jinme variant edit") for member in members]
    links = [answer.controls[0]["url"] for answer in answers]
    ann, bo, cy, di = [await EditorPage.open(session, link) for link in links]
    key = links[0].partition("#")[2].encode()
    assert answers[0].is_private
    assert not any(key in file.read_bytes() for file in database.parent.glob("games.db*"))

    await server.ann.click(answers[0], "Replace my links")
    await server.bo.click(await server.bo.slash("games forget"), "Confirm")
    server.guild.remove_member(server.cy.actor)
    assert await cy.ask("save", DRAFT, name="Too late") is None
    assert await ann.closed() == await bo.closed() == await cy.closed() == DEAD
    assert "/jinme variant edit" in ann.latest["closed"]["text"]

    await di.ask("try", DRAFT, **EASY)
    await server.wait(EDITOR_LINK_HOURS * HOUR)
    assert await di.ask("try", DRAFT, **EASY) is None
    assert await di.closed() == await (await page(game_of(links[3]))).closed() == DEAD
    await server.app.links.drop_expired()
    assert not await server.app.store.database.read("SELECT * FROM editor_links")
