"""Finds the game that a command means, and completes its `game` option."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial

from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.typed import squeeze
from bot.text import markup
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.routing import Option
from cogs.screens import games
from cogs.screens.stage import Stage

_NUMBER = re.compile(r"(?:game|#)?(\d{1,18})(?:·.*)?", re.ASCII)
_LISTED = 10

Narrowing = Callable[[Exchange, list[Match]], Awaitable[list[Match]]]


@dataclass(frozen=True)
class Chooser:
    candidates: Callable[[Exchange, str], Awaitable[list[Match]]]  # given any name typed
    none_found: str
    narrowings: tuple[Narrowing, ...] = ()  # each is used unless it leaves nothing
    kind: str | None = None
    default: Callable[[Exchange], Awaitable[list[Match]]] | None = None  # saves loading them all

    @property
    def option(self) -> Option:
        return Option(later("Which game, if more than one fits"), complete=self.complete)

    async def choose(self, exchange: Exchange, typed: str | None) -> Match:
        if numbered := _NUMBER.fullmatch(squeeze(typed or "")):
            try:
                return await self._numbered(exchange, int(numbered[1]))
            except Denied:
                if not await self._fitting(exchange, numbered[0]):  # a name can be a number
                    raise
        if not typed and self.default:
            found = await self.default(exchange)
        else:
            found = await self._fitting(exchange, typed or "")
        for narrowing in self.narrowings:
            found = (await narrowing(exchange, found) if len(found) > 1 else []) or found
        if not found and typed:
            raise Denied(later("I found no game for “{text}”."), text=markup.safe(typed))
        if not found:
            raise Denied(self.none_found)
        if len(found) > 1:
            listed = (f"- {markup.safe(_label(exchange, m), 100)}" for m in found[:_LISTED])
            raise Denied(
                later("More than one game fits. Choose one with the `game` option.\n{games}"),
                games=markup.lines(*listed),
            )
        exchange.match = found[0]
        return found[0]

    async def complete(self, exchange: Exchange, typed: str) -> Iterable[tuple[str, str]]:
        number = _NUMBER.fullmatch(squeeze(typed))
        found = await self._fitting(exchange, "") if number else []
        wanted = [match for match in found if number and number[1] in str(match.id)]
        wanted += await self._fitting(exchange, typed)
        return dict.fromkeys((_label(exchange, match), str(match.id)) for match in wanted)

    async def _numbered(self, exchange: Exchange, game: int) -> Match:
        match = await exchange.open_match(game)
        if self.kind not in (None, match.ruleset.name):
            raise Denied(later("That command is for the other game."))
        return match

    async def _fitting(self, exchange: Exchange, name: str) -> list[Match]:
        name = name.strip().removeprefix("<@").removesuffix(">").lstrip("@!")
        found = await self.candidates(exchange, name)
        return [m for m in found if self.kind in (None, m.ruleset.name) and _names(m, name)]


def _names(match: Match, name: str) -> bool:
    people = match.people.values()
    return any(is_called(name, p.name, p.username, str(p.user_id)) for p in people)


def is_called(typed: str, name: str, username: str, user_id: str) -> bool:
    """Part of a name will do, but only the whole of an id."""
    return typed == user_id or squeeze(typed) in squeeze(f"{name}/{username}")


def _label(exchange: Exchange, match: Match) -> str:
    return games.summary(Stage(match, exchange.language))


async def own_open(exchange: Exchange, name: str = "") -> list[Match]:
    """In this server; in a DM, in any."""
    app = exchange.app
    found = await app.matches.get_all(await app.store.games.open_for(exchange.user_id))
    return [m for m in found if exchange.interaction.guild_id in (None, m.guild_id)]


async def own_running(exchange: Exchange, name: str = "") -> list[Match]:
    return [match for match in await own_open(exchange) if match.game]


async def open_here(exchange: Exchange) -> list[int]:
    if exchange.in_dm:
        return []
    channel_id = exchange.interaction.channel_id
    return await exchange.app.store.outbox.open_in(exchange.guild_id, channel_id)


async def own_or_here(exchange: Exchange, name: str = "") -> list[Match]:
    own = await own_open(exchange)
    others = [game for game in await open_here(exchange) if game not in {m.id for m in own}]
    return own + await exchange.app.matches.get_all(others[-25:])


async def in_this_channel(exchange: Exchange, found: list[Match]) -> list[Match]:
    here = await open_here(exchange)
    return [match for match in found if match.id in here]


async def playing_in(exchange: Exchange, found: list[Match]) -> list[Match]:
    return [match for match in found if match.number_of(exchange.user_id) in match.players]


async def started(exchange: Exchange, found: list[Match]) -> list[Match]:
    return [match for match in found if match.game]


async def on_their_turn(exchange: Exchange, found: list[Match]) -> list[Match]:
    return [match for match in found if match.number_of(exchange.user_id) == match.to_move]


async def latest(exchange: Exchange, found: list[Match]) -> list[Match]:
    return found[:1]


def played(*, finished: bool, kind: str | None = None) -> Chooser:
    """The member's latest game in this server, unless another is named."""

    async def candidates(exchange: Exchange, name: str = "", limit: int = _LISTED) -> list[Match]:
        games = exchange.app.store.games.played_by(
            exchange.user_id, exchange.guild_id, finished=finished, kind=kind, limit=limit
        )
        return await exchange.app.matches.get_all(await games)

    none = later("You have no such game in this server yet. `/games help` shows how to start one.")
    return Chooser(candidates, none, (latest,), kind, partial(candidates, limit=1))


@dataclass(frozen=True)
class GameChoosers:
    """For one kind of game."""

    kind: str
    none_found: str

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


JINME_GAMES = GameChoosers(
    "jinme", later("You have no Jinmetori game going. `/jinme challenge` starts one.")
)
DOMINO_GAMES = GameChoosers(
    "domino", later("You have no domino game going. `/domino start` opens a table.")
)
