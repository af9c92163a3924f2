"""Erasing a member or a server: in Discord, on the command line, and after a removal."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count

import pytest
from simcord.backend import serializers

from bot.app import create_bot
from bot.cli import main
from bot.rules.records import Record
from bot.store import erasure
from bot.store.schema import migrations
from tests.support.disk import full_disk
from tests.support.endings import another_server, beat, begin, forget
from tests.support.playing import play_hand, play_out

pytestmark = pytest.mark.usefixtures("small_boards_are_rated")

DAY = 86400


def traces(database, *secrets):
    """Those that are anywhere in the database's files, as text or as SQLite stores a number."""
    stored = b"".join(file.read_bytes() for file in database.parent.glob("games.db*"))
    return [
        secret
        for secret in secrets
        if str(secret).encode() in stored
        or (isinstance(secret, int) and secret.to_bytes(8) in stored)
    ]


async def offline(server, *arguments):
    """Runs the command line between a stop and a start."""
    with server.env.time_context():
        await server.env.bot.close()
    assert await asyncio.to_thread(main, list(map(str, arguments))) == 0
    await server.env.restart_bot(create_bot())


async def leave_traces(server, member):
    """Uses everything that stores something about a member. Returns what identifies them."""
    ann, bo, guild_id = server.ann, server.bo, server.guild.id
    await member.click(await member.slash("games settings"), "Pings: on")
    await beat(server, member, ann, "a1", "e3")
    await server.deal(member, bo, pace="daily")
    for _ in range(4):
        mover = await server.mover()
        await play_hand(mover, mover.hand)
    await ann.slash("jinme challenge", opponent=member)
    await member.slash("games seek", game="domino")
    await member.slash("games block", player=server.cy)
    await member.slash("games away", days=3)
    await member.slash("games seek", game="jinme", in_dm=True)
    await member.slash("domino start", in_dm=True)
    await server.di.slash("games join", code=(await server.match()).code)
    await member.slash("jinme challenge", in_dm=True, colour="black")
    await server.di.slash("games join", code=(await server.match()).code)
    card = await member.slash("tournament create", name="Cup", game="jinme")
    for entrant in (member, ann, bo):
        await entrant.click(card, "Join")
    await member.click(card, "Start")
    rows = [
        ("INSERT INTO departures VALUES (1, ?, 0)", (member.id,)),
        ("INSERT INTO seek_pings VALUES (?, 0)", (guild_id,)),
        (
            "INSERT INTO daily_puzzles VALUES (?, 1, '2026-01-01', '', 0, 0, 'lost', ?, 0, NULL)",
            (guild_id, server.channel.id),
        ),
        ("INSERT INTO puzzle_tries VALUES (NULL, ?, 1, ?, 1)", (guild_id, member.id)),
        ("INSERT INTO puzzle_results VALUES (?, ?, '', 1)", (member.id, guild_id)),
    ]
    await server.app.store.database.write(rows)
    dms = [member.actor.user.dm_channel.id, *(dm.id for dm in member.dms)]
    return [member.id, "private_user", "Private Person", *dms]


@pytest.fixture
def private(server):
    return server.add("private_user", display_name="Private Person", manage_events=True)


@pytest.mark.parametrize("by_operator", [False, True])
async def test_no_trace_of_a_forgotten_member_is_left_in_the_file(
    server, database, private, random, by_operator
):
    secrets = await leave_traces(server, private)
    assert traces(database, *secrets[:5]) == secrets[:5]

    if by_operator:
        await offline(server, "forget", "--member", private.id)
    else:
        await forget(private)

    assert "(left)" in server.live(2) and not (await server.match(3)).is_open
    assert "🏆" in await play_out(server, random, game=2)
    assert not await server.app.store.erasure.nameless_seats()
    assert traces(database, *secrets) == []
    [content] = (await server.ann.slash("games export", game="1")).files.values()
    record = Record.from_json(json.loads(content))
    assert sorted(record.players) == ["Former member", "ann"] and len(record.moves) == 2
    assert "Pings: on" in (await private.slash("games settings")).labels


