"""A game's message in its channel. While that cannot be kept current, the game's clock stops."""

import asyncio
import logging
import math
from contextlib import suppress
from dataclasses import replace

import discord

from bot.matches import deadlines
from bot.matches.clock import LONGEST_HOLD_SECONDS
from bot.matches.match import Match
from bot.store.errors import StorageError
from bot.store.rows import Notice, NoticeKind
from cogs.delivery.channel_client import Obstructed
from cogs.delivery.live_message import LiveMessage
from cogs.delivery.threads import open_thread, thread_parent
from cogs.screens import games
from cogs.screens.display import MatchDisplay
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Screen
from cogs.transport import failures
from cogs.transport.payload import Payload

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10  # a slower delivery is not charged to the player
_SECONDS_TO_ASK = 1.5  # a command is waiting, and has three


class ChannelMessage(LiveMessage):
    command_to_answer: discord.Interaction | None = None  # with the next post
    _permissions: int | None = None  # the bot's, as the last interaction gave them
    _told_blocked = False
    _seen_after_gap: int | None = None  # its message stood then, and any deletion since is heard

    async def display(self, match: Match) -> MatchDisplay:
        return await self.deps.display(match, self.channel.row)

    async def screen(self, match: Match) -> Screen:
        screen = games.public(await self.display(match))
        is_posted_again = self.channel.row.shown and (self.needs_repost or self.command_to_answer)
        return replace(screen, pings=()) if is_posted_again else screen

    def reroute(self, notice: Notice, match: Match) -> None:
        if notice.kind in (NoticeKind.REMINDER, NoticeKind.LAST_CALL, NoticeKind.AWAY):
            direct = self.outbox.places.get(notice.subject)
            if not direct or not direct.obstacles:
                self.outbox.put(notice._replace(slot=notice.subject))
                self.owner.wake()
                return
        if notice.kind != NoticeKind.ROUND:  # a result waits until it may be sent
            self.outbox.drop(notice)

    def notice_permissions(self, interaction: discord.Interaction) -> None:
        """Known refusals are tried again only when the permissions have changed."""
        permissions = interaction.app_permissions
        is_here = interaction.channel_id == self.channel.row.channel_id
        if is_here and permissions.value != self._permissions:
            self._permissions = permissions.value
            self.set_obstacles(failures.obstacles_under(permissions, interaction.channel))

    def set_obstacles(self, obstacles: set[Obstacle]) -> None:
        if obstacles != self.channel.obstacles:
            self.channel.obstacles = obstacles
            self.refresh()

    def try_again(self) -> None:
        """Something in the server has changed, so what was known of it no longer counts."""
        self._permissions = None
        self.set_obstacles(set())

    def repost(self, command: discord.Interaction) -> None:
        """Posts the game anew, as the answer to a command, in that command's channel."""
        if earlier := self.command_to_answer:
            self.deps.tasks.start(_withdraw(earlier), f"game {self.match_id}: a superseded answer")
        self.command_to_answer = command
        self.refresh()

    def owes_a_result(self, match: Match) -> bool:
        """Whether a game that is over has yet to be told in full, and it is not too late."""
        age = self.deps.matches.time.wall().timestamp() - (match.ended_at or math.inf)
        rounds = any(notice.kind == NoticeKind.ROUND for notice in self.outbox.notices.values())
        return 0 <= age < LONGEST_HOLD_SECONDS and (
            rounds or self.channel.row.shown < match.version
        )

    async def has_lost_its_channel(self) -> bool:
        """Asks Discord, for a channel that may have gone while the bot was not listening."""
        if self.channel.is_blocked:
            return True
        try:
            async with asyncio.timeout(_SECONDS_TO_ASK):
                await self.deps.client.fetch_channel(self.channel.row.channel_id or 0)
        except discord.HTTPException as error:
            return failures.obstacle_behind(error) is not None
        except failures.REQUEST_FAILED:
            pass
        return False

    async def deliver(self, match: Match) -> None:
        is_held, known = match.clock.held_since is not None, self.channel.obstacles
        self.stale |= is_held and not self.channel.is_blocked  # its deadline has moved
        watchdog = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._hold_soon)
        try:
            if command := self.command_to_answer:
                self._move_to(command)
            await self._look_for_the_message(match)
            await self._move_into_thread(match)
            await super().deliver(match)
        finally:
            watchdog.cancel()
        if self.channel.obstacles - known:
            log.warning("game %d: its channel refuses: %s", match.id, self.channel.row.obstacles)
            self.refresh()  # to say so
        if not match.is_open and not self.owes_a_result(match):
            self._give_up_on_rounds()
        if self.channel.is_blocked:
            await self._wait_for_help(match)
        else:
            self._told_blocked = False
            if (await self.deps.matches.get(match.id)).clock.held_since is not None:
                await self.deps.matches.change(match.id, deadlines.release)

    def failed(self) -> None:
        self._hold_soon()

    async def send_or_edit(self, match: Match, payload: Payload) -> None:
        command, self.command_to_answer = self.command_to_answer, None
        if command and (message_id := await _answer(command, payload)):
            await self.replace_with(message_id)
        else:
            if command:
                self.needs_repost = self.may_have_posted = True
            await super().send_or_edit(match, payload)

    async def replace_with(self, message_id: int) -> None:
        await super().replace_with(message_id)
        for listener in self.deps.on_posted:
            listener(self.match_id)

    async def _look_for_the_message(self, match: Match) -> None:
        """Nobody may lose on time to a deletion that happened while the bot was not listening."""
        gaps, row = self.deps.recent.gaps, self.channel.row
        is_current = row.shown >= match.version and not self.stale and not self.channel.is_blocked
        if is_current and match.is_open and self._seen_after_gap != gaps:
            self.stale |= not await self.channel.still_stands()  # the edit learns the cause
        self._seen_after_gap = gaps

    def _move_to(self, command: discord.Interaction) -> None:
        if command.channel_id != self.channel.row.channel_id:
            self.discard(self.channel.row.message_id)
            self.channel.update(channel_id=command.channel_id, message_id=None)
        self._permissions = command.app_permissions.value
        self.channel.obstacles = failures.obstacles_under(command.app_permissions, command.channel)
        self.stale = True

    async def _move_into_thread(self, match: Match) -> None:
        """Once, as the game starts, in servers that want it."""
        if self.channel.row.shown >= match.start_version or self.channel.obstacles:
            return
        parent = thread_parent(self.deps.client, self.channel.row.channel_id)
        server = await self.deps.preferences.server(match.guild_id)
        if not parent or not (server.threads or match.event):
            return
        display = await self.display(match)
        with suppress(Obstructed):
            await self.send_or_edit(match, Payload(games.thread_starter(display)))
            starter = parent.get_partial_message(self.channel.row.message_id or 0)
            if thread_id := await open_thread(starter, games.summary(display)):
                self.channel.update(channel_id=thread_id, message_id=None)
                await self.outbox.save()

    def _give_up_on_rounds(self) -> None:
        for notice in self.outbox.in_slot(self.slot):
            if notice.kind == NoticeKind.ROUND:
                self.outbox.drop(notice)

    async def _wait_for_help(self, match: Match) -> None:
        match = await self.deps.matches.change(match.id, deadlines.hold)
        if match.clock.held_since is not None and not self._told_blocked:
            self._told_blocked = True
            for number in match.humans:
                if not self.outbox.has(NoticeKind.HELD, number):
                    self.outbox.put(Notice(match.version, NoticeKind.HELD, number, slot=number))
            self.owner.wake()

    def _hold_soon(self) -> None:
        self.deps.tasks.start(self._hold(), f"game {self.match_id}: stopping its clock")

    async def _hold(self) -> None:
        with suppress(StorageError):  # which stops every clock
            await self.deps.matches.change(self.match_id, deadlines.hold)


async def _answer(command: discord.Interaction, payload: Payload) -> int | None:
    """The id of the message that answers the command, or None if it must be sent another way."""
    try:
        if not command.response.is_done() and not payload.pictures:
            return (await command.response.send_message(**payload.to_send())).message_id
        if not command.response.is_done():
            await command.response.defer()  # an upload may take more than Discord's three seconds
        return (await command.edit_original_response(**payload.to_edit())).id
    except failures.REQUEST_FAILED:
        await _withdraw(command)  # in case it arrived after all
        return None


async def _withdraw(command: discord.Interaction) -> None:
    with suppress(*failures.REQUEST_FAILED):
        await command.delete_original_response()
