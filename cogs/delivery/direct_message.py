"""A game in one player's DMs: their hand, a game by DM, or a board that came as a ping."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.matches.clocks import deadlines
from bot.matches.match import AnyMatch, Match
from bot.members.preferences import MemberSettings
from bot.play.notices import is_due, still_said
from bot.store.rows import CHANNEL, Notice, NoticeKind
from bot.text.language import Language, language_for
from cogs.delivery.channel_client import ChannelClient
from cogs.delivery.live_message import LiveMessage
from cogs.screens import games, notices
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen
from cogs.transport.payload import Payload


class DirectMessage(LiveMessage):
    _pings: Sequence[Notice] = ()  # that the next post stands for

    async def settings(self, match: AnyMatch) -> MemberSettings:
        return await self.deps.preferences.member(match.people[self.slot].user_id)

    async def display(self, match: Match, language: Language | None = None) -> MatchDisplay:
        settings = await self.settings(match)
        language = language or language_for(settings.language, settings.locale, match.locale)
        snapshot = self.deps.snapshot(match, match.people[self.slot].user_id)
        display = await self.deps.display(snapshot, self.outbox, language)
        return replace(
            display, text_mode=settings.text_mode, theme=settings.theme_or(display.theme)
        )

    async def payload(self, screen: Screen, match: Match) -> Payload:
        pictures = self.channel.takes_pictures and not (await self.settings(match)).text_mode
        return await Payload.of(screen, self.deps.renderer, pictures=pictures)

    async def carries_game(self, match: AnyMatch) -> bool:
        if not await self._may_carry_game(match):
            return False
        if match.by_dm or kind_of(match).has_hands:
            return bool(self.channel.row.message_id or self._pings) or self._is_in(match)
        plays_here = match.played_in_dm.get(self.slot) or match.waits_for(self._user_id(match))
        return bool(self._pings or (self.channel.row.message_id and plays_here))

    async def screen(self, match: Match) -> Screen | None:
        if not await self.carries_game(match):
            return None
        display = await self.display(match)
        screen = games.private(display, self.step(match))
        if self._pings:
            return notices.as_a_ping(
                screen, display, still_said(self._pings, match)[-1], self._user_id(match)
            )
        return screen

    def readers(self, match: Match) -> list[int]:
        return [self.slot]

    def is_played_from(self, match: Match) -> bool:
        is_to_move = match.to_move == self.slot and not self.can_wait(match)
        return is_to_move and self.outbox.plays_by_dm(match, self.slot)

    def can_wait(self, match: Match) -> bool:
        return self.deps.has_in_view(match, self.slot)

    def follows_the_chat(self, match: Match) -> bool:
        return match.to_move == self.slot  # a new DM makes a sound

    def move_to(self, command: discord.Interaction) -> None:
        self.channel.update(channel_id=command.channel_id, obstacles="")

    def reroute(self, notice: Notice, match: Match) -> None:
        channel = ChannelClient(self.deps.client, self.outbox, CHANNEL)
        if notice.kind == NoticeKind.HELD or match.by_dm or not channel.may_send:
            self.outbox.drop(notice)
        else:
            self.outbox.put(notice._replace(slot=CHANNEL))
            self.owner.wake()

    def is_shown_in(self, message: discord.Message | None) -> bool:
        """It may be clicked before the answer to its post has come."""
        if message is None or message.guild or message.flags.ephemeral:
            return False
        return message.id >= (self.channel.row.message_id or 0)

    def reopen(self) -> None:
        """The player wrote to us here, or asked for DMs, so they may be open again."""
        if self.channel.obstacles:
            self.channel.obstacles = set()
            self.refresh()
            self.owner.refresh_public()

    async def deliver(self, match: Match) -> None:
        if match.people[self.slot].user_id is None:
            await self.channel.abandon()  # they have been forgotten
            return
        self._pings = await self._pings_to_carry(match)
        if self._pings:
            self.needs_repost = self.stale = True
        was_open = await self._may_carry_game(match)
        await super().deliver(match)
        if was_open and self.channel.is_blocked and kind_of(match).has_hands:
            self.owner.refresh_public()  # to say so

    async def set_clock(self, match: Match) -> None:
        await super().set_clock(match)
        if match.by_dm and self.slot in match.humans:
            are_closed = self.channel.is_blocked
            await self.deps.matches.change(match.id, deadlines.note_dms, self.slot, are_closed)

    async def replace_with(self, message_id: int) -> None:
        for notice in self._pings:
            self.outbox.drop(notice)
        self._pings = ()
        await super().replace_with(message_id)

    async def _may_carry_game(self, match: AnyMatch) -> bool:
        if self.channel.is_blocked:
            return False
        if match.by_dm:
            return True
        is_wanted = not kind_of(match).has_hands or (await self.settings(match)).hand_dms
        return match.game is not None and is_wanted

    async def _pings_to_carry(self, match: Match) -> list[Notice]:
        if not await self._may_carry_game(match):
            return []
        pings = (n for n in self.unsent_pings(match) if n.kind != NoticeKind.HELD)
        due = [notice for notice in pings if is_due(notice, match)]
        return due if due and (await self.settings(match)).pings else []

    def _is_in(self, match: AnyMatch) -> bool:
        is_invited = match.game is None and self.slot in match.invited
        return match.is_open and (is_invited or self.slot in match.humans)

    def _user_id(self, match: AnyMatch) -> int:
        return match.people[self.slot].user_id or 0
