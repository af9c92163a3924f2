"""Takes docs/pictures/web-board.png in Chromium, with the machine's own fonts.

Run: python -m docs.photograph_page
"""

import io
from collections.abc import Sequence
from importlib import resources
from itertools import islice

from PIL import Image
from playwright.sync_api import Browser, Route, WebSocketRoute, sync_playwright

from benchmarks.page import random_game, snapshot
from bot.rules.domino import DOMINO
from bot.rules.game import Game
from bot.rules.jinme import JINME
from bot.text.language import language_for
from bot.web import frames
from docs.regenerate import FOLDER, GAME, MIDDLE
from tests.support.browser import find_chromium

WIDTH, HEIGHT, SCALE, GAP = 390, 720, 2, 40
DOMINO_SEED, DOMINO_MOVES = 3, 12


def photograph(browser: Browser, game: Game, tapped: str = "") -> Image.Image:
    """The mover's page. Its files and its socket are answered here, with no server."""

    def serve(route: Route) -> None:
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=str(resources.files("bot.web") / "page" / name))

    def connect(socket: WebSocketRoute) -> None:
        texts = frames.Stream().after(snapshot(game, game.turn), language_for("en"))
        socket.on_message(lambda _: [socket.send(text) for text in texts])

    viewport = {"width": WIDTH, "height": HEIGHT}
    page = browser.new_page(viewport=viewport, device_scale_factor=SCALE, has_touch=True)
    page.route("**/*", serve)
    page.route_web_socket("**/socket", connect)
    page.goto("http://board.invalid/index.html")
    page.locator("#game").wait_for()
    if tapped:
        page.locator(tapped).first.tap()
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def save_side_by_side(phones: Sequence[Image.Image], name: str) -> None:
    step = SCALE * WIDTH + GAP
    sheet = Image.new("RGBA", (len(phones) * step - GAP, SCALE * HEIGHT))
    for place, phone in enumerate(phones):
        sheet.paste(phone, (place * step, 0))
    sheet.save(FOLDER / name, optimize=True)


def main() -> None:
    jinme = Game.begin(JINME, JINME.complete({}), 2)
    for move in GAME.split()[:MIDDLE]:
        jinme = jinme.play(jinme.parse(move))
    domino = next(islice(random_game(DOMINO, DOMINO_SEED, seats=3), DOMINO_MOVES, None))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        phones = photograph(browser, jinme), photograph(browser, domino, "[data-tile][data-lit]")
    save_side_by_side(phones, "web-board.png")


if __name__ == "__main__":
    main()
