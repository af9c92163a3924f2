"""A database of the first schema opens with its games whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.rules.records import Record
from bot.store.schema import migrations
from cogs.screens.controls import Action
from tests.support.endings import leave
from tests.support.playing import play_hand
from tests.support.server import Pressed

DATA = Path(__file__).parent / "data"
OLD = json.loads((DATA / "schema-1.json").read_text(encoding="utf-8"))


@pytest.fixture
def database(database):
    """The old one, in place before the bot starts."""
    with closing(sqlite3.connect(database)) as old:
        old.executescript((DATA / "schema-1.sql").read_text(encoding="utf-8"))
    return database


async def press_old(member, game, action, *values):
    """The simulator lacks the old messages, so their controls are pressed on another."""
    custom_id = next(c for c in OLD["controls"][str(game)] if c.startswith(f"mf:{action}:"))
    data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": list(values)}
    return await member.press(Pressed(await member.slash("games settings"), data))


async def test_every_game_is_as_it_was(server):
    assert await server.app.store.database.column("PRAGMA user_version") == [len(migrations())]
    for game, record in OLD["records"].items():
        match = await server.match(int(game))
        people = [match.people[number] for number in match.players]
        assert Record.of(match.game, [person.name for person in people]).to_json() == record
        assert match.guild_id == server.guild.id
        assert all(server.members[person.user_id].name == person.name for person in people)
    assert "Pings: off" in (await server.di.slash("games settings")).labels


async def test_open_games_go_on_from_their_old_controls(server):
    move = str((await server.match(3)).game.legal_moves[0])
    await press_old(await server.mover(3), 3, Action.MOVE, f"{move}@11")
    assert f"played {move}" in server.live(3) and "game 3" in server.live(3)

    mover = await server.mover(4)
    await play_hand(mover, await press_old(mover, 4, Action.HAND))
    assert len((await server.match(4)).game.plies) > len(OLD["records"]["4"]["moves"])

    await press_old(server.di, 6, Action.JOIN)
    assert "**di**" in server.live(6)


async def test_finished_games_are_in_history_and_replays(server):
    history = await server.ann.slash("games history")
    assert history.values(Action.REPLAY) == ["5", "2", "1"] and history.text.count("> Won") == 3

    for game in ("1", "2", "5"):
        replay = await press_old(server.ann, game, Action.REPLAY)
        await server.ann.click(replay, "Last")
        moves = len(OLD["records"][game]["moves"])
        assert f"move {moves} of {moves}" in replay and "**ann** wins!" in replay
        assert "ated" not in replay and "Ratings" not in replay


async def test_finished_games_count_in_statistics_but_not_in_ratings(server):
    scores = list(Record.from_json(OLD["records"]["1"]).replay())[-1].position.scores
    ann, bo = [await member.slash("games stats") for member in (server.ann, server.bo)]

    assert f"2 won, 0 drawn, 0 lost\nLargest territory: {scores[0]}, in game 1" in ann
    assert f"0 won, 0 drawn, 2 lost\nLargest territory: {scores[1]}, in game 1" in bo
    assert "### Dominoes\n1 won" in ann and "Against bo: 3 won, 0 drawn, 0 lost" in ann
    assert "Against cy: 0 won, 0 drawn, 1 lost" in bo and "Rating" not in ann

    await leave(server.bo)  # the match that was running
    assert "Rating **1579?** after 1 rated game" in await server.ann.slash("games stats")
