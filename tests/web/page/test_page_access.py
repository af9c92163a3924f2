"""The web board by keyboard, for screen readers, and on every kind of screen."""

import pytest
from playwright.async_api import expect

from bot.rules.domino import Play
from tests.support.board_page import DESKTOP, ON_ITS_SIDE, PHONE, needs_axe
from tests.support.browser import needs_chromium

pytestmark = needs_chromium

_KEY_TOWARDS = """(part) => {
    const from = document.activeElement, group = part.closest(".jinme, .rack, .ends");
    if (from === part) return "Enter";
    if (!group?.contains(from)) {
        const isBefore = from.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_PRECEDING;
        return isBefore ? "Shift+Tab" : "Tab";
    }
    const [here, there] = [from, part].map((one) => one.getBoundingClientRect());
    const [across, down] = [there.x - here.x, there.y - here.y];
    if (Math.abs(down) > 8) return down > 0 ? "ArrowDown" : "ArrowUp";
    return across > 0 ? "ArrowRight" : "ArrowLeft";
}"""


async def by_keys(part):
    """Goes there with Tab and the arrow keys, and presses Enter."""
    for _ in range(40):
        key = await part.evaluate(_KEY_TOWARDS)
        await part.page.keyboard.press(key)
        if key == "Enter":
            return
    raise AssertionError(f"the keyboard does not reach {part}")


@pytest.mark.parametrize("kind", ["jinme", "domino"])
async def test_a_whole_game_by_keyboard_is_heard_move_by_move(server, visit, random, kind):
    await (server.challenge(board="hex3") if kind == "jinme" else server.deal())
    board = await visit(server.ann, DESKTOP, reduced_motion="reduce")
    game, heard = await board.catch_up(), board.page.get_by_role("log")
    while game.turn is not None:
        plays = [move for move in game.legal_moves if isinstance(move, Play)]
        move, member, number = (
            random.choice(plays or game.legal_moves),
            await server.mover(),
            len(game.plies),
        )
        if member is server.ann:
            await board.choose(move, by_keys)
        else:
            await member.slash("jinme move" if kind == "jinme" else "domino play", move=str(move))
        game = await board.catch_up()
        assert game.plies[number].move == move
        told = await board.moves.nth(number).get_by_role("button").get_attribute("title")
        assert told.startswith(member.name)
        await expect(heard).to_contain_text(told)
    await expect(heard).to_contain_text("win")
    await board.page.keyboard.press("Home")
    await expect(board.status).to_have_text(f"Move 0 of {len(game.plies)}")


async def test_typing_a_cells_name_goes_to_it(server, visit):
    await server.challenge(board="triangle13")
    board = await visit(server.ann, DESKTOP)
    await board.page.keyboard.press("Tab")
    await board.page.keyboard.type("m12 ")
    assert str((await board.catch_up()).plies[0].move) == "m12"


async def busy_pages(server, visit, size, locale):
    """Both games' pages, at the moments that have most on them."""
    await server.challenge(twist="move", komi=2)
    for move in ("e4", "a1", "e5", "a3", "e6", "a5"):
        await (await server.mover()).slash("jinme move", move=move)
    await server.bo.click(server.live(), "Takeback")
    board = await visit_in(server.ann, visit, size, locale)
    yield board
    await board.cell("d3").tap()
    await expect(board.page.locator(".verdict")).to_be_visible()
    yield board
    await server.bo.click(await server.bo.slash("jinme resign"), "Confirm")
    await expect(board.result).to_be_visible()
    yield board

    await server.deal(server.bo, server.cy, server.di, limit=100)
    for _ in range(4):
        await (await server.mover()).slash("domino play", move=await server.legal_move())
    board = await visit_in(await server.mover(), visit, size, locale)
    yield board
    await board.page.locator("[data-tile][data-lit]").first.tap()
    await board.page.locator("[data-end][data-lit]").first.tap()
    yield board
    yield await visit_in(server.add("watcher"), visit, size, locale)


async def visit_in(member, visit, size, locale):
    await member.server.app.preferences.set_member(member.id, language=locale)
    board = await visit(member, size, reduced_motion="reduce")
    await expect(board.page.locator("html")).to_have_attribute("lang", locale)
    await member.server.app.preferences.set_member(member.id, language="en")
    return board


@pytest.mark.parametrize(
    ("size", "locale"), [(PHONE, "en"), (PHONE, "ja"), (ON_ITS_SIDE, "ja"), (DESKTOP, "en")]
)
async def test_all_fits_the_screen(server, visit, size, locale):
    async for board in busy_pages(server, visit, size, locale):
        await board.expect_to_fit()


@needs_axe
@pytest.mark.parametrize(("size", "theme"), [(PHONE, "classic"), (DESKTOP, "contrast")])
async def test_axe_finds_nothing_serious(server, visit, size, theme):
    await server.app.preferences.set_server(server.guild.id, theme=theme)

    async for board in busy_pages(server, visit, size, "en"):
        await board.expect_to_pass_axe()
    await board.press("Rules")
    await board.expect_to_pass_axe()


async def test_a_name_stays_text(server, visit):
    name = "<img src=x><b>{n}</b>"
    rival = server.add("mallory", display_name=name)
    await rival.click(
        await server.ann.slash("jinme challenge", opponent=rival, colour="white"), "Accept"
    )
    await rival.slash("jinme move", move="e5")
    board = await visit(server.ann)
    await expect(board.page.locator("#players bdi").first).to_have_text(name)
    await expect(board.remark).to_have_text(f"{name} played e5.")
    await expect(board.page.locator("#game img")).to_have_count(0)
