"""Posts each server's daily puzzle, and writes its answer into that post the next day."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta
from hashlib import blake2s

import discord

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import puzzle_with_id
from bot.learning.daily_puzzles import DailyPuzzles
from bot.members.preferences import Preferences
from bot.render.look import Look, Theme
from bot.runtime.searches import Searches, Urgency
from bot.runtime.tasks import Tasks
from bot.store.puzzles import DailyRow, Post
from bot.text.language import language_for
from cogs.puzzles.daily_screens import DailyScreens
from cogs.transport import failures
from cogs.transport.payload import Payload, with_or_without_pictures
from cogs.transport.rate_limits import RateLimiter
from cogs.transport.renderer import Renderer
from cogs.transport.worker import Worker

log = logging.getLogger(__name__)

_LONGEST_WAIT = timedelta(minutes=30)  # a timer stands still while the machine sleeps
_AFTER_A_START = timedelta(seconds=3)  # the games catch up first
_NONCE_HOLDS = timedelta(minutes=2)
_SECONDS_TO_FINISH = 3


class PuzzlePosts(Worker):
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
        self._timer: asyncio.TimerHandle | None = None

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
        if self._timer:
            self._timer.cancel()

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
        if self._timer:
            self._timer.cancel()
        if self._due:
            wait = min(min(self._due.values()) - self._puzzles.wall(), _LONGEST_WAIT)
            self._timer = asyncio.get_running_loop().call_later(wait.total_seconds(), self.wake)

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
        if row.sent_at is not None and screens:
            sent_at = datetime.fromtimestamp(row.sent_at, UTC)
            if self._may_read(row):
                if found := await self._find(row, screens, sent_at):
                    return found
            elif self._puzzles.wall() > sent_at + _NONCE_HOLDS:
                return None
        if not (row.is_open and screens and answer_at):
            return None
        screen = screens.posed(answer_at, await self._link_to_last_answer(row))
        payload, channel = await Payload.of(screen, self._renderer), self._channel(row)
        nonce = blake2s(repr(row[:5]).encode(), digest_size=12).hexdigest()
        await self._store.save_post(row._replace(sent_at=self._puzzles.wall().timestamp()))
        message, _ = await with_or_without_pictures(
            payload, lambda payload: channel.send(**payload.to_send(), nonce=nonce)
        )
        return message.id

    async def _answer(self, row: DailyRow) -> None:
        if screens := await self._screens(row):
            position = screens.puzzle.position
            await self._searches.compiled()
            line = await self._searches.run(Urgency.BACKGROUND, solving.solution, position)
            screen = screens.answered(line, await self._store.tries_at(row))
            message = self._channel(row).get_partial_message(row.message_id or 0)
            await with_or_without_pictures(
                await Payload.of(screen, self._renderer), lambda p: message.edit(**p.to_edit())
            )

    async def _find(self, row: DailyRow, screens: DailyScreens, sent_at: datetime) -> int | None:
        """The post of an attempt whose answer never came."""
        wanted = screens.control.custom_id
        async for message in self._channel(row).history(after=sent_at - timedelta(seconds=30)):
            rows = (each for each in message.components if isinstance(each, discord.ActionRow))
            if any(item.custom_id == wanted for each in rows for item in each.children):
                return message.id
        return None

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
        return self._channel(last).get_partial_message(last.message_id).jump_url

    async def _screens(self, row: DailyRow) -> DailyScreens | None:
        """None if an upgrade has withdrawn the puzzle."""
        if not (puzzle := puzzle_with_id(row.puzzle)):
            return None
        settings = await self._preferences.server(row.guild_id)
        guild = self._client.get_guild(row.guild_id)
        language = language_for(settings.language, guild.preferred_locale.value if guild else None)
        return DailyScreens(puzzle, row.number, Look(language, Theme(settings.theme)))

    def _channel(self, row: DailyRow) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(row.channel_id, guild_id=row.guild_id)
