"""One command or click, and the private answers to it."""

import asyncio
import dataclasses
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, cast

import discord

from bot.matches.change import Change
from bot.matches.match import Match, Person
from bot.matches.preferences import MemberSettings, ServerSettings
from bot.matches.refusals import Denied
from bot.render.look import Look, Theme
from bot.store.rows import NO_SERVER
from bot.text import markup
from bot.text.language import language_for, later
from cogs.screens.controls import Control, picked_value
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Row, Screen
from cogs.screens.step import Showing, Step
from cogs.transport import failures
from cogs.transport.payload import Payload, may_attach, may_embed, view_of, with_or_without_pictures
from cogs.utils.services import Services

log = logging.getLogger(__name__)

Details = ParamSpec("Details")

_SECONDS_TO_ACKNOWLEDGE = 5  # by then it is too late, and a move must not wait on retries
_CLOCK_ERROR_SECONDS = 10  # between this machine and Discord
_RETRY_SECONDS = (0, 2)


class AnswerLost(Exception):
    """Discord did not take a private answer, and nothing more can be done about it."""


class Context:
    def __init__(
        self, services: Services, interaction: discord.Interaction, control: Control | None = None
    ) -> None:
        self.services = services
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.language = language_for(interaction.locale.value)
        self.settings = MemberSettings()
        self.server = ServerSettings()
        self.match: Match | None = None  # the game concerned, once it is known
        self._control = control
        self._is_acknowledged = self._owes_first_answer = False
        interaction.extras[Context] = self

    @staticmethod
    def of(interaction: discord.Interaction) -> "Context":
        """The one that the command tree has made."""
        return cast(Context, interaction.extras[Context])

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
        return self.person_in(self.scope)

    def person_in(self, guild_id: int) -> Person:
        """In a game by DM the others learn their display name, and nothing more."""
        user = self.interaction.user
        if guild_id == NO_SERVER:
            return Person(user.id, user.global_name or user.name)
        known = self.match and self.match.people.get(self.match.number_of(user.id) or 0)
        return known if known and self.in_dm else person_of(user)  # a DM gives no nickname

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Denied(later("That works only in a server."))
        return self.interaction.guild_id

    @property
    def scope(self) -> int:
        """Whose games are meant here: the server's, or those played by DM."""
        return self.interaction.guild_id or NO_SERVER

    @property
    def from_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def bot_id(self) -> int:
        """Whom to challenge for a game against the computer."""
        assert self.interaction.client.user
        return self.interaction.client.user.id

    @property
    def from_own_message(self) -> bool:
        """Whether the click was in a message that only the member sees."""
        return self.from_private_message or (self.in_dm and self.interaction.message is not None)

    @property
    def look(self) -> Look:
        """For a picture with no players in it."""
        return Look(self.language, Theme(self.server.theme))

    async def load_settings(self) -> None:
        self.settings = await self.services.preferences.member(self.user_id)
        self.server = await self.services.preferences.server(self.interaction.guild_id)
        self.language = language_for(self.settings.language, self.interaction.locale.value)

    async def remember_locale(self) -> None:
        """A DM answers no interaction, so its language has to be known beforehand."""
        locale = self.interaction.locale.value
        if language_for(locale) is not language_for(self.settings.locale):
            self.settings = await self.services.preferences.set_member(self.user_id, locale=locale)

    async def open_match(self, match_id: int | None = None) -> Match:
        """The clicked game, or the one given, if it is the member's to see from here."""
        match = await self.services.matches.get(
            self.control.match_id if match_id is None else match_id
        )
        is_theirs = match.number_of(self.user_id) is not None
        if match_id is None and not self._was_made_for(match):
            raise Denied(
                later("That game is lost to me, so nothing was done. `/games list` shows yours.")
            )
        if not (is_theirs if self.in_dm or match.by_dm else match.guild_id == self.scope):
            raise Denied(later("I don't know that game. `/games list` shows yours."))
        await self._check_membership(match)
        self.match = match
        return match

    async def _check_membership(self, match: Match) -> None:
        is_here = match.guild_id == self.interaction.guild_id
        if not (is_here or await self.services.membership.is_member(match.guild_id, self.user_id)):
            raise Denied(later("That game belongs to a server that you are no longer in."))

    def _was_made_for(self, match: Match) -> bool:
        """Whether the control is that match's, and not of one that a restored backup lacks."""
        if self.control.token or not (message := self.interaction.message):
            return self.control.is_for(match)
        # The first release's controls have no token, but are no older than their game.
        slack = 1 if match.token else _CLOCK_ERROR_SECONDS
        return (message.edited_at or message.created_at).timestamp() > match.opened_at - slack

    async def show_step(self, match: Match, step: Step, how: Showing = Showing.IN_PLACE) -> None:
        """The member's own board or hand, which delivery then keeps current."""
        how = Showing.REPLY if self._owes_first_answer else how
        await self.services.delivery.show_step(match, self.interaction, self.language, step, how)

    async def withdraw_reply(self) -> None:
        """For a command whose effect is in plain sight."""
        with suppress(*failures.REQUEST_FAILED):
            await self.interaction.delete_original_response()

    async def display(self, match: Match) -> MatchDisplay:
        return await self.services.delivery.display(match, self.language)

    async def act(
        self,
        decide: Callable[Concatenate[Change, int, Details], None],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> Match:
        """Makes the member's decision in the game concerned."""
        match, matches = self.match or await self.open_match(), self.services.matches
        await self._check_membership(match)
        async with self.services.delivery.answering(match, self.interaction):
            return await matches.change(match.id, decide, self.user_id, *args, **kwargs)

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

    async def edit_controls(self, rows: Sequence[Row]) -> None:
        """Changes the buttons of the private message that was clicked, and sends no picture."""
        await _retried(partial(self.interaction.edit_original_response, view=view_of(rows)))

    async def _send(
        self, screen: Screen | str, request: Callable[[Payload], Awaitable[object]]
    ) -> None:
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.settings.text_mode:
            screen = dataclasses.replace(
                screen, text=markup.lines(screen.text, screen.stand_in), stand_in=""
            )
        renderer, pictures = self.services.renderer, may_attach(self.interaction)
        payload = await Payload.of(
            screen, renderer, pictures=pictures, embeds=may_embed(self.interaction)
        )
        await _retried(partial(with_or_without_pictures, payload, request))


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


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)
