"""A game whose log no longer replays is set aside, and troubles no other."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.endings import forget

DAMAGE = {
    "an illegal move": """UPDATE log SET data = '{"move": "z9"}' WHERE kind = 'move'""",
    "no JSON": "UPDATE log SET data = '{' WHERE kind IN ('start', 'move')",
    "a lost entry": "DELETE FROM log WHERE kind = 'move'",
}


async def damage(server, database, how="an illegal move"):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(f"{DAMAGE[how]} AND game_id = 1")
    await server.restart()


async def begun(server):
    board = await server.challenge()
    await server.ann.tap(board, "e5")
    return board


def said(logged_errors):
    messages = [record.getMessage() for record in logged_errors]
    logged_errors.clear()
    return messages


@pytest.mark.parametrize("how", DAMAGE)
async def test_it_is_said_once_marked_in_lists_and_stoppable(server, database, logged_errors, how):
    board = await begun(server)
    await server.challenge(pace="daily")
    await damage(server, database, how)

    assert "set aside" in await server.bo.press_move(board, "a1")
    await server.wait(3600)
    await server.restart()
    listed = await server.ann.slash("games list")
    assert listed.text.count("set aside") == 1 and "game 2" in listed
    assert "set aside" in await server.cy.slash("games list", everyone=True)
    assert "game 2" in await server.ann.slash("games next")
    assert "stopped until" in await server.ann.slash("games away", days=2)
    assert len(said(logged_errors)) == 1

    moderator = server.add("mod", manage_messages=True)
    await moderator.click(await moderator.slash("games stop", game="1"), "Confirm")
    assert "no winner" in board
    await server.restart()
    assert "No result against bo" in await server.ann.slash("games history")
    assert "damaged" in await server.ann.slash("games replay", game="1")
    assert "set aside" not in await server.ann.slash("games list")


async def test_a_player_can_end_one_by_dm_and_loses_nothing(server, database, logged_errors):
    await server.deal_by_dm()
    await (await server.mover()).slash("domino play", move=await server.legal_move(), in_dm=True)
    await damage(server, database)

    question = await server.bo.slash("domino leave", in_dm=True)
    assert "End this game with no winner?" in question
    await server.bo.click(question, "Confirm")

    assert "no winner" in server.ann.dms[-1] and len(said(logged_errors)) == 1


async def test_forgetting_one_of_its_players_fails_nobody(server, database, logged_errors):
    await begun(server)
    await damage(server, database)

    for member in (server.ann, server.cy):
        await forget(member)

    assert not (await server.match(1)).is_open and len(said(logged_errors)) == 1


async def test_it_goes_on_once_its_log_replays_again(server, database, logged_errors):
    board = await begun(server)
    await damage(server, database)
    await server.wait(3600)
    assert len(said(logged_errors)) == 1
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("""UPDATE log SET data = '{"move": "e5"}' WHERE kind = 'move'""")

    await server.restart()

    assert "Your turn" in await server.bo.slash("games list")
    await server.bo.press_move(board, "a1")
    assert "played a1" in board