@pytest.mark.parametrize("game", ["jinme", "domino", "lobby", "invitation", "by DM", "tournament"])
async def test_nothing_written_after_forgetting_names_the_member(server, private, game):
    match game:
        case "jinme":
            await begin(server, server.ann, private, "a1", "e3")
        case "domino":
            await server.deal(private)
        case "lobby":
            await private.slash("domino start")
        case "invitation":
            await server.ann.slash("jinme challenge", opponent=private)
        case "by DM":
            invitation = await private.slash("jinme challenge", in_dm=True)
            await server.ann.slash("games join", code=invitation.code)
        case "tournament":
            card = await private.slash("tournament create", name="Cup", game="jinme")
            for entrant in (private, server.ann):
                await entrant.click(card, "Join")
            await private.click(card, "Start")
    question = await private.slash("games forget")
    assert "can't be undone" in question
    earlier = len(server.env.http_requests)

    await private.click(question, "Confirm")

    written = repr([request.json for request in server.env.http_requests[earlier:]])
    assert "Former member" in written and "Private" not in written
    assert str(private.id) not in written and "1421" not in written


@pytest.mark.parametrize("after_a_restart", [False, True])
async def test_their_hand_loses_its_buttons_and_nobody_elses_does(server, private, after_a_restart):
    await server.deal(private, server.bo, pace="daily")
    hand, others = private.hand, server.bo.hand
    assert hand.labels
    if after_a_restart:
        await server.restart()

    await forget(private)

    assert not hand.labels and "game 1" in hand and others.labels


async def test_a_block_against_them_stays_without_their_name(server, database, private):
    await server.ann.slash("games block", player=private)
    await private.slash("games block", player=server.bo)

    await forget(private)

    assert traces(database, private.id, "Private Person", server.bo.id) == [private.id]
    assert "isn't available" in await private.slash("jinme challenge", opponent=server.ann)
    assert "Blocked: Former member" in await server.ann.slash("games block")
    assert "challenges" in await private.slash("jinme challenge", opponent=server.bo)


async def test_no_scraps_stay_in_pages_that_have_been_split(server, database, random):
    users = [random.randrange(10**17, 10**18) for _ in range(60)]
    rated = "INSERT OR REPLACE INTO ratings VALUES (?, ?, 'jinme', ?, 1, 1)"
    rows = [(rated, (random.choice(users), n % 50, random.random())) for n in range(9000)]
    await server.app.store.database.write(rows)

    with server.env.time_context():
        for user_id in users[:30]:
            await server.app.privacy.forget_member(user_id)
    await server.restart()

    assert traces(database, *users) == users[30:]


async def test_an_erasure_is_finished_whichever_write_fails(server, database, logged_errors):
    for after in count():
        member = server.add(f"private_user{after}")
        await begin(server, server.ann, member, "a1")
        question = await member.slash("games forget")
        with full_disk(after=after, times=1) as failed:
            await member.click(question, "Confirm")
        await server.wait(20)
        if await server.app.store.games.naming(member.id):
            assert (await server.match()).is_open
            await forget(member)
        assert not (await server.match()).is_open and not traces(database, member.id, member.name)
        assert not await server.app.store.erasure.unswept()
        if not failed:
            break
    assert after > 4
    logged_errors.clear()


def test_an_upgrade_removes_the_dm_ids_of_those_forgotten_earlier():
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(";".join(migrations()[:3]))
        for game, user_id, joined in ((1, None, {}), (2, 7, {}), (3, None, {"level": "easy"})):
            old.execute(
                "INSERT INTO participants VALUES (?, 1, ?, '', '', NULL, 0, 0)", (game, user_id)
            )
            entries = [
                ("join", {"who": 1, **joined}),
                ("move", {"move": "W16", "click": "9/6/W16"}),
            ]
            for version, (kind, data) in enumerate(entries):
                old.execute(
                    "INSERT INTO log VALUES (?, ?, 0, ?, ?)",
                    (game, version, kind, json.dumps(data)),
                )

        old.executescript(migrations()[3])

        moves = [json.loads(data) for [data] in old.execute("SELECT data FROM log WHERE version")]
    assert [sorted(move) for move in moves] == [["move"], ["click", "move"], ["click", "move"]]


async def test_every_table_that_names_a_member_or_a_server_is_erased(server, database):
    with closing(sqlite3.connect(database)) as disk:
        columns = disk.execute(
            "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
            " WHERE t.type = 'table'"
        ).fetchall()
        parents = disk.execute(
            'SELECT t.name, k."from", k."table" FROM sqlite_master AS t,'
            " pragma_foreign_key_list(t.name) AS k WHERE k.on_delete = 'CASCADE'"
        ).fetchall()
    goes_with = {(table, column): parent for table, column, parent in parents}
    for_a_server = (*erasure._GAMES, *erasure._SERVER)
    for table, column in columns:
        if column == "user_id":
            assert any(f" {table} " in sql for sql in erasure._MEMBER), table
        if column in ("guild_id", "game_id"):
            erased = goes_with.get((table, column), table)
            assert any(f"DELETE FROM {erased} " in sql for sql in for_a_server), table


