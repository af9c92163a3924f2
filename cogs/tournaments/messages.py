"""The one writer of a tournament's live message and of its announcements."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.render.look import Theme
from bot.store.tournament_rows import Announcement, MessageRow, News, Phase, Result, RulingRequest
from bot.text.language import Language, language_for
from bot.tournaments import breaks
from bot.tournaments.news import audience
from bot.tournaments.service import UnknownTournament
from bot.tournaments.tournament import Tournament
from cogs.framework.services import Services
from cogs.screens.controls import Control
from cogs.screens.links import link_to
from cogs.tournaments import roles
from cogs.tournaments.screens import announcements, live
from cogs.tournaments.screens.controls import Request, Verb
from cogs.tournaments.screens.display import TournamentDisplay
from cogs.transport import failures
from cogs.transport.channel import Channel, unless_out_of_reach
from cogs.transport.payload import Payload
from cogs.transport.rate_limits import Pacing
from cogs.transport.worker import MessageWorker

log = logging.getLogger(__name__)


class Place(NamedTuple):
    guild_id: int
    channel_id: int


async def display_of(
    services: Services, tournament: Tournament, language: Language | None = None
) -> TournamentDisplay:
    """Gathers what its screens need, in a member's language or else in the channel's."""
    server = await services.preferences.server(tournament.guild_id)
    links: dict[int | None, str] = {}
    for match_id, place in (await services.tournaments.store.game_places(tournament.id)).items():
        if place.channel_id != tournament.channel_id:  # its thread, wherever the board is in it
            links[match_id] = link_to(tournament.guild_id, place.channel_id)
        elif place.message_id or place.obstacles:
            links[match_id] = link_to(tournament.guild_id, place.channel_id, place.message_id)
    language = language or language_for(server.language, tournament.locale)
    rules, study = tournament.ruleset.unusual(tournament.options), None
    if rules and tournament.phase is Phase.SIGN_UP:
        study = await services.studies.store.result(tournament.guild_id, 0, rules)
    return TournamentDisplay(tournament, language, Theme(server.theme), links, study)


class TournamentMessages(MessageWorker):
    def __init__(self, client: discord.Client, services: Services, id: int, pacing: Pacing) -> None:
        super().__init__(f"tournament {id}", services.tournaments.tasks, pacing)
        self.id = id
        self.stale = False  # to be written again, in case it has been deleted
        self.refused_in: Place | None = None  # until something there has changed
        self._may_have_posted = True  # by a request whose answer never came, or before a crash
        self._client = client
        self._services = services
        self._store = services.tournaments.store
        self._to_answer: discord.Interaction | None = None
        self._written: MessageRow | None = None  # in case the database could not store it
        self._shown_round = 0
        self._shown_links: Mapping[int | None, str] = {}
        self._told_organiser = False

    def answer(self, interaction: discord.Interaction) -> None:
        """Call it right after a change. The write that shows it goes first, and uses this token."""
        self._to_answer = interaction
        self.pacing.hurry()

    def try_again(self) -> None:
        """Something has changed, so the channel's refusal may no longer hold."""
        self.refused_in = None
        self.wake()

    def failed(self) -> None:
        self._may_have_posted = self.stale = True

    async def catch_up(self) -> None:
        with suppress(UnknownTournament):  # its server has been erased
            await self._deliver(await self._services.tournaments.get(self.id))

    async def _deliver(self, tournament: Tournament) -> None:
        place = Place(tournament.guild_id, tournament.channel_id)
        if self.refused_in == place:
            return
        display = await display_of(self._services, tournament)
        channel = Channel(self._client, tournament.channel_id)
        try:
            await self._show(display, channel)
            for news in await self._store.announcements(self.id):
                if news.version <= tournament.version:
                    await self._announce(display, channel, news)
                    await self._services.tournaments.announced(self.id, news)
            await self._close_ruling_requests(display)
        except discord.HTTPException as error:
            if not failures.obstacle_behind(error):
                raise
            log.warning("%s: its channel refuses (%s)", self.name, failures.describe(error))
            self.refused_in, self.stale = place, True
            await self._tell_organiser(display)
        else:
            self.refused_in, self._may_have_posted, self._told_organiser = None, False, False

    async def _show(self, display: TournamentDisplay, channel: Channel) -> None:
        tournament, row = display.tournament, await self._store.message(self.id)
        has_news = not row or row.shown < tournament.version
        has_new_links = display.links != self._shown_links and tournament.is_open
        # While a round's games are being posted, one edit does for all of them.
        is_posting = _has_games_being_posted(display)
        if is_posting and self._shown_round == tournament.round:
            has_news = has_new_links = False
        if not (has_news or has_new_links or self.stale):
            return

        payload = await Payload.of(live.screen(display), self._services.renderer)
        current = row.message_id if row and row.channel_id == tournament.channel_id else None
        is_new_command = self._to_answer and not self._to_answer.message
        if self._may_have_posted and not is_new_command:
            current = await self._keep_only_the_latest(tournament, channel, current)
        may_repost = has_news and not is_posting and not self._to_answer and payload.screen.rows
        is_buried = current and self._services.delivery.is_buried(tournament.channel_id, current)
        self.stale = False
        repost = bool(may_repost and is_buried)
        message_id = await self._write(tournament, channel, payload, current, repost)
        # Links that are yet to come leave the message behind its version.
        shown = tournament.version - 1 if is_posting else tournament.version
        self._written = MessageRow(tournament.channel_id, message_id, shown)
        await self._store.save_message(self.id, self._written)
        self._shown_round, self._shown_links = tournament.round, display.links
        if row and row.message_id != message_id:
            await Channel(self._client, row.channel_id).delete(row.message_id)

    async def _keep_only_the_latest(
        self, tournament: Tournament, channel: Channel, known: int | None
    ) -> int | None:
        """Looks for live messages whose posting was never confirmed. Returns the one to keep."""
        posted = set(await _find(channel, *live.first_controls(tournament)))
        if known:
            posted.add(known)
        if self._written and self._written.channel_id == tournament.channel_id:
            posted.add(self._written.message_id)
        clicked = self._to_answer.message if self._to_answer else None
        if clicked and not clicked.flags.ephemeral and clicked.channel.id == tournament.channel_id:
            posted.add(clicked.id)
        latest = max(posted, default=None)
        for duplicate in sorted(posted)[:-1]:
            await channel.delete(duplicate)
        return latest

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
                message_id = await self._keep_only_the_latest(tournament, channel, None)
        elif interaction and interaction.message and interaction.message.id == message_id:
            with suppress(discord.HTTPException):  # the bot's own token may do better
                return (await interaction.edit_original_response(**payload.to_edit())).id
        if message_id and not repost and await channel.edit_if_possible(message_id, payload):
            return message_id
        posted = await channel.send(
            payload, f"{tournament.channel_id} {tournament.token} {message_id}"
        )
        if self._may_have_posted:  # then Discord may have answered with the first post, as it was
            await channel.edit_if_possible(posted, payload)
        return posted

    async def _announce(
        self, display: TournamentDisplay, channel: Channel, news: Announcement
    ) -> None:
        tournament, members = display.tournament, self._services.preferences.member
        pings = [user for user in audience(tournament, news) if (await members(user)).pings]
        remark = await roles.award(self._client, display, news) if news.kind is News.PODIUM else ""
        if news.kind is News.CALL:
            start = breaks.start_if_called(tournament, self._services.tournaments.now())
            display = replace(display, tournament=replace(tournament, round_at=start))
        if not (screen := announcements.screen(display, news, pings, remark)):
            return
        control = announcements.first_control(tournament, news)
        if self._may_have_posted and (posted := await _find(channel, control)):
            message_id = posted[0]
        else:
            payload = await Payload.of(screen, self._services.renderer)
            message_id = await channel.send(payload, f"{tournament.channel_id} {control.custom_id}")
        if news.kind is News.RULING_WANTED:
            request = RulingRequest(news.subject, tournament.channel_id, message_id)
            await self._store.save_ruling_request(self.id, request)

    async def _close_ruling_requests(self, display: TournamentDisplay) -> None:
        """Takes the buttons off each request whose game no longer needs a ruling."""
        tournament = display.tournament
        for request in await self._store.ruling_requests(self.id):
            if tournament.awaits_ruling(request.pairing):
                continue
            pairing = tournament.pairings[request.pairing]
            channel = Channel(self._client, request.channel_id)
            payload = Payload(announcements.closed_request(display, pairing))
            with unless_out_of_reach():
                for message_id in await _messages_of(request, tournament, channel):
                    await channel.edit(message_id, payload)
            await self._store.drop_ruling_request(self.id, request)

    async def _tell_organiser(self, display: TournamentDisplay) -> None:
        organiser_id = display.tournament.organiser_id
        if organiser_id and display.tournament.is_open and not self._told_organiser:
            self._told_organiser = True
            with suppress(*failures.REQUEST_FAILED):
                direct = await self._client.create_dm(discord.Object(organiser_id))
                await direct.send(**Payload(announcements.cut_off(display)).to_send())


def _has_games_being_posted(display: TournamentDisplay) -> bool:
    tournament = display.tournament
    is_in_a_break = tournament.break_ends is not None
    return tournament.is_open and any(
        not pairing.trouble and pairing.match_id not in display.links
        for pairing in tournament.pending
        if pairing.match_id or not is_in_a_break
    )


async def _messages_of(
    request: RulingRequest, tournament: Tournament, channel: Channel
) -> list[int]:
    """A request whose id was not kept is found by its first button."""
    if request.message_id:
        return [request.message_id]
    wanted = Verb.RULE, Request(tournament.id, tournament.token, request.pairing, Result.FIRST)
    return await channel.find(
        lambda controls: (controls[0].action, Request.of(controls[0])) == wanted
    )


async def _find(channel: Channel, *first_controls: Control) -> list[int]:
    return await channel.find(lambda controls: controls[0] in first_controls)
