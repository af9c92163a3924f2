"""A restored backup gives a lost game's number to another."""

import re

import pytest

from bot.app import create_bot
from bot.store.backup import back_up


@pytest.fixture
def restore(server, database, tmp_path):
    back_up(database, tmp_path / "backup.db")

    async def restored():
        with server.env.time_context():
            await server.env.bot.close()
        (tmp_path / "backup.db").replace(database)
        server.env.backend.advance_clock(60)
        await server.env.restart_bot(create_bot())

    return restored


def as_first_released(pressed):
    pressed.data["custom_id"] = re.sub(r"\.\w+:", ":", pressed.data["custom_id"])
    return pressed


@pytest.mark.parametrize("form", [lambda pressed: pressed, as_first_released], ids=["now", "old"])
async def test_a_lost_boards_controls_do_not_act_on_the_new_game(server, restore, form):
    lost = await server.challenge()
    controls = [server.ann.sees_move(lost, "e5"), server.ann.sees(lost, "Resign")]
    await restore()
    await server.challenge()

    for control in controls:
        assert "lost to me" in await server.ann.press(form(control))

    assert (await server.match()).id == 1 and not (await server.match()).game.plies


@pytest.mark.parametrize("form", [lambda pressed: pressed, as_first_released], ids=["now", "old"])
async def test_join_on_a_lost_lobby_accepts_nobody_elses_challenge(server, restore, form):
    join = server.bo.sees(await server.ann.slash("domino start"), "Join")
    await restore()
    await server.cy.slash("jinme challenge")

    assert "lost to me" in await server.bo.press(form(join))

    assert (await server.match()).game is None
