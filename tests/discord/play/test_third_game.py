"""A game that the project has never heard of needs one entry in the registry, and its commands."""

import io
import json

import pytest
from PIL import Image

from bot.rules import RULESETS
from bot.rules.records import Record
from cogs.screens.registry import KINDS, register
from tests.support.last_stone import LastStone, Stones


@pytest.fixture
async def registered(server):
    register(LastStone())
    await server.env.bot.add_cog(Stones())
    await server.env.bot.tree.sync()
    yield
    del KINDS["last-stone"], RULESETS["last-stone"]


async def test_from_lobby_to_result_replay_and_export(server, registered):
    ann, bo = server.ann, server.bo
    challenge = await ann.slash("stones challenge")
    assert "**Last Stone**" in challenge and "Black" not in challenge
    assert challenge.labels == ["Accept", "Cancel"]
    await bo.click(challenge, "Accept")
    assert "not your turn" in await bo.click(server.live(), "Take 1")
    for member, label in ((ann, "Take 2"), (bo, "Take 1"), (ann, "Take 2")):
        await member.click(server.live(), label)
    assert "**ann** wins!" in server.live() and "Ratings:" in server.live()
    assert server.live().alts == ["0 stones"] and not ann.dms

    replay = await bo.click(server.live(), "Replay")
    await bo.click(replay, "Forward")
    assert "3 left" in replay and "move 1 of 3" in replay
    [gif] = (await bo.click(replay, "GIF")).files.values()
    assert Image.open(io.BytesIO(gif)).n_frames == 4

    [content] = (await bo.slash("games export")).files.values()
    record = Record.from_json(json.loads(content))
    assert record.moves == ("2", "1", "2") and list(record.replay())[-1].outcome.winners == (0,)
    for command in ("history", "stats", "leaderboard"):
        assert "Last Stone" in await ann.slash(f"games {command}")
