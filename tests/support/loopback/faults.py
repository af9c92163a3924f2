"""Ways for a request to go wrong. Each takes the request, and the call that would serve it."""

import asyncio

from tests.support.loopback.api import refusal


def failing(status, code=0, *, after_acting=False):
    async def fault(request, serve):
        if after_acting:
            await serve()
        return refusal(status, code)

    return fault


def rate_limited(seconds, *, everywhere=False):
    async def fault(request, serve):
        return refusal(429, retry_after=seconds, **{"global": everywhere})

    return fault


def dropping(*, after_acting=False):
    async def fault(request, serve):
        if after_acting:
            await serve()
        if request.transport:
            request.transport.abort()
        return refusal(500)  # which goes nowhere

    return fault


def slow(seconds):
    async def fault(request, serve):
        await asyncio.sleep(seconds)
        return await serve()

    return fault


class Held:
    """Keeps requests waiting until `release`. One whose client has died meanwhile is lost."""

    def __init__(self, *, after_acting=False):
        self.count = 0
        self._after_acting = after_acting
        self._released = asyncio.Event()
        self._then = None

    def release(self, fault=None):
        self._then = fault
        self._released.set()

    async def __call__(self, request, serve):
        response = await serve() if self._after_acting else None
        self.count += 1
        await self._released.wait()
        if self._then:
            return await self._then(request, serve)
        return await serve() if response is None else response
