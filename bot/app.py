"""The only place that wires the bot together."""

import asyncio
import logging
from functools import partial
from random import Random, SystemRandom
from typing import cast

import discord
from discord.ext import commands

from bot.lab.service import Studies
from bot.learning.daily_puzzles import DailyPuzzles
from bot.learning.reviews import Reviews
from bot.matches.computer import Computer
from bot.matches.service import Matches
from bot.members.membership import Membership
from bot.members.preferences import Preferences
from bot.members.privacy import Privacy
from bot.members.retention import Retention
from bot.pairing.admission import Admission, Limits
from bot.pairing.blocks import Blocks
from bot.pairing.codes import Codes
from bot.pairing.seeks import Seeks
from bot.play.agenda import Agenda
from bot.play.editor import Editor
from bot.play.links import Links
from bot.play.service import Play
from bot.ratings.results import measure_earlier_games, rate_and_record
from bot.runtime.health import Health
from bot.runtime.searches import Searches
from bot.runtime.tasks import Tasks
from bot.settings import Settings, load_settings
from bot.store import Store
from bot.tournaments.service import Tournaments
from bot.variants.service import Variants
from bot.web.games import Games as WebGames
from bot.web.server import WebServer
from cogs.delivery.service import Delivery
from cogs.domino.commands import Domino
from cogs.events.delivery import Events
from cogs.events.members import Members
from cogs.framework.clicks import Clicks
from cogs.framework.services import Services
from cogs.framework.sync import sync_commands
from cogs.framework.translator import Translator
from cogs.framework.tree import Tree
from cogs.framework.venues import venue_from_the_editor, venue_from_the_page
from cogs.groups import Games, Jinme
from cogs.history.animations import Animations
from cogs.play.lobby import Lobby
from cogs.play.requests import Requests
from cogs.play.turns import Turns
from cogs.puzzles.posts import PuzzlePosts
from cogs.tournaments import tournament_cogs
from cogs.transport.members import look_up
from cogs.transport.rate_limits import RateLimiter
from cogs.transport.renderer import Renderer
from cogs.variants.study_posts import StudyPosts
from cogs.web.editor import EditorLinks
from cogs.web.links import WebLinks

__all__ = ["create_bot"]

_SECONDS_FOR_CLICKS = 3
# At DEBUG these print whole requests, events and rows: tokens, and hidden tiles.
_INDISCREET_LOGGERS = ("aiosqlite", "discord.http", "discord.gateway", "discord.webhook.async_")


def create_bot() -> discord.Client:
    """A fresh client, configured from the environment, that needs no token until it logs in."""
    return _Bot(load_settings(), SystemRandom())


def _connect(services: Services) -> None:
    """Lets the lower services tell the higher ones, which they cannot import."""
    seeks, tournaments, privacy = services.seeks, services.tournaments, services.privacy
    services.matches.listeners.add(
        services.membership.changed,
        tournaments.match_changed,
        services.delivery.changed,
        services.computer.changed,
    )
    services.membership.departure_hooks.extend((seeks.withdraw_all, tournaments.member_left))
    privacy.member_hooks.extend((seeks.withdraw_everywhere, tournaments.forget))
    privacy.member_hooks.append(services.delivery.before_forgetting)
    privacy.server_hooks.append(tournaments.forget_server)
    services.membership.departure_hooks.append(services.links.member_left)
    privacy.member_hooks.append(services.links.forget)
    services.studies.listeners.add(services.study_posts.changed)
    services.health.add("discord", services.matches.time.check_connection)
    services.health.add("storage", services.matches.time.check_storage)


