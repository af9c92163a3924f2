"""A player's private board or hand. The latest stays current, and replaces the one before."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.matches.match import Match
from bot.play.snapshot import Snapshot
from bot.text.language import Language
from cogs.delivery.direct_message import DirectMessage
from cogs.screens import games
from cogs.screens.registry import kind_of
from cogs.screens.step import Page, Showing, Step
from cogs.transport import failures
from cogs.transport.payload import Payload, may_attach, may_embed, view_of, with_or_without_pictures
from cogs.transport.slots import Priority
from cogs.transport.worker import MessageWorker

_SECONDS_LIVE = 14 * 60  # an interaction's token lasts for 15 minutes


@dataclass
class Reply:
    """A private message, and the interaction whose token alone can edit it."""

    interaction: discord.Interaction
    language: Language
    step: Step
    turn_version: int  # that the step belongs to
    is_followup: bool  # a message of its own, as the one clicked is not the member's alone
    is_passing: bool = False  # it goes once its step is over, since the board is beside it
    buttons_only: bool = False
    message_id: int | None = None
    shown: int = 0

    async def write(self, payload: Payload) -> None:
        if self.is_followup and not self.message_id:
            followup = self.interaction.followup
            self.message_id = (
                await followup.send(**payload.to_send(), ephemeral=True, wait=True)
            ).id
        else:
            await self.edit(**payload.to_edit())

    async def edit(self, **changes: Any) -> None:
        if self.is_followup:
            await self.interaction.followup.edit_message(self.message_id or 0, **changes)
        else:
            self.message_id = (await self.interaction.edit_original_response(**changes)).id

    async def delete(self) -> None:
        with suppress(*failures.REQUEST_FAILED):
            if not self.is_followup:
                await self.interaction.delete_original_response()
            elif self.message_id:
                await self.interaction.followup.delete_message(self.message_id)


class EphemeralMessage(MessageWorker):
    def __init__(self, direct: DirectMessage) -> None:
        super().__init__(
            direct.name, direct.deps.tasks, direct.deps.limiter.pacing(Priority.AWAITED)
        )
        self._direct = direct
        self._waiting: deque[Reply] = deque()
        self._live: Reply | None = None
        self._passing_id: int | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._is_expiring = False

    def show(
        self,
        match: Snapshot,
        interaction: discord.Interaction,
        language: Language,
        step: Step,
        how: Showing,
    ) -> None:
        clicked = None if how is Showing.REPLY else interaction.message
        is_followup = clicked is not None and not clicked.flags.ephemeral
        reply = Reply(interaction, language, step, match.turn_version, is_followup)
        if clicked and not is_followup:
            reply.message_id, reply.buttons_only = clicked.id, how is Showing.BUTTONS
            reply.is_passing = clicked.id == self._passing_id and how is not Showing.LASTING
        else:
            reply.is_passing = step.page is not Page.MAIN and not kind_of(match).has_hands
        self._waiting.append(reply)
        self.wake()

    def let_go_of(self, message: discord.Message | None) -> None:
        """The member's click will decide what it shows next."""
        if message and self._live and self._live.message_id == message.id:
            self._keep_live(None)

    def refresh(self) -> None:
        if self._live:
            self._live.shown = 0
            self.wake()

    def wake(self) -> None:
        if self._waiting or self._live:
            super().wake()

    async def catch_up(self) -> None:
        while self._waiting:
            reply, before = self._waiting[0], self._live
            stands = await self._update(reply)
            self._waiting.popleft()
            is_same = before and before.message_id == reply.message_id
            if stands and before and not is_same:
                await before.delete()
            if stands or is_same:
                self._keep_live(reply if stands else None)
        if (live := self._live) and not await self._update(live) and self._live is live:
            self._keep_live(None)

    def _keep_live(self, reply: Reply | None) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._live, self._is_expiring = reply, False
        if reply:
            self._passing_id = reply.message_id if reply.is_passing else None
            self._expiry = asyncio.get_running_loop().call_later(_SECONDS_LIVE, self._expire)

    def _expire(self) -> None:
        self._is_expiring = True
        self.wake()

    async def _update(self, reply: Reply) -> bool:
        """False once it is gone, or can no longer be edited."""
        match = await self._direct.deps.matches.get(self._direct.match_id)
        if reply.turn_version != match.turn_version or (not match.is_open and reply.shown):
            reply.step = Step(remark="" if reply.shown else reply.step.remark)
            reply.buttons_only = False
        if reply.is_passing and reply.step == Step():
            await reply.delete()
            return False
        try:
            return await self._write(reply, match)
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            return False

    async def _write(self, reply: Reply, match: Match) -> bool:
        is_expiring = self._is_expiring and reply is self._live
        if reply.shown >= match.version and not is_expiring:
            return True
        direct, interaction = self._direct, reply.interaction
        display = await direct.display(match, reply.language)
        if is_expiring:
            if match.is_open:
                note = games.outdated(display)
                await reply.edit(content=note.text, embeds=[], view=view_of(note.rows))
            return False
        screen = games.private(display, reply.step)
        if reply.buttons_only:
            await reply.edit(view=view_of(screen.rows))
        else:
            pictures = may_attach(interaction) and not display.text_mode
            renderer, embeds = direct.deps.renderer, may_embed(interaction)
            payload = await Payload.of(screen, renderer, pictures=pictures, embeds=embeds)
            await with_or_without_pictures(payload, reply.write)
        reply.shown, reply.buttons_only = match.version, False
        return True
