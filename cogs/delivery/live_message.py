"""Keeps one live message current, and sends and clears the notices around it."""

import logging
from abc import abstractmethod
from contextlib import suppress
from typing import Protocol

import discord

from bot.matches.match import Match
from bot.store.rows import Notice, NoticeKind, Status
from cogs.delivery.channel_client import ChannelClient, Obstructed
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.outbox import NoticeKey, Outbox
from cogs.screens import notices
from cogs.screens.display import MatchDisplay
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Screen
from cogs.transport import failures
from cogs.transport.payload import Payload
from cogs.transport.rate_limits import Pacing
from cogs.transport.worker import Worker

log = logging.getLogger(__name__)


class Owner(Protocol):
    """A game's `GameMessages`, as each of them knows it."""

    after_restart: bool
    pacing: Pacing

    def wake(self) -> None: ...

    async def caught_up(self, match: Match) -> None: ...


class LiveMessage(Worker):
    def __init__(self, deps: Dependencies, outbox: Outbox, slot: int, owner: Owner) -> None:
        super().__init__(f"game {outbox.match_id}", deps.tasks, owner.pacing)
        self.match_id = outbox.match_id
        self.deps = deps
        self.outbox = outbox
        self.slot = slot
        self.channel = ChannelClient(deps.client, outbox, slot)
        self.owner = owner
        self.attempted = self.reached = 0  # the versions last tried, and last dealt with
        self.click_to_answer: discord.Interaction | None = None  # its token serves the next edit
        self.stale = False  # to be shown again although the version is the same
        self.needs_repost = False
        # A request whose answer never came may have posted the live message, or these notices.
        self.may_have_posted = False
        self._may_have_said: set[NoticeKey] = set()

    @abstractmethod
    async def display(self, match: Match) -> MatchDisplay: ...

    @abstractmethod
    async def screen(self, match: Match) -> Screen | None:
        """The live message, or None if there is to be none here."""

    @abstractmethod
    def reroute(self, notice: Notice, match: Match) -> None:
        """Finds another way for a notice that cannot be sent here, or drops it."""

    async def wants_pictures(self, match: Match) -> bool:
        return Obstacle.NO_FILES not in self.channel.obstacles

    def follows_the_chat(self, match: Match) -> bool:
        """Whether a buried message is posted anew now."""
        return True

    def refresh(self) -> None:
        self.stale = True
        self.wake()

    def has_news(self, match: Match) -> bool:
        return not self.failures or self.attempted < match.version

    async def catch_up(self) -> None:
        await self.outbox.load()
        match = await self.deps.matches.get(self.match_id)
        self.may_have_posted |= self.owner.after_restart and not self.attempted
        self.attempted = match.version
        await self.deliver(match)
        self.reached, self.may_have_posted = match.version, False
        await self.owner.caught_up(match)

    async def deliver(self, match: Match) -> None:
        await self._send_notices(match, lasting=True)
        if self.stale or self.channel.row.shown < match.version:
            await self._redraw(match)
        await self._send_notices(match, lasting=False)
        await self._tidy(match)

    async def _redraw(self, match: Match) -> None:
        self.stale = False
        try:
            if screen := await self.screen(match):
                pictures = await self.wants_pictures(match)
                await self.send_or_edit(
                    match, await Payload.of(screen, self.deps.renderer, pictures=pictures)
                )
        except Obstructed:
            if not self.channel.is_blocked:  # there is no message to edit, and none may be sent
                self.channel.obstacles |= {Obstacle.NO_ACCESS}
            return
        except BaseException:
            self.stale = True
            raise
        self.channel.update(shown=match.version)

    async def send_or_edit(self, match: Match, payload: Payload) -> None:
        if self.may_have_posted and self.channel.may_send:
            await self._adopt_lost_post(match)
        if self.channel.may_send and self._belongs_at_the_bottom(match):
            with suppress(Obstructed):
                return await self._post(match, payload)
        if await self._edit_through_click(payload):
            return None
        if self.channel.row.message_id and not self.channel.is_blocked:
            try:
                return await self.channel.edit(payload)
            except discord.HTTPException as error:
                if not failures.needs_new_message(error):
                    raise
                self.needs_repost = True
        return await self._post(match, payload)

    async def _adopt_lost_post(self, match: Match) -> None:
        """A nonce lasts only minutes, and the answer to a command has none."""
        await self._prepare_to_send(match)
        if message_id := await self.channel.find_lost_post(self.match_id):
            await self.replace_with(message_id)

    def _belongs_at_the_bottom(self, match: Match) -> bool:
        _, channel_id, message_id, shown, _ = self.channel.row
        if self.needs_repost or not channel_id or not message_id:
            return True
        pings = {notice.message_id for notice in self.outbox.notices.values()}
        buried = self.deps.recent.buries(channel_id, message_id, ignoring=pings)
        news = match.version if match.status is Status.FINISHED else match.turn_version
        return buried and shown < news and self.follows_the_chat(match)

    async def _edit_through_click(self, payload: Payload) -> bool:
        """A click's token is exempt from Discord's global rate limit."""
        click, self.click_to_answer = self.click_to_answer, None
        if not click or not click.message or click.message.id != self.channel.row.message_id:
            return False
        try:
            await click.edit_original_response(**payload.to_edit())
        except discord.HTTPException:
            return False  # the bot's own token may do better, or learn the cause
        return True

    async def _post(self, match: Match, payload: Payload) -> None:
        await self._prepare_to_send(match)
        is_repeat, self.may_have_posted = self.may_have_posted, True
        await self.replace_with(
            await self.channel.send(payload, match, self.channel.row.message_id)
        )
        if is_repeat:  # then Discord may have answered with the first post, as it was
            await self.send_or_edit(match, payload)

    async def _prepare_to_send(self, match: Match) -> None:
        if not self.channel.may_send:
            raise Obstructed
        if self.channel.row.channel_id is None:
            await self.channel.open_dm(match.people[self.slot].user_id or 0)

    async def replace_with(self, message_id: int) -> None:
        self.discard(self.channel.row.message_id)
        self.channel.update(message_id=message_id)
        self.needs_repost, self.click_to_answer, self.may_have_posted = False, None, False
        await self.outbox.save()

    def discard(self, message_id: int | None) -> None:
        if message_id:
            channel_id = self.channel.row.channel_id
            self.outbox.put(
                Notice(0, NoticeKind.LITTER, message_id, self.slot, channel_id, message_id)
            )

    async def _send_notices(self, match: Match, *, lasting: bool) -> None:
        for notice in self.outbox.in_slot(self.slot):
            is_ready = notice.message_id is None and notice.version <= match.version
            if is_ready and lasting == (notice.kind == NoticeKind.ROUND):
                try:
                    await self._send_notice(notice, match, lasting)
                except Obstructed:
                    self.reroute(notice, match)
                except discord.HTTPException as error:
                    if failures.is_transient(error):
                        raise
                    log.warning("game %d: a notice was refused (%s)", match.id, error.code)
                    self.outbox.drop(notice)

    async def _send_notice(self, notice: Notice, match: Match, lasting: bool) -> None:
        if not (screen := await self._screen_of(notice, match)):
            self.outbox.drop(notice)
            return
        await self._prepare_to_send(match)
        payload = await Payload.of(
            screen, self.deps.renderer, pictures=await self.wants_pictures(match)
        )
        self._may_have_said.add(notice.key)
        message_id = await self.channel.send(payload, match, notice.key)
        self._may_have_said.remove(notice.key)
        if lasting:
            self.outbox.drop(notice)
            self.needs_repost = self.stale = True  # the live message belongs under it
        else:
            channel_id = self.channel.row.channel_id
            self.outbox.put(notice._replace(channel_id=channel_id, message_id=message_id))
        await self.outbox.save()

    async def _screen_of(self, notice: Notice, match: Match) -> Screen | None:
        if notices.is_due(notice, match):
            pings = await self.deps.wanting_pings(match, notices.audience(notice, match))
            return notices.screen(await self.display(match), notice, pings)
        if notice.key in self._may_have_said:
            # Sent for its nonce alone: the answer names the message, which is then deleted.
            return Screen((await self.display(match)).heading())
        return None

    async def _tidy(self, match: Match) -> None:
        for notice in self.outbox.in_slot(self.slot):
            served = notice.version <= match.version and not notices.is_due(notice, match)
            if notice.message_id and served and not self.channel.is_blocked:
                await self.channel.delete(notice.channel_id, notice.message_id)
                self.outbox.drop(notice)
