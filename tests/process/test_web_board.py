"""A page in Chromium, while the bot's process is killed."""

from playwright.async_api import async_playwright, expect

from tests.support.browser import PATIENCE, find_chromium, needs_chromium
from tests.support.loopback.audit import history
from tests.support.loopback.pages import ask_for_link
from tests.support.sockets import web_settings

pytestmark = needs_chromium


async def test_a_page_comes_back_by_itself_and_its_move_is_played_once(bot, party):
    bot.settings |= web_settings() | {"MIRRORFENCE_LOG_LEVEL": "DEBUG"}
    await bot.start()
    game = party("jinme", colour="black")
    await game.begin()
    link = await ask_for_link(game, game.members[0])
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(viewport={"width": 390, "height": 720}, has_touch=True)
        await page.goto(link)
        await expect(page.locator("#status")).to_have_text("Your turn.")
        await bot.kill()
        await expect(page.locator("#status")).to_contain_text("Offline")
        for cell in ("e5", "c3"):
            await page.locator(f"[data-cell={cell}]").tap()
        await bot.start()
        await expect(page.locator("#status")).to_contain_text(f"{game.members[1].name}'s turn")
        await browser.close()

    assert await bot.stop() == 0
    _, matches = history(bot.database, game.game)
    assert [str(ply.move) for ply in matches[-1].game.plies] == ["e5"]
    assert link.partition("#")[2] not in bot.log and "Traceback" not in bot.log
