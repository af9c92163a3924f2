"""A game's message in its channel. While that cannot be kept current, the game's clock stops."""

import logging
import math
from contextlib import suppress
from dataclasses import replace

import discord

from bot.matches.clocks import deadlines
from bot.matches.clocks.clock import LONGEST_HOLD_SECONDS
from bot.matches.match import AnyMatch, Match
from bot.store.rows import CARD, Notice, NoticeKind, PlaceRow, Status
from cogs.delivery import threads
from cogs.delivery.channel_client import Obstructed
from cogs.delivery.live_message import LiveMessage
from cogs.screens import games
from cogs.screens.display import MatchDisplay
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Screen
from cogs.transport import failures
from cogs.transport.asking import SECONDS_TO_ASK, within
from cogs.transport.payload import Payload

log = logging.getLogger(__name__)

_SENT_BY_DM_INSTEAD = (
    NoticeKind.REMINDER,
    NoticeKind.LAST_CALL,
    NoticeKind.AWAY,
    NoticeKind.RESULT,
    NoticeKind.VACATION_OVER,
)


class ChannelMessage(LiveMessage):
    _permissions: int | None = None  # the bot's, as the last interaction gave them
    _told_blocked = False
    _blocked_since: float | None = None  # in running time
    _seen_after_gap: int | None = None  # its message stood then, and any deletion since is heard

    async def display(self, match: Match) -> MatchDisplay:
        return await self.deps.display(self.deps.snapshot(match), self.outbox)

    async def screen(self, match: Match) -> Screen:
        screen = games.public(replace(await self.display(match), step=self.step(match)))
        is_posted_again = self.channel.row.shown and (self.needs_repost or self.command_to_answer)
        return replace(screen, pings=()) if is_posted_again else screen

    async def payload(self, screen: Screen, match: Match) -> Payload:
        pictures, embeds = (
            self.channel.takes_pictures,
            Obstacle.NO_EMBEDS not in self.channel.obstacles,
        )
        return await Payload.of(screen, self.deps.renderer, pictures=pictures, embeds=embeds)

    def readers(self, match: Match) -> list[int]:
        return [n for n in match.humans if not self.outbox.plays_by_dm(match, n)]

    def is_played_from(self, match: Match) -> bool:
        mover = match.to_move or 0
        return mover in self.readers(match) and not self.deps.has_in_view(match, mover)

    def busy_channel(self, match: Match) -> int | None:
        card = None if match.is_open else self.outbox.places.get(CARD)
        return (card or self.channel.row).channel_id

    def unseen_since(self, match: Match) -> float | None:
        """A channel that is shut stops the clock wherever the game is played from."""
        return super().unseen_since(match) if self._blocked_since is None else self._blocked_since

    def reroute(self, notice: Notice, match: Match) -> None:
        if notice.kind in _SENT_BY_DM_INSTEAD and not self.outbox.row(notice.subject).obstacles:
            self.outbox.put(notice._replace(slot=notice.subject))
            self.owner.wake()
        elif notice.kind != NoticeKind.ROUND:  # which waits until it may be sent
            self.outbox.drop(notice)

    def notice_permissions(self, interaction: discord.Interaction) -> None:
        """Known refusals are tried again only when the permissions have changed."""
        permissions = interaction.app_permissions
        is_here = interaction.channel_id == self.channel.row.channel_id
        if is_here and permissions.value != self._permissions:
            self._permissions = permissions.value
            self.channel.in_private_thread = failures.is_private_thread(interaction.channel)
            self.set_obstacles(failures.obstacles_under(permissions, interaction.channel))

    def set_obstacles(self, obstacles: set[Obstacle]) -> None:
        if obstacles != self.channel.obstacles:
            self.channel.obstacles = obstacles
            self.refresh()

    def try_again(self) -> None:
        """Something in the server has changed, so what was known of it no longer counts."""
        self._permissions = None
        self.set_obstacles(set())

    def move_to(self, command: discord.Interaction) -> None:
        if command.channel_id != self.channel.row.channel_id:
            self.discard(self.channel.row.message_id)
            self.channel.update(channel_id=command.channel_id, message_id=None)
        self._permissions = command.app_permissions.value
        self.channel.in_private_thread = failures.is_private_thread(command.channel)
        self.channel.obstacles = failures.obstacles_under(command.app_permissions, command.channel)

    def owes_a_result(self, match: Match) -> bool:
        """Whether a game that is over has yet to be told in full, and it is not too late."""
        age = self.deps.matches.time.wall().timestamp() - (match.ended_at or math.inf)
        rounds = any(notice.kind == NoticeKind.ROUND for notice in self.outbox.notices.values())
        is_untold = not match.by_dm and (rounds or self.channel.row.shown < match.version)
        return 0 <= age < LONGEST_HOLD_SECONDS and is_untold

    async def has_lost_its_channel(self) -> bool:
        """Asks Discord, for a channel that may have gone while the bot was not listening."""
        if self.channel.is_blocked:
            return True
        try:
            channel_id = self.channel.row.channel_id or 0
            await within(SECONDS_TO_ASK, self.deps.client.fetch_channel(channel_id))
        except discord.HTTPException as error:
            return failures.obstacle_behind(error) is not None
        except failures.REQUEST_FAILED:
            pass
        return False

    def card(self, match: AnyMatch) -> PlaceRow | None:
        """The message that the game's own thread hangs from, if it has one."""
        thread_id = self.channel.row.channel_id
        return self.outbox.places.get(CARD) or threads.find_card(self.deps.client, thread_id, match)

    async def deliver(self, match: Match) -> None:
        known = self.channel.obstacles
        await self._look_for_the_message(match)
        await self._move_into_thread(match)
        await super().deliver(match)
        if match.status is Status.FINISHED:
            await self._close_thread(match)
        if self.channel.obstacles - known:
            log.warning("game %d: its channel refuses: %s", match.id, self.channel.row.obstacles)
            self.refresh()  # to say so
        if not match.is_open and not self.owes_a_result(match):
            for notice in self.unsent(match):
                if notice.kind == NoticeKind.ROUND:
                    self.outbox.drop(notice)

    async def set_clock(self, match: Match) -> None:
        if not self.channel.is_blocked:
            self._told_blocked, self._blocked_since = False, None
            return await super().set_clock(match)
        self._blocked_since = self.deps.matches.time.now()
        match = await self.owner.set_clock()
        if match.clock.held_since is not None and not self._told_blocked:
            self._told_blocked = True
            for number in match.humans:
                if not self.outbox.has(NoticeKind.HELD, number):
                    self.outbox.put(Notice(match.version, NoticeKind.HELD, number, slot=number))
            self.owner.wake()
        return None

    async def replace_with(self, message_id: int) -> None:
        await super().replace_with(message_id)
        self.deps.on_posted.tell(self.match_id)

    async def _look_for_the_message(self, match: Match) -> None:
        """Nobody may lose on time to a deletion that happened while the bot was not listening."""
        gaps, row = self.deps.recent.gaps, self.channel.row
        is_current = row.shown >= match.version and not self.stale and not self.channel.is_blocked
        if is_current and match.is_open and self._seen_after_gap != gaps:
            self.stale |= not await self.channel.still_stands()  # the edit learns the cause
        self._seen_after_gap = gaps

    async def _move_into_thread(self, match: Match) -> None:
        """Once, as the game starts, in servers that want it."""
        if self.channel.row.shown >= match.start_version or not self.channel.may_send:
            return
        if not (match.event or (await self.deps.preferences.server(match.guild_id)).threads):
            return
        await self.deps.client.wait_until_ready()  # just after a start, no channel is known yet
        if not (parent := self.deps.threads.parent_for(self.channel.row.channel_id)):
            return
        display = await self.display(match)
        with suppress(Obstructed):
            await self.send_or_edit(match, Payload(games.thread_card(display)))
            card = parent.get_partial_message(self.channel.row.message_id or 0)
            if await self.deps.threads.open_under(card, games.summary(display)):
                self.outbox.places[CARD] = PlaceRow(CARD, parent.id, card.id)
                self.channel.update(channel_id=card.id, message_id=None)
                await self.outbox.save()

    async def _close_thread(self, match: Match) -> None:
        """Puts the result on its card, and archives it when the match's timer says so."""
        if not (card := self.card(match)):
            return
        if card.shown < match.version:
            payload = Payload(games.thread_card(await self.display(match)))
            await threads.edit_card(self.deps.client, card, payload)
            await self.deps.matches.change(match.id, deadlines.archive_later)
            self.outbox.places[CARD] = card._replace(shown=match.version)
        for notice in self.unsent(match):
            if notice.kind == NoticeKind.ARCHIVE:
                await threads.archive(self.deps.client, card)
                self.outbox.drop(notice)
