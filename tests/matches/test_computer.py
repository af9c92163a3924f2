"""What the computer asks of the queue. The worker is held, so that searches pile up."""

import asyncio
import subprocess
import sys

import pytest

from bot.matches.decisions import turns
from bot.matches.refusals import Denied
from bot.runtime.processes import Workers
from tests.support.loopback.server import until
from tests.support.playing import play_hand


@pytest.fixture
def held(monkeypatch):
    """Workers begin nothing until this is set. `held.runs` is what they were asked."""
    go, run = asyncio.Event(), Workers.run
    go.runs = []

    async def when_allowed(workers, function, *args):
        go.runs.append(args)
        await go.wait()
        return await run(workers, function, *args)

    monkeypatch.setattr(Workers, "run", when_allowed)
    return go


async def begin(server, member, level):
    options = {"colour": "black", "board": "hex3", "level": level}
    return await member.slash("jinme challenge", opponent=server.me, **options)


async def test_easy_asks_no_worker(server, held):
    board = await begin(server, server.ann, "easy")
    await server.ann.tap(board, "c3")
    assert "**Computer (Easy)** played" in board and not held.runs


async def test_hints_share_one_search_and_a_resigned_game_gets_none(server, held):
    computer = server.app.computer
    for member in (server.ann, server.bo):
        await begin(server, member, "hard")
    anns, bos = await server.match(1), await server.match(2)
    hints = [asyncio.create_task(computer.hint(anns)) for _ in range(30)]
    dead = asyncio.create_task(computer.hint(bos))
    await until(lambda: held.runs)

    await server.app.matches.change(2, turns.give_up, server.bo.id)
    with pytest.raises(Denied):
        await dead
    held.set()

    assert len(set(await asyncio.gather(*hints))) == len(held.runs) == 1


async def test_while_the_search_compiles_medium_opens_at_once_and_hard_waits(server, held):
    board = await begin(server, server.ann, "medium")
    server.app.searches.compile()
    await server.app.matches.change(1, turns.move, server.ann.id, "c3", False)
    hint = asyncio.create_task(server.app.computer.hint(await server.match()))
    await until(lambda: "**Computer (Medium)** played" in board)
    assert held.runs == [("domino",)] and not hint.done()

    held.set()
    assert await hint and len(held.runs) == 3


async def test_while_the_search_compiles_a_domino_master_plays_on(server, held):
    lobby = await server.ann.slash("domino start")
    await server.ann.click(lobby, "Add computer")
    await server.ann.pick(lobby, "Computer (Medium) → Master")
    server.app.searches.compile()
    await server.ann.click(lobby, "Start")
    for _ in range(2):
        await play_hand(server.ann, server.ann.hand)

    history = (await server.match()).game.position.table().history
    assert {turn.seat for turn in history} == {0, 1} and held.runs == [("domino",)]


def test_only_a_search_loads_numba():
    program = (
        "import sys, bot.app, bot.cli.run; from bot.ai.players import suggest;"
        "from bot.rules.jinme import start; suggest('jinme', start(twist='move'), 'easy', 0);"
        "assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
