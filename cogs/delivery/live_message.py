"""Keeps one message current."""

from abc import abstractmethod
from contextlib import suppress
from typing import Any

import discord

from bot.matches.match import AnyMatch, Match
from bot.matches.refusals import UnknownGame
from bot.store.rows import NoticeKind, Status
from cogs.delivery.channel_client import Obstructed
from cogs.delivery.dm_channels import TooSoon
from cogs.delivery.scheduled_message import ScheduledMessage
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Screen
from cogs.screens.step import Step
from cogs.transport.command_answers import answer_command, withdraw_answer
from cogs.transport.payload import Payload, view_of


class LiveMessage(ScheduledMessage):
    stale = False  # to be drawn again although the version is the same
    may_have_posted = False  # in a request whose answer never came
    click_to_answer: discord.Interaction | None = None  # its token serves the next edit
    command_to_answer: discord.Interaction | None = None  # with the next post
    _buttons_are_stale = False
    _step = 0, Step()  # with the turn that it belongs to
    _removed: int | None = None  # the message that stood here last, if none does now

    @abstractmethod
    async def screen(self, match: Match) -> Screen | None:
        """The live message, or None if there is to be none here."""

    @abstractmethod
    def move_to(self, command: discord.Interaction) -> None:
        """Takes that command's channel for its own."""

    def follows_the_chat(self, match: Match) -> bool:
        """Whether a buried message is posted anew now."""
        return True

    def step(self, match: AnyMatch) -> Step:
        turn_version, step = self._step
        return step if turn_version == match.turn_version and match.is_open else Step()

    def go_to(self, step: Step, match: AnyMatch, *, buttons_only: bool = False) -> None:
        self._step, self._buttons_are_stale = (match.turn_version, step), True
        self.stale |= not buttons_only
        self.pacing.hurry()
        self.wake()

    def leave_step(self) -> None:
        self._step = 0, Step()

    def refresh(self) -> None:
        self.stale = True
        self.wake()

    def repost(self, command: discord.Interaction) -> None:
        """Posts the game anew, as the answer to a command, in that command's channel."""
        if earlier := self.command_to_answer:
            self.deps.tasks.start(withdraw_answer(earlier), f"{self.name}: a superseded answer")
        self.command_to_answer = command
        self.pacing.hurry()
        self.refresh()

    async def catch_up(self) -> None:
        try:
            await self.outbox.load()
            await self._catch_up_with(await self.deps.matches.get(self.match_id))
        except TooSoon as opening:
            self.wake_within(opening.seconds)
        except UnknownGame:
            pass  # its server has been erased

    async def set_clock(self, match: Match) -> None:
        """After a delivery."""
        await self.owner.set_clock()

    async def deliver(self, match: Match) -> None:
        for notice in self.unsent(match):
            if notice.kind == NoticeKind.ROUND and await self.send_round_result(notice, match):
                self.needs_repost = self.stale = True  # the live message belongs under it
        if self._buttons_are_stale and not self.stale and self.channel.row.shown == match.version:
            await self._change_buttons(match)
        if self.stale or self.channel.row.shown < match.version:
            await self._redraw(match)
        await self.send_pings(match)
        await self.delete_served_notices(match)

    async def send_or_edit(self, match: Match, payload: Payload) -> None:
        command, self.command_to_answer = self.command_to_answer, None
        if command and (message_id := await answer_command(command, payload)):
            return await self.replace_with(message_id)
        if command:
            self.needs_repost = self.may_have_posted = True
        if self.may_have_posted and self.channel.may_send:
            await self._adopt_lost_post(match)
        if self.channel.may_send and self._belongs_at_the_bottom(match):
            with suppress(Obstructed):
                return await self._post(match, payload)
        if await self._edit_through_click(**payload.to_edit()):
            return None
        if self.channel.row.message_id and not self.channel.is_blocked:
            if await self.channel.edit(payload):
                return None
            self.needs_repost = True
        return await self._post(match, payload)

    async def replace_with(self, message_id: int) -> None:
        self.discard(self.channel.row.message_id)
        self.channel.update(message_id=message_id)
        self.needs_repost, self.click_to_answer, self.may_have_posted = False, None, False
        await self.outbox.save()

    async def _catch_up_with(self, match: Match) -> None:
        self.may_have_posted |= self.owner.after_restart and not self.attempted
        self.attempted = match.version
        if match.clock.held_since is not None and self.is_played_from(match):
            self.stale |= not self.channel.is_blocked  # its deadline has moved
        if command := self.command_to_answer:
            self.move_to(command)
            self.stale = True
        await self.deliver(match)
        self.may_have_posted = False
        self.delivered(match)
        await self.set_clock(match)
        await self.owner.caught_up(match)

    async def _change_buttons(self, match: Match) -> None:
        """Sends no picture. If that fails, the whole message is drawn again."""
        self._buttons_are_stale, screen = False, await self.screen(match)
        try:
            if not screen or not await self._edit_through_click(view=view_of(screen.rows)):
                self.stale = True
        except BaseException:
            self.stale = True
            raise

    async def _redraw(self, match: Match) -> None:
        self.stale = self._buttons_are_stale = False
        try:
            if screen := await self.screen(match):
                await self.send_or_edit(match, await self.payload(screen, match))
            elif self.channel.row.message_id and not self.channel.is_blocked:
                self._removed = self.channel.row.message_id
                self.discard(self._removed)
                self.channel.update(message_id=None)
        except Obstructed:
            if not self.channel.is_blocked:  # there is no message to edit, and none may be sent
                self.channel.obstacles |= {Obstacle.NO_ACCESS}
            return
        except BaseException:
            self.stale = True
            raise
        self.channel.update(shown=match.version)

    async def _adopt_lost_post(self, match: Match) -> None:
        """A nonce lasts only minutes, and the answer to a command has none."""
        await self.prepare_to_send(match)
        if message_id := await self.channel.find_lost_post(match):
            await self.replace_with(message_id)

    def _belongs_at_the_bottom(self, match: Match) -> bool:
        _, channel_id, message_id, shown, _ = self.channel.row
        if self.needs_repost or not channel_id or not message_id:
            return True
        pings = {notice.message_id for notice in self.outbox.notices.values()}
        buried = self.deps.recent.buries(channel_id, message_id, ignoring=pings)
        news = match.version if match.status is Status.FINISHED else match.turn_version
        return buried and shown < news and self.follows_the_chat(match)

    async def _edit_through_click(self, **changes: Any) -> bool:
        """A click's token is exempt from Discord's global rate limit."""
        click, self.click_to_answer = self.click_to_answer, None
        if not click or not click.message or click.message.id != self.channel.row.message_id:
            return False
        try:
            await click.edit_original_response(**changes)
        except discord.HTTPException:
            return False  # the bot's own token may do better, or learn the cause
        return True

    async def _post(self, match: Match, payload: Payload) -> None:
        await self.prepare_to_send(match)
        is_repeat, self.may_have_posted = self.may_have_posted, True
        replaced = self.channel.row.message_id or self._removed
        await self.replace_with(await self.channel.send(payload, match, replaced))
        if is_repeat:  # then Discord may have answered with the first post, as it was
            await self.send_or_edit(match, payload)
