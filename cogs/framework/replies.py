"""The private answers to one interaction."""

import asyncio
import dataclasses
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import discord

from bot.matches.refusals import Denied
from bot.members.preferences import MemberSettings
from bot.text import markup
from bot.text.language import later
from cogs.screens.screen import Row, Screen
from cogs.transport import failures
from cogs.transport.asking import within
from cogs.transport.command_answers import withdraw_answer
from cogs.transport.payload import Payload, may_attach, may_embed, view_of, with_or_without_pictures
from cogs.transport.renderer import Renderer

log = logging.getLogger(__name__)

_SECONDS_TO_ACKNOWLEDGE = 5  # by then it is too late, and a move must not wait on retries
_RETRY_SECONDS = (0, 2)


class AnswerLost(Exception):
    """Discord did not take a private answer, and nothing more can be done about it."""


class Replies:
    def __init__(self, interaction: discord.Interaction, renderer: Renderer) -> None:
        self.interaction = interaction
        self.settings = MemberSettings()
        self._renderer = renderer
        self._is_acknowledged = self._owes_first_answer = False

    @property
    def from_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    async def acknowledge(self, *, answering: bool) -> None:
        """Inside Discord's three seconds. `answering` promises a new private message."""
        defer = partial(self.interaction.response.defer, ephemeral=answering, thinking=answering)

        async def defer_once_more_if_cut_off() -> None:
            try:
                await defer()
            except failures.CONNECTION_LOST:
                await defer()

        try:
            await within(_SECONDS_TO_ACKNOWLEDGE, defer_once_more_if_cut_off())
        except failures.REQUEST_FAILED as error:
            # The member meant it all the same, and it may be only Discord's answer that was lost.
            log.warning("an acknowledgement was not confirmed (%s)", failures.describe(error))
        self._is_acknowledged, self._owes_first_answer = True, answering

    async def reply(self, screen: Screen | str) -> None:
        """Answers in a private message of its own."""
        if self._owes_first_answer:
            await self.edit_reply(screen)
        elif self._is_acknowledged or self.interaction.response.is_done():
            send = self.interaction.followup.send
            await self._send(screen, lambda payload: send(**payload.to_send(), ephemeral=True))
        else:
            respond = self.interaction.response.send_message
            await self._send(screen, lambda payload: respond(**payload.to_send(), ephemeral=True))

    async def edit_reply(self, screen: Screen | str) -> None:
        """Rewrites the private answer, or else the private message that was clicked."""
        edit = self.interaction.edit_original_response
        await self._send(screen, lambda payload: edit(**payload.to_edit()))
        self._owes_first_answer = False

    async def reply_or_edit(self, screen: Screen | str) -> None:
        """The next step of a private dialogue: in place, or as a new message if it begins here."""
        await (self.edit_reply if self.from_private_message else self.reply)(screen)

    async def withdraw_reply(self) -> None:
        """For a command whose effect is in plain sight."""
        await withdraw_answer(self.interaction)

    async def edit_controls(self, rows: Sequence[Row]) -> None:
        """Changes the buttons of the private message that was clicked, and sends no picture."""
        await _retried(partial(self.interaction.edit_original_response, view=view_of(rows)))

    async def _send(
        self, screen: Screen | str, request: Callable[[Payload], Awaitable[object]]
    ) -> None:
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.settings.text_mode:
            screen = dataclasses.replace(
                screen, text=markup.lines(screen.text, screen.in_words()), stand_in=""
            )
        renderer, pictures = self._renderer, may_attach(self.interaction)
        payload = await Payload.of(
            screen, renderer, pictures=pictures, embeds=may_embed(self.interaction)
        )
        try:
            await _retried(partial(with_or_without_pictures, payload, request))
        except discord.HTTPException as error:
            if not (screen.downloads and failures.may_refuse_an_upload(error)):
                raise
            log.warning("a file was refused (%s)", failures.describe(error))
            raise Denied(
                later("Discord refused the file. It may be limiting uploads here.")
            ) from None


async def _retried(request: Callable[[], Awaitable[object]]) -> None:
    for delay in (*_RETRY_SECONDS, None):
        try:
            await request()
            return
        except failures.REQUEST_FAILED as error:
            if failures.is_transient(error) and delay is not None:
                await asyncio.sleep(delay)
            elif failures.is_transient(error) or failures.is_lapsed_interaction(error):
                raise AnswerLost(failures.describe(error)) from None
            else:
                raise
