"""A variant's rules and name in challenges, seeks and tournaments."""

import csv
import io
import json
from zipfile import ZipFile

from bot.matches.match import Person
from bot.pairing import seeks
from bot.pairing.admission import Venue
from bot.play.access import Viewer
from bot.store.rows import NO_SERVER
from bot.text.language import language_for
from bot.tournaments.breaks import BREAK_SECONDS
from bot.variants.shipped import SHIPPED
from tests.support.endings import forget, resign
from tests.tournaments.club import Club

RING = {"board": "hex3", "holes": "c3"}
HOSTILE, DEFUSED = "=@everyone [x](a.io) {0}", "=@\u200beveryone \\[x\\]\\(a.io\\) {0}"


async def save(server, name="Ring", rules=RING, guild_id=None):
    """As Cy, who plays in none of these games."""
    place = server.guild.id if guild_id is None else guild_id
    return await server.app.variants.save(place, server.cy.id, name, rules)


async def test_a_game_keeps_the_name_through_all_that_follows_from_it(server):
    ann, bo, variant = server.ann, server.bo, await save(server, HOSTILE)
    lobby = await ann.slash("jinme challenge", opponent=bo, colour="black", variant=HOSTILE)
    assert f"**Jinmetori** · {DEFUSED} · game 1" in lobby and "1 hole" in lobby and lobby.picture
    await server.app.variants.delete(variant, server.cy.id, is_manager=False)
    await bo.click(lobby, "Accept")
    await ann.tap(board := server.live(), "a1")
    await server.restart(crash=True)
    rules = await bo.slash("jinme rules")
    await resign(bo, board)
    await bo.click(board, "Rematch")

    with server.env.time_context():
        here = Venue(server.guild.id, server.channel.id, "en")
        onward = await server.app.play.play_from(1, Viewer(ann.id), 0, Person(ann.id), here)
    assert (onward.variant, onward.options["holes"]) == (variant.name, "c3")
    for message in (board, rules, server.live(2), await ann.slash("games history")):
        assert DEFUSED in message
    record = json.loads((await ann.slash("games export", game="1")).files["jinme-1.json"])
    assert (record["variant"], record["rules"]["holes"]) == (HOSTILE, "c3")


async def test_an_option_overrides_the_variant_and_the_name_says_so(server):
    await save(server)
    assert "· Ring · game" in await server.ann.slash(
        "jinme challenge", variant="ring", board="hex3"
    )

    lobby = await server.bo.slash("jinme challenge", variant="ring", komi=2)
    assert "· Ring (modified) · game" in lobby and "Komi +2" in lobby and "1 hole" in lobby
    assert "Ring (modified)" in await server.bo.slash("jinme rules", variant="ring", komi=2)
    assert "Only Jinmetori" in await server.bo.slash("games seek", game="domino", variant="ring")


async def test_seeks_pair_by_rules_and_not_by_name(server, monkeypatch):
    ann, bo, di = server.ann, server.bo, server.di
    for name, rules in (("Ring", RING), ("Hoop", RING), ("Other", {"komi": 1})):
        await save(server, name, rules)
    monkeypatch.setattr(seeks, "MOST_SEEKS", 2)
    own = await ann.slash("games seek", game="jinme", variant="Ring", pace="daily")
    await ann.slash("games seek", game="jinme", pace="daily")
    assert "limit" in await ann.slash("games seek", game="jinme", variant="Other", pace="daily")
    assert "looking" in await bo.slash("games seek", game="jinme", variant="Other", pace="daily")
    assert "Ring · Hexagon, 3 a side · 1 hole · unrated" in await di.slash("games list")
    await ann.click(own, "Play the computer meanwhile (Medium)")
    assert "· Ring ·" in server.live(1)

    await di.slash("games seek", game="jinme", variant="Hoop", pace="daily")
    await di.slash("jinme challenge", komi=1, pace="daily")

    assert "Hoop" in server.live(2) and "**ann**" in server.live(2)
    assert "Other" in server.live(3) and "**bo**" in server.live(3)
    [left] = await server.app.store.seeks.standing(server.guild.id, 0)
    assert (left.user_id, left.rules) == (ann.id, "{}")


async def test_by_dm_a_variant_is_its_makers_until_a_game_begins(server):
    bo, cy = server.bo, server.cy
    await save(server, guild_id=NO_SERVER)
    assert "no variant" in await bo.slash("jinme challenge", in_dm=True, variant="Ring")
    assert "Ring" in await cy.slash("games seek", in_dm=True, game="jinme", variant="Ring")
    listed = await bo.slash("games list", in_dm=True)
    assert "1 hole" in listed and "Ring" not in listed

    bo.locale = "ja"
    lobby = await cy.slash("jinme challenge", in_dm=True, variant=SHIPPED[0].name.text)
    await bo.slash("games join", code=lobby.code)
    assert SHIPPED[0].name.text in cy.hand
    assert SHIPPED[0].name.plain(language_for("ja")) in bo.hand


async def test_a_tournament_has_the_name_until_its_maker_is_forgotten(server, database):
    club = Club(server)
    await save(server, HOSTILE)
    card = await club.create(2, variant=HOSTILE)
    assert DEFUSED in card and "1 hole" in card and "Unrated" in card and card.picture
    await club.olga.click(card, "Start")
    await server.wait(BREAK_SECONDS)
    await server.di.slash("games seek", game="jinme", variant=HOSTILE)
    assert (await server.match()).variant.text == HOSTILE
    await club.end_round()

    files = (await server.ann.slash("tournament export")).files
    [row] = csv.DictReader(io.StringIO(files["games.csv"].decode("utf-8-sig")))
    record = json.loads(ZipFile(io.BytesIO(files["records.zip"])).read("jinme-1.json"))
    assert (row["variant"], record["variant"]) == (f"'{HOSTILE}", HOSTILE)

    await forget(server.cy)

    for answer in ("games history", "tournament standings", "games list", "jinme variant list"):
        assert "everyone \\[" not in await server.ann.slash(answer)
    assert (await server.match()).options["holes"] == (await club.state()).options["holes"] == "c3"
    await server.wait(5)  # for the sweep
    stored = b"".join(file.read_bytes() for file in database.parent.glob("games.db*"))
    assert b"(a.io)" not in stored and str(server.cy.id).encode() not in stored