class _Bot(commands.AutoShardedBot):
    def __init__(self, config: Settings, random: Random) -> None:
        limiter = RateLimiter()
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages only to count them and to see deletions; their content is never read.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=limiter.trace(),
        )
        for name in _INDISCREET_LOGGERS:
            logging.getLogger(name).setLevel(logging.INFO)
        self._limiter = limiter
        self._changes = Tasks()
        self._is_open = False
        self.services = cast(Tree, self.tree).services = self._build_services(config, random)
        _connect(self.services)
        self.services.health.add("delivery", limiter.check_progress)
        self.web = self._build_web_board(config)

    def _build_web_board(self, config: Settings) -> WebServer | None:
        if not config.web_url:
            return None
        services = self.services
        play, links, preferences = services.play, services.links, services.preferences
        games = WebGames(
            play,
            links,
            preferences,
            services.reviews,
            Editor(play, links, services.variants, services.membership, preferences),
            rematch_venue=partial(venue_from_the_page, self, services),
            editor_venue=partial(venue_from_the_editor, self, services),
        )
        server = WebServer(games, config.web_url, config.web_listen)
        services.health.add("web", server.check)
        return server

    def _build_services(self, config: Settings, random: Random) -> Services:
        store, renderer, limiter = Store(config.database), Renderer(), self._limiter
        rate = partial(rate_and_record, store)
        # Looked up on each call, since a simulator may replace the function.
        matches = Matches(store, lambda: discord.utils.utcnow(), random, self._changes, rate)
        preferences = Preferences(store)
        searches = Searches(config.search_workers, config.search_seconds)
        limits = Limits(
            config.games_per_member, config.games_per_server, config.new_games_per_minute
        )
        daily_puzzles = DailyPuzzles(store, preferences, matches.time.wall, random)
        membership = Membership(matches, partial(look_up, self, limiter), self._changes)
        blocks = Blocks(matches)
        admission = Admission(matches, preferences, membership, blocks, limits)
        privacy = Privacy(matches, preferences, membership, self._changes)
        seeks = Seeks(matches, admission, preferences, membership, blocks)
        computer = Computer(matches, searches, random)
        play = Play(matches, membership, admission, seeks, computer)
        variants = Variants(store)
        studies = Studies(store, variants, searches, config.study_seconds)
        return Services(
            store=store,
            matches=matches,
            play=play,
            agenda=Agenda(matches),
            admission=admission,
            membership=membership,
            blocks=blocks,
            seeks=seeks,
            privacy=privacy,
            retention=Retention(matches, privacy, config.forget_servers_after_days, self._changes),
            preferences=preferences,
            searches=searches,
            computer=computer,
            reviews=Reviews(store, searches),
            animations=Animations(searches),
            daily_puzzles=daily_puzzles,
            puzzle_posts=PuzzlePosts(self, daily_puzzles, preferences, searches, renderer, limiter),
            tournaments=Tournaments(matches, admission, membership),
            variants=variants,
            studies=studies,
            study_posts=StudyPosts(self, studies, preferences, searches, renderer, limiter),
            renderer=renderer,
            delivery=Delivery(
                self,
                matches,
                preferences,
                renderer,
                limiter,
                play.presence,
                has_web_board=bool(config.web_url),
            ),
            games_by_dm=config.games_by_dm,
            web_url=config.web_url,
            links=Links(store, matches.time.wall),
            codes=Codes(store.games),
            health=Health(),
            interactions=Tasks(),
        )

    async def open_database(self) -> None:
        if not self._is_open:
            await self.services.store.database.open()
            await self.services.matches.time.open()
            self._is_open = True

    async def setup_hook(self) -> None:
        await self.open_database()
        for cog in (
            Jinme(),
            Domino(),
            Games(),
            Lobby(),
            Turns(),
            Requests(),
            WebLinks(),
            EditorLinks(),
            Events(self.services),
            *tournament_cogs(self, self.services, self._limiter),
            Members(self, self.services),
        ):
            await self.add_cog(cog)
        await self.add_cog(Clicks(self.services, self.cogs.values()))
        await self.tree.set_translator(Translator())
        await sync_commands(self.tree)
        await self.services.matches.take_up_mended_games()
        await self.services.delivery.resume()
        await self.services.computer.resume()
        self._changes.start(measure_earlier_games(self.services.matches), "measuring territories")

    async def on_ready(self) -> None:
        """Pages wait until now, since only a known server can say who its members are."""
        if self.web and self._is_open:
            await self.web.start()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

    async def close(self) -> None:
        """Finishes what is in flight. Whatever has to be cut short is taken up after a restart."""
        if self.web:
            await self.web.close()
        if self._is_open:
            self._is_open, services = False, self.services
            await services.matches.time.close()
            await services.computer.close()
            await services.interactions.close(_SECONDS_FOR_CLICKS)
            await services.puzzle_posts.close()
            await services.studies.close()
            await services.study_posts.close()
            await services.tournaments.close()
            services.searches.close()
            await services.delivery.close()
            services.renderer.close()
            await self._changes.finish(_SECONDS_FOR_CLICKS)
            await services.store.database.close()
        # discord.py fails to close a sharded client that never started.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()
