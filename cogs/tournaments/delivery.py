"""Finds the writer of a tournament's messages, and tells it what Discord reports."""

from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.tournaments.tournament import Tournament
from cogs.framework.services import Services
from cogs.tournaments.messages import TournamentMessages
from cogs.transport.rate_limits import RateLimiter

listener = commands.Cog.listener

_KEPT_WRITERS = 1000


class TournamentDelivery(commands.Cog):
    def __init__(self, client: discord.Client, services: Services, limiter: RateLimiter) -> None:
        self._limiter = limiter
        self._client = client
        self._services = services
        self._tournaments = services.tournaments
        # A closed tournament's writer is kept for a while, in case its channel was refusing.
        self._writers: WeakValueDictionary[int, TournamentMessages] = WeakValueDictionary()
        self._of_open: dict[int, TournamentMessages] = {}
        self._recent: LRUCache[int, TournamentMessages] = LRUCache(_KEPT_WRITERS)
        services.tournaments.listeners.add(self._changed)
        services.delivery.on_posted.add(self._game_posted)

    def of(self, id: int) -> TournamentMessages:
        writer = self._writers.get(id) or TournamentMessages(
            self._client, self._services, id, self._limiter.pacing()
        )
        self._writers[id] = self._recent[id] = writer
        return writer

    @listener()
    async def on_ready(self) -> None:
        """Not sooner, since a game gets its thread only in a channel that the client knows."""
        if not self._services.interactions.closed:
            await self._tournaments.resume()
            for id in await self._tournaments.store.to_deliver():
                self.of(id).stale = True
                self.of(id).wake()

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.message_id)

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(*event.message_ids)

    @listener("on_guild_channel_update")
    @listener("on_guild_role_update")
    @listener("on_member_update")
    @listener("on_thread_update")
    async def permissions_may_have_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        for writer in list(self._writers.values()):
            if writer.refused_in and after.guild.get_channel_or_thread(writer.refused_in):
                writer.refused_in = None
                writer.wake()

    def _changed(self, tournament: Tournament) -> None:
        writer = self._of_open[tournament.id] = self.of(tournament.id)
        if not tournament.is_open:
            del self._of_open[tournament.id]
        writer.wake()

    def _game_posted(self, match_id: int) -> None:
        async def show_its_link() -> None:
            if id := await self._tournaments.store.of_match(match_id):
                self.of(id).wake()

        if self._of_open and not self._tournaments.tasks.closed:
            self._tournaments.tasks.start(show_its_link(), f"game {match_id}: its link")

    async def _deleted(self, *message_ids: int) -> None:
        """The standings of a tournament that is over may be cleared away."""
        for message_id in message_ids:
            if self._of_open and not self._services.interactions.closed:
                id = await self._tournaments.store.showing(message_id)
                if writer := self._of_open.get(id or 0):
                    writer.stale = True
                    writer.wake()
