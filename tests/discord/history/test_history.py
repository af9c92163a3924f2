"""`/games history`."""

import re

import pytest

from cogs.screens.controls import Action
from tests.support.endings import another_server, beat, begin, forget, leave, stop
from tests.support.rounds import move_once_each

pytestmark = pytest.mark.usefixtures("small_boards_are_rated")


def listed(history):
    return [int(number) for number in re.findall(r"game (\d+)", history.text)]


async def test_history_tells_how_each_finished_game_went(server):
    ann, bo = server.ann, server.bo
    assert "no finished games" in await ann.slash("games history")
    await beat(server, ann, bo, "a1", "e3")
    await beat(server, server.cy, ann, twist="joker")
    await begin(server, ann, bo, "a1")
    await stop(server)
    await server.deal(server.di, server.cy)
    await move_once_each(server)
    await leave(ann)
    await leave(server.di)
    await begin(server, ann, bo)
    await ann.click(await ann.slash("jinme challenge"), "Cancel")
    await forget(server.cy)

    history = await ann.slash("games history")

    assert history.is_private and listed(history) == [4, 3, 2, 1]
    domino, *boards = history.text.splitlines()[1::2]
    assert domino.startswith("> Place 2 against ") and domino.endswith("1457? (−43)")
    assert boards == [
        "> No result against bo",
        "> Lost against Former member",
        "> Won against bo · 1579? (+79)",
    ]


async def test_history_pages_and_opens_a_replay_beside_itself(server):
    wordy = [server.add(f"m{n}", display_name="*" * 32) for n in range(2)]
    for _ in range(9):
        await server.deal(*wordy)
        for member in wordy:
            await leave(member)

    history = await server.ann.slash("games history")
    assert listed(history) == [9, 8, 7, 6, 5, 4, 3, 2] and history.text.count("> Won") == 8
    assert history.values(Action.REPLAY) == list("98765432")
    await server.ann.click(history, "Next")
    assert listed(history) == [1]

    replay = await server.ann.pick(history, "1")

    assert replay.is_private and "game 1 · move 0 of" in replay and listed(history) == [1]
    await server.ann.click(history, "Previous")
    assert len(listed(history)) == 8

    await server.ann.click(history, "Everyone's games")
    assert history.text.count("> ann beat") == 8
    await server.ann.click(history, "Next")
    assert listed(history) == [1] and "ann beat" in history


async def test_anyone_can_look_through_the_whole_servers_games(server):
    ann, bo, cy = server.ann, server.bo, server.cy
    assert "No game has finished" in await cy.slash("games history", everyone=True)
    await beat(server, ann, bo)
    await begin(server, ann, bo, "a1")
    await stop(server)
    await begin(server, ann, bo)

    history = await cy.slash("games history")
    await cy.click(history, "Everyone's games")

    assert listed(history) == [2, 1]
    assert history.text.splitlines()[1::2] == ["> No result: ann, bo", "> ann beat bo"]
    assert "**ann** (Black)" in await cy.pick(history, "1")
    await cy.click(history, "My games")
    assert "no finished games" in history


async def test_history_is_for_one_server(server):
    await beat(server, server.ann, server.bo)
    channel, _, ann, _ = await another_server(server)

    assert "no finished games" in await ann.slash("games history", channel=channel)
    assert not listed(await ann.slash("games history", everyone=True, channel=channel))
    assert "only in a server" in await server.ann.slash("games history", everyone=True, in_dm=True)
