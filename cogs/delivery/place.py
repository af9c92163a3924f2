"""Keeps one live message current, and sends and clears the notices around it."""

import logging
from abc import abstractmethod
from contextlib import suppress
from typing import Protocol

import discord

from bot.matches.match import Match
from bot.store.rows import Notice, NoticeKind, Status
from cogs.delivery import failures
from cogs.delivery.ledger import Ledger, NoticeKey
from cogs.delivery.mailbox import Mailbox, Obstructed
from cogs.delivery.parcel import Parcel
from cogs.delivery.post import Post
from cogs.delivery.worker import Worker
from cogs.screens import notices
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Screen
from cogs.screens.stage import Stage

log = logging.getLogger(__name__)


class Dispatcher(Protocol):
    """The game's courier, as its places know it."""

    after_restart: bool

    def wake(self) -> None: ...

    async def caught_up(self, match: Match) -> None: ...


class Place(Worker):
    def __init__(self, post: Post, ledger: Ledger, slot: int, courier: Dispatcher) -> None:
        super().__init__(ledger.game, post.tasks)
        self.post = post
        self.ledger = ledger
        self.slot = slot
        self.mailbox = Mailbox(post.client, ledger, slot)
        self.courier = courier
        self.attempted = self.reached = 0  # the versions last tried, and last dealt with
        self.loan: discord.Interaction | None = None  # a click whose token serves the next edit
        self.stale = False  # to be shown again although the version is the same
        self.sunk = False  # to be posted anew at the bottom
        # A request whose answer never came may have posted the live message, or these notices.
        self.may_have_posted = False
        self._may_have_said: set[NoticeKey] = set()

    @abstractmethod
    async def show(self, match: Match) -> None:
        """Calls `deliver`, and deals with what comes of it."""

    @abstractmethod
    async def stage(self, match: Match) -> Stage: ...

    @abstractmethod
    async def screen(self, match: Match) -> Screen | None:
        """The live message, or None if this place has none."""

    @abstractmethod
    def reroute(self, notice: Notice, match: Match) -> None:
        """Finds another way for a notice that cannot be sent here, or drops it."""

    async def wants_pictures(self, match: Match) -> bool:
        return Obstacle.NO_FILES not in self.mailbox.obstacles

    def follows_the_chat(self, match: Match) -> bool:
        """Whether a buried message is posted anew now."""
        return True

    def refresh(self) -> None:
        self.stale = True
        self.wake()

    def has_news(self, match: Match) -> bool:
        return not self.failures or self.attempted < match.version

    async def catch_up(self) -> None:
        await self.ledger.load()
        match = await self.post.matches.get(self.game)
        self.may_have_posted |= self.courier.after_restart and not self.attempted
        self.attempted = match.version
        await self.show(match)
        self.reached, self.may_have_posted = match.version, False
        await self.courier.caught_up(match)

    async def deliver(self, match: Match) -> None:
        await self._send_notices(match, lasting=True)
        if self.stale or self.mailbox.row.shown < match.version:
            await self._show(match)
        await self._send_notices(match, lasting=False)
        await self._tidy(match)

    async def _show(self, match: Match) -> None:
        self.stale = False
        try:
            if screen := await self.screen(match):
                pictures = await self.wants_pictures(match)
                await self.put_up(
                    match, await Parcel.of(screen, self.post.studio, pictures=pictures)
                )
        except Obstructed:
            if not self.mailbox.is_blocked:  # there is no message to edit, and none may be sent
                self.mailbox.obstacles |= {Obstacle.NO_ACCESS}
            return
        except BaseException:
            self.stale = True
            raise
        self.mailbox.update(shown=match.version)

    async def put_up(self, match: Match, parcel: Parcel) -> None:
        if self.may_have_posted and self.mailbox.may_send:
            await self._adopt_lost_post(match)
        if self.mailbox.may_send and self._belongs_at_the_bottom(match):
            with suppress(Obstructed):
                return await self._post(match, parcel)
        if await self._edit_through_loan(parcel):
            return None
        if self.mailbox.row.message_id and not self.mailbox.is_blocked:
            try:
                return await self.mailbox.edit(parcel)
            except discord.HTTPException as error:
                if not failures.needs_new_message(error):
                    raise
                self.sunk = True
        return await self._post(match, parcel)

    async def _adopt_lost_post(self, match: Match) -> None:
        """A nonce lasts only minutes, and the answer to a command has none."""
        await self._prepare_to_send(match)
        if message_id := await self.mailbox.find_lost_post(self.game):
            await self.replace_with(message_id)

    def _belongs_at_the_bottom(self, match: Match) -> bool:
        _, channel_id, message_id, shown, _ = self.mailbox.row
        if self.sunk or not channel_id or not message_id:
            return True
        pings = {notice.message_id for notice in self.ledger.notices.values()}
        buried = self.post.traffic.buries(channel_id, message_id, ignoring=pings)
        news = match.version if match.status is Status.FINISHED else match.turn_version
        return buried and shown < news and self.follows_the_chat(match)

    async def _edit_through_loan(self, parcel: Parcel) -> bool:
        """A click's token is exempt from Discord's global rate limit."""
        loan, self.loan = self.loan, None
        if not loan or not loan.message or loan.message.id != self.mailbox.row.message_id:
            return False
        try:
            await loan.edit_original_response(**parcel.to_edit())
        except discord.HTTPException:
            return False  # the bot's own token may do better, or learn the cause
        return True

    async def _post(self, match: Match, parcel: Parcel) -> None:
        await self._prepare_to_send(match)
        is_repeat, self.may_have_posted = self.may_have_posted, True
        await self.replace_with(await self.mailbox.send(parcel, match, self.mailbox.row.message_id))
        if is_repeat:  # then Discord may have answered with the first post, as it was
            await self.put_up(match, parcel)

    async def _prepare_to_send(self, match: Match) -> None:
        if not self.mailbox.may_send:
            raise Obstructed
        if self.mailbox.row.channel_id is None:
            await self.mailbox.open_dm(match.people[self.slot].user_id or 0)

    async def replace_with(self, message_id: int) -> None:
        self.discard(self.mailbox.row.message_id)
        self.mailbox.update(message_id=message_id)
        self.sunk, self.loan, self.may_have_posted = False, None, False
        await self.ledger.save()

    def discard(self, message_id: int | None) -> None:
        if message_id:
            channel_id = self.mailbox.row.channel_id
            self.ledger.put(
                Notice(0, NoticeKind.LITTER, message_id, self.slot, channel_id, message_id)
            )

    async def _send_notices(self, match: Match, *, lasting: bool) -> None:
        for notice in self.ledger.in_slot(self.slot):
            is_ready = notice.message_id is None and notice.version <= match.version
            if is_ready and lasting == (notice.kind == NoticeKind.ROUND):
                try:
                    await self._send_notice(notice, match, lasting)
                except Obstructed:
                    self.reroute(notice, match)
                except discord.HTTPException as error:
                    if failures.is_passing(error):
                        raise
                    log.warning("game %d: a notice was refused (%s)", match.id, error.code)
                    self.ledger.drop(notice)

    async def _send_notice(self, notice: Notice, match: Match, lasting: bool) -> None:
        if not (screen := await self._screen_of(notice, match)):
            self.ledger.drop(notice)
            return
        await self._prepare_to_send(match)
        parcel = await Parcel.of(
            screen, self.post.studio, pictures=await self.wants_pictures(match)
        )
        self._may_have_said.add(notice.key)
        message_id = await self.mailbox.send(parcel, match, notice.key)
        self._may_have_said.remove(notice.key)
        if lasting:
            self.ledger.drop(notice)
            self.sunk = self.stale = True  # the live message belongs under it
        else:
            channel_id = self.mailbox.row.channel_id
            self.ledger.put(notice._replace(channel_id=channel_id, message_id=message_id))
        await self.ledger.save()

    async def _screen_of(self, notice: Notice, match: Match) -> Screen | None:
        if notices.is_due(notice, match):
            pings = await self.post.wanting_pings(match, notices.audience(notice, match))
            return notices.screen(await self.stage(match), notice, pings)
        if notice.key in self._may_have_said:
            # Sent for its nonce alone: the answer names the message, which is then deleted.
            return Screen((await self.stage(match)).heading())
        return None

    async def _tidy(self, match: Match) -> None:
        for notice in self.ledger.in_slot(self.slot):
            served = notice.version <= match.version and not notices.is_due(notice, match)
            if notice.message_id and served and not self.mailbox.is_blocked:
                await self.mailbox.delete(notice.channel_id, notice.message_id)
                self.ledger.drop(notice)
