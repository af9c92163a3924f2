import os
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.board_page import PHONE, BoardPage
from tests.support.browser import PATIENCE, find_chromium
from tests.support.sockets import link_for

FONTS = Path(__file__).parents[2] / "support" / "fonts.conf"


@pytest.fixture
async def visit(server):
    """Opens a link, or a member's board of the latest game, in Chromium. By default on a phone."""
    expect.set_options(timeout=PATIENCE * 1000)
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(), env=os.environ | {"FONTCONFIG_FILE": str(FONTS)}
        )

        async def visit(member, size=PHONE, **options):
            viewport = {"width": size[0], "height": size[1]}
            page = await browser.new_page(viewport=viewport, has_touch=True, **options)
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", errors.append)
            page.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
            board = BoardPage(server, page)
            await board.open(member if isinstance(member, str) else await link_for(server, member))
            return board

        yield visit
        await browser.close()
    assert not errors
