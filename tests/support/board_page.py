"""A player at the web board in Chromium, and a connection that a test can disturb."""

import json
import os
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.rules import domino, jinme

PHONE, ON_ITS_SIDE, DESKTOP = (390, 720), (720, 390), (1280, 800)

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
needs_axe = pytest.mark.skipif(
    not AXE.exists() and not os.environ.get("CI"), reason="axe-core is missing: run `npm ci`"
)

_OUT_OF_VIEW = """() => {
    const parts = "[data-cell], [data-tile], [data-end], #players li, #status, #remark, #news, "
        + "#choices button, #answers button, #tools button, [data-step], #more, #clock, "
        + "#best button, #graph, #close, .advice";
    const outside = (part, { left, top, right, bottom }) => {
        const box = part.getBoundingClientRect();
        return box.width && box.height
            && Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom) > 1;
    };
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const { scrollWidth, scrollHeight } = document.documentElement;
    const cut = [...document.querySelectorAll(parts)].filter((part) => {
        const panel = part.closest("#prompt, .hand, #board");
        return outside(part, screen) || (panel && outside(part, panel.getBoundingClientRect()));
    });
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
    return [...cut.map((part) => part.outerHTML.slice(0, 120)), ...(scrolls ? ["the page"] : [])];
}"""


class Wire:
    """Stands between the page and the bot. `sent` and `received` are as the page has them."""

    def __init__(self):
        self.sent, self.received = [], []
        self.loses_requests = self.loses_frames = False
        self.socket = None

    def connect(self, socket):
        self.socket, bot = socket, socket.connect_to_server()

        def to_bot(text):
            self.sent.append(json.loads(text))
            if not self.loses_requests:
                bot.send(text)

        def to_page(text):
            if not self.loses_frames:
                self.received.append(json.loads(text))
                socket.send(text)

        socket.on_message(to_bot)
        bot.on_message(to_page)

    def of(self, kind):
        return [message for message in (*self.sent, *self.received) if message["type"] == kind]

    async def cut(self):
        """Closes the socket. The next one works."""
        self.loses_requests = self.loses_frames = False
        await self.socket.close()


class BoardPage:
    def __init__(self, server, page):
        self.server, self.page, self.wire = server, page, Wire()
        self.status, self.remark = page.locator("#status"), page.locator("#remark")
        self.result, self.pending = page.locator("[data-result]"), page.locator("[data-pending]")
        self.moves = page.locator("#moves li")

    async def open(self, link):
        await self.page.route_web_socket("**/socket", self.wire.connect)
        await self.page.goto(link)
        await expect(self.page.locator("#game, #editor")).to_be_visible()

    def cell(self, name):
        return self.page.locator(f"[data-cell='{name}']")

    def tile(self, name):
        return self.page.locator(f"[data-hand] [data-tile='{name}']")

    def end(self, play):
        """The lit one of the ends that the play joins."""
        target = "data-opening" if isinstance(play, domino.Opening) else f"data-end='{play.end}'"
        return self.page.locator(f"[{target}][data-lit]")

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    async def press(self, label):
        """It may be behind More."""
        await expect(self.page.locator("#game:not([data-busy])")).to_be_attached()
        tool = self.page.locator("#tools").get_by_text(label, exact=True)
        if await tool.count() and not await tool.is_visible():
            await self.page.locator("#more").tap()
        await self.button(label).tap()

    async def marked(self, mark, name="data-cell"):
        """The names of the cells, tiles or ends that have that attribute."""
        return await self.page.locator(f"[{name}][{mark}]").evaluate_all(
            "(all, name) => all.map((one) => one.getAttribute(name))", name
        )

    async def catch_up(self):
        """Waits until the page shows the game as it is stored, and returns that game."""
        await expect(self.page.locator("#game:not([data-busy])")).to_be_attached()
        await self.server.env.settle()
        game = (await self.server.match()).game
        await expect(self.moves).to_have_count(len(game.plies))
        return game

    async def play(self, move, use=None):
        await self.choose(move, use)
        return await self.catch_up()

    async def choose(self, move, use=None):
        """By taps, or by whatever else `use` does to each part of the page."""
        use = use or (lambda part: part.tap())
        if isinstance(move, jinme.Move):
            if move.verb not in (jinme.PLACE, "move"):
                await use(self.page.locator("#choices button").nth(0 if move.cells else -1))
            for cell in move.cells:
                await use(self.cell(cell))
        elif isinstance(move, domino.Draw):
            await use(self.page.locator(f"#choices [data-colour='{move.colour}']"))
        elif isinstance(move, domino.Pass):
            await use(self.button("Pass"))
        else:
            await use(self.tile(move.tiles[0]))
            await use(self.end(move))
            if isinstance(move, domino.Pair):
                await use(self.tile(move.base))
            elif move.spinner:
                await use(self.button("Spinner"))
            elif await (alone := self.button("Play alone").or_(self.button("Lengthwise"))).count():
                await use(alone)

    async def centre(self, part):
        box = await part.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def swipe(self, *fingers):
        """Each finger goes from one point to another, all at once."""
        session = await self.page.context.new_cdp_session(self.page)

        async def touch(kind, points):
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        for before, step in pairwise([None, *range(7)]):
            points = [
                {"id": n, "x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
                for n, ((x, y), (to_x, to_y)) in enumerate(fingers)
            ]
            await touch("touchStart" if before is None else "touchMove", points)
        await touch("touchEnd", [])

    async def drag(self, part, onto):
        await self.swipe((await self.centre(part), await self.centre(onto)))

    async def expect_to_fit(self):
        """All that a player needs is on the screen, and nothing scrolls."""
        await self.page.evaluate(
            "() => Promise.allSettled(document.getAnimations().map((one) => one.finished))"
        )
        assert await self.page.evaluate(_OUT_OF_VIEW) == []

    async def expect_to_pass_axe(self):
        await self.page.evaluate(AXE.read_text())
        found = await self.page.evaluate("() => axe.run({ resultTypes: ['violations'] })")
        serious = [one for one in found["violations"] if one["impact"] in ("serious", "critical")]
        assert [(rule["id"], node["html"]) for rule in serious for node in rule["nodes"]] == []
