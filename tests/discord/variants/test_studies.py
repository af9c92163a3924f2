"""`/jinme variant study`."""

import asyncio
import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.lab import service
from bot.lab.pool import observe
from bot.lab.summary import summarise
from bot.runtime.searches import Searches, Urgency
from bot.variants.shipped import SHIPPED
from tests.discord.framework.test_japanese import english_in
from tests.discord.settings.test_forgetting import remove_the_bot
from tests.lab.test_measures import IN_THIS_PROCESS
from tests.support.disk import full_disk
from tests.tournaments.club import Club

RULES = {"board": "triangle6", "holes": "a1"}


class Pieces:
    """Lets a study have so many pieces of work, each of one game."""

    def __init__(self, server):
        self.server = server
        self.allowed = 0
        self._more = asyncio.Event()

    async def take(self):
        while not self.allowed:
            self._more.clear()
            await self.server.env.external_wait(self._more.wait(), reason="the test")
        self.allowed -= 1

    async def allow(self, count=10**6):
        self.allowed = count
        self._more.set()
        await self.server.wait(0)


@pytest.fixture
async def pieces(server, monkeypatch):
    gate = Pieces(server)

    async def in_this_process(_, urgency, work, *arguments, **__):
        if urgency is Urgency.IDLE:
            await gate.take()
        return work(*arguments)

    monkeypatch.setattr(Searches, "run", in_this_process)
    monkeypatch.setattr(
        service, "PLAN", replace(service.PLAN, games=6, second_games=2, rung_games=0)
    )
    monkeypatch.setattr("bot.lab.pieces.PIECE_SECONDS", 60)
    monkeypatch.setattr(service, "MOST_GAMES_IN_A_PIECE", 1)
    monkeypatch.setattr(service, "_SECONDS_BETWEEN_SAVES", 0)
    await server.ann.slash("jinme variant create", name="Cut", **RULES)
    return gate


async def test_a_study_outlives_a_restart_and_a_failed_write_and_is_then_quoted(
    server, pieces, logged_errors
):
    ann, bo = server.ann, server.bo
    assert "has begun" in await ann.slash("jinme variant study", name="cut")
    [message] = server.messages()
    assert "0% · Starting" in message and "5 minutes" in message
    await pieces.allow(2)
    assert "25% · 2 games played" in message
    assert "at a time" in await bo.slash("jinme variant study", name="Cut")

    await server.restart(crash=True)
    with full_disk(times=1) as failed:
        await pieces.allow(1)
    assert failed and logged_errors
    logged_errors.clear()
    await pieces.allow()
    await server.wait(2)

    message, news = server.messages()
    assert "Verdict: Unsettled" in message and "In 6 computer games" in message
    assert f"<@{ann.id}>" in news and "is ready" in news
    experiment = replace(service.PLAN, rules=RULES)
    in_one_go = summarise(experiment, observe(experiment, IN_THIS_PROCESS))
    assert await server.app.studies.known(server.guild.id, ann.id, RULES) == in_one_go
    assert list(message.files) == ["study.png", "typical-game.gif"]
    with Image.open(io.BytesIO(message.files["typical-game.gif"])) as animation:
        assert animation.n_frames == len(in_one_go.typical_moves) + 1

    assert "In 6 computer games" in await bo.slash("jinme variant show", name="Cut")
    assert "In 6 computer games" in await bo.slash("jinme challenge", variant="Cut")
    assert "In 6 computer games" in await bo.slash("jinme rules", variant="Cut")
    assert "In 6 computer games" in await Club(server).create(0, variant="Cut")
    await ann.slash("jinme variant create", name="Cut", in_dm=True, **RULES)
    assert "In 6 computer games" not in await ann.slash(
        "jinme variant show", name="Cut", in_dm=True
    )


async def test_a_stopped_study_goes_on_and_its_budget_ends_it(server, pieces, monkeypatch):
    ann = server.ann
    await ann.slash("jinme variant study", name="Cut")
    [message] = server.messages()
    await pieces.allow(2)
    assert "Only whoever asked" in await server.bo.click(message, "Stop the study")
    await ann.click(message, "Stop the study")
    assert "was stopped" in message and not message.controls
    await pieces.allow(1)

    monkeypatch.setattr(server.app.studies, "_budget", 1e-6)
    await ann.slash("jinme variant study", name="Cut")
    server.env.backend.delete_message(server.channel.id, server.messages()[-1].id)
    await pieces.allow()
    _, result, _ = server.messages()
    assert "In 3 computer games" in result and "Its time ran out" in result


async def test_a_forgotten_makers_study_ends_and_leaves_no_name(server, pieces):
    await server.ann.slash("jinme variant study", name="Cut")
    await pieces.allow(1)
    await server.app.privacy.forget_member(server.ann.id)
    await pieces.allow()
    [message] = server.messages()
    assert "was deleted" in message and "Cut" not in message
    for table in ("study_runs", "study_games", "studies"):
        assert not await server.app.store.database.read(f"SELECT * FROM {table}")


async def test_a_study_ends_when_the_bot_is_removed(server, pieces):
    await server.ann.slash("jinme variant study", name="Cut")
    await remove_the_bot(server)
    await pieces.allow()
    assert not await server.app.store.studies.runs()
    assert not await server.app.studies.known(server.guild.id, server.ann.id, RULES)


async def test_a_shipped_study_is_shown_at_once_in_the_dm_too(server, pieces):
    server.ann.locale = "ja"
    await server.ann.slash("jinme variant study", name=SHIPPED[0].name.text, in_dm=True)
    [result] = [message for message in server.ann.dms if message.files]
    assert "判定" in result and not english_in(result)


async def test_a_study_waits_for_the_compiler_and_ends_in_words_for_text_mode(
    server, pieces, monkeypatch
):
    compiled = asyncio.Event()

    async def compile_slowly(*_):
        await server.env.external_wait(compiled.wait(), reason="the test")

    monkeypatch.setattr(Searches, "is_compiling", lambda *_: not compiled.is_set())
    monkeypatch.setattr(Searches, "compiled", compile_slowly)
    await server.app.preferences.set_member(server.ann.id, text_mode=True)
    await server.ann.slash("jinme variant study", name="Cut")
    await pieces.allow()
    [message] = server.messages()
    assert "0% · Waiting for the computer player" in message

    compiled.set()
    await server.wait(2)
    study = await server.app.studies.known(server.guild.id, server.ann.id, RULES)
    assert f"A typical game: {', '.join(study.typical_moves)}" in message
