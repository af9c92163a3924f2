"""The way in to delivery: finds a game's courier."""

from collections.abc import Sequence
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.matches.match import Match
from bot.store.rows import Notice
from cogs.delivery.courier import Courier
from cogs.delivery.post import Post

_IDLE_COURIERS = 2000
_SECONDS_TO_FINISH = 6  # with the clicks' three, inside the ten that Docker allows


class Delivery:
    def __init__(self, post: Post) -> None:
        self.post = post
        # A courier with work to do is kept alive by its tasks and timers.
        self._couriers: WeakValueDictionary[int, Courier] = WeakValueDictionary()
        self._recent: LRUCache[int, Courier] = LRUCache(_IDLE_COURIERS)

    async def resume(self) -> None:
        """Takes up what the last run left undone, and touches nothing else."""
        for game in await self.post.matches.store.outbox.behind():
            courier = self.unloaded(game)
            courier.after_restart = True
            courier.wake()

    async def close(self) -> None:
        await self.post.tasks.finish(_SECONDS_TO_FINISH)
        self.post.studio.close()

    def changed(self, match: Match, notices: Sequence[Notice]) -> None:
        self.unloaded(match.id).changed(notices)

    async def courier(self, match: Match) -> Courier:
        courier = self.unloaded(match.id)
        await courier.ledger.load()
        return courier

    def unloaded(self, game: int) -> Courier:
        """A courier that may not have read its places yet."""
        courier = self._couriers.get(game) or Courier(game, self.post)
        self._couriers[game] = self._recent[game] = courier
        return courier
