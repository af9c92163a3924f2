"""`mirrorfence run` and `mirrorfence demo`."""

import asyncio
import gc
import logging
import signal
from argparse import Namespace
from contextlib import suppress
from importlib.util import find_spec

import discord

from bot.app import _Bot, create_bot
from bot.cli.health import keep_reporting
from bot.cli.records import complain
from bot.settings import load_settings
from cogs.framework.venues import invite_link
from cogs.transport.failures import REQUEST_FAILED, describe

log = logging.getLogger(__name__)

_LOG_LINE = "%(asctime)s %(levelname)-7s %(name)s: %(message)s"
_WHERE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
_ENTRY_POINT_IN_THE_WAY = 50240
_DEMO_NEEDS = ("simcord", "markdown_it", "linkify_it", "regex")


def run(arguments: Namespace) -> int:
    settings = load_settings()
    if settings.token is None and arguments.or_demo:
        print("There is no DISCORD_TOKEN, so here is the demo.", flush=True)
        return demo(Namespace(no_browser=False))
    if settings.token is None:
        complain(
            f"no token. Get one at {_WHERE} and put DISCORD_TOKEN=... in .env or the environment."
            " To look around without one, run `mirrorfence demo`."
        )
        return 1
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    logging.basicConfig(
        format=_LOG_LINE, level=max(logging.INFO, getattr(logging, settings.log_level))
    )
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(settings.log_level)
    _collect_garbage_rarely()
    token = settings.token.get_secret_value().removeprefix("Bot ")
    try:
        if not (token.isascii() and token.isprintable()):
            raise discord.LoginFailure
        asyncio.run(_serve(token))
    except discord.LoginFailure:
        complain(f"Discord refused DISCORD_TOKEN. Get a new one at {_WHERE}.")
        return 1
    except (*REQUEST_FAILED, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        complain(_cause_and_cure(error))
        return 1
    return 0


def _cause_and_cure(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return f"can't reach Discord ({describe(error)}). Check the network and Discord's status."
    if error.status == 429:
        return "Discord has blocked this address for making too many requests. Wait an hour."
    if error.code == _ENTRY_POINT_IN_THE_WAY:
        return (
            "Discord refused the bot's commands, because Activities gave this application an Entry"
            " Point command. Turn Activities off in the developer portal. If this line comes"
            " again, make a new application for the bot."
        )
    return f"Discord refused a request: {error}. If upgrading doesn't cure it, report this line."


def _collect_garbage_rarely() -> None:
    """A full collection walks through every cached game, while clicks wait."""
    gc.freeze()
    gc.set_threshold(20_000)


async def _serve(token: str) -> None:
    bot = create_bot()
    assert isinstance(bot, _Bot)
    database = bot.services.store.database
    stopped = asyncio.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(stop, stopped.set)
    async with bot:
        await bot.open_database()  # first, since Discord rations logins
        bot.services.searches.compile()
        connection = asyncio.create_task(_connect(bot, token))
        reports = asyncio.create_task(keep_reporting(database.path, bot.services.health))
        stopping = asyncio.create_task(stopped.wait())
        await asyncio.wait((connection, stopping), return_when=asyncio.FIRST_COMPLETED)
        reports.cancel()
        if connection.done():
            connection.result()
        connection.cancel()  # a login must not go on to use a closed database
        log.info("stopping, once what is in flight is done")


async def _connect(bot: discord.Client, token: str) -> None:
    await bot.login(token)
    print(f"Invite the bot to a server with this link:\n{invite_link(bot)}", flush=True)
    await bot.connect()


def demo(arguments: Namespace) -> int:
    if not all(map(find_spec, _DEMO_NEEDS)):
        complain('the demo needs its extra: in the project\'s folder, run pip install ".[demo]"')
        return 1
    from bot.demo import run_demo

    return run_demo(open_browser=not arguments.no_browser)
