"""One command or click: who made it, where, and for which game."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, cast

import discord

from bot.matches.match import Match, Person
from bot.matches.refusals import Denied, Remedy
from bot.members.preferences import ServerSettings
from bot.play.access import Viewer
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.render.look import Look
from bot.store.rows import NO_SERVER
from bot.text.language import language_for, later
from cogs.framework.replies import Replies
from cogs.framework.services import Services
from cogs.screens.controls import Control, picked_value
from cogs.screens.display import MatchDisplay
from cogs.screens.step import Showing, Step

Details = ParamSpec("Details")

_CLOCK_ERROR_SECONDS = 10  # between this machine and Discord


class Context(Replies):
    def __init__(
        self, services: Services, interaction: discord.Interaction, control: Control | None = None
    ) -> None:
        super().__init__(interaction, services.renderer)
        self.services = services
        self.user_id = interaction.user.id
        self.language = language_for(interaction.locale.value)
        self.server = ServerSettings()
        self.match: Snapshot | None = None  # the game concerned, once it is known
        self._control = control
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
    def viewer(self) -> Viewer:
        user = self.interaction.user
        may_post_here = isinstance(user, discord.Member) and not user.is_timed_out()
        return Viewer(user.id, self.interaction.guild_id, is_vouched_for=may_post_here)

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
        """For a private picture with no players in it."""
        return Look(self.language, self.settings.theme_or(self.server.theme))

    async def load_settings(self) -> None:
        self.settings = await self.services.preferences.member(self.user_id)
        self.server = await self.services.preferences.server(self.interaction.guild_id)
        self.language = language_for(self.settings.language, self.interaction.locale.value)

    async def remember_locale(self) -> None:
        """A DM answers no interaction, so its language has to be known beforehand."""
        locale = self.interaction.locale.value
        if language_for(locale) is not language_for(self.settings.locale):
            self.settings = await self.services.preferences.set_member(self.user_id, locale=locale)

    async def open_match(self, match_id: int | None = None) -> Snapshot:
        """The clicked game, or the one given, if it is the member's to see from here."""
        if match_id is None:
            match_id = self.control.match_id
            if not await self._was_made_for(await self.services.matches.get(match_id)):
                raise Denied(
                    later("That game is lost to me, so nothing was done."), Remedy.LIST_GAMES
                )
        self.match = await self.services.play.open(match_id, self.viewer)
        return self.match

    async def _was_made_for(self, match: Match) -> bool:
        """Whether the control is that match's, and not of one that a restored backup lacks."""
        if self.control.token or not (message := self.interaction.message):
            return self.control.is_for(match)
        # The first release's controls have no token, but are no older than their game.
        if message.id == (await self.services.delivery.location(match)).message_id:
            return True
        slack = 1 if match.token else _CLOCK_ERROR_SECONDS
        return (message.edited_at or message.created_at).timestamp() > match.opened_at - slack

    async def show_step(self, match: Snapshot, step: Step, how: Showing = Showing.IN_PLACE) -> None:
        """The member's own board or hand, which delivery then keeps current."""
        how = Showing.REPLY if self._owes_first_answer else how
        await self.services.delivery.show_step(match, self.interaction, self.language, step, how)

    async def display(self, match: Snapshot) -> MatchDisplay:
        """For a private answer."""
        display = await self.services.delivery.display(match, self.language)
        return replace(display, theme=self.settings.theme_or(display.theme))

    async def act(self, act: Act) -> Snapshot:
        """In the game concerned."""
        version = self._control.version if self._control else 0
        return await self.act_by(self.services.play.act, act, version)

    async def act_by(
        self,
        method: Callable[Concatenate[int, Viewer, Details], Awaitable[Snapshot]],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> Snapshot:
        """For an act that has a method of its own in `Play`."""
        match = self.match or await self.open_match()
        async with self.services.delivery.answering(match, self.interaction):
            return await method(match.id, self.viewer, *args, **kwargs)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)
