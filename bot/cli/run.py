"""`mirrorfence run` and `mirrorfence demo`."""

import asyncio
import gc
import logging
import re
import signal
import sys
from argparse import Namespace
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec

import discord

from bot.app import _Bot, create_bot
from bot.cli.health import keep_reporting
from bot.cli.records import complain
from bot.settings import load_settings
from bot.store import Store
from bot.version import MAJOR, SCHEMA, VERSION
from cogs.framework.venues import invite_link
from cogs.transport.failures import REQUEST_FAILED, describe

log = logging.getLogger(__name__)

_LOG_LINE = "%(asctime)s %(levelname)-7s %(name)s: %(message)s"
_WHERE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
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
    return f"Discord refused a request: {error}. If upgrading doesn't cure it, report this line."


def _collect_garbage_rarely() -> None:
    """A full collection walks through every cached game, while clicks wait."""
    gc.freeze()
    gc.set_threshold(2_000, 10, 100)  # small young collections, which pause for less


async def _serve(token: str) -> None:
    bot = create_bot()
    assert isinstance(bot, _Bot)
    store = bot.services.store
    stopped = asyncio.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(stop, stopped.set)
    async with bot:
        await bot.open_database()  # first, since Discord rations logins
        if bot.web:
            bot.web.take_port()
        await _say_what_runs(store)
        bot.services.searches.compile()
        connection = asyncio.create_task(_connect(bot, token))
        reports = asyncio.create_task(keep_reporting(store.database.path, bot.services.health))
        stopping = asyncio.create_task(stopped.wait())
        await asyncio.wait((connection, stopping), return_when=asyncio.FIRST_COMPLETED)
        reports.cancel()
        if connection.done():
            connection.result()
        connection.cancel()  # a login must not go on to use a closed database
        log.info("stopping, once what is in flight is done")


async def _say_what_runs(store: Store) -> None:
    """The log's first line. A volume that was not mounted looks just like a first start."""
    found = store.database.schema_found
    line = f"Mirror & Fence {VERSION} (schema {SCHEMA}), database {store.database.path.absolute()}"
    if await store.games.last_id():
        log.info("%s, open games: %d", line, await store.games.count_open())
    else:
        log.warning(
            "%s, open games: 0. THE DATABASE IS %s. If it should have games, stop the bot and"
            " check MIRRORFENCE_DATABASE",
            *(line, "EMPTY" if found else "NEW"),
        )
    if 0 < found < SCHEMA:
        log.warning(
            "migrated the database from schema %d; going back to version %s takes a backup",
            *(found, f"{MAJOR}.{found}"),
        )


async def _connect(bot: discord.Client, token: str) -> None:
    await bot.login(token)
    print(f"Invite the bot to a server with this link:\n{invite_link(bot)}", flush=True)
    await bot.connect()


def demo(arguments: Namespace) -> int:
    if not all(map(find_spec, _DEMO_NEEDS)):
        complain(f"the demo needs more packages. Run: {_command_for_the_demos_packages()}")
        return 1
    from bot.demo import run_demo

    return run_demo(open_browser=not arguments.no_browser)


def _command_for_the_demos_packages() -> str:
    """It names them, since a wheel's user has no project folder, and no index has this project."""
    packages = [
        '"{}"'.format(requirement.partition(";")[0].strip())
        for requirement in metadata.requires("mirrorfence") or ()
        if re.search("extra == .demo.", requirement)
    ]
    installer = f'"{sys.executable}" -m pip install'
    if not find_spec("pip"):  # as in an environment that uv has made
        installer = f'uv pip install --python "{sys.executable}"'
    return " ".join([installer, *packages])
