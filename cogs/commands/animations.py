"""Draws GIFs in the search processes, each once however many ask for it."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.matches.searches import Searches, Urgency
from bot.render.animation import LIMIT
from bot.rules.records import Record
from cogs.screens.animation import animate
from cogs.screens.stage import Stage


class Animations:
    def __init__(self, searches: Searches) -> None:
        self._searches = searches
        self._recent: LRUCache[Hashable, bytes] = LRUCache(LIMIT, getsizeof=len)
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def of(self, stage: Stage, span: range) -> bytes:
        key = stage.match.id, span, stage.look
        async with self._locks.setdefault(key, asyncio.Lock()):
            if key not in self._recent:
                record = Record.of(stage.game, stage.plain_names).to_json()
                self._recent[key] = await self._searches.run(
                    Urgency.BACKGROUND, animate, record, span, stage.look
                )
            return self._recent[key]
