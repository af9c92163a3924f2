"""The rate limiter, under aiohttp and against the loopback server's limits."""

import asyncio
from contextlib import nullcontext

import aiohttp
import pytest

from cogs.transport import rate_limits
from cogs.transport.rate_limits import BACKGROUND_JOBS, BACKGROUND_REQUESTS, REQUESTS, RateLimiter
from tests.support.loopback import faults
from tests.support.loopback.api import PREFIX
from tests.support.loopback.limits import GLOBAL_LIMIT, RateLimits
from tests.support.loopback.server import Loopback, until


@pytest.fixture
async def discord():
    async with Loopback(RateLimits()) as server:
        yield server


@pytest.fixture
def backlog():
    return []


@pytest.fixture
def limiter(backlog):
    return RateLimiter(backlog.append)


@pytest.fixture
async def start(discord, limiter):
    """Starts a job of some requests, which are named by their path."""

    async def request(name, token):
        headers = {"Authorization": token} if token else {}
        async with session.get(f"http://127.0.0.1:{discord.port}{PREFIX}/{name}", headers=headers):
            pass

    async def job(name, pacing=None, times=1, token="Bot token"):
        async with pacing.turn() if pacing else nullcontext():
            await asyncio.gather(*(request(name, token) for _ in range(times)))

    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        trace_configs=[limiter.trace()], connector=connector
    ) as session:
        yield lambda *details, **more: asyncio.create_task(job(*details, **more))


async def test_a_burst_stays_under_the_limit_however_its_requests_fare(discord, start):
    discord.interfere("failing", faults.failing(503))
    discord.interfere("slow", faults.slow(0.2))

    await asyncio.gather(*map(start, ["quick", "failing", "slow"] * 25))

    assert len(discord.requests) == 75 and discord.limits.busiest_second < GLOBAL_LIMIT


async def test_a_players_requests_go_before_background_work(discord, limiter, start, backlog):
    discord.interfere("first", held := faults.Held())
    first = start("first", limiter.pacing(), times=REQUESTS)
    await until(lambda: held.count == BACKGROUND_REQUESTS)
    queued = start("queued", pacing := limiter.pacing())
    await start("command")
    await start("interaction", times=REQUESTS, token=None)
    assert backlog[-1] and "GET /queued" not in discord.requests

    pacing.hurry()
    await queued
    assert held.count == BACKGROUND_REQUESTS
    held.release()
    await first
    assert not backlog[-1]


async def test_background_jobs_take_turns_and_a_players_does_not(discord, limiter, start, backlog):
    discord.interfere("first", held := faults.Held())
    jobs = [start("first", limiter.pacing()) for _ in range(BACKGROUND_JOBS + 1)]
    await until(lambda: held.count == BACKGROUND_JOBS)
    (pacing := limiter.pacing()).hurry()
    await start("awaited", pacing)
    assert backlog[-1] and held.count == BACKGROUND_JOBS

    held.release()
    await asyncio.gather(*jobs)
    assert not backlog[-1]


async def test_players_cannot_starve_background_work(discord, limiter, start):
    discord.interfere("player", held := faults.Held())
    (awaited := limiter.pacing()).hurry()
    players = [start("player", awaited) for _ in range(3 * REQUESTS)]
    await until(lambda: held.count == REQUESTS)
    background = start("background", limiter.pacing())
    await asyncio.sleep(0.01)
    held.release()

    await background
    assert discord.requests.count("GET /player") < 2 * REQUESTS
    for player in players:
        player.cancel()
    await asyncio.wait(players)


async def test_what_hangs_or_is_cancelled_keeps_no_slot(
    discord, limiter, start, backlog, monkeypatch
):
    monkeypatch.setattr(rate_limits, "_LONGEST_HOLD_SECONDS", 0.1)
    discord.limits = None
    discord.interfere("hung", faults.Held())
    hung, cancelled = (start("hung", limiter.pacing(), times=2 * REQUESTS) for _ in range(2))
    await until(lambda: backlog)
    cancelled.cancel()

    await start("next", limiter.pacing(), times=REQUESTS)

    assert not backlog[-1]
    hung.cancel()
    await asyncio.wait((hung, cancelled))
