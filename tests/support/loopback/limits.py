"""Discord's rate limits: one for the whole bot, and one for each kind of request to a channel."""

import time
from collections import Counter, deque

from tests.support.loopback.api import refusal

GLOBAL_LIMIT = 50  # in any second, which is stricter than Discord's fixed windows
CHANNEL_LIMIT = 5
CHANNEL_SECONDS = {"POST": 5, "PATCH": 5, "DELETE": 1, "GET": 1}


class RateLimits:
    def __init__(self):
        self.refused = Counter()  # by scope
        self.busiest_second = 0
        self._arrivals = deque()  # in the last second
        self._served = deque()
        self._windows = {}  # by route and channel: when it ends, and the requests in it

    async def __call__(self, request, serve):
        if "Authorization" not in request.headers:  # an interaction's answer is exempt
            return await serve()
        now = time.monotonic()
        for times in (self._arrivals, self._served):
            while times and times[0] <= now - 1:
                times.popleft()
        self._arrivals.append(now)
        self.busiest_second = max(self.busiest_second, len(self._arrivals))
        if len(self._served) >= GLOBAL_LIMIT:
            return self._refuse("global", self._served[0] + 1 - now)
        self._served.append(now)
        if "channel" not in request.match_info:
            return await serve()
        return await self._within_its_channel(request, serve, now)

    async def _within_its_channel(self, request, serve, now):
        route = f"{request.method} {request.match_info.route.resource.canonical}"
        key = route, request.match_info["channel"]
        end, count = self._windows.get(key, (0, 0))
        if end <= now:
            end, count = now + CHANNEL_SECONDS[request.method], 0
        if count == CHANNEL_LIMIT:
            return self._refuse("channel", end - now)
        self._windows[key] = end, count + 1
        response = await serve()
        response.headers.update(
            {
                "X-Ratelimit-Bucket": route,
                "X-Ratelimit-Limit": str(CHANNEL_LIMIT),
                "X-Ratelimit-Remaining": str(CHANNEL_LIMIT - count - 1),
                "X-Ratelimit-Reset-After": str(end - now),
            }
        )
        return response

    def _refuse(self, scope, seconds):
        self.refused[scope] += 1
        return refusal(429, retry_after=seconds, **{"global": scope == "global"})


def count_limited(requests):
    """Of those that the server has listed, the ones that do not answer an interaction."""
    return sum("/interactions/" not in line and "/webhooks/" not in line for line in requests)
