"""What all live messages share."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import discord

from bot.matches.match import Match
from bot.matches.service import Matches
from bot.members.preferences import Preferences
from bot.play.presence import Presence
from bot.play.snapshot import Snapshot, snapshot_now
from bot.render.look import Theme
from bot.runtime.listeners import Listeners
from bot.runtime.tasks import Tasks
from bot.store.rows import CHANNEL
from bot.studies import Study
from bot.text.language import Language, language_for
from cogs.delivery.dm_channels import DmChannels
from cogs.delivery.followers import Followers
from cogs.delivery.outbox import Outbox
from cogs.delivery.recent_messages import RecentMessages
from cogs.delivery.threads import ThreadOpener
from cogs.screens.display import MatchDisplay
from cogs.screens.links import link_to
from cogs.screens.obstacles import Obstacle
from cogs.screens.registry import display_of
from cogs.transport.rate_limits import RateLimiter
from cogs.transport.renderer import Renderer


@dataclass(frozen=True)
class Dependencies:
    client: discord.Client
    matches: Matches
    preferences: Preferences
    renderer: Renderer
    limiter: RateLimiter
    has_web_board: bool
    presence: Presence
    dms: DmChannels
    threads: ThreadOpener
    on_posted: Listeners[[int]] = field(default_factory=Listeners)
    """Each hears the id of a game whose public message has moved."""
    followers: Followers = field(default_factory=Followers)
    tasks: Tasks = field(default_factory=Tasks)
    recent: RecentMessages = field(default_factory=RecentMessages)

    def snapshot(self, match: Match, user_id: int | None = None) -> Snapshot:
        return snapshot_now(match, user_id, self.matches.time)

    def has_in_view(self, match: Match, number: int) -> bool:
        """Whether the participant is looking at the web board."""
        person = match.people.get(number)  # who may have joined since that version
        return person is not None and self.presence.has_in_view(match.id, person.user_id)

    async def display(
        self, match: Snapshot, outbox: Outbox, language: Language | None = None
    ) -> MatchDisplay:
        """For one member's language, or without one for the channel."""
        server, row = await self.preferences.server(match.guild_id), outbox.row(CHANNEL)
        readers = () if language else match.humans
        settings = {n: await self.preferences.member(match.people[n].user_id) for n in readers}
        return display_of(
            match,
            language or language_for(server.language, match.locale),
            theme=Theme(server.theme),
            link=link_to(match.guild_id, row.channel_id, row.message_id),
            channel_link=link_to(match.guild_id, row.channel_id),
            obstacles=frozenset(map(Obstacle, row.obstacles.split())),
            has_web_board=self.has_web_board,
            study=await self._study_of(match),
            text_mode=any(member.text_mode for member in settings.values()),
            dms_closed=frozenset(
                n for n in readers if settings[n].hand_dms and outbox.row(n).obstacles
            ),
        )

    async def _study_of(self, match: Snapshot) -> Study | None:
        if match.game or not match.host or not (rules := match.ruleset.unusual(match.options)):
            return None
        host = match.people[match.host].user_id or 0
        return await self.matches.store.studies.result(match.guild_id, host, rules)

    async def wanting_pings(self, match: Match, numbers: Iterable[int]) -> list[int]:
        users = filter(None, (match.people[number].user_id for number in numbers))
        return [user for user in users if (await self.preferences.member(user)).pings]
