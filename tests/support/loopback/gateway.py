"""The gateway socket: one shard, and no replay of what a client missed."""

import asyncio
import json

from aiohttp import WSMsgType, web

from tests.support.loopback.world import BOT

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
_MESSAGE_INTENTS = 1 << 9 | 1 << 12


class Gateway:
    def __init__(self, world):
        self.url = None  # on the loopback interface, once the server listens
        self._world = world
        self._reachable = asyncio.Event()
        self._reachable.set()
        self._outbox = self._transport = None
        self._sequence = self._intents = 0

    @property
    def is_connected(self):
        return self._outbox is not None

    def drop(self):
        """Cuts the connection, and keeps the next one waiting until `mend`."""
        self._reachable.clear()
        if self._transport:
            self._transport.abort()
        self._outbox = self._transport = None

    def mend(self):
        self._reachable.set()

    def dispatch(self, event, data):
        is_wanted = self._intents & _MESSAGE_INTENTS or not event.startswith("MESSAGE_")
        if self._outbox and is_wanted:
            self._sequence += 1
            packet = {"op": _DISPATCH, "t": event, "s": self._sequence, "d": data}
            self._outbox.put_nowait(json.dumps(packet))

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        await self._reachable.wait()
        writer = asyncio.create_task(_write(socket, outbox))
        outbox.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41_250}}))
        try:
            async for frame in socket:
                packet = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
                if packet["op"] == _HEARTBEAT:
                    outbox.put_nowait(json.dumps({"op": _HEARTBEAT_ACK}))
                elif packet["op"] in (_IDENTIFY, _RESUME):
                    self._outbox, self._transport = outbox, request.transport
                    self._greet(packet)
        finally:
            writer.cancel()
            if self._outbox is outbox:
                self._outbox = self._transport = None
        return socket

    def _greet(self, packet):
        if packet["op"] == _RESUME:
            self.dispatch("RESUMED", {})
            return
        self._sequence, self._intents = 0, packet["d"]["intents"]
        ready = {
            "user": BOT.json(),
            "session_id": "session",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "guilds": [{"id": str(guild), "unavailable": True} for guild in self._world.guilds],
        }
        self.dispatch("READY", ready)
        for guild in self._world.guilds:
            self.dispatch("GUILD_CREATE", self._world.guild_json(guild))


async def _write(socket, outbox):
    try:
        while True:
            await socket.send_str(await outbox.get())
    except ConnectionError:
        pass  # the reader finds out too
