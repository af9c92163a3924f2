"""An open game: its requests are answered, and it is kept up to date."""

import asyncio
from typing import NoReturn

from bot.play.service import Play
from bot.web import closing, frames, limits
from bot.web.analysis import AnalysisBoard
from bot.web.board import Board
from bot.web.connection import Connection
from bot.web.contexts import BotContext
from bot.web.visit import Visit


class GameVisit(Visit[Board]):
    def __init__(self, connection: Connection, board: Board, bot: BotContext, play: Play) -> None:
        super().__init__(connection, board, bot)
        self._play = play
        self._is_in_view = False
        self._present_in: int | None = None  # a match's id
        self._changed = asyncio.Event()
        self._hint_wanted: asyncio.Queue[frames.Ask] = asyncio.Queue(1)

    async def _serve(self, tasks: asyncio.TaskGroup, is_visible: bool) -> NoReturn:
        tasks.create_task(self._follow())
        tasks.create_task(self._give_hints())
        analysis = AnalysisBoard(self.page, self.connection.send, self._bot, tasks)
        await self._listen(is_visible, analysis)

    async def run(self, is_visible: bool, asking_discord: asyncio.Semaphore) -> None:
        self._is_in_view = is_visible
        try:
            await super().run(is_visible, asking_discord)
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
                case frames.Judge() | frames.Try() | frames.Save():
                    raise closing.bad_message("a game has no draft")

    async def _answer(self, request: frames.Act | frames.Ask) -> None:
        await self.connection.send(await self._bot.run(self.page.answer(request)))

    async def _give_hints(self) -> NoReturn:
        """Apart from the other requests, so that no move waits for a search."""
        while True:
            await self._answer(await self._hint_wanted.get())

    async def _follow(self) -> NoReturn:
        """Frames are made only once the last are sent, so a slow reader skips to the latest."""
        while True:
            followed = self.page.match_id
            with self._play.feed.following(followed) as self._changed:
                await self._update_page()
                while self.page.match_id == followed:
                    await self._changed.wait()
                    self._changed.clear()
                    await self._update_page()

    async def _update_page(self) -> None:
        texts = await self._bot.run(self.page.look())
        self._set_in_view(self._is_in_view)
        for text in texts:
            await self.connection.send(text)

    def _set_in_view(self, is_in_view: bool) -> None:
        self._is_in_view = is_in_view
        match_id = self.page.match_id if is_in_view and self.page.has_seat else None
        if match_id == self._present_in:
            return
        mark, user_id = self._play.presence.mark, self.page.link.user_id
        if self._present_in:
            self._bot.call(mark, self._present_in, user_id, self, in_view=False)
        if match_id:
            self._bot.call(mark, match_id, user_id, self, in_view=True)
        self._present_in = match_id
