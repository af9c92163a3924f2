"""A game's messages in one player's DMs: their hand, and their pings if they play there."""

import discord

from bot.matches.match import Match
from bot.matches.preferences import MemberSettings
from bot.store.rows import CHANNEL, Notice, NoticeKind
from bot.text.language import language_for
from cogs.delivery.channel_client import ChannelClient
from cogs.delivery.live_message import LiveMessage
from cogs.screens import games
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen


class DirectMessage(LiveMessage):
    remark = ""  # goes above the hand, once

    async def settings(self, match: Match) -> MemberSettings:
        return await self.deps.preferences.member(match.people[self.slot].user_id)

    async def display(self, match: Match) -> MatchDisplay:
        settings = await self.settings(match)
        language = language_for(settings.language, settings.locale)
        return await self.deps.display(match, self.outbox.places[CHANNEL], language)

    async def carries_hand(self, match: Match) -> bool:
        wanted = kind_of(match).has_hands and (await self.settings(match)).hand_dms
        return wanted and not self.channel.is_blocked

    async def screen(self, match: Match) -> Screen | None:
        is_playing = match.is_open and self.slot in match.humans
        if not (is_playing or self.channel.row.message_id) or not await self.carries_hand(match):
            return None
        remark, self.remark = self.remark, ""
        return games.private(await self.display(match), match.players.index(self.slot), remark)

    async def wants_pictures(self, match: Match) -> bool:
        return not (await self.settings(match)).text_mode

    def follows_the_chat(self, match: Match) -> bool:
        return match.to_move == self.slot  # a new DM makes a sound

    def reroute(self, notice: Notice, match: Match) -> None:
        channel = ChannelClient(self.deps.client, self.outbox, CHANNEL)
        if notice.kind == NoticeKind.HELD or not channel.may_send:
            self.outbox.drop(notice)
        else:
            self.outbox.put(notice._replace(slot=CHANNEL))
            self.owner.wake()

    def is_shown_in(self, message: discord.Message | None) -> bool:
        """For a hand in the DMs. One may be clicked before the answer to its post has come."""
        if message is None or message.guild or message.flags.ephemeral:
            return False
        return message.id >= (self.channel.row.message_id or 0)

    def reopen(self) -> None:
        """The player wrote to us here, or asked for DMs, so they may be open again."""
        if self.channel.obstacles:
            self.channel.obstacles = set()
            self.refresh()

    async def deliver(self, match: Match) -> None:
        if match.people[self.slot].user_id is None:
            return
        expected_hand = await self.carries_hand(match)
        await super().deliver(match)
        told = self.outbox.has(NoticeKind.DMS_CLOSED, self.slot)
        if expected_hand and self.channel.is_blocked and not told:
            self.outbox.put(Notice(match.version, NoticeKind.DMS_CLOSED, self.slot))
            self.owner.wake()
