"""The way in to delivery: finds a game's courier."""

from collections.abc import Sequence
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.matches.clock import Pace
from bot.matches.match import Match
from bot.matches.service import CACHED_GAMES, CACHED_SECONDS
from bot.store.rows import Notice
from cogs.delivery.courier import Courier
from cogs.delivery.post import Post

_SECONDS_TO_FINISH = 6  # with the clicks' three, inside the ten that Docker allows


class Delivery:
    def __init__(self, post: Post) -> None:
        self.post = post
        # A courier with work to do is kept alive by its tasks and timers.
        self._couriers: WeakValueDictionary[int, Courier] = WeakValueDictionary()
        self._recent: TTLCache[int, Courier] = TTLCache(CACHED_GAMES, CACHED_SECONDS)

    async def resume(self) -> None:
        """Takes up what the last run left undone, and touches nothing else."""
        for game in await self.post.matches.store.outbox.behind():
            courier = self.unloaded(game)
            courier.after_restart = True
            courier.wake()

    async def check_up(self) -> None:
        """After a time in which the bot heard nothing of what happened in the servers."""
        store = self.post.matches.store
        self.post.traffic.gaps += 1
        for game in await store.outbox.behind():
            match = await self.post.matches.get(game)
            table = (await self.courier(match)).table
            is_stuck = table.mailbox.is_blocked or table.owes_a_result(match)
            if is_stuck and self.post.client.get_guild(match.guild_id):
                table.try_again()
        # Other games look for their message at their next reminder, and these have none left.
        last_call = self.post.matches.time.now() + Pace.DAILY.reminders[-1]
        for game in await store.games.past_their_last_call(last_call):
            self.unloaded(game).wake()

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
