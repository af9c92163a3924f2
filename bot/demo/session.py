"""One run of the demo, from an empty database to Ctrl-C."""

import asyncio
import logging
import os
import signal
import socket
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import discord

from bot.app import create_bot
from bot.demo.live_env import LiveEnv
from bot.demo.live_page import LivePage
from bot.demo.server import DemoServer


def run_demo(*, open_browser: bool) -> int:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    discord.utils.setup_logging(level=logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="mirrorfence-demo-") as folder:
        os.environ["MIRRORFENCE_DATABASE"] = str(Path(folder) / "demo.db")
        os.environ.setdefault("MIRRORFENCE_STUDY_SECONDS", "120")
        address = f"127.0.0.1:{_free_port()}"
        os.environ["MIRRORFENCE_WEB_LISTEN"] = address
        os.environ["MIRRORFENCE_WEB_URL"] = f"http://{address}"
        with suppress(KeyboardInterrupt):  # on Windows, which has no signal handlers
            asyncio.run(_serve(open_browser))
    return 0


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return int(trial.getsockname()[1])


async def _serve(open_browser: bool) -> None:
    stopped = asyncio.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(stop, stopped.set)
    async with LiveEnv(create_bot()).running() as env, LivePage(DemoServer(env)) as page:
        await env.settle()
        cast(Any, env.bot).services.searches.compile()  # while the visitor reads the welcome
        print(f"The demo is at {page.url}\nCtrl-C stops it. Nothing is kept.", flush=True)
        if open_browser:  # in a thread, since some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await stopped.wait()
