"""The loopback Discord: its HTTP API and gateway on one port, and members who use it."""

import asyncio
import logging
import math
import re
import time
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from tests.support.loopback.api import PREFIX, Api
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.interactions import Interaction, command_data
from tests.support.loopback.world import World

HOST = "127.0.0.1"


async def until(condition, seconds=60):
    """Waits for the condition, and returns its value. The limit only keeps a failure short."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "it never happened"
        await asyncio.sleep(0.01)
    return value


@dataclass
class Interference:
    fault: object
    pattern: str
    left: float


class Loopback:
    """With `limits`, a `RateLimits`, it refuses what comes too fast."""

    def __init__(self, limits=None):
        self.limits = limits
        self.world = World()
        self.gateway = Gateway(self.world)
        self.api = Api(self.world, self.gateway)
        self.requests = []  # each as "METHOD /path"
        self.port = None
        self._interferences = []

    async def __aenter__(self):
        app = web.Application(middlewares=[self._interfere], client_max_size=2**25)
        app.add_routes([*self.api.routes(), web.get("/", self.gateway.serve)])
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=logging.getLogger(__name__),
            handler_cancellation=True,
            shutdown_timeout=0.1,
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    def slash(self, user, channel, command, **options):
        return self._interact(user, channel, command_data(command, options))

    def click(self, user, message, data):
        """`data` is one of the message's `choices`."""
        return self._interact(user, message.channel, data, message)

    def interfere(self, pattern, fault, times=math.inf):
        """Gives the fault those requests whose "METHOD /path" the pattern is found in."""
        self._interferences.append(Interference(fault, pattern, times))
        return self._interferences[-1]

    def mend(self):
        self._interferences.clear()

    def _interact(self, user, channel, data, clicked=None):
        interaction = Interaction(self.world.new_id(), user, channel, data, clicked)
        self.api.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", interaction.json())
        return interaction

    @web.middleware
    async def _interfere(self, request, handler):
        if not request.path.startswith(PREFIX):
            return await handler(request)
        await request.read()
        self.requests.append(line := f"{request.method} {request.path.removeprefix(PREFIX)}")
        serve = partial(handler, request)
        for interference in self._interferences:
            if interference.left and re.search(interference.pattern, line):
                interference.left -= 1
                serve = partial(interference.fault, request, serve)
                break
        return await (self.limits(request, serve) if self.limits else serve())
