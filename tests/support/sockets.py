"""Members on the web board's socket, with no browser."""

import asyncio
import json
from contextlib import suppress
from itertools import count
from urllib.parse import urljoin

from aiohttp import WSMsgType
from aiohttp.test_utils import unused_port

from bot.play.access import Viewer
from bot.web.signin import address_of

_PATIENCE_SECONDS = 60  # only a failure waits this long


def web_settings():
    """Those that turn the web board on, under a sub-path."""
    address = f"127.0.0.1:{unused_port()}"
    return {"MIRRORFENCE_WEB_LISTEN": address, "MIRRORFENCE_WEB_URL": f"http://{address}/board"}


async def link_for(server, member, game=None):
    """As Open board would give it, by default for the latest game."""
    app, match = server.app, await server.match(game)
    snapshot = await app.play.open(match.id, Viewer(member.id, match.guild_id, is_vouched_for=True))
    return address_of(app.web_url, await app.links.make(snapshot))


async def connect(session, link, **options):
    return await session.ws_connect(urljoin(link, "socket"), **options)


def opening(link, **details):
    return {"type": "open", "key": link.partition("#")[2], **details}


def moves_in(state):
    """Those that it offers."""
    turn = state["turn"] or {}
    others = (*turn.get("plays", ()), *turn.get("choices", ()))
    return [*turn.get("cells", ()), *(offer["move"] for offer in others)]


class Page:
    """It keeps the latest frame of each type, and gives every frame to `on_frame`."""

    def __init__(self, socket, on_frame=lambda frame: None):
        self.socket = socket
        self.latest, self.answers = {}, {}
        self.close_code = self.close_reason = None
        self._on_frame = on_frame
        self._ids = count(1)
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, session, link, on_frame=lambda frame: None, **details):
        """Returns once it has a state, or is closed."""
        page = cls(await connect(session, link), on_frame)
        await page.send(opening(link, **details))
        await page.until(lambda: page.state or page.is_closed)
        return page

    @property
    def state(self):
        return self.latest.get("state")

    @property
    def is_closed(self):
        return self.close_code is not None

    async def send(self, message):
        with suppress(ConnectionError):
            await self.socket.send_str(message if isinstance(message, str) else json.dumps(message))

    def request(self, type, **fields):
        """About the state that it has."""
        seen = {"game": self.state["game"], "version": self.state["version"]}
        return {"type": type, "id": next(self._ids), **seen, **fields}

    async def answer_to(self, request):
        """None if the socket closes first."""
        await self.send(request)
        await self.until(lambda: request["id"] in self.answers or self.is_closed)
        return self.answers.pop(request["id"], None)

    async def act(self, action, detail=""):
        """Returns the words of the refusal, if there is one."""
        answer = await self.answer_to(self.request("act", action=action, detail=detail))
        return answer.get("refused")

    async def analyse(self, ply, *line):
        """The last frame of the answer: the sharpest, or a refusal."""
        request = self.request("analyse", ply=ply, line=line)
        await self.send(request)

        def last():
            frames = (self.latest.get(kind, {}) for kind in ("no_analysis", "analysis"))
            ours = (frame for frame in frames if frame.get("id") == request["id"])
            return next((frame for frame in ours if frame.get("final", True)), None)

        await self.until(lambda: last() or self.is_closed)
        return last()

    async def until(self, condition):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def closed(self):
        """The code and the reason."""
        await self.until(lambda: self.is_closed)
        return self.close_code, self.close_reason

    async def close(self):
        await self.socket.close()
        await self._reader

    async def _read(self):
        while (message := await self.socket.receive()).type is WSMsgType.TEXT:
            frame = json.loads(message.data)
            self.latest[frame["type"]] = frame
            if frame["type"] == "answer":
                self.answers[frame["id"]] = frame
            self._on_frame(frame)
            self._news.set()
        said_why = message.type is WSMsgType.CLOSE
        self.close_code, self.close_reason = (message.data, message.extra) if said_why else (0, "")
        self._news.set()


class EditorPage(Page):
    @classmethod
    async def open(cls, session, link):
        """Returns once it is set up, or closed."""
        page = cls(await connect(session, link))
        await page.send(opening(link, page="editor"))
        await page.until(lambda: "running" in page.latest or page.is_closed)
        return page

    async def ask(self, type, options, **details):
        request = {"type": type, "id": next(self._ids), "options": options, **details}
        return await self.answer_to(request)
