"""A game's place in one player's DMs: their hand, and their pings if they play there."""

import discord

from bot.matches.match import Match
from bot.matches.preferences import MemberSettings
from bot.store.rows import CHANNEL, Notice, NoticeKind
from bot.text.language import language_for
from cogs.delivery.mailbox import Mailbox
from cogs.delivery.place import Place
from cogs.screens import games
from cogs.screens.screen import Screen
from cogs.screens.stage import Stage


class Direct(Place):
    remark = ""  # goes above the hand, once

    async def settings(self, match: Match) -> MemberSettings:
        return await self.post.preferences.member(match.people[self.slot].user_id)

    async def stage(self, match: Match) -> Stage:
        settings = await self.settings(match)
        language = language_for(settings.language, settings.locale)
        return await self.post.stage(match, self.ledger.places[CHANNEL], language)

    async def carries_hand(self, match: Match) -> bool:
        wanted = match.ruleset.has_secrets and (await self.settings(match)).hand_dms
        return wanted and not self.mailbox.is_blocked

    async def screen(self, match: Match) -> Screen | None:
        is_playing = match.is_open and self.slot in match.humans
        if not (is_playing or self.mailbox.row.message_id) or not await self.carries_hand(match):
            return None
        remark, self.remark = self.remark, ""
        return games.private(await self.stage(match), match.players.index(self.slot), remark)

    async def wants_pictures(self, match: Match) -> bool:
        return not (await self.settings(match)).text_mode

    def follows_the_chat(self, match: Match) -> bool:
        return match.to_move == self.slot  # a new DM makes a sound

    def reroute(self, notice: Notice, match: Match) -> None:
        channel = Mailbox(self.post.client, self.ledger, CHANNEL)
        if notice.kind == NoticeKind.HELD or not channel.may_send:
            self.ledger.drop(notice)
        else:
            self.ledger.put(notice._replace(slot=CHANNEL))
            self.courier.wake()

    def is_shown_in(self, message: discord.Message | None) -> bool:
        """For a hand in the DMs. One may be clicked before the answer to its post has come."""
        if message is None or message.guild or message.flags.ephemeral:
            return False
        return message.id >= (self.mailbox.row.message_id or 0)

    def reopen(self) -> None:
        """The player wrote to us here, or asked for DMs, so they may be open again."""
        if self.mailbox.obstacles:
            self.mailbox.obstacles = set()
            self.refresh()

    async def show(self, match: Match) -> None:
        if match.people[self.slot].user_id is None:
            return
        expected_hand = await self.carries_hand(match)
        await self.deliver(match)
        told = self.ledger.has(NoticeKind.DMS_CLOSED, self.slot)
        if expected_hand and self.mailbox.is_blocked and not told:
            self.ledger.put(Notice(match.version, NoticeKind.DMS_CLOSED, self.slot))
            self.courier.wake()
