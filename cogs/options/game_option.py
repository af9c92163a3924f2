"""Finds the game that a command means, and completes its `game` option."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from discord import app_commands

from bot.matches.refusals import Denied
from bot.matches.summaries import Summary
from bot.play.snapshot import Snapshot
from bot.rules.protocol import Options
from bot.store.rows import Status
from bot.text import markup
from bot.text.language import later
from bot.text.reading import fields_in, fold
from cogs.framework.context import Context
from cogs.options import game_finders as finders
from cogs.options.autocomplete import autocomplete
from cogs.screens.registry import KINDS
from cogs.screens.summaries import listed

_DIGITS = "[0-9]{1,18}"
_NUMBER = re.compile(rf"#?({_DIGITS})(?:·.*)?")

Decorated = TypeVar("Decorated")
Narrowing = Callable[[Context, list[Summary]], Awaitable[list[Summary]]]


class SeveralGames(Denied):
    def __init__(self, ctx: Context, games: Sequence[Summary]) -> None:
        super().__init__(
            later("More than one game fits. Choose one with the `game` option.\n{games}"),
            games=listed([finders.label(ctx, game) for game in games]),
        )
        self.games = games


@dataclass(frozen=True)
class Chooser:
    """Only the game that it chooses is replayed."""

    candidates: Callable[[Context, str], Awaitable[list[Summary]]]  # given any name typed
    none_found: str
    narrowings: tuple[Narrowing, ...] = ()  # each is used unless it leaves nothing
    kind: str | None = None
    description: str = later("Which game, if more than one fits")

    def option(self, command: Decorated) -> Decorated:
        """Decorates a command that has a `game` option."""
        app_commands.describe(game=self.description)(command)
        return app_commands.autocomplete(game=autocomplete(self.complete))(command)

    async def choose(self, ctx: Context, typed: str | None) -> Snapshot:
        typed = typed or ""
        if number := _number_in(typed):
            try:
                return await self._numbered(ctx, int(number))
            except Denied:
                if not await self._fitting(ctx, typed):  # a name can be a number
                    raise
        found = await self._meant(ctx, typed)
        if not found and typed:
            raise Denied(later("I found no game for “{text}”."), text=markup.safe(typed))
        if not found:
            raise Denied(self.none_found)
        if len(found) > 1:
            raise SeveralGames(ctx, found)
        return await ctx.open_match(found[0].id)

    async def complete(self, ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
        wanted = []
        if number := _number_in(typed):
            wanted = [game for game in await self._fitting(ctx, "") if number in str(game.id)]
            wanted.sort(key=lambda game: game.id != int(number))  # Enter takes the first
        games = {game.id: game for game in (*wanted, *await self._fitting(ctx, typed))}
        return ((finders.label(ctx, game), str(game.id)) for game in games.values())

    async def _numbered(self, ctx: Context, match_id: int) -> Snapshot:
        match = await ctx.open_match(match_id)
        if self.kind not in (None, match.ruleset.name):
            raise Denied(later("That command is for the other game."))
        return match

    async def _meant(self, ctx: Context, typed: str) -> list[Summary]:
        return await self._narrowed(ctx, await self._fitting(ctx, typed))

    async def _narrowed(self, ctx: Context, found: list[Summary]) -> list[Summary]:
        for narrowing in self.narrowings:
            found = (await narrowing(ctx, found) if len(found) > 1 else []) or found
        return found

    async def _fitting(self, ctx: Context, typed: str) -> list[Summary]:
        return self._named(await self.candidates(ctx, _name_in(typed)), typed)

    def _named(self, games: Iterable[Summary], typed: str) -> list[Summary]:
        name = _name_in(typed)
        return [g for g in games if self.kind in (None, g.kind) and finders.is_named(g, name)]


def _number_in(typed: str) -> str | None:
    """From `12`, `#12`, `game 12` in any language, or a whole label."""
    folded = fold(typed)
    if found := _NUMBER.fullmatch(folded):
        return found[1]
    return (fields_in(folded, later("game {number}"), _DIGITS) or {}).get("number")


def _name_in(typed: str) -> str:
    return typed.strip().removeprefix("<@").removesuffix(">").lstrip("@!")


@dataclass(frozen=True)
class OwnChooser(Chooser):
    """For commands that act in a game: a member's game in this channel hides all their others.

    It does so even if it cannot be acted in, as they may not know yet that it has ended.
    """

    takes_lobbies: bool = False
    is_final: bool = False  # then a game that has just ended counts even beside a running one

    async def _meant(self, ctx: Context, typed: str) -> list[Summary]:
        assert self.kind
        current = self._named(await finders.own_current(ctx, self.kind), typed)
        own = [game for game in current if game.seats(ctx.user_id)]
        usable = [game for game in own if self._can_act_in(ctx, game)]
        if self.takes_lobbies:
            own = [game for game in current if game in own or not game.has_started]
        else:
            own = [game for game in own if game.status is not Status.CLOSED]
        near = (
            await finders.in_this_channel(ctx, own)
            or finders.in_its_threads(ctx, own)
            or (own if ctx.in_dm and usable else usable)
        )
        if found := await self._narrowed(ctx, [g for g in near if self._can_act_in(ctx, g)]):
            return found + _ended_beside(found, near) if self.is_final else found
        if near and usable:
            raise Denied(
                later("{cause}\n{games}\nFor another of your games, use the `game` option."),
                cause=ctx.language.say(_why_not(near[-1])),
                games=listed([finders.label(ctx, near[-1])]),
            )
        return [game for game in near if game.seats(ctx.user_id)][-1:]

    def _can_act_in(self, ctx: Context, game: Summary) -> bool:
        return game.is_played_by(ctx.user_id) and (game.has_started or self.takes_lobbies)


def _ended_beside(running: list[Summary], games: list[Summary]) -> list[Summary]:
    """Those that ended while another was open. One that ended before it is known to be over."""
    first_opened = min(game.opening.opened_at for game in running)
    return [game for game in games if game.ended_at and game.ended_at > first_opened]


def _why_not(game: Summary) -> str:
    if game.ended_at is not None:
        return later("That game is over.")
    if game.has_started:
        return later("You have left this game.")
    return later("That game hasn't started yet.")


def played(*, finished: bool, kind: str | None = None) -> Chooser:
    """The member's latest game in this server, or by DM, unless another is named."""

    async def candidates(ctx: Context, name: str) -> list[Summary]:
        running = [] if finished else await finders.own_running(ctx)
        games = [game for game in running if game.opening.guild_id == ctx.scope]
        games += await finders.own_finished(ctx, name, kind)
        return sorted(games, key=lambda g: (g.ended_at or g.opening.opened_at, g.id), reverse=True)

    none = later("You have no such game here yet. `/games help` shows how to start one.")
    return Chooser(candidates, none, (finders.latest,), kind)


