"""The web board's server, on the bot's own event loop."""

import logging
import os
import socket
import sys
from urllib.parse import unquote, urlsplit

from aiohttp import web

from bot.errors import OperatorError
from bot.web import limits
from bot.web.contexts import BotContext, run_apart
from bot.web.files import file_response
from bot.web.games import Games
from bot.web.sockets import Sockets

log = logging.getLogger(__name__)

_BACKLOG = 1024  # after a restart every page comes back within seconds
_SECONDS_TO_KEEP_ALIVE = 130  # longer than Caddy and nginx keep an idle connection
_FILES_FOR_ALL_ELSE = 250
_THIS_MACHINE = "localhost", "127.0.0.1", "::1"


class WebServer:
    def __init__(self, games: Games, url: str, address: tuple[str, int]) -> None:
        self._games = games
        self._url = url
        self._address = address
        self._listener: socket.socket | None = None
        self._runner: web.AppRunner | None = None
        self._sockets: Sockets | None = None

    def take_port(self) -> None:
        """Those who connect wait until `start`."""
        if self._listener:
            return
        host, port = self._address
        try:
            family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
            self._listener = socket.create_server(address[:2], family=family, backlog=_BACKLOG)
        except socket.gaierror:
            raise _cant_listen(host, port, "no such host") from None
        except OSError as error:
            raise _cant_listen(host, port, os.strerror(error.errno or 0).lower()) from None

    async def start(self) -> None:
        if self._sockets:
            return
        self.take_port()
        self._sockets = Sockets(self._games, BotContext(), _room_for_sockets())
        await run_apart(self._listen(self._sockets))
        log.info("the web board listens on %s port %d, for %s", *self._address, self._url)
        address = urlsplit(self._url)
        if address.scheme == "http" and address.hostname not in _THIS_MACHINE:
            log.warning("MIRRORFENCE_WEB_URL is not https, so others can read players' links")

    async def close(self) -> None:
        if self._runner:
            runner, self._runner = self._runner, None
            await run_apart(runner.cleanup())
        if self._listener:
            self._listener.close()

    async def check(self) -> str | None:
        if not (self._runner and self._sockets):
            return "the web board is not serving"
        if self._sockets.is_full:
            return "the web board is full, and turns pages away"
        return None

    async def _listen(self, sockets: Sockets) -> None:
        app = web.Application()
        app.on_shutdown.append(lambda app: sockets.close())
        # Only a path's last part counts, since a proxy may or may not strip the rest.
        app.router.add_get("/{folders:(?:.*/)?}socket", sockets.handle)
        app.router.add_get("/{folders:(?:.*/)?}{name:[^/]*}", self._serve_page)
        runner = web.AppRunner(
            app,
            access_log=None,
            keepalive_timeout=_SECONDS_TO_KEEP_ALIVE,
            shutdown_timeout=limits.SECONDS_TO_CLOSE,
        )
        await runner.setup()
        assert self._listener
        await web.SockSite(runner, self._listener, backlog=_BACKLOG).start()
        self._runner = runner

    async def _serve_page(self, request: web.Request) -> web.Response:
        if request.path != "/" and request.path == unquote(urlsplit(self._url).path):
            raise web.HTTPFound(f"./{request.url.raw_name}/")  # the page's addresses are relative
        return file_response(request, request.match_info["name"] or "index.html")


def _cant_listen(host: str, port: int, cause: str) -> OperatorError:
    return OperatorError(
        f"the web board can't listen on {host} port {port}: {cause}."
        " Set MIRRORFENCE_WEB_LISTEN to a free address of this machine."
    )


def _room_for_sockets() -> int:
    """Each is an open file, and the database and Discord must never be left without one."""
    if sys.platform == "win32":
        return limits.SOCKETS
    import resource

    reserved = limits.SOCKETS_WITHOUT_A_KEY + _FILES_FOR_ALL_ELSE
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = limits.SOCKETS + reserved
    if 0 < allowed < wanted:
        allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
    if 0 < allowed < wanted:
        log.warning("the limit on open files leaves room for %d pages", allowed - reserved)
        return allowed - reserved
    return limits.SOCKETS
