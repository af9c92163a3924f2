"""Finds the game that a command means, and completes its `game` option."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from discord import app_commands

from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.protocol import Options
from bot.rules.typed import squeeze
from bot.text import markup
from bot.text.language import later
from cogs.screens import games
from cogs.screens.registry import KINDS, display_of
from cogs.utils.autocomplete import autocomplete
from cogs.utils.context import Context

_NUMBER = re.compile(r"(?:game|#)?(\d{1,18})(?:·.*)?", re.ASCII)
_LISTED = 10

Decorated = TypeVar("Decorated")
Narrowing = Callable[[Context, list[Match]], Awaitable[list[Match]]]


@dataclass(frozen=True)
class Chooser:
    candidates: Callable[[Context, str], Awaitable[list[Match]]]  # given any name typed
    none_found: str
    narrowings: tuple[Narrowing, ...] = ()  # each is used unless it leaves nothing
    kind: str | None = None
    default: Callable[[Context], Awaitable[list[Match]]] | None = None  # saves loading them all
    description: str = later("Which game, if more than one fits")

    def option(self, command: Decorated) -> Decorated:
        """Decorates a command that has a `game` option."""
        app_commands.describe(game=self.description)(command)
        return app_commands.autocomplete(game=autocomplete(self.complete))(command)

    async def choose(self, ctx: Context, typed: str | None) -> Match:
        if numbered := _NUMBER.fullmatch(squeeze(typed or "")):
            try:
                return await self._numbered(ctx, int(numbered[1]))
            except Denied:
                if not await self._fitting(ctx, numbered[0]):  # a name can be a number
                    raise
        if not typed and self.default:
            found = await self.default(ctx)
        else:
            found = await self._fitting(ctx, typed or "")
        for narrowing in self.narrowings:
            found = (await narrowing(ctx, found) if len(found) > 1 else []) or found
        if not found and typed:
            raise Denied(later("I found no game for “{text}”."), text=markup.safe(typed))
        if not found:
            raise Denied(self.none_found)
        if len(found) > 1:
            listed = (f"- {markup.safe(_label(ctx, m), 100)}" for m in found[:_LISTED])
            raise Denied(
                later("More than one game fits. Choose one with the `game` option.\n{games}"),
                games=markup.lines(*listed),
            )
        ctx.match = found[0]
        return found[0]

    async def complete(self, ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
        number = _NUMBER.fullmatch(squeeze(typed))
        found = await self._fitting(ctx, "") if number else []
        wanted = [match for match in found if number and number[1] in str(match.id)]
        wanted += await self._fitting(ctx, typed)
        return dict.fromkeys((_label(ctx, match), str(match.id)) for match in wanted)

    async def _numbered(self, ctx: Context, match_id: int) -> Match:
        match = await ctx.open_match(match_id)
        if self.kind not in (None, match.ruleset.name):
            raise Denied(later("That command is for the other game."))
        return match

    async def _fitting(self, ctx: Context, name: str) -> list[Match]:
        name = name.strip().removeprefix("<@").removesuffix(">").lstrip("@!")
        found = await self.candidates(ctx, name)
        return [m for m in found if self.kind in (None, m.ruleset.name) and _names(m, name)]


def _names(match: Match, name: str) -> bool:
    people = match.people.values()
    return any(is_called(name, p.name, p.username, str(p.user_id)) for p in people)


def is_called(typed: str, name: str, username: str, user_id: str) -> bool:
    """Part of a name will do, but only the whole of an id."""
    return typed == user_id or squeeze(typed) in squeeze(f"{name}/{username}")


def _label(ctx: Context, match: Match) -> str:
    return games.summary(display_of(match, ctx.language))


async def own_open(ctx: Context, name: str = "") -> list[Match]:
    """In this server; in a DM, in any."""
    services = ctx.services
    found = await services.matches.get_all(await services.store.games.open_for(ctx.user_id))
    return [m for m in found if ctx.interaction.guild_id in (None, m.guild_id)]


async def own_running(ctx: Context, name: str = "") -> list[Match]:
    return [match for match in await own_open(ctx) if match.game]


async def open_here(ctx: Context) -> list[int]:
    if ctx.in_dm:
        return []
    channel_id = ctx.interaction.channel_id
    return await ctx.services.store.outbox.open_in(ctx.guild_id, channel_id)


async def own_or_here(ctx: Context, name: str = "") -> list[Match]:
    own = await own_open(ctx)
    others = [match_id for match_id in await open_here(ctx) if match_id not in {m.id for m in own}]
    return own + await ctx.services.matches.get_all(others[-25:])


async def in_this_channel(ctx: Context, found: list[Match]) -> list[Match]:
    here = await open_here(ctx)
    return [match for match in found if match.id in here]


async def playing_in(ctx: Context, found: list[Match]) -> list[Match]:
    return [match for match in found if match.number_of(ctx.user_id) in match.players]


async def started(ctx: Context, found: list[Match]) -> list[Match]:
    return [match for match in found if match.game]


async def on_their_turn(ctx: Context, found: list[Match]) -> list[Match]:
    return [match for match in found if match.number_of(ctx.user_id) == match.to_move]


async def latest(ctx: Context, found: list[Match]) -> list[Match]:
    return found[:1]


def played(*, finished: bool, kind: str | None = None) -> Chooser:
    """The member's latest game in this server, unless another is named."""

    async def candidates(ctx: Context, name: str = "", limit: int = _LISTED) -> list[Match]:
        games = ctx.services.store.games.played_by(
            ctx.user_id, ctx.guild_id, finished=finished, kind=kind, limit=limit
        )
        return await ctx.services.matches.get_all(await games)

    none = later("You have no such game in this server yet. `/games help` shows how to start one.")
    return Chooser(candidates, none, (latest,), kind, partial(candidates, limit=1))


@dataclass(frozen=True)
class GameChoosers:
    """For one kind of game."""

    kind: str

    @property
    def none_found(self) -> str:
        return KINDS[self.kind].none_going

    @property
    def to_move_in(self) -> Chooser:
        return Chooser(own_running, self.none_found, (in_this_channel, on_their_turn), self.kind)

    @property
    def running(self) -> Chooser:
        return Chooser(own_running, self.none_found, (in_this_channel,), self.kind)

    @property
    def seated_in(self) -> Chooser:
        return Chooser(own_open, self.none_found, (in_this_channel,), self.kind)

    @property
    def watched(self) -> Chooser:
        narrowings = (playing_in, in_this_channel, started)
        return Chooser(own_or_here, self.none_found, narrowings, self.kind)


async def rules_meant(
    ctx: Context,
    kind: str,
    typed: str | None,
    chosen: Mapping[str, object],
) -> tuple[Options, int | None]:
    """The options to explain, and the number of the game if they are one game's."""
    ruleset, choosers = KINDS[kind].ruleset, GameChoosers(kind)
    if typed:
        match = await choosers.watched.choose(ctx, typed)
    elif chosen or not (here := [m for m in await _here(ctx) if m.ruleset is ruleset]):
        return ruleset.complete(chosen), None
    elif len(here) > 1 and all(other.options == here[0].options for other in here):
        return ruleset.complete(here[0].options), None
    else:
        chooser = Chooser(_here, choosers.none_found, (playing_in,), ruleset.name)
        match = await chooser.choose(ctx, None)
    return ruleset.complete({**match.options, **chosen}), None if chosen else match.id


async def _here(ctx: Context, name: str = "") -> list[Match]:
    """The open games in this channel; in a DM, the member's own."""
    if ctx.in_dm:
        return await own_open(ctx)
    return await ctx.services.matches.get_all(await open_here(ctx))
