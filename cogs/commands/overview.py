"""`/games list` and `/games export`."""

import json

from bot.matches.refusals import Denied
from bot.rules.records import Record
from bot.text.language import later
from cogs.commands import choosing
from cogs.commands.exchange import Exchange
from cogs.commands.routing import click, slash
from cogs.delivery.parcel import may_attach
from cogs.screens import overview
from cogs.screens.controls import Action
from cogs.screens.screen import Download, Screen

_PLAYED = choosing.played(finished=False)


@slash("games list", later("Your open games, with those that wait for you first"))
async def list_games(exchange: Exchange) -> None:
    await _list(exchange, page=0)


@click(Action.LIST)
async def turn_page(exchange: Exchange) -> None:
    await _list(exchange, int(exchange.choice))


async def _list(exchange: Exchange, page: int) -> None:
    app = exchange.app
    invitations = await app.matches.get_all(
        await app.store.games.open_for(exchange.user_id, "invited")
    )
    here = (m for m in invitations if exchange.interaction.guild_id in (None, m.guild_id))
    stages = [await exchange.stage(match) for match in (*await choosing.own_open(exchange), *here)]
    await exchange.show(overview.open_games(stages, exchange.user_id, page, exchange.language))


@slash("games export", later("Download a game's record"), game=_PLAYED.option)
async def export(exchange: Exchange, game: str | None = None) -> None:
    match = await _PLAYED.choose(exchange, game)
    if match.game is None:
        raise Denied(later("That game hasn't started yet."))
    if match.is_open and match.ruleset.has_secrets:
        raise Denied(
            later("A domino record shows every tile, so it waits until the match is over.")
        )
    if not may_attach(exchange.interaction):
        raise Denied(later("I lack Attach Files in this channel. Try it in another."))
    stage = await exchange.stage(match)
    record = json.dumps(Record.of(match.game, stage.plain_names).to_json(), ensure_ascii=False)
    download = Download(f"{match.ruleset.name}-{match.id}.json", f"{record}\n".encode())
    await exchange.tell(
        Screen(stage.heading(exchange.language.listing(stage.names)), downloads=[download])
    )
