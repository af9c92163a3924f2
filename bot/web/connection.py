"""One WebSocket: checked messages in, frames out, and one way to end it."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from bot.web import closing, frames, limits
from bot.web.allowance import Allowance
from bot.web.closing import Closing


class Connection:
    def __init__(self, request: web.Request) -> None:
        self._request = request
        self._socket = web.WebSocketResponse(
            max_msg_size=limits.MESSAGE_BYTES,
            heartbeat=limits.SECONDS_BETWEEN_HEARTBEATS,
            compress=False,  # zlib would keep 300 KB for each socket
        )
        self._allowance = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self.ending: asyncio.Future[Closing] = asyncio.Future()
        """Has the first reason that anyone gave for closing."""

    async def accept(self) -> web.WebSocketResponse:
        await self._socket.prepare(self._request)
        return self._socket

    async def receive(self, seconds: float | None = None) -> frames.Request | None:
        """None if nothing came in that time. Raises Closing."""
        try:
            message = await self._socket.receive(seconds)
        except TimeoutError:
            return None
        except ConnectionError:  # in answering the protocol's own ping
            raise closing.gone() from None
        if message.type is WSMsgType.BINARY:
            raise closing.bad_message("binary")
        if message.type is not WSMsgType.TEXT:
            raise closing.gone()
        if not self._allowance.spend():
            raise closing.too_fast()
        try:
            return frames.read(message.data)
        except frames.BadRequest as problem:
            raise closing.bad_message(problem) from None

    async def send(self, text: str) -> None:
        """Waits while the reader is far behind. Raises Closing."""
        try:
            await self._socket.send_str(text)
        except ConnectionError:
            raise closing.gone() from None

    def end(self, why: Closing) -> None:
        if not self.ending.done():
            self.ending.set_result(why)

    async def close(self, why: Closing) -> None:
        """It does not wait long for a reader that has stopped reading."""
        with suppress(TimeoutError, Closing):
            async with asyncio.timeout(limits.SECONDS_TO_CLOSE):
                if why.last_frame:
                    await self.send(why.last_frame)
                await self._socket.close(code=why.code, message=why.reason.encode())
        if (transport := self._request.transport) and transport.get_write_buffer_size():
            transport.abort()
