"""The least server that the page needs. A key is a member's id and a game's number."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

import bot.web
from bot.matches.decisions.turns import Seen
from bot.pairing.admission import Venue
from bot.play.access import Viewer
from bot.play.actions import Act
from bot.rules.refusals import Refusal
from bot.scenes.palette import Theme
from bot.text.language import language_for
from bot.web import frames

PAGE = Path(bot.web.__file__).parent / "page"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'"
)


class Socket:
    def __init__(self, server, socket, user_id, game):
        self.server, self.play, self.socket, self.game = server, server.app.play, socket, game
        self.viewer = Viewer(user_id, server.guild.id, True)
        self.language = language_for("en")

    async def follow(self):
        stream, play, preferences = frames.Stream(), self.play, self.server.app.preferences
        self.language = language_for((await preferences.member(self.viewer.user_id)).language)
        while True:
            async for snapshot in play.follow(self.game, self.viewer):
                number = await play.open_rematch_of(self.game)
                rematch = await play.open(number, self.viewer) if number else None
                if rematch and rematch.game:
                    self.game = number
                    break
                preview = (await preferences.member(self.viewer.user_id)).wants_preview(
                    snapshot.pace
                )
                theme = Theme((await preferences.server(snapshot.guild_id)).theme)
                for text in stream.after(
                    snapshot, self.language, theme, preview=preview, rematch=rematch
                ):
                    await self.socket.send_str(text)

    async def answer(self, request):
        play, game, viewer = self.play, self.game, self.viewer
        snapshot = await play.open(game, viewer)

        async def venue():
            return Venue(self.server.guild.id, self.server.channel.id, "en-US")

        try:
            match request:
                case frames.Ping() | frames.Visible():
                    return frames.PONG
                case frames.Ask(about="ply"):
                    return frames.earlier(request.id, snapshot, request.detail, self.language)
                case frames.Ask(about="hint"):
                    return frames.hinted(request.id, await play.hint(game, viewer))
                case frames.Ask():
                    move = await play.read_move(game, viewer, request.detail)
                    return frames.preview(request.id, snapshot, move, self.language)
                case frames.Act(action=Act.MOVE):
                    await play.move(game, viewer, request.detail, Seen(request.version))
                case frames.Act(action=Act.REMATCH | Act.JOIN):
                    await play.rematch(game, viewer, snapshot.people[snapshot.number], venue)
                case frames.Act():
                    game = await play.open_rematch_of(game) if request.is_about_rematch else game
                    await play.act(game, viewer, request.action, request.version)
        except Refusal as refusal:
            return frames.refused(request.id, refusal, self.language, snapshot)
        return frames.done(request.id)


@asynccontextmanager
async def serving(server):
    async def index(request):
        return web.FileResponse(PAGE / "index.html", headers={"Content-Security-Policy": POLICY})

    async def connect(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        if (first := await socket.receive()).type is not web.WSMsgType.TEXT:
            return socket
        opening = frames.read(first.data)
        if opening.key.count(".") != 1:
            await socket.send_str(frames.dead_link(language_for(opening.language)))
            return socket
        session = Socket(server, socket, *map(int, opening.key.split(".")))
        following = asyncio.create_task(session.follow())
        async for message in socket:
            await socket.send_str(await session.answer(frames.read(message.data)))
        following.cancel()
        return socket

    async def link_of(member):
        return f"http://127.0.0.1:{runner.addresses[0][1]}/#{member.id}.{(await server.match()).id}"

    app = web.Application()
    app.add_routes([web.get("/", index), web.get("/socket", connect), web.static("/", PAGE)])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield link_of
    await runner.cleanup()
