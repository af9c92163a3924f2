"""`/games stop`."""

import discord

from bot.matches import play
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.refusals import GameOver
from bot.text.language import later
from cogs.commands import choosing
from cogs.commands.exchange import Exchange
from cogs.commands.routing import Option, click, slash
from cogs.screens import questions
from cogs.screens.controls import Action
from cogs.screens.screen import MENU_CHOICES

_NOT_A_MODERATOR = later("Only members with the Manage Messages permission can stop a game.")


def _check_moderator(exchange: Exchange) -> None:
    if not (exchange.guild_id and exchange.interaction.permissions.manage_messages):
        raise Denied(_NOT_A_MODERATOR)


async def _check_moderates(exchange: Exchange, match: Match) -> None:
    """In the game's own channel, or in the whole server if that channel is gone."""
    _check_moderator(exchange)
    channel_id = (await exchange.courier(match)).table.mailbox.row.channel_id
    member = exchange.interaction.user
    if channel_id != exchange.interaction.channel_id and isinstance(member, discord.Member):
        channel = member.guild.get_channel_or_thread(channel_id or 0)
        allowed = channel.permissions_for(member) if channel else member.guild_permissions
        if not allowed.manage_messages:
            raise Denied(_NOT_A_MODERATOR)


async def _open_games(exchange: Exchange, name: str) -> list[Match]:
    _check_moderator(exchange)
    here = [] if name else (await choosing.open_here(exchange))[-MENU_CHOICES:]
    players = await exchange.app.store.games.players_in_server(exchange.guild_id)
    named = (game for game, *names in players if choosing.is_called(name, *names))
    return await exchange.app.matches.get_all([*dict.fromkeys((*here, *named))][:MENU_CHOICES])


_OPEN = choosing.Chooser(
    _open_games, later("This server has no open game."), (choosing.in_this_channel,)
)


@slash(
    "games stop",
    later("End a game or a lobby with no winner (for moderators)"),
    game=Option(later("Which game: type a player's name"), complete=_OPEN.complete),
)
async def ask_stop(exchange: Exchange, game: str | None = None) -> None:
    _check_moderator(exchange)
    match = await _OPEN.choose(exchange, game)
    await _check_moderates(exchange, match)
    if not match.is_open:
        raise GameOver
    await exchange.tell(questions.stop(await exchange.stage(match)))


@click(Action.STOP)
async def stop(exchange: Exchange) -> None:
    match = await exchange.open_match()
    await _check_moderates(exchange, match)
    await exchange.app.matches.change(match.id, play.stop, exchange.person)
    await exchange.show(exchange.language.say("The game is stopped."))
