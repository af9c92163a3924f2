"""`/games help`."""

import re

import pytest


@pytest.mark.parametrize("in_dm", [False, True])
async def test_help_is_private_and_opens_each_lesson(server, in_dm):
    for lesson, first in ("Jinmetori lesson", "Symmetry"), ("Domino lesson", "Singles"):
        page = await server.ann.slash("games help", in_dm=in_dm)
        assert page.is_private and f"<@{server.me.id}>" in page
        assert server.requests("PATCH")[-1].json["allowed_mentions"] == {"users": [], "parse": []}
        await server.ann.click(page, lesson)
        assert f"**{first}** · {lesson} · 1/5" in page
    assert not server.messages()


async def test_help_names_every_other_command_and_none_that_is_missing(server):
    page = await server.ann.slash("games help")
    commands = {c.qualified_name for g in server.env.bot.tree.get_commands() for c in g.commands}
    assert set(re.findall(r"`/([a-z ]+)`", page.text)) == commands - {"games help"}
    assert len(page.text) < 1500