@dataclass(frozen=True)
class GameChoosers:
    """For one kind of game."""

    kind: str

    @property
    def none_found(self) -> str:
        return KINDS[self.kind].none_going

    @property
    def to_move_in(self) -> OwnChooser:
        return OwnChooser(finders.own_running, self.none_found, (finders.on_their_turn,), self.kind)

    @property
    def running(self) -> Chooser:
        return OwnChooser(finders.own_running, self.none_found, (), self.kind)

    @property
    def seated_in(self) -> Chooser:
        return OwnChooser(finders.own_open, self.none_found, (), self.kind, takes_lobbies=True)

    @property
    def watched(self) -> Chooser:
        narrowings = (finders.playing_in, finders.in_this_channel, finders.started)
        return Chooser(finders.own_or_here, self.none_found, narrowings, self.kind)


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
    elif chosen or not (here := [g.opening for g in await _here(ctx) if g.kind == kind]):
        return ruleset.complete(chosen), None
    elif len(here) > 1 and all(other.options == here[0].options for other in here):
        return ruleset.complete(here[0].options), None
    else:
        chooser = Chooser(_here, choosers.none_found, (finders.playing_in,), kind)
        match = await chooser.choose(ctx, None)
    return ruleset.complete({**match.options, **chosen}), None if chosen else match.id


async def _here(ctx: Context, name: str = "") -> list[Summary]:
    """The open games in this channel; in a DM, the member's own."""
    found = await finders.own_or_here(ctx)
    return found if ctx.in_dm else await finders.in_this_channel(ctx, found)
