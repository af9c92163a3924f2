"""The one writer of a tournament's live message and of its announcements."""

import logging
from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.store.tournament_rows import Announcement, MessageRow, News
from bot.tournaments.service import UnknownTournament
from bot.tournaments.standings import winners
from bot.tournaments.tournament import Tournament
from cogs.framework.services import Services
from cogs.screens.controls import Control
from cogs.tournaments import roles
from cogs.tournaments.displays import display_of
from cogs.tournaments.screens import announcements, live
from cogs.tournaments.screens.display import TournamentDisplay
from cogs.transport import failures
from cogs.transport.channel import Channel
from cogs.transport.payload import Payload
from cogs.transport.rate_limits import Pacing
from cogs.transport.worker import MessageWorker

log = logging.getLogger(__name__)


class TournamentMessages(MessageWorker):
    def __init__(self, client: discord.Client, services: Services, id: int, pacing: Pacing) -> None:
        super().__init__(f"tournament {id}", services.tournaments.tasks, pacing)
        self.id = id
        self.stale = False  # to be written again, in case it has been deleted
        self.refused_in: int | None = None  # the channel, until something there has changed
        self.may_have_posted = True  # by a request whose answer never came, or before a crash
        self._client = client
        self._services = services
        self._store = services.tournaments.store
        self._to_answer: discord.Interaction | None = None
        self._shown_round = 0
        self._shown_links: Mapping[int | None, str] | None = None
        self._told_organiser = False

    def answer(self, interaction: discord.Interaction) -> None:
        """Right after a change: the write that shows it may use this token, and goes first."""
        self._to_answer = interaction
        self.pacing.hurry()

    def failed(self) -> None:
        self.may_have_posted = self.stale = True

    async def catch_up(self) -> None:
        try:
            tournament = await self._services.tournaments.get(self.id)
        except UnknownTournament:  # its server has been erased
            return
        if self.refused_in == tournament.channel_id:
            return
        display = await display_of(self._services, tournament)
        channel = Channel(self._client, tournament.channel_id)
        try:
            await self._show(display, channel)
            for news in await self._store.announcements(self.id):
                if news.version <= tournament.version:
                    await self._announce(display, channel, news)
                    await self._store.drop_announcement(self.id, news)
        except discord.HTTPException as error:
            if not failures.obstacle_behind(error):
                raise
            log.warning("%s: its channel refuses (%s)", self.name, failures.describe(error))
            self.refused_in = tournament.channel_id
            await self._tell_organiser(display)
        else:
            self.refused_in, self.may_have_posted, self._told_organiser = None, False, False

    async def _show(self, display: TournamentDisplay, channel: Channel) -> None:
        tournament, row = display.tournament, await self._store.message(self.id)
        has_news = not row or row.shown < tournament.version
        has_new_links = display.links != (self._shown_links or {}) and tournament.is_open
        # While a round's games are being posted, one edit does for all of them.
        is_posting = tournament.is_open and any(
            not pairing.trouble and pairing.match_id not in display.links
            for pairing in tournament.pending
        )
        if is_posting and self._shown_round == tournament.round:
            has_news = has_new_links = False
        if not (has_news or has_new_links or self.stale):
            return

        payload = await Payload.of(live.screen(display), self._services.renderer)
        here = row.message_id if row and row.channel_id == tournament.channel_id else None
        if self.may_have_posted and not self._to_answer:
            posted = sorted(
                {*await _find(channel, *live.first_controls(tournament)), *filter(None, [here])}
            )
            here = posted.pop() if posted else None
            for duplicate in posted:
                await channel.delete(duplicate)
        is_buried = (
            here
            and has_news
            and not is_posting
            and not self._to_answer
            and payload.screen.rows
            and self._services.delivery.is_buried(tournament.channel_id, here)
        )
        self.stale = False
        message_id = await self._write(tournament, channel, payload, here, repost=bool(is_buried))
        # Links that are yet to come leave the message behind its version.
        shown = tournament.version - is_posting
        await self._store.save_message(
            self.id, MessageRow(tournament.channel_id, message_id, shown)
        )
        self._shown_round, self._shown_links = tournament.round, display.links
        if row and row.message_id != message_id:
            await Channel(self._client, row.channel_id).delete(row.message_id)

    async def _write(
        self,
        tournament: Tournament,
        channel: Channel,
        payload: Payload,
        message_id: int | None,
        repost: bool,
    ) -> int:
        """Returns the id that the live message has afterwards."""
        interaction, self._to_answer = self._to_answer, None
        if interaction and not interaction.message:
            try:
                answer = await interaction.response.send_message(**payload.to_send())
                return answer.message_id or (await interaction.original_response()).id
            except failures.REQUEST_FAILED:
                message_id = next(
                    iter(await _find(channel, *live.first_controls(tournament))), None
                )
        elif interaction and interaction.message and interaction.message.id == message_id:
            with suppress(discord.HTTPException):  # the bot's own token may do better
                return (await interaction.edit_original_response(**payload.to_edit())).id
        if message_id and not repost and await channel.edit_if_possible(message_id, payload):
            return message_id
        posted = await channel.send(
            payload, f"{tournament.channel_id} {tournament.token} {message_id}"
        )
        if self.may_have_posted:  # then Discord may have answered with the first post, as it was
            await channel.edit_if_possible(posted, payload)
        return posted

    async def _announce(
        self, display: TournamentDisplay, channel: Channel, news: Announcement
    ) -> None:
        members = self._services.preferences.member
        audience = announcements.audience(display.tournament, news)
        pings = [user_id for user_id in audience if (await members(user_id)).pings]
        remark = await self._award_role(display, news) if news.kind is News.PODIUM else ""
        if not (screen := announcements.screen(display, news, pings, remark)):
            return
        control = announcements.first_control(display.tournament, news)
        if not (self.may_have_posted and await _find(channel, control)):
            payload = await Payload.of(screen, self._services.renderer)
            await channel.send(payload, f"{display.tournament.channel_id} {control.custom_id}")

    async def _award_role(self, display: TournamentDisplay, news: Announcement) -> str:
        tournament, say = display.tournament, display.language.say
        if not tournament.role_id:
            return ""
        won, role = set(winners(tournament)), f"<@&{tournament.role_id}>"
        deposed = set(map(int, news.detail.split())) - won
        giver_id = news.by_id if news.subject else tournament.organiser_id
        if not await roles.award(self._client, tournament, giver_id, won, deposed):
            return say("I couldn't give {role}. A moderator can do it by hand.", role=role)
        return say("The prize is {role}.", role=role) if won else ""

    async def _tell_organiser(self, display: TournamentDisplay) -> None:
        organiser_id = display.tournament.organiser_id
        if organiser_id and display.tournament.is_open and not self._told_organiser:
            self._told_organiser = True
            with suppress(*failures.REQUEST_FAILED):
                direct = await self._client.create_dm(discord.Object(organiser_id))
                await direct.send(**Payload(announcements.cut_off(display)).to_send())


async def _find(channel: Channel, *first_controls: Control) -> list[int]:
    return await channel.find(lambda controls: controls[0] in first_controls)
