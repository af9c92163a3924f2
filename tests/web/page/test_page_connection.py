"""No move is lost or doubled, whatever becomes of the page's connection."""

import json

import pytest
from playwright.async_api import expect

from tests.support.browser import needs_chromium

pytestmark = needs_chromium

_BECOME = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def played(board):
    return [str(ply.move) for ply in (await board.catch_up()).plies]


@pytest.fixture
async def board(server, visit):
    await server.challenge()
    return await visit(server.ann)


@pytest.mark.parametrize("lost", ["loses_requests", "loses_frames"])
@pytest.mark.parametrize("by_reload", [False, True])
async def test_a_move_is_played_once_whichever_half_is_lost(board, lost, by_reload):
    setattr(board.wire, lost, True)
    await board.cell("e5").tap()
    await board.cell("c3").tap()
    assert await board.marked("data-pending") == ["e5"]
    if by_reload:
        setattr(board.wire, lost, False)
        await board.page.reload()
        await expect(board.cell("e5")).to_have_attribute("data-stone", "black")
    else:
        await board.wire.cut()
    assert await played(board) == ["e5"]
    await expect(board.pending).to_have_count(0)
    await expect(board.status).to_have_text("It's bo's turn.")
    first, *again = board.wire.of("act")
    assert all(act == first for act in again)


async def test_a_socket_that_dies_without_a_word_is_replaced(board):
    await board.page.evaluate(_BECOME, True)
    board.wire.loses_requests = board.wire.loses_frames = True
    await board.page.evaluate(_BECOME, False)
    await expect(board.status).to_have_text("Offline. Reconnecting…")
    await board.cell("e5").tap()
    await expect(board.remark).to_contain_text("once the connection is back")
    await board.wire.cut()
    assert await played(board) == ["e5"]
    assert [message["visible"] for message in board.wire.of("visible")] == [False, True]


async def test_a_move_from_before_a_takeback_is_not_played(server, board):
    await server.ann.slash("jinme move", move="e5")
    await server.bo.slash("jinme move", move="a1")
    await board.catch_up()
    board.wire.loses_requests = board.wire.loses_frames = True
    await board.cell("e4").tap()
    await server.ann.click(server.live(), "Takeback")
    await server.bo.click(server.live(), "Allow takeback")
    await board.wire.cut()
    assert await played(board) == []
    assert not await board.marked("data-stone")


async def test_an_older_state_is_dropped(server, board):
    [older] = board.wire.of("state")[:1]
    await server.ann.slash("jinme move", move="e5")
    await board.catch_up()
    board.wire.socket.send(json.dumps(older))
    await server.bo.slash("jinme move", move="a1")
    await board.catch_up()
    assert await board.page.locator("#spoken p").all_inner_texts() == [
        "Your turn.",
        "ann played e5. It's bo's turn.",
        "bo played a1. Your turn.",
    ]


async def test_two_tabs_agree_and_a_double_tap_plays_once(server, board, visit):
    other = await visit(server.ann)
    await board.cell("e5").dblclick()
    assert await played(board) == await played(other) == ["e5"]
    assert await other.marked("data-stone") == ["e5"]
    assert len(board.wire.of("act")) == 1


async def test_a_wrong_link_gets_a_plain_page_that_stays(board):
    await board.page.goto(board.page.url.partition("#")[0] + "#wrong")
    await expect(board.page.get_by_role("heading")).to_have_text("This link does not work")
    await expect(board.page.get_by_role("main")).to_contain_text("press Open board")
    await board.page.evaluate(_BECOME, False)
    await board.page.wait_for_timeout(600)
    assert [message["key"] for message in board.wire.of("open")[1:]] == ["wrong"]
