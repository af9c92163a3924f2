"""Lessons, Explore and looking back, in the bot's DM."""

import pytest

from tests.discord.lessons.test_lessons import last_page
from tests.support.endings import beat
from tests.support.puzzles import tap


async def by_dm(server):
    """Ann, to move, against Bo. Returns her board."""
    invitation = await server.ann.slash("jinme challenge", in_dm=True, colour="black", board="hex3")
    await server.bo.slash("games join", code=invitation.code)
    return server.ann.dms[-1]


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_a_lesson_ends_in_a_game_by_dm(server, game):
    page = await last_page(server.ann, game, in_dm=True)

    await server.ann.click(page, "Play the easy computer")

    match, [live] = await server.match(), server.ann.dms
    assert match.by_dm and match.game.turn == match.seat_of(server.ann.id)
    assert live.picture and live.id > page.id and "has started" in page and not server.messages()


async def test_a_game_by_dm_is_explored_and_looked_back_on_by_its_players_alone(server):
    ann, bo, cy = server.ann, server.bo, server.cy
    await beat(server, ann, bo, "a1")
    for command in "history", "replay", "review":
        refusal = await ann.slash(f"games {command}", in_dm=True)
        assert not refusal.controls and "this server" not in refusal, command
    page = await ann.click(await by_dm(server), "Explore")
    for label in "c3", "c2", "Play c3":
        await tap(ann, page, label)
    await bo.click(await bo.slash("jinme resign", in_dm=True), "Confirm")

    history = await ann.slash("games history", in_dm=True)
    assert "game 2" in history and "game 1" not in history and not history.labels
    replay = await ann.pick(history, "2")
    await ann.click(replay, "Last")
    assert "played c3" in replay and (await ann.click(replay, "GIF")).files
    assert "from move 1" in await ann.click(replay, "Explore")
    for command in "replay", "review":
        assert "game 2" in await bo.slash(f"games {command}", in_dm=True)
        for in_dm in True, False:
            assert not (await cy.slash(f"games {command}", game="2", in_dm=in_dm)).picture
    assert "game 2" not in await cy.slash("games history", everyone=True)
