"""Finds members' DM channels, and opens new ones no faster than Discord likes."""

import time

import discord
from cachetools import TTLCache

from bot.matches.clocks.clock import HOUR
from bot.runtime.locks import KeyedLock
from bot.store.outbox import OutboxStore

OPENED_AT_ONCE = 10
SECONDS_BETWEEN_OPENINGS = 1.0  # after those. Discord publishes no figure, and refuses with 40003
_BOOKINGS = 10_000


class TooSoon(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class DmChannels:
    def __init__(self, client: discord.Client, store: OutboxStore) -> None:
        self._client = client
        self._store = store
        self._last_booked = float("-inf")
        self._booked: TTLCache[int, float] = TTLCache(_BOOKINGS, HOUR)  # by member
        self._opening = KeyedLock()  # so that discord.py's cache serves a member's other games

    async def id_of(self, user_id: int, *, is_awaited: bool) -> int:
        """Raises TooSoon if it has yet to be opened, and others are ahead of it."""
        if known := await self._store.dm_channel(user_id):
            return known
        now = time.monotonic()
        if user_id not in self._booked:
            earliest = now - (OPENED_AT_ONCE - 1) * SECONDS_BETWEEN_OPENINGS
            self._last_booked = max(self._last_booked + SECONDS_BETWEEN_OPENINGS, earliest)
            self._booked[user_id] = self._last_booked
        if not is_awaited and self._booked[user_id] > now:
            raise TooSoon(self._booked[user_id] - now)
        async with self._opening(user_id):
            return (await self._client.create_dm(discord.Object(user_id))).id
