"""`/games stop`."""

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


def _check_moderator(exchange: Exchange) -> None:
    if not (exchange.guild_id and exchange.interaction.permissions.manage_messages):
        raise Denied(later("Only members with the Manage Messages permission can stop a game."))


async def _open_games(exchange: Exchange, name: str) -> list[Match]:
    _check_moderator(exchange)
    here = [] if name else (await choosing.open_here(exchange))[-MENU_CHOICES:]
    anywhere = await exchange.app.store.games.open_in_server(exchange.guild_id, name, MENU_CHOICES)
    return await exchange.app.matches.get_all(dict.fromkeys((*here, *anywhere)))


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
    if not match.is_open:
        raise GameOver
    await exchange.tell(questions.stop(await exchange.stage(match)))


@click(Action.STOP)
async def stop(exchange: Exchange) -> None:
    _check_moderator(exchange)
    match = await exchange.open_match()
    await exchange.app.matches.change(match.id, play.stop, exchange.person)
    await exchange.show(exchange.language.say("The game is stopped."))
