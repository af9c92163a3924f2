"""Lets pages in, holds them to the limits on their number, and sees each one out."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from aiohttp import web

from bot.play.links import EditorLink
from bot.runtime.tasks import Tasks
from bot.store.errors import StorageError
from bot.text.language import language_for
from bot.web import closing, frames, limits
from bot.web.board import Board
from bot.web.closing import Closing
from bot.web.connection import Connection
from bot.web.contexts import BotContext
from bot.web.editor import EditorPage
from bot.web.editor_visit import EditorVisit
from bot.web.game_visit import GameVisit
from bot.web.games import Games
from bot.web.signin import sign_in
from bot.web.visit import Visit

log = logging.getLogger(__name__)

AnyVisit = Visit[Board | EditorPage]


class Sockets:
    def __init__(self, games: Games, bot: BotContext, capacity: int) -> None:
        self._games = games
        self._bot = bot
        self._capacity = capacity
        self._connections: set[Connection] = set()
        self._handlers = Tasks()
        self._without_a_key: dict[Connection, None] = {}  # the oldest first
        self._visits: dict[int, list[AnyVisit]] = defaultdict(list)  # by member, oldest first
        self._asking_discord = asyncio.Semaphore()  # a Lock looks free between two who wait
        games.links.revoked.add(self._doubt_links)

    @property
    def is_full(self) -> bool:
        return len(self._connections) - len(self._without_a_key) >= self._capacity

    async def handle(self, request: web.Request) -> web.StreamResponse:
        connection = Connection(request)
        try:
            response = await connection.accept()
        except ConnectionError:  # it gave up while the bot was starting
            return web.Response()
        self._connections.add(connection)
        self._handlers.include_current_task()
        serving = asyncio.create_task(self._serve(connection))
        try:
            why = await connection.ending
        finally:
            serving.cancel()
            await asyncio.wait([serving])
            self._connections.remove(connection)
        await connection.close(why)
        return response

    async def close(self) -> None:
        for connection in self._connections:
            connection.end(closing.stopping())
        await self._handlers.close(2 * limits.SECONDS_TO_CLOSE)

    async def _serve(self, connection: Connection) -> None:
        try:
            opening = await self._opening(connection)
            visit = await self._let_in(connection, opening)
            with self._counted(visit):
                await visit.run(opening.visible, self._asking_discord)
        except* Closing as reasons:
            connection.end(cast(Closing, reasons.exceptions[0]))
        except* StorageError as errors:
            log.error("a page is let go, since the database failed: %s", errors.exceptions[0])
        except* Exception:
            log.exception("a page is let go after an unexpected error")
        connection.end(closing.failure())

    async def _let_in(self, connection: Connection, opening: frames.Open) -> AnyVisit:
        language = language_for(opening.language)
        if len(self._connections) - len(self._without_a_key) > self._capacity:
            raise closing.full(language)
        games, bot = self._games, self._bot
        if not (link := await bot.run(sign_in(games.links, opening))):
            dead = closing.dead_editor_link if opening.page == "editor" else closing.dead_link
            raise dead(language)
        visit = (
            EditorVisit(connection, EditorPage(games, link, language), bot)
            if isinstance(link, EditorLink)
            else GameVisit(connection, Board(games, link, language), bot, games.play)
        )
        if not self._asking_discord.locked():  # or else the visit asks when its turn comes
            async with self._asking_discord:
                await bot.run(visit.page.check_membership())
        return visit

    async def _opening(self, connection: Connection) -> frames.Open:
        """The oldest makes way, so that idle strangers cannot keep a player out."""
        if len(self._without_a_key) >= limits.SOCKETS_WITHOUT_A_KEY:
            oldest = next(iter(self._without_a_key))
            del self._without_a_key[oldest]
            oldest.end(closing.no_key())
        self._without_a_key[connection] = None
        try:
            # Around the whole wait, since the protocol's own pings restart that of `receive`.
            async with asyncio.timeout(limits.SECONDS_WITHOUT_A_KEY):
                request = await connection.receive()
        except TimeoutError:
            raise closing.no_key() from None
        finally:
            self._without_a_key.pop(connection, None)
        if not isinstance(request, frames.Open):
            raise closing.bad_message("the key comes first")
        return request

    @contextmanager
    def _counted(self, visit: AnyVisit) -> Iterator[None]:
        """The oldest makes way here too, since it is often one that a phone has dropped."""
        link = visit.page.link
        theirs = self._visits[link.user_id]
        theirs.append(visit)
        staying = [other for other in theirs if not other.connection.ending.done()]
        same_link = [other for other in staying if other.page.link.digest == link.digest]
        surplus = same_link[: -limits.SOCKETS_FOR_A_LINK] or staying[: -limits.SOCKETS_FOR_A_MEMBER]
        for other in surplus:
            other.connection.end(closing.too_many_tabs(other.page.language))
        try:
            yield
        finally:
            theirs.remove(visit)
            if not theirs:
                del self._visits[link.user_id]

    def _doubt_links(self, user_id: int) -> None:
        for visit in self._visits.get(user_id, ()):
            visit.link_in_doubt.set()