async def test_the_operator_erases_one_server_and_its_numbers_are_not_used_again(
    server, database, private, capsys
):
    channel, stranger, *_ = await another_server(server)
    kept = await stranger.slash("jinme challenge", channel=channel)
    await leave_traces(server, private)
    await server.app.preferences.set_server(server.guild.id, theme="classic")
    last = await server.app.store.games.last_id()

    await offline(server, "forget", "--server", server.guild.id)

    assert "Erased server" in capsys.readouterr().out
    assert traces(database, server.guild.id, server.channel.id) == []
    await stranger.click(kept, "Cancel")
    assert "cancelled" in kept and f"game {last + 1}" in await server.ann.slash("domino start")


async def test_the_command_says_why_it_erases_nothing(server, database, capsys, monkeypatch):
    command = [sys.executable, "-m", "bot", "forget", "--member", str(server.ann.id)]
    refused = await asyncio.to_thread(
        subprocess.run, command, capture_output=True, text=True, check=False
    )
    assert refused.returncode == 1 and "stop the bot first" in refused.stderr

    await offline(server, "forget", "--member", " <@12345> ")
    assert "Nothing is stored about member 12345" in capsys.readouterr().out
    for typed in ("0", "ann", "9" * 19, ""):
        assert main(["forget", "--server", typed]) == 1
        assert "Copy ID" in capsys.readouterr().err
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(missing := database.with_name("typo.db")))
    assert main(["forget", "--server", "1"]) == 1 and not missing.exists()


async def remove_the_bot(server, *, is_heard=True):
    backend = server.env.backend
    guild = backend.guilds.pop(server.guild.id)
    if is_heard:
        backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await server.env.settle()
    else:
        await server.restart()
    return guild


@pytest.mark.parametrize("is_heard", [True, False])
async def test_a_server_is_erased_some_days_after_it_removes_the_bot(
    server, database, monkeypatch, is_heard
):
    monkeypatch.setenv("MIRRORFENCE_FORGET_SERVERS_AFTER_DAYS", "3")
    await server.restart()
    channel, stranger, *_ = await another_server(server)
    await stranger.click(await stranger.slash("domino start", channel=channel), "Cancel")
    await beat(server, server.ann, server.bo, "a1", "e3")
    await server.challenge(pace="daily")
    await remove_the_bot(server, is_heard=is_heard)

    await server.wait(2 * DAY)
    await server.restart()
    await server.wait(DAY - 100)
    assert traces(database, server.guild.id)
    await server.wait(200)

    assert not traces(database, server.guild.id, server.ann.id) and traces(database, stranger.id)


@pytest.mark.parametrize("days", ["", "3"])
async def test_a_server_is_kept_by_default_or_if_it_takes_the_bot_back(
    server, database, monkeypatch, days
):
    monkeypatch.setenv("MIRRORFENCE_FORGET_SERVERS_AFTER_DAYS", days)
    await server.restart()
    await beat(server, server.ann, server.bo, "a1", "e3")
    guild = await remove_the_bot(server)
    await server.wait(DAY)
    if days:
        server.env.backend.guilds[guild.id] = guild
        await server.restart()

    await server.wait(400 * DAY)

    assert await server.app.store.games.naming(server.ann.id) == [1]


async def test_a_server_that_comes_back_on_a_full_disk_is_kept(server, monkeypatch, logged_errors):
    monkeypatch.setenv("MIRRORFENCE_FORGET_SERVERS_AFTER_DAYS", "3")
    await server.restart()
    await beat(server, server.ann, server.bo, "a1", "e3")
    guild, backend = await remove_the_bot(server), server.env.backend
    with full_disk() as failed:
        backend.guilds[guild.id] = guild
        joined = serializers.guild_create_payload(backend, guild) | {"unavailable": None}
        backend.emit("GUILD_CREATE", joined)
        await server.env.settle()
        await server.wait(5)
    assert failed

    await server.wait(4 * DAY)

    assert await server.app.store.games.naming(server.ann.id) == [1]
    logged_errors.clear()
