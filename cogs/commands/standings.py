"""`/games leaderboard` and `/games stats`."""

import discord

from bot.matches.refusals import Denied
from bot.matches.statistics import statistics_of
from bot.rules import RULESETS
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.routing import Option, click, slash
from cogs.screens import ratings
from cogs.screens.controls import Action
from cogs.screens.ratings import LEADERS, Ladder
from cogs.screens.statistics import statistics


@slash("games leaderboard", later("This server's ratings in both games"))
async def leaderboard(exchange: Exchange) -> None:
    await _show_leaders(exchange, page=0)


@click(Action.LEADERBOARD)
async def turn_page(exchange: Exchange) -> None:
    await _show_leaders(exchange, max(0, int(exchange.choice)))


async def _show_leaders(exchange: Exchange, page: int) -> None:
    store, guild_id, ladders = exchange.app.store.ratings, exchange.guild_id, {}
    for kind in RULESETS:
        found = await store.leaders(guild_id, kind, LEADERS + 1, page * LEADERS)
        own = await store.ranked(exchange.user_id, guild_id, kind)
        ladders[kind] = Ladder(found[:LEADERS], len(found) > LEADERS, own)
    if page and not any(ladder.leaders for ladder in ladders.values()):
        return await _show_leaders(exchange, page=0)  # its members have been forgotten since
    return await exchange.show(ratings.leaderboard(ladders, page, exchange.language))


@slash(
    "games stats",
    later("Results, ratings and head-to-head records in this server"),
    player=Option(later("Whose statistics, if not your own")),
)
async def stats(exchange: Exchange, player: discord.User | None = None) -> None:
    member = player or exchange.interaction.user
    if member.bot:
        raise Denied(later("Bots have no statistics. Choose a member."))
    found = await statistics_of(
        exchange.app.matches, member.id, exchange.guild_id, exchange.user_id
    )
    await exchange.tell(statistics(member.display_name, found, exchange.look))
