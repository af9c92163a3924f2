"""`/games settings`, `/games server` and `/games forget`."""

from bot.matches import privacy
from bot.matches.refusals import Denied
from bot.text.language import language_codes, later
from cogs.commands.exchange import Exchange
from cogs.commands.routing import click, slash
from cogs.screens import questions, settings
from cogs.screens.controls import Action

INVITE_PERMISSIONS = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "read_message_history": later("Read Message History"),
    "create_public_threads": later("Create Public Threads"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "embed_links": later("Embed Links"),
    "attach_files": later("Attach Files"),
}


@slash("games settings", later("Your pings, DMs, challenges, text mode and language"))
async def member_settings(exchange: Exchange) -> None:
    await exchange.tell(settings.for_member(exchange.settings, exchange.language))


@click(Action.MEMBER_SETTING)
async def set_for_member(exchange: Exchange) -> None:
    app, (key, _, value) = exchange.app, exchange.control.detail.partition(" ")
    chosen = _language(exchange) if key == "language" else value == "on"
    await app.preferences.set_member(exchange.user_id, **{key: chosen})
    await exchange.load_settings()
    await exchange.show(settings.for_member(exchange.settings, exchange.language))
    if key in ("text_mode", "hand_dms", "language"):
        for match in await app.matches.get_all(await app.store.games.open_for(exchange.user_id)):
            if match.game and (number := match.number_of(exchange.user_id)):
                courier = await exchange.courier(match)
                place = courier.direct(number) if match.ruleset.has_secrets else courier.table
                courier.direct(number).reopen()
                place.refresh()


@slash("games server", later("This server's language, theme, pace, channels and threads"))
async def server_settings(exchange: Exchange) -> None:
    _check_manager(exchange)
    await _show_server(exchange)


@click(Action.SERVER_SETTING)
async def set_for_server(exchange: Exchange) -> None:
    _check_manager(exchange)
    key, _, value = exchange.control.detail.partition(" ")
    chosen: object = exchange.choice
    if key == "language":
        chosen = _language(exchange)
    elif key == "channels":
        chosen = [int(channel_id) for channel_id in exchange.picks]
    elif key == "threads":
        chosen = value == "on"
    exchange.server = await exchange.app.preferences.set_server(exchange.guild_id, **{key: chosen})
    await _show_server(exchange)


@slash("games forget", later("Erase your name and settings from this bot"))
async def ask_forget(exchange: Exchange) -> None:
    await exchange.tell(questions.forget(exchange.language))


@click(Action.FORGET)
async def forget(exchange: Exchange) -> None:
    await privacy.forget(exchange.app.matches, exchange.app.preferences, exchange.user_id)
    await exchange.show(exchange.language.say("I have forgotten you."))


def _language(exchange: Exchange) -> str | None:
    return exchange.choice if exchange.choice in language_codes() else None


def _check_manager(exchange: Exchange) -> None:
    if not (exchange.guild_id and exchange.interaction.permissions.manage_guild):
        raise Denied(later("Only members with the Manage Server permission can do that."))


async def _show_server(exchange: Exchange) -> None:
    held = exchange.interaction.app_permissions
    lacking = [words for name, words in INVITE_PERMISSIONS.items() if not getattr(held, name)]
    await exchange.show(settings.for_server(exchange.server, lacking, exchange.language))
