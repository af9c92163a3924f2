"""The rate limiter, under discord.py and against the loopback server's limits."""

import asyncio
from contextlib import nullcontext, suppress

import pytest
from discord import HTTPException
from discord.http import HTTPClient, Route

from cogs.transport import rate_limits, slots
from cogs.transport.asking import within
from cogs.transport.rate_limits import KEPT_FOR_PLAYERS, REQUESTS, RateLimiter
from cogs.transport.slots import Priority
from tests.support.loopback import faults
from tests.support.loopback.api import PREFIX, TOKEN
from tests.support.loopback.limits import GLOBAL_LIMIT, RateLimits
from tests.support.loopback.server import Loopback, until

IN_THE_BACKGROUND = REQUESTS - KEPT_FOR_PLAYERS


@pytest.fixture
async def discord():
    async with Loopback(RateLimits()) as server:
        yield server


@pytest.fixture
def limiter():
    return RateLimiter()


@pytest.fixture
async def ask(discord, limiter, monkeypatch):
    """Makes a request, which is named by its path. Each has a bucket of its own in discord.py."""

    async def request(name):
        with suppress(HTTPException):
            await http.request(Route("GET", f"/{name}", channel_id=discord.world.new_id()))

    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}{PREFIX}")
    http = HTTPClient(asyncio.get_running_loop(), http_trace=limiter.trace())
    await http.static_login(TOKEN)
    discord.requests.clear()
    yield request
    await http.close()


@pytest.fixture
async def start(ask, limiter):
    """Starts a job of one request, and gives its task the job's `pacing`."""
    jobs = []

    def start(name, priority=None, channel_id=None):
        async def job():
            async with nullcontext() if priority is None else pacing.turn():
                await ask(name)

        pacing = limiter.pacing()
        pacing.place(priority, channel_id)
        jobs.append(task := asyncio.create_task(job()))
        task.pacing = pacing
        return task

    yield start
    for job in jobs:
        job.cancel()
    await asyncio.gather(*jobs, return_exceptions=True)


async def test_a_burst_stays_under_the_limit_however_its_requests_fare(discord, start):
    discord.interfere("failing", faults.failing(503))
    discord.interfere("slow", faults.slow(0.2))

    await asyncio.gather(*map(start, ["quick", "failing", "slow"] * 25))

    assert len(discord.requests) == 75 and discord.limits.busiest_second < GLOBAL_LIMIT


async def test_a_players_requests_go_before_background_work(discord, start):
    discord.interfere("first", held := faults.Held())
    for _ in range(REQUESTS):
        start("first", Priority.LIVE)
    await until(lambda: held.count == IN_THE_BACKGROUND)
    queued = start("queued", Priority.LIVE)
    await start("command")
    assert "GET /queued" not in discord.requests

    queued.pacing.hurry()
    await queued
    assert held.count == IN_THE_BACKGROUND


async def test_one_channels_queue_holds_up_no_other_and_is_served_by_priority(discord, start):
    discord.interfere("card", held := faults.Held(), times=1)
    league = [start("card", Priority.NEEDED, channel_id=1) for _ in range(2 * REQUESTS)]
    await until(lambda: held.count)
    spectators, ping = start("table", Priority.FOLLOWING, 1), start("ping", Priority.LIVE, 1)

    await start("elsewhere", Priority.FOLLOWING, channel_id=2)
    held.release()
    await asyncio.gather(ping, league[1])

    assert discord.requests[:4] == ["GET /card", "GET /elsewhere", "GET /ping", "GET /card"]
    assert not spectators.done()


async def test_players_cannot_starve_background_work(discord, start):
    discord.interfere("player", held := faults.Held())
    for _ in range(3 * REQUESTS):
        start("player", Priority.AWAITED)
    await until(lambda: held.count == REQUESTS)
    background = start("background", Priority.FOLLOWING)
    await asyncio.sleep(0.01)
    held.release()

    await background
    assert discord.requests.count("GET /player") < 2 * REQUESTS


async def test_what_hangs_keeps_no_slot_and_no_channel(discord, start, monkeypatch):
    monkeypatch.setattr(slots, "LONGEST_HOLD_SECONDS", 0.1)
    discord.limits = None
    discord.interfere("hung", held := faults.Held())
    for channel_id in range(2 * REQUESTS):
        start("hung", Priority.LIVE, channel_id)

    await start("next", Priority.LIVE, channel_id=1)

    await until(lambda: held.count == 2 * REQUESTS)


async def test_giving_up_during_a_global_429_leaves_later_requests_their_way(discord, ask):
    discord.interfere("member", faults.rate_limited(0.3, everywhere=True), times=1)

    with pytest.raises(TimeoutError):
        await within(0.15, ask("member"))

    await asyncio.wait_for(ask("later"), 5)
    assert discord.requests == ["GET /member", "GET /later"]  # and the first is not sent again


async def test_health_fails_while_messages_wait_and_discord_takes_nothing(
    discord, limiter, start, monkeypatch
):
    monkeypatch.setattr(rate_limits, "STALLED_SECONDS", 0.05)
    await start("quick", Priority.LIVE)
    await asyncio.sleep(0.06)
    assert await limiter.check_progress() is None

    discord.interfere("hung", faults.Held())
    discord.interfere("failing", faults.failing(503))
    start("hung", Priority.LIVE)
    await asyncio.sleep(0.06)
    await start("failing")
    assert "has taken no request" in await limiter.check_progress()

    await start("quick")
    assert await limiter.check_progress() is None


async def test_only_players_own_requests_crowd_look_ups_out(discord, limiter, start):
    discord.interfere("held", held := faults.Held())
    for _ in range(IN_THE_BACKGROUND):
        start("held", Priority.FOLLOWING)
    await until(lambda: held.count == IN_THE_BACKGROUND)
    assert not limiter.is_crowded

    for _ in range(REQUESTS):
        start("held")
    held.release()
    await until(lambda: limiter.is_crowded, 5)
