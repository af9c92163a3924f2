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
        self._open_writers: dict[int, TournamentMessages] = {}
        self._recent: LRUCache[int, TournamentMessages] = LRUCache(_KEPT_WRITERS)
        services.tournaments.listeners.add(self._changed)
        services.delivery.on_posted.add(self._game_posted)

    def writer(self, id: int) -> TournamentMessages:
        writer = self._writers.get(id) or TournamentMessages(
            self._client, self._services, id, self._limiter.pacing()
        )
        self._writers[id] = self._recent[id] = writer
        return writer

    @listener()
    async def on_ready(self) -> None:
        """No game may start sooner: it gets its thread only in a channel that the client knows."""
        if not self._services.interactions.closed:
            await self._tournaments.resume()
            for id in await self._tournaments.store.to_deliver():
                self.writer(id).stale = True
                self.writer(id).wake()

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.message_id)

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(*event.message_ids)

    @listener("on_guild_channel_update")
    @listener("on_guild_role_update")
    @listener("on_member_update")
    async def permissions_may_have_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._try_again_in(after.guild.id)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """`on_thread_update` would miss an archived thread, which is not in the client's cache."""
        self._try_again_in(event.guild_id, event.thread_id)

    @listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._try_again_in(thread.guild.id, thread.id)

    def _try_again_in(self, guild_id: int, channel_id: int | None = None) -> None:
        for writer in list(self._writers.values()):
            venue = writer.refused_in
            if venue and venue.guild_id == guild_id and channel_id in (None, venue.channel_id):
                writer.try_again()

    def _changed(self, tournament: Tournament) -> None:
        writer = self._open_writers[tournament.id] = self.writer(tournament.id)
        if not tournament.is_open:
            del self._open_writers[tournament.id]
        writer.wake()

    def _game_posted(self, match_id: int) -> None:
        async def show_its_link() -> None:
            if id := await self._tournaments.store.of_match(match_id):
                self.writer(id).wake()

        if self._open_writers and not self._tournaments.tasks.closed:
            self._tournaments.tasks.start(show_its_link(), f"game {match_id}: its link")

    async def _deleted(self, *message_ids: int) -> None:
        """Posts an open tournament's message again. A closed one's may be cleared away."""
        for message_id in message_ids:
            if self._open_writers and not self._services.interactions.closed:
                id = await self._tournaments.store.showing(message_id)
                if writer := self._open_writers.get(id or 0):
                    writer.stale = True
                    writer.wake()
