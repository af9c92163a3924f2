"""The editor on a phone, and its rules on the game's page."""

from playwright.async_api import expect

from tests.support.board_page import needs_axe
from tests.support.browser import needs_chromium

pytestmark = needs_chromium


@needs_axe
async def test_a_variant_is_drawn_tried_and_saved(server, visit):
    editor = await visit((await server.ann.slash("jinme variant edit")).controls[0]["url"])
    page, verdict = editor.page, editor.page.locator("#verdict")

    async def mark(tool, cells):
        await page.get_by_role("radio", name=tool).tap()
        for cell in cells.split():
            await editor.cell(cell).tap()

    await page.get_by_role("combobox", name="Board").select_option("hex3")
    await mark("Hole", "d1 d2 d3 d4")  # a whole row, which cuts the board in two
    await mark("Black", "a2 a3 a1 b4")
    await expect(verdict).to_contain_text("stones at a1 are not symmetric")
    await expect(editor.cell("b4")).to_have_accessible_name("b4, Black, refused")
    await expect(editor.button("Save")).to_be_disabled()
    await editor.expect_to_pass_axe()

    editor.wire.loses_requests = True
    await page.keyboard.press("Control+z")
    await editor.button("Undo the last change").tap()
    for twist in ("Joker joker", "Removing stones remove", "Moving stones move"):
        await page.get_by_role("checkbox", name=twist, exact=True).tap()
    await editor.wire.cut()
    await expect(verdict).to_have_text("These rules can be played.")
    await page.reload()
    await expect(page.locator("#terms")).to_contain_text("Black starts with a2")

    await editor.button("Play the computer").tap()
    await page.get_by_role("combobox", name="Level").select_option("easy")
    await editor.button("Start").tap()
    await expect(page.locator("#game [data-cell]")).to_have_count(15)
    await editor.button("Special move").tap()
    await editor.expect_to_fit()
    await editor.cell("a3").tap()  # it may be moved, or removed
    assert "b2" in await editor.marked("data-offered")
    await editor.expect_to_fit()
    await editor.button("Remove a3").tap()
    await expect(editor.moves.first).to_contain_text("a3")
    assert str((await server.match()).game.plies[0].move) == "remove a3"
    await expect(page.locator("[data-own] small")).to_have_text("→3 ×2 ★1")
    await page.keyboard.press("Home")
    await expect(editor.cell("a3")).to_have_attribute("data-stone", "black")

    await page.get_by_role("link", name="Editor").tap()
    await editor.button("Save").tap()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Give it a name")
    await page.keyboard.type("Islands\n")
    await expect(page.get_by_role("dialog")).to_contain_text("/jinme challenge variant:Islands")
    assert (await server.app.variants.find(server.guild.id, server.ann.id, "Islands")).rules == {
        "board": "hex3",
        "twist": "move+remove+joker",
        "holes": "d1 d2 d3 d4",
        "black": "a2 a3",
    }
