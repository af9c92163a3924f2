"""One open page: its requests are answered, and it is kept up to date until something ends it."""

import asyncio
from typing import NoReturn

from bot.members.membership import TRUSTED_SECONDS
from bot.play.service import Play
from bot.web import closing, frames, limits
from bot.web.analysis import AnalysisBoard
from bot.web.board import Board
from bot.web.connection import Connection
from bot.web.contexts import BotContext


class Visit:
    def __init__(
        self,
        connection: Connection,
        board: Board,
        play: Play,
        bot: BotContext,
        asking_discord: asyncio.Semaphore,
    ) -> None:
        self.connection = connection
        self.board = board
        self.link_in_doubt = asyncio.Event()
        self._play = play
        self._bot = bot
        self._asking_discord = asking_discord
        self._is_in_view = False
        self._present_in: int | None = None  # a match's id
        self._changed = asyncio.Event()
        self._hint_wanted: asyncio.Queue[frames.Ask] = asyncio.Queue(1)

    async def run(self, is_visible: bool) -> None:
        """Until one of its parts raises Closing."""
        self._is_in_view = is_visible
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch_link())
                tasks.create_task(self._watch_membership())
                tasks.create_task(self._follow())
                tasks.create_task(self._give_hints())
                analysis = AnalysisBoard(self.board, self.connection.send, self._bot, tasks)
                await self._listen(is_visible, analysis)
        finally:
            self._set_in_view(False)

    async def _listen(self, is_visible: bool, analysis: AnalysisBoard) -> NoReturn:
        """A frozen page cannot say that it is hidden, so its silence says so."""
        while True:
            seconds = limits.SECONDS_IN_VIEW if self._is_in_view else None
            request = await self.connection.receive(seconds)
            if isinstance(request, frames.Visible):
                is_visible = request.visible
            self._set_in_view(is_visible and request is not None)
            match request:
                case frames.Ask(about="hint"):
                    await self._hint_wanted.put(request)
                case frames.Act() | frames.Ask():
                    await self._answer(request)
                case frames.Analyse():
                    analysis.ask(request)
                case frames.Ping():
                    await self.connection.send(frames.PONG)
                case frames.Visible(visible=True):
                    self._changed.set()  # the member may have changed a setting in Discord
                case frames.Open():
                    raise closing.bad_message("a second key")

    async def _answer(self, request: frames.Act | frames.Ask) -> None:
        await self.connection.send(await self._bot.run(self.board.answer(request)))

    async def _give_hints(self) -> NoReturn:
        """Apart from the other requests, so that no move waits for a search."""
        while True:
            await self._answer(await self._hint_wanted.get())

    async def _follow(self) -> NoReturn:
        """Frames are made only once the last are sent, so a slow reader skips to the latest."""
        while True:
            followed = self.board.match_id
            with self._play.feed.following(followed) as self._changed:
                await self._update_page()
                while self.board.match_id == followed:
                    await self._changed.wait()
                    self._changed.clear()
                    await self._update_page()

    async def _update_page(self) -> None:
        texts = await self._bot.run(self.board.look())
        self._set_in_view(self._is_in_view)
        for text in texts:
            await self.connection.send(text)

    async def _watch_link(self) -> NoReturn:
        """At once too, since it may have died while the page was signing in."""
        while True:
            await self._bot.run(self.board.check_link())
            await self.link_in_doubt.wait()
            self.link_in_doubt.clear()

    async def _watch_membership(self) -> NoReturn:
        """Discord announces no departure. Pages take turns to ask, leaving room for all else."""
        while True:
            async with self._asking_discord:
                await self._bot.run(self.board.check_membership())
                await asyncio.sleep(1 / limits.MEMBERS_CHECKED_A_SECOND)
            await asyncio.sleep(TRUSTED_SECONDS)

    def _set_in_view(self, is_in_view: bool) -> None:
        self._is_in_view = is_in_view
        match_id = self.board.match_id if is_in_view and self.board.has_seat else None
        if match_id == self._present_in:
            return
        mark, user_id = self._play.presence.mark, self.board.link.user_id
        if self._present_in:
            self._bot.call(mark, self._present_in, user_id, self, in_view=False)
        if match_id:
            self._bot.call(mark, match_id, user_id, self, in_view=True)
        self._present_in = match_id
