"""`/games help`."""

from bot.text.help import overview
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.lessons import bot_id
from cogs.commands.routing import slash
from cogs.screens import lessons
from cogs.screens.screen import Screen


@slash("games help", later("What the games are, how to start, and a one-minute lesson for each"))
async def show_help(exchange: Exchange) -> None:
    language = exchange.language
    buttons = [lessons.start_button(game, language) for game in lessons.LESSONS]
    await exchange.tell(Screen(overview(language, bot_id(exchange)), [buttons]))
