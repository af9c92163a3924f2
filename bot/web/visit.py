"""One open page, which is served until something ends it, such as the death of its link."""

import asyncio
from abc import ABC, abstractmethod
from typing import Generic, NoReturn, TypeVar

from bot.members.membership import TRUSTED_SECONDS
from bot.web import limits
from bot.web.board import Board
from bot.web.connection import Connection
from bot.web.contexts import BotContext
from bot.web.editor import EditorPage

Page = TypeVar("Page", bound=Board | EditorPage, covariant=True)


class Visit(ABC, Generic[Page]):
    def __init__(self, connection: Connection, page: Page, bot: BotContext) -> None:
        self.connection = connection
        self.page = page
        self.link_in_doubt = asyncio.Event()
        self._bot = bot

    async def run(self, is_visible: bool, asking_discord: asyncio.Semaphore) -> None:
        """Until one of its parts raises Closing."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_link())
            tasks.create_task(self._watch_membership(asking_discord))
            await self._serve(tasks, is_visible)

    @abstractmethod
    async def _serve(self, tasks: asyncio.TaskGroup, is_visible: bool) -> NoReturn:
        """Answers the page. What it starts among `tasks` ends with the visit."""

    async def _watch_link(self) -> NoReturn:
        """At once too, since it may have died while the page was signing in."""
        while True:
            await self._bot.run(self.page.check_link())
            await self.link_in_doubt.wait()
            self.link_in_doubt.clear()

    async def _watch_membership(self, asking_discord: asyncio.Semaphore) -> NoReturn:
        """Discord announces no departure. Pages take turns to ask, leaving room for all else."""
        while True:
            async with asking_discord:
                await self._bot.run(self.page.check_membership())
                await asyncio.sleep(1 / limits.MEMBERS_CHECKED_A_SECOND)
            await asyncio.sleep(TRUSTED_SECONDS)
            self.link_in_doubt.set()  # it may have expired
