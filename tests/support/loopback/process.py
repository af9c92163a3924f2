"""The real bot in a process of its own, which can be stopped, killed and started again."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import suppress
from pathlib import Path

import psutil

from bot.cli.health import is_healthy
from tests.support.compiled import compile_search
from tests.support.loopback.api import TOKEN
from tests.support.loopback.server import until

LAUNCHER = "tests.support.loopback.launch"
_ROOT = Path(__file__).parents[3]
_PYTHON = {
    "PYTHONPATH": str(_ROOT),
    # Without cached bytecode, each start takes three times as long.
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(_ROOT / ".pytest_cache" / "bytecode"),
}


class BotProcess:
    def __init__(self, server, folder, module=LAUNCHER, **settings):
        self.server = server
        self.folder = folder
        self.database = folder / "games.db"
        self.settings = {"DISCORD_TOKEN": TOKEN} | settings
        self.log = ""  # of all its runs
        self._module = module
        self._process = self._reader = None

    async def __aenter__(self):
        await asyncio.to_thread(compile_search)
        return self

    async def __aexit__(self, *error):
        if self._process and self.is_running:
            await self.kill()

    @property
    def is_running(self):
        return self._process.returncode is None

    @property
    def is_healthy(self):
        return is_healthy(self.database)

    @property
    def system(self):
        return psutil.Process(self._process.pid)

    async def launch(self):
        self._process = await self._spawn(self._module, str(self.server.port))
        self._reader = asyncio.create_task(self._read(self._process.stdout))

    async def start(self):
        """Returns as soon as it takes clicks."""
        await self.launch()
        await until(lambda: self.server.gateway.is_connected or not self.is_running)
        assert self.is_running, self.log

    def terminate(self):
        self._process.terminate()

    async def stop(self):
        self.terminate()
        return await self.exit_status()

    async def kill(self):
        with suppress(ProcessLookupError):
            self._process.kill()
        await self.exit_status()
        await until(lambda: not self.server.gateway.is_connected)

    async def exit_status(self):
        """Waits for its children too, which share its output."""
        async with asyncio.timeout(60):
            await self._reader
            return await self._process.wait()

    async def command(self, *arguments):
        """The exit status and output of a command that needs no Discord, and gets no token."""
        process = await self._spawn("bot", *arguments, DISCORD_TOKEN="")
        output, _ = await process.communicate()
        return process.returncode, output.decode()

    async def _spawn(self, module, *arguments, **settings):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("MIRRORFENCE_")}
        ours = _PYTHON | {"MIRRORFENCE_DATABASE": str(self.database)}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=self.folder,  # away from the developer's `.env`
            env=inherited | ours | self.settings | settings,
            stdout=PIPE,
            stderr=STDOUT,
        )

    async def _read(self, output):
        while chunk := await output.read(2**16):
            self.log += chunk.decode(errors="replace")
