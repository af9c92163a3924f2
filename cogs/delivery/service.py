"""All that the rest of the bot may ask of delivery."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.matches.clocks.clock import Pace
from bot.matches.match import HOST, AnyMatch, Match
from bot.matches.service import CACHED_GAMES, CACHED_SECONDS, Matches
from bot.members.preferences import Preferences
from bot.play.presence import Presence
from bot.play.snapshot import Snapshot
from bot.store.errors import StorageError
from bot.store.rows import Notice, PlaceRow
from bot.text.language import Language
from cogs.delivery.dependencies import Dependencies
from cogs.delivery.dm_channels import DmChannels
from cogs.delivery.followers import LINGER_SECONDS
from cogs.delivery.game_messages import GameMessages
from cogs.delivery.threads import ThreadOpener
from cogs.screens.display import MatchDisplay
from cogs.screens.obstacles import Obstacle
from cogs.screens.step import Showing, Step
from cogs.transport.rate_limits import RateLimiter
from cogs.transport.renderer import Renderer

_SECONDS_TO_FINISH = 6  # with the clicks' three, inside the ten that Docker allows


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        matches: Matches,
        preferences: Preferences,
        renderer: Renderer,
        limiter: RateLimiter,
        presence: Presence,
        *,
        has_web_board: bool,
    ) -> None:
        dms, threads = DmChannels(client, matches.store.outbox), ThreadOpener(client)
        self._deps = Dependencies(
            client, matches, preferences, renderer, limiter, has_web_board, presence, dms, threads
        )
        presence.arrived.add(self._page_shown)
        presence.left.add(self._page_hidden)
        self.on_posted = self._deps.on_posted
        self._matches = matches
        self._store = matches.store
        # Those with work to do are kept alive by their tasks and timers.
        self._games: WeakValueDictionary[int, GameMessages] = WeakValueDictionary()
        self._recent: TTLCache[int, GameMessages] = TTLCache(CACHED_GAMES, CACHED_SECONDS)

    async def resume(self) -> None:
        """Takes up what the last run left undone, and touches nothing else."""
        behind = [*map(self._messages_of, await self._store.outbox.behind())]
        for messages in behind:
            messages.after_restart = True
        self._deps.tasks.start(self._take_up(behind), "catching up")

    async def check_up(self) -> None:
        """After a time in which the bot heard nothing of what happened in the servers."""
        self._deps.recent.gaps += 1
        for match_id in await self._store.outbox.behind():
            match, public = await self._matches.get(match_id), (await self._loaded(match_id)).public
            is_stuck = public.channel.is_blocked or public.owes_a_result(match)
            if is_stuck and self._deps.client.get_guild(match.guild_id):
                public.try_again()
        # Other games look for their message at their next reminder, and these have none left.
        last_call = self._matches.time.now() + Pace.DAILY.reminders[-1]
        for match_id in await self._store.games.past_their_last_call(last_call):
            self._messages_of(match_id).wake()

    async def close(self) -> None:
        await self._deps.tasks.finish(_SECONDS_TO_FINISH)

    def changed(self, match: Match, notices: Sequence[Notice]) -> None:
        self._messages_of(match.id).changed(match, notices)

    async def location(self, match: AnyMatch) -> PlaceRow:
        """Where the game's public message is."""
        return (await self._loaded(match.id)).public.channel.row

    async def card(self, match: AnyMatch) -> PlaceRow | None:
        """Where the game's own thread hangs, if it has one."""
        return (await self._loaded(match.id)).public.card(match)

    async def display(self, match: Snapshot, language: Language) -> MatchDisplay:
        return await self._deps.display(match, (await self._loaded(match.id)).outbox, language)

    @asynccontextmanager
    async def answering(self, match: Snapshot, click: discord.Interaction) -> AsyncIterator[None]:
        """Around a change: the edit that will show it may use the click's token."""
        messages = await self._awaited(match.id)
        messages.public.notice_permissions(click)
        await self.let_go_of(match, click)
        messages.acts_in(click.channel_id, match.version)
        if clicked := click.message and messages.with_id(click.message.id):
            clicked.click_to_answer = click
            if clicked is not messages.public:
                clicked.leave_step()
        try:
            yield
        except BaseException:
            if clicked and "values" in (click.data or {}):
                # A menu keeps a refused pick, and then ignores the same pick, until it is edited.
                clicked.go_to(clicked.step(match), match, buttons_only=True)
            elif clicked and clicked.click_to_answer is click and not clicked.stale:
                clicked.click_to_answer = None
            raise

    def answer_with_first_post(self, command: discord.Interaction, match_id: int) -> None:
        """For a match that has just been stored."""
        messages = self._messages_of(match_id)
        messages.touched()
        answer = messages.public if command.guild_id else messages.direct(HOST)
        answer.command_to_answer = command
        answer.pacing.hurry()

    async def repost(self, match: Snapshot, command: discord.Interaction) -> None:
        messages = await self._awaited(match.id)
        if match.by_dm:
            messages.direct(_number(match, command.user.id)).repost(command)
        else:
            messages.public.repost(command)

    async def has_lost_its_channel(self, match: Snapshot) -> bool:
        return await (await self._loaded(match.id)).public.has_lost_its_channel()

    async def show_step(
        self,
        match: Snapshot,
        interaction: discord.Interaction,
        language: Language,
        step: Step,
        how: Showing,
    ) -> None:
        """To one player: in the message that they clicked if it is theirs, or else privately."""
        messages, number = await self._awaited(match.id), _number(match, interaction.user.id)
        messages.public.notice_permissions(interaction)
        message, direct = interaction.message, messages.direct(number)
        narrows = how is Showing.BUTTONS
        live = messages.with_id(message.id) if message and narrows else None
        if (
            how is not Showing.REPLY
            and direct.is_shown_in(message)
            and await direct.carries_game(match)
        ):
            live = direct
        if live:
            live.click_to_answer = interaction
            return live.go_to(step, match, buttons_only=narrows)
        return messages.ephemeral(number).show(match, interaction, language, step, how)

    async def let_go_of(self, match: Snapshot, click: discord.Interaction) -> None:
        """The private message that was clicked is about to show something else."""
        if number := match.number_of(click.user.id):
            (await self._loaded(match.id)).ephemeral(number).let_go_of(click.message)

    async def is_in_dm(self, match: Snapshot, user_id: int) -> bool:
        """Whether the member has the game as a live message in their DMs."""
        return (
            await (await self._loaded(match.id)).direct(_number(match, user_id)).carries_game(match)
        )

    async def member_changed(self, match: Snapshot, user_id: int, *, redraw: bool = False) -> None:
        """Their DMs may be open again, and with `redraw` they have chosen another look."""
        messages, number = await self._awaited(match.id), _number(match, user_id)
        messages.direct(number).reopen()
        if redraw:
            messages.direct(number).refresh()
            messages.ephemeral(number).refresh()
            messages.refresh_public()

    async def before_forgetting(self, user_id: int) -> None:
        """Reads where their DMs are while that is stored, so as to take the buttons off them."""
        for role in ("playing", "invited"):
            for match_id in await self._store.games.open_for(user_id, role):
                await self._loaded(match_id)

    async def server_changed(self, guild_id: int) -> None:
        """Its language or theme is another."""
        for match_id in await self._store.outbox.open_in(guild_id):
            (await self._loaded(match_id)).refresh()

    def is_buried(self, channel_id: int, message_id: int) -> bool:
        return self._deps.recent.buries(channel_id, message_id, ignoring=())

    def message_posted(self, channel_id: int, message_id: int) -> None:
        self._deps.recent.posted(channel_id, message_id)

    async def message_deleted(self, channel_id: int, message_id: int) -> None:
        self._deps.recent.deleted(channel_id, message_id)
        match_id = await self._store.outbox.showing(message_id)
        if match_id and (deleted := (await self._loaded(match_id)).with_id(message_id)):
            deleted.needs_repost = True
            deleted.refresh()

    async def channel_changed(
        self, guild_id: int, channel_id: int | None = None, obstacle: Obstacle | None = None
    ) -> None:
        """One channel, or all of a server's. With no obstacle, what it refused is tried again."""
        find = self._store.outbox.open_in if obstacle else self._store.outbox.obstructed_in
        for match_id in await find(guild_id, channel_id):
            public = (await self._loaded(match_id)).public
            if obstacle:
                public.set_obstacles(public.channel.obstacles | {obstacle})
            else:
                public.try_again()

    async def _take_up(self, behind: Iterable[GameMessages]) -> None:
        """One by one, so that the first are being sent while the logs of the rest are replayed."""
        for messages in behind:
            try:
                await messages.catch_up()
            except StorageError:
                messages.wake()  # which tries again until it succeeds

    def _page_shown(self, match_id: int, user_id: int) -> None:
        """A clock that was stopped for their message can run again."""
        match = self._matches.in_memory(match_id)
        if match and match.clock.held_since is not None:
            self._messages_of(match_id).wake()

    def _page_hidden(self, match_id: int, user_id: int) -> None:
        """They get what was kept back, unless it is only a reload."""
        self._messages_of(match_id).wake_within(LINGER_SECONDS)

    async def _awaited(self, match_id: int) -> GameMessages:
        """For a player who is waiting, so they go before catch-up work."""
        self._messages_of(match_id).touched()
        return await self._loaded(match_id)

    async def _loaded(self, match_id: int) -> GameMessages:
        messages = self._messages_of(match_id)
        await messages.outbox.load()
        return messages

    def _messages_of(self, match_id: int) -> GameMessages:
        messages = self._games.get(match_id) or GameMessages(match_id, self._deps)
        self._games[match_id] = self._recent[match_id] = messages
        return messages


def _number(match: Snapshot, user_id: int) -> int:
    number = match.number_of(user_id)
    assert number
    return number
