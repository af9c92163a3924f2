"""An open editor. It is sent nothing that it has not asked for."""

import asyncio
from typing import NoReturn

from bot.web import closing, frames
from bot.web.editor import EditorPage
from bot.web.visit import Visit


class EditorVisit(Visit[EditorPage]):
    async def _serve(self, tasks: asyncio.TaskGroup, is_visible: bool) -> NoReturn:
        await self._update_page()
        while True:
            match request := await self.connection.receive():
                case frames.Judge() | frames.Try() | frames.Save():
                    await self.connection.send(await self._bot.run(self.page.answer(request)))
                case frames.Ping():
                    await self.connection.send(frames.PONG)
                case frames.Visible(visible=True):
                    await self._update_page()  # a setting or the game may have changed in Discord
                case frames.Visible():
                    pass
                case _:
                    raise closing.bad_message("none of the editor's")

    async def _update_page(self) -> None:
        for text in await self._bot.run(self.page.look()):
            await self.connection.send(text)
