"""Posts each server's daily puzzle, and writes its answer into that post the next day."""

import logging
from datetime import UTC, datetime, timedelta

import discord

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import puzzle_with_id
from bot.learning.daily_puzzles import DailyPuzzles
from bot.members.preferences import Preferences
from bot.render.look import Look, Theme
from bot.runtime.alarm import Alarm
from bot.runtime.searches import Searches, Urgency
from bot.runtime.tasks import Tasks
from bot.store.puzzles import DailyRow, Post
from bot.text.language import language_for
from cogs.puzzles.daily_screens import DailyScreens
from cogs.screens.links import link_to
from cogs.transport import failures
from cogs.transport.channel import Channel
from cogs.transport.payload import Payload
from cogs.transport.rate_limits import RateLimiter
from cogs.transport.renderer import Renderer
from cogs.transport.worker import MessageWorker

log = logging.getLogger(__name__)

_LONGEST_WAIT = 30 * 60  # a timer stands still while the machine sleeps
_AFTER_A_START = timedelta(seconds=3)  # the games catch up first
_NONCE_HOLDS = timedelta(minutes=2)
_SECONDS_TO_FINISH = 3


class PuzzlePosts(MessageWorker):
    """One server at a time, so that a popular hour takes little from the games."""

    def __init__(
        self,
        client: discord.Client,
        puzzles: DailyPuzzles,
        preferences: Preferences,
        searches: Searches,
        renderer: Renderer,
        limiter: RateLimiter,
    ) -> None:
        super().__init__("the daily puzzle", Tasks(), limiter.pacing())
        self._client = client
        self._puzzles = puzzles
        self._store = puzzles.store
        self._preferences = preferences
        self._searches = searches
        self._renderer = renderer
        self._due: dict[int, datetime] = {}  # by server
        self._alarm = Alarm(lambda: puzzles.wall().timestamp(), self.wake, _LONGEST_WAIT)

    async def resume(self) -> None:
        """Once the servers' languages and permissions are known."""
        soon = self._puzzles.wall() + _AFTER_A_START
        for guild_id in await self._store.servers():
            self._due.setdefault(guild_id, soon)
        self.wake()

    def changed(self, guild_id: int) -> None:
        """The server's channel or hour may have."""
        self._due[guild_id] = self._puzzles.wall()
        self.wake()

    async def close(self) -> None:
        self._due.clear()
        await self._tasks.close(_SECONDS_TO_FINISH)
        self._alarm.cancel()

    async def catch_up(self) -> None:
        now, errors = self._puzzles.wall(), []
        for guild_id in [guild_id for guild_id, due in self._due.items() if due <= now]:
            if self._due.pop(guild_id, None):
                try:
                    await self._serve(guild_id)
                except Exception as error:  # the other servers go first
                    self._due[guild_id] = now
                    errors.append(error)
        if errors:
            raise errors[0]
        self._alarm.cancel()
        if self._due:
            self._alarm.set_for(min(self._due.values()).timestamp())

    async def _serve(self, guild_id: int) -> None:
        await self._puzzles.catch_up(guild_id)
        for row in await self._store.unfinished(guild_id):
            try:
                await self._bring_up_to_date(row)
            except discord.HTTPException as error:
                if failures.is_transient(error):
                    raise
                cause = failures.describe(error)
                log.warning("server %d: daily puzzle %d is not shown (%s)", *row[:2], cause)
                await self._store.save_post(row._replace(post=Post.LOST))
        if due := await self._puzzles.next_at(guild_id):
            self._due.setdefault(guild_id, due)  # unless it has changed meanwhile

    async def _bring_up_to_date(self, row: DailyRow) -> None:
        if row.post == Post.DUE:
            message_id = await self._post(row)
            row = row._replace(post=Post.UP if message_id else Post.LOST, message_id=message_id)
            await self._store.save_post(row)
        if row.post == Post.UP and not row.is_open:
            await self._answer(row)
            await self._store.save_post(row._replace(post=Post.ANSWERED))

    async def _post(self, row: DailyRow) -> int | None:
        """The message's id. Where an earlier attempt cannot be checked, no post beats two."""
        screens, answer_at = await self._screens(row), await self._puzzles.next_at(row.guild_id)
        channel = self._channel(row)
        if row.sent_at is not None and screens:
            sent_at = datetime.fromtimestamp(row.sent_at, UTC)
            if self._may_read(row):
                since = sent_at - timedelta(seconds=30)
                if found := await channel.find(lambda controls: screens.control in controls, since):
                    return found[-1]
            elif self._puzzles.wall() > sent_at + _NONCE_HOLDS:
                return None
        if not (row.is_open and screens and answer_at):
            return None
        screen = screens.posed(answer_at, await self._link_to_last_answer(row))
        payload = await Payload.of(screen, self._renderer)
        await self._store.save_post(row._replace(sent_at=self._puzzles.wall().timestamp()))
        return await channel.send(payload, repr(row[:5]))

    async def _answer(self, row: DailyRow) -> None:
        if screens := await self._screens(row):
            position = screens.puzzle.position
            await self._searches.compiled("jinme")
            line = await self._searches.run(Urgency.BACKGROUND, solving.solution, position)
            screen = screens.answered(line, await self._store.tries_at(row))
            payload = await Payload.of(screen, self._renderer)
            await self._channel(row).edit(row.message_id or 0, payload)

    def _may_read(self, row: DailyRow) -> bool:
        """Without the permission, Discord answers as if the channel were empty."""
        channel = self._client.get_channel(row.channel_id)
        return (
            isinstance(channel, discord.abc.GuildChannel)
            and channel.permissions_for(channel.guild.me).read_message_history
        )

    async def _link_to_last_answer(self, row: DailyRow) -> str:
        last = await self._store.numbered(row.guild_id, row.number - 1)
        if not (last and last.message_id and last.post == Post.ANSWERED):
            return ""
        return link_to(last.guild_id, last.channel_id, last.message_id)

    async def _screens(self, row: DailyRow) -> DailyScreens | None:
        """None if an upgrade has withdrawn the puzzle."""
        if not (puzzle := puzzle_with_id(row.puzzle)):
            return None
        settings = await self._preferences.server(row.guild_id)
        guild = self._client.get_guild(row.guild_id)
        language = language_for(settings.language, guild.preferred_locale.value if guild else None)
        return DailyScreens(puzzle, row.number, Look(language, Theme(settings.theme)))

    def _channel(self, row: DailyRow) -> Channel:
        return Channel(self._client, row.channel_id)
