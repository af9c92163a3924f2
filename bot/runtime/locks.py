"""A lock for each key, which lives only while someone holds it or waits for it."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary


class KeyedLock:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def all_of(self, ids: Iterable[int]) -> AsyncIterator[None]:
        """Takes them in order, so that two callers cannot each hold what the other needs."""
        async with AsyncExitStack() as held:
            for key in sorted(ids):
                await held.enter_async_context(self(key))
            yield
