"""What every place needs in order to deliver."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import discord

from bot.matches.match import Match
from bot.matches.preferences import Preferences
from bot.matches.service import Matches
from bot.matches.tasks import Tasks
from bot.render.look import Theme
from bot.store.rows import PlaceRow
from bot.text.language import Language, language_for
from cogs.delivery.studio import Studio
from cogs.delivery.traffic import Traffic
from cogs.screens.obstacles import Obstacle
from cogs.screens.stage import Stage


@dataclass(frozen=True)
class Post:
    client: discord.Client
    matches: Matches
    preferences: Preferences
    tasks: Tasks = field(default_factory=Tasks)
    studio: Studio = field(default_factory=Studio)
    traffic: Traffic = field(default_factory=Traffic)

    async def stage(self, match: Match, table: PlaceRow, language: Language | None = None) -> Stage:
        """For one member's language, or without one for the channel."""
        server = await self.preferences.server(match.guild_id)
        readers = () if language else match.humans
        settings = [await self.preferences.member(match.people[n].user_id) for n in readers]
        link = f"https://discord.com/channels/{match.guild_id}/{table.channel_id}"
        return Stage(
            match,
            language or language_for(server.language, match.locale),
            Theme(server.theme),
            self.matches.deadline(match),
            f"{link}/{table.message_id}" if table.message_id else link,
            link,
            frozenset(map(Obstacle, table.obstacles.split())),
            text_mode=any(member.text_mode for member in settings),
        )

    async def wanting_pings(self, match: Match, numbers: Iterable[int]) -> list[int]:
        users = filter(None, (match.people[number].user_id for number in numbers))
        return [user for user in users if (await self.preferences.member(user)).pings]
