"""The `game` option: its labels, what it reads, and how little it replays."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.rules.domino import DOMINO
from bot.rules.game import Game
from bot.rules.jinme import JINME
from tests.support import many_games


async def labels(member, command="jinme move", typed=""):
    return [choice["name"] for choice in await member.complete(command, "game", typed)]


async def stored(server, random, ruleset, copies, *, clicks=6, users=None):
    users = users or (server.ann, server.bo)
    change = many_games.played(ruleset, {}, server.guild.id, users, random, clicks)
    await many_games.store_copies(server.app.store, change, server.channel.id, copies)
    return change.match


@pytest.fixture
def replayed(monkeypatch):
    """Every move that any game plays, whether anew or from its log."""
    moves, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: moves.append(move) or play(game, move))
    return moves


async def test_labels_tell_games_against_one_opponent_apart(server):
    await server.challenge(pace="daily")
    await server.challenge(colour="white", channel=server.guild.create_text_channel("other"))
    await server.challenge(pace="fast", channel=await server.thread())

    assert await labels(server.ann) == [
        "#1 · bo · your turn · #games · Daily · Jinmetori",
        "#2 · bo · bo to move · #other · Normal · Jinmetori",
        "#3 · bo · your turn · #games · Fast · Jinmetori",
    ]


@pytest.mark.parametrize("locale", ["en-US", "ja"])
async def test_a_label_with_long_names_keeps_its_facts_and_is_read(server, locale):
    guests = [server.add(f"guest{n}", display_name=str(n) * 32) for n in range(3)]
    channel = server.guild.create_text_channel("long-" * 19)
    await server.deal(*guests, channel=channel, pace="daily")
    await server.deal()
    server.ann.locale = locale

    label, _ = await labels(server.ann, "domino rules")

    assert len(label) <= 100 and "2222" in label and "#long" in label
    for typed in (label, label[:20] + "…", "＃１", "game 1", "対局1"):
        assert (await labels(server.ann, "domino rules", typed))[0] == label
        assert re.search(
            r"(game |対局)1", (await server.ann.slash("domino rules", game=typed)).text
        )


async def test_a_whole_number_is_suggested_before_those_that_contain_it(server, random):
    await stored(server, random, JINME, 12, clicks=999)

    assert (await labels(server.ann, "games replay", "1"))[0].startswith("#1 ·")


async def test_a_name_finds_a_finished_game_behind_many_others(server, random):
    await stored(server, random, DOMINO, 1, clicks=999, users=(server.ann, server.cy))
    await stored(server, random, DOMINO, 30, clicks=999)

    [label] = await labels(server.ann, "games replay", "cy")

    assert label.startswith("#1 · cy · ended")


async def test_a_label_names_no_channel_that_its_reader_cannot_see(server):
    admin = server.add("admin", manage_messages=True)
    hidden = {admin.actor: discord.PermissionOverwrite(view_channel=False)}
    await server.challenge(channel=server.guild.create_text_channel("secret", overwrites=hidden))

    [label] = await labels(admin, "games stop")

    assert "secret" not in label and "#secret" in (await labels(server.ann))[0]


async def test_suggesting_games_replays_none(server, random, replayed):
    admin = server.add("admin", manage_messages=True)
    for ruleset in (JINME, DOMINO):
        await stored(server, random, ruleset, 3)
        await stored(server, random, ruleset, 3, clicks=999)
    await server.restart()
    replayed.clear()

    commands = ("jinme move", "jinme board", "jinme resign", "domino play", "domino leave")
    for command in (*commands, "domino table", "games export", "games replay", "games review"):
        for typed in ("", "bo"):
            assert await labels(server.ann, command, typed)
        await labels(server.ann, command, "1")
    assert len(await labels(admin, "games stop")) == 6
    assert "6 open games" in await admin.slash("games list", everyone=True)

    assert not replayed


@pytest.mark.parametrize(("ruleset", "command"), [(JINME, "jinme move"), (DOMINO, "domino play")])
async def test_suggesting_moves_replays_one_game_at_most(
    server, random, replayed, ruleset, command
):
    match = await stored(server, random, ruleset, 5)
    member = server.members[match.people[match.to_move].user_id]
    await server.restart()
    replayed.clear()

    assert not await member.complete(command, "move") and not replayed
    assert await member.complete(command, "move", game="3")
    assert len(replayed) == len(match.game.plies)


async def test_a_turn_from_before_turns_were_stored_is_still_found(server):
    await server.challenge(colour="white")
    await server.challenge()
    await server.app.store.database.write([("UPDATE games SET to_move = NULL", ())])

    await server.ann.slash("jinme move", move="e5")

    assert (await server.match(2)).game.plies


async def test_export_takes_the_latest_game_that_it_can_give(server):
    await server.challenge()
    await server.ann.click(await server.ann.slash("jinme resign"), "Confirm")
    await server.wait(5)
    await server.deal()

    for options in ({}, {"game": "bo"}):
        assert list((await server.ann.slash("games export", **options)).files) == ["jinme-1.json"]
    refusal = await server.ann.slash("games export", game="2")
    assert "until the match is over" in refusal and "domino" not in refusal


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_moderator_stops_a_game_in_a_channel_hidden_from_the_bot(server, in_thread):
    admin, other = server.add("admin", manage_messages=True), server.guild.create_text_channel("b")
    await server.challenge(channel=await server.thread() if in_thread else None)
    everyone = Overwrite(
        server.guild.id, OverwriteType.ROLE, 0, discord.Permissions(view_channel=True).value
    )
    server.env.backend.set_overwrite(server.channel.id, everyone)
    await server.env.settle()

    assert "Manage Messages" in await server.cy.slash("games stop", channel=other)
    await admin.click(await admin.slash("games stop", channel=other), "Confirm")

    assert not (await server.match()).is_open


def numbers_in(page):
    return [int(number) for number in re.findall(r"game (\d+)", page.text)]


async def test_anyone_can_page_through_the_servers_open_games(server, random):
    assert "no open game" in await server.di.slash("games list", everyone=True)
    await stored(server, random, JINME, 1, clicks=999)
    players = [server.add(f"guest{n}", display_name="*@" * 16) for n in range(4)]
    await stored(server, random, DOMINO, 14, users=players)
    await stored(server, random, JINME, 14)
    await server.cy.slash("domino start")

    page = await server.di.slash("games list", everyone=True)
    assert page.is_private and "29 open games" in page and "cy · not started" in page
    assert str(server.live(30).id) in page and "to move" in page
    for label, end in (("Next", 2), ("Previous", 30)):
        seen = numbers_in(page)
        while end not in seen:
            await server.di.click(page, label)
            seen += numbers_in(page)
            assert numbers_in(page) == sorted(numbers_in(page), reverse=True)
        assert sorted(seen) == list(range(2, 31))
    assert "only in a server" in await server.di.slash("games list", everyone=True, in_dm=True)


async def dm_labels(member, command, typed=""):
    choices = await member.actor.user.autocomplete(command, "game", typed)
    return [choice["name"] for choice in choices]


@pytest.fixture
async def guest(server):
    """Plays Ann by DM, in game 1."""
    guest = server.add("hidden.handle", display_name="Guest")
    await server.ann.slash("jinme challenge", in_dm=True, colour="black", board="hex3")
    await guest.slash("games join", in_dm=True, code=(await server.match()).code)
    return guest


async def test_a_game_by_dm_is_found_by_a_display_name_alone(server, guest):
    for command in ("jinme move", "games export"):
        assert await dm_labels(server.ann, command, "gue") == [
            "#1 · Guest · your turn · DM · Normal · Jinmetori"
        ]
        for typed in ("hidden", str(guest.id), f"<@{guest.id}>"):
            assert not await dm_labels(server.ann, command, typed)
    assert "don't know" in await server.bo.slash("games export", game="1", in_dm=True)


async def test_a_game_by_dm_is_in_no_servers_lists(server, guest):
    admin = server.add("admin", manage_messages=True)

    assert "Guest" in await server.ann.slash("games list", in_dm=True)
    assert "no open games" in await server.ann.slash("games list")
    assert "no open game" in await server.ann.slash("games list", everyone=True)
    assert not await labels(server.ann) and not await labels(server.ann, "games export")
    assert not await labels(admin, "games stop")
    assert "don't know" in await admin.slash("games stop", game="1")


async def test_in_the_dm_commands_are_for_the_game_by_dm(server, guest):
    ann = server.ann
    await server.challenge()
    await ann.slash("jinme move", move="c3", in_dm=True)
    await guest.click(await guest.slash("jinme resign", in_dm=True), "Confirm")

    assert "That game is over" in await ann.slash("jinme move", move="a1", in_dm=True)
    assert [len((await server.match(n)).game.plies) for n in (1, 2)] == [1, 0]
    assert list((await ann.slash("games export", in_dm=True)).files) == ["jinme-1.json"]
    for command in ("games replay", "games review"):
        assert "game 1" in await ann.slash(command, in_dm=True)
        assert not await labels(ann, command)


async def test_seeks_end_the_first_page_of_a_members_list(server, random):
    await server.cy.slash("games seek", game="jinme")
    assert "Accept" in (await server.di.slash("games list")).labels
    await stored(server, random, JINME, 15)

    page = await server.ann.slash("games list")
    assert page.text.index("game 1") < page.text.index("**cy**") and "Accept" in page.labels
    seen = numbers_in(page)
    await server.ann.click(page, "Next")

    assert "**cy**" not in page and "Accept" not in page.labels
    assert seen + numbers_in(page) == list(range(1, 16))
