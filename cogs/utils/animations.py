"""Draws GIFs in the search processes, each once however many ask for it."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.matches.searches import Searches, Urgency
from bot.render.animation import LIMIT
from bot.rules.records import Record
from cogs.screens.animation import animate
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of


class Animations:
    def __init__(self, searches: Searches) -> None:
        self._searches = searches
        self._recent: LRUCache[Hashable, bytes] = LRUCache(LIMIT, getsizeof=len)
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def of(self, display: MatchDisplay, span: range) -> bytes:
        key = display.match.id, span, display.look
        async with self._locks.setdefault(key, asyncio.Lock()):
            if key not in self._recent:
                record = Record.of(display.game, display.plain_names).to_json()
                self._recent[key] = await self._searches.run(
                    Urgency.BACKGROUND, animate, kind_of(display.match), record, span, display.look
                )
            return self._recent[key]
