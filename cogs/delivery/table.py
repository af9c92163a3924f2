"""A game's place in its channel. While that cannot be kept current, the game's clock stops."""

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
from cogs.delivery import failures
from cogs.delivery.mailbox import Obstructed
from cogs.delivery.parcel import Parcel
from cogs.delivery.place import Place
from cogs.delivery.threads import open_thread, thread_parent
from cogs.screens import games
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Screen
from cogs.screens.stage import Stage

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10  # a slower delivery is not charged to the player
_SECONDS_TO_ASK = 1.5  # a command is waiting, and has three


class Table(Place):
    announcement: discord.Interaction | None = None  # a command that the next post answers
    _permissions: int | None = None  # the bot's, as the last interaction gave them
    _told_blocked = False
    _seen_after_gap: int | None = None  # its message stood then, and any deletion since is heard

    async def stage(self, match: Match) -> Stage:
        return await self.post.stage(match, self.mailbox.row)

    async def screen(self, match: Match) -> Screen:
        screen = games.public(await self.stage(match))
        is_posted_again = self.mailbox.row.shown and (self.sunk or self.announcement)
        return replace(screen, pings=()) if is_posted_again else screen

    def reroute(self, notice: Notice, match: Match) -> None:
        if notice.kind in (NoticeKind.REMINDER, NoticeKind.LAST_CALL, NoticeKind.AWAY):
            direct = self.ledger.places.get(notice.subject)
            if not direct or not direct.obstacles:
                self.ledger.put(notice._replace(slot=notice.subject))
                self.courier.wake()
                return
        if notice.kind != NoticeKind.ROUND:  # a result waits until it may be sent
            self.ledger.drop(notice)

    def notice_permissions(self, interaction: discord.Interaction) -> None:
        """Known refusals are tried again only when the permissions have changed."""
        permissions = interaction.app_permissions
        is_here = interaction.channel_id == self.mailbox.row.channel_id
        if is_here and permissions.value != self._permissions:
            self._permissions = permissions.value
            self.set_obstacles(failures.obstacles_under(permissions, interaction.channel))

    def set_obstacles(self, obstacles: set[Obstacle]) -> None:
        if obstacles != self.mailbox.obstacles:
            self.mailbox.obstacles = obstacles
            self.refresh()

    def try_again(self) -> None:
        """Something in the server has changed, so what was known of it no longer counts."""
        self._permissions = None
        self.set_obstacles(set())

    def answer(self, command: discord.Interaction) -> None:
        """Posts the game anew, as the answer to a command, in that command's channel."""
        if earlier := self.announcement:
            self.post.tasks.start(_withdraw(earlier), f"game {self.game}: a superseded answer")
        self.announcement = command
        self.refresh()

    def owes_a_result(self, match: Match) -> bool:
        """Whether a game that is over has yet to be told in full, and it is not too late."""
        age = self.post.matches.time.wall().timestamp() - (match.ended_at or math.inf)
        rounds = any(notice.kind == NoticeKind.ROUND for notice in self.ledger.notices.values())
        return 0 <= age < LONGEST_HOLD_SECONDS and (
            rounds or self.mailbox.row.shown < match.version
        )

    async def has_lost_its_channel(self) -> bool:
        """Asks Discord, for a channel that may have gone while the bot was not listening."""
        try:
            async with asyncio.timeout(_SECONDS_TO_ASK):
                await self.post.client.fetch_channel(self.mailbox.row.channel_id or 0)
        except discord.HTTPException as error:
            return failures.obstacle_behind(error) is not None
        except failures.REQUEST_FAILED:
            pass
        return False

    async def show(self, match: Match) -> None:
        is_held, known = match.clock.held_since is not None, self.mailbox.obstacles
        self.stale |= is_held and not self.mailbox.is_blocked  # its deadline has moved
        watchdog = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._hold_soon)
        try:
            if command := self.announcement:
                self._move_to(command)
            await self._look_for_the_message(match)
            await self._move_into_thread(match)
            await self.deliver(match)
        finally:
            watchdog.cancel()
        if self.mailbox.obstacles - known:
            log.warning("game %d: its channel refuses: %s", match.id, self.mailbox.row.obstacles)
            self.refresh()  # to say so
        if not match.is_open and not self.owes_a_result(match):
            self._give_up_on_rounds()
        if self.mailbox.is_blocked:
            await self._wait_for_help(match)
        else:
            self._told_blocked = False
            if (await self.post.matches.get(match.id)).clock.held_since is not None:
                await self.post.matches.change(match.id, deadlines.release)

    def failed(self) -> None:
        self._hold_soon()

    async def put_up(self, match: Match, parcel: Parcel) -> None:
        command, self.announcement = self.announcement, None
        if command and (message_id := await _answer(command, parcel)):
            await self.replace_with(message_id)
        else:
            if command:
                self.sunk = self.may_have_posted = True
            await super().put_up(match, parcel)

    async def _look_for_the_message(self, match: Match) -> None:
        """Nobody may lose on time to a deletion that happened while the bot was not listening."""
        gaps, row = self.post.traffic.gaps, self.mailbox.row
        is_current = row.shown >= match.version and not self.stale and not self.mailbox.is_blocked
        if is_current and match.is_open and self._seen_after_gap != gaps:
            self.stale |= not await self.mailbox.still_stands()  # the edit learns the cause
        self._seen_after_gap = gaps

    def _move_to(self, command: discord.Interaction) -> None:
        if command.channel_id != self.mailbox.row.channel_id:
            self.discard(self.mailbox.row.message_id)
            self.mailbox.update(channel_id=command.channel_id, message_id=None)
        self._permissions = command.app_permissions.value
        self.mailbox.obstacles = failures.obstacles_under(command.app_permissions, command.channel)
        self.stale = True

    async def _move_into_thread(self, match: Match) -> None:
        """Once, as the game starts, in servers that want it."""
        if self.mailbox.row.shown >= match.start_version or self.mailbox.obstacles:
            return
        parent = thread_parent(self.post.client, self.mailbox.row.channel_id)
        if not parent or not (await self.post.preferences.server(match.guild_id)).threads:
            return
        stage = await self.stage(match)
        with suppress(Obstructed):
            await self.put_up(match, Parcel(games.thread_starter(stage)))
            starter = parent.get_partial_message(self.mailbox.row.message_id or 0)
            if thread_id := await open_thread(starter, games.summary(stage)):
                self.mailbox.update(channel_id=thread_id, message_id=None)
                await self.ledger.save()

    def _give_up_on_rounds(self) -> None:
        for notice in self.ledger.in_slot(self.slot):
            if notice.kind == NoticeKind.ROUND:
                self.ledger.drop(notice)

    async def _wait_for_help(self, match: Match) -> None:
        match = await self.post.matches.change(match.id, deadlines.hold)
        if match.clock.held_since is not None and not self._told_blocked:
            self._told_blocked = True
            for number in match.humans:
                if not self.ledger.has(NoticeKind.HELD, number):
                    self.ledger.put(Notice(match.version, NoticeKind.HELD, number, slot=number))
            self.courier.wake()

    def _hold_soon(self) -> None:
        self.post.tasks.start(self._hold(), f"game {self.game}: stopping its clock")

    async def _hold(self) -> None:
        with suppress(StorageError):  # which stops every clock
            await self.post.matches.change(self.game, deadlines.hold)


async def _answer(command: discord.Interaction, parcel: Parcel) -> int | None:
    """The id of the message that answers the command, or None if it must be sent another way."""
    try:
        if not command.response.is_done() and not parcel.pictures:
            return (await command.response.send_message(**parcel.to_send())).message_id
        if not command.response.is_done():
            await command.response.defer()  # an upload may take more than Discord's three seconds
        return (await command.edit_original_response(**parcel.to_edit())).id
    except failures.REQUEST_FAILED:
        await _withdraw(command)  # in case it arrived after all
        return None


async def _withdraw(command: discord.Interaction) -> None:
    with suppress(*failures.REQUEST_FAILED):
        await command.delete_original_response()
