"""`/jinme rules` and `/domino rules`."""

from collections.abc import Mapping

from discord import app_commands

from bot.matches.match import Match
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.rules.protocol import Options, Ruleset
from bot.text.language import later
from cogs.commands import choosing
from cogs.commands.domino import MODE
from cogs.commands.exchange import Exchange
from cogs.commands.jinme import RULE_OPTIONS, chosen_rules
from cogs.commands.routing import Option, slash
from cogs.screens import rules


@slash(
    "jinme rules",
    later("The rules of the Jinmetori game in this channel, or of any variant"),
    public=False,
    game=choosing.JINME_GAMES.watched.option,
    **RULE_OPTIONS,
)
async def jinme_rules(
    exchange: Exchange,
    game: str | None = None,
    board: str | None = None,
    symmetry: str | None = None,
    scoring: str | None = None,
    twist: str | None = None,
    ties: str | None = None,
    swap: bool | None = None,
) -> None:
    chosen = chosen_rules(
        board=board, symmetry=symmetry, scoring=scoring, twist=twist, ties=ties, swap=swap
    )
    options, number = await _meant(exchange, JINME, choosing.JINME_GAMES, game, chosen)
    await exchange.tell(rules.jinme(options, exchange.look, number))


@slash(
    "domino rules",
    later("The rules of the domino game in this channel, or of any variant"),
    game=choosing.DOMINO_GAMES.watched.option,
    mode=MODE,
    limit=Option(later("Play rounds until a total passes this. Leave it out for one round")),
)
async def domino_rules(
    exchange: Exchange,
    game: str | None = None,
    mode: str | None = None,
    limit: app_commands.Range[int, 0, 1000] | None = None,
) -> None:
    chosen = chosen_rules(mode=mode, limit=limit)
    options, number = await _meant(exchange, DOMINO, choosing.DOMINO_GAMES, game, chosen)
    await exchange.tell(rules.domino(options, exchange.look, number))


async def _meant(
    exchange: Exchange,
    ruleset: Ruleset,
    choosers: choosing.GameChoosers,
    typed: str | None,
    chosen: Mapping[str, object],
) -> tuple[Options, int | None]:
    """The options to explain, and the number of the game if they are one game's."""
    if typed:
        match = await choosers.watched.choose(exchange, typed)
    elif chosen or not (here := [m for m in await _here(exchange) if m.ruleset is ruleset]):
        return ruleset.complete(chosen), None
    elif len(here) > 1 and all(other.options == here[0].options for other in here):
        return ruleset.complete(here[0].options), None
    else:
        chooser = choosing.Chooser(_here, choosers.none_found, (choosing.playing_in,), ruleset.name)
        match = await chooser.choose(exchange, None)
    return ruleset.complete({**match.options, **chosen}), None if chosen else match.id


async def _here(exchange: Exchange, name: str = "") -> list[Match]:
    """The open games in this channel; in a DM, the member's own."""
    if exchange.in_dm:
        return await choosing.own_open(exchange)
    return await exchange.app.matches.get_all(await choosing.open_here(exchange))
