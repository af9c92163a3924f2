"""One command or click, and the private answers to it."""

import asyncio
import dataclasses
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, cast

import discord

from bot.matches.match import Match, Person
from bot.matches.preferences import MemberSettings, ServerSettings
from bot.matches.refusals import Denied
from bot.render.look import Look, Theme
from bot.text import markup
from bot.text.language import language_for, later
from cogs.commands.services import Services
from cogs.delivery import failures
from cogs.delivery.courier import Courier
from cogs.delivery.parcel import Parcel, may_attach, with_or_without_pictures
from cogs.screens.controls import Control, picked_value
from cogs.screens.screen import Screen
from cogs.screens.stage import Stage

log = logging.getLogger(__name__)

_SECONDS_TO_ACKNOWLEDGE = 5  # by then it is too late, and a move must not wait on retries
_RETRY_SECONDS = (0, 2)


class AnswerLost(Exception):
    """Discord did not take a private answer, and nothing more can be done about it."""


class Exchange:
    def __init__(
        self, app: Services, interaction: discord.Interaction, control: Control | None = None
    ) -> None:
        self.app = app
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.language = language_for(interaction.locale.value)
        self.settings = MemberSettings()
        self.server = ServerSettings()
        self.match: Match | None = None  # the game concerned, once it is known
        self._control = control
        self._is_acknowledged = self._owes_first_answer = False

    @property
    def control(self) -> Control:
        assert self._control, "only a click has a control"
        return self._control

    @property
    def picks(self) -> list[str]:
        data = cast(dict[str, Any], self.interaction.data)
        return [picked_value(value) for value in data.get("values", ())]

    @property
    def choice(self) -> str:
        """What was picked from a menu, or what a button stands for."""
        return next(iter(self.picks), self.control.detail)

    @property
    def person(self) -> Person:
        return person_of(self.interaction.user)

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Denied(later("That works only in a server."))
        return self.interaction.guild_id

    @property
    def from_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def look(self) -> Look:
        """For a picture with no players in it."""
        return Look(self.language, Theme(self.server.theme))

    async def load_settings(self) -> None:
        self.settings = await self.app.preferences.member(self.user_id)
        self.server = await self.app.preferences.server(self.interaction.guild_id)
        self.language = language_for(self.settings.language, self.interaction.locale.value)

    async def remember_locale(self) -> None:
        """A DM answers no interaction, so its language has to be known beforehand."""
        locale = self.interaction.locale.value
        if language_for(locale) is not language_for(self.settings.locale):
            self.settings = await self.app.preferences.set_member(self.user_id, locale=locale)

    async def open_match(self, game: int | None = None) -> Match:
        """The clicked game, or the one given, if it is the member's to see from here."""
        match = await self.app.matches.get(self.control.game if game is None else game)
        is_theirs = match.number_of(self.user_id) is not None
        if not (is_theirs if self.in_dm else match.guild_id == self.interaction.guild_id):
            raise Denied(later("I don't know that game. `/games list` shows yours."))
        self.match = match
        return match

    async def courier(self, match: Match) -> Courier:
        return await self.app.delivery.courier(match)

    async def stage(self, match: Match) -> Stage:
        table = (await self.courier(match)).table.mailbox.row
        return await self.app.delivery.post.stage(match, table, self.language)

    @asynccontextmanager
    async def acting_on(self, match: Match) -> AsyncIterator[None]:
        """Around a change: lends a click's token for the edit that will show it."""
        courier = await self.courier(match)
        courier.table.notice_permissions(self.interaction)
        place = courier.place_of(self.interaction.message)
        if place and self._is_acknowledged:
            place.loan = self.interaction
        try:
            yield
        except BaseException:
            if place and place.loan is self.interaction and not place.stale:
                place.loan = None
            raise

    async def acknowledge(self, *, answering: bool) -> None:
        """Inside Discord's three seconds. `answering` promises a new private message."""
        defer = partial(self.interaction.response.defer, ephemeral=answering, thinking=answering)
        try:
            async with asyncio.timeout(_SECONDS_TO_ACKNOWLEDGE):
                try:
                    await defer()
                except failures.CONNECTION_LOST:
                    await defer()
        except failures.REQUEST_FAILED as error:
            # The member meant it all the same, and it may be only Discord's answer that was lost.
            log.warning("an acknowledgement was not confirmed (%s)", failures.describe(error))
        self._is_acknowledged, self._owes_first_answer = True, answering

    async def tell(self, screen: Screen | str) -> None:
        """Answers in a private message of its own."""
        if self._owes_first_answer:
            await self.replace(screen)
        elif self._is_acknowledged or self.interaction.response.is_done():
            send = self.interaction.followup.send
            await self._send(screen, lambda parcel: send(**parcel.to_send(), ephemeral=True))
        else:
            respond = self.interaction.response.send_message
            await self._send(screen, lambda parcel: respond(**parcel.to_send(), ephemeral=True))

    async def replace(self, screen: Screen | str) -> None:
        """Rewrites this exchange's private answer, or else the private message that was clicked."""
        edit = self.interaction.edit_original_response
        await self._send(screen, lambda parcel: edit(**parcel.to_edit()))
        self._owes_first_answer = False

    async def show(self, screen: Screen | str) -> None:
        """The next step of a private dialogue: in place, or as a new message if it begins here."""
        await (self.replace if self.from_private_message else self.tell)(screen)

    async def _send(
        self, screen: Screen | str, request: Callable[[Parcel], Awaitable[object]]
    ) -> None:
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.settings.text_mode:
            screen = dataclasses.replace(
                screen, text=markup.lines(screen.text, screen.stand_in), stand_in=""
            )
        studio, pictures = self.app.delivery.post.studio, may_attach(self.interaction)
        parcel = await Parcel.of(screen, studio, pictures=pictures)
        for delay in (*_RETRY_SECONDS, None):
            try:
                await with_or_without_pictures(parcel, request)
                return
            except failures.REQUEST_FAILED as error:
                if failures.is_passing(error) and delay is not None:
                    await asyncio.sleep(delay)
                elif failures.is_passing(error) or failures.is_lapsed_interaction(error):
                    raise AnswerLost(failures.describe(error)) from None
                else:
                    raise


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)
