"""Token buckets."""

import time

from cachetools import TTLCache

from bot.matches.clocks.clock import MINUTE
from bot.matches.refusals import Denied
from bot.text.language import later
from bot.web import limits


class Allowance:
    def __init__(self, at_once: float, a_second: float) -> None:
        self._most = self._left = at_once
        self._a_second = a_second
        self._counted_at = time.monotonic()

    def spend(self) -> bool:
        """Whether there was one left."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """One for each member, which serves all of their pages."""

    def __init__(self) -> None:
        self._by_member: TTLCache[int, Allowance] = TTLCache(limits.SOCKETS, MINUTE)

    def spend(self, user_id: int, a_minute: int) -> None:
        fresh = Allowance(a_minute, a_minute / MINUTE)
        allowance = self._by_member[user_id] = self._by_member.get(user_id, fresh)
        if not allowance.spend():
            raise Denied(later("That is too many requests at once. Try again in a few seconds."))
