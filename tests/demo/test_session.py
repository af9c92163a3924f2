import asyncio
import signal
import sys
import time
from datetime import datetime, timedelta
from urllib.request import ProxyHandler, build_opener

import pytest

from bot.app import create_bot
from bot.demo import live_env
from bot.demo.server import DemoServer
from tests.support.browser import PATIENCE, running_demo

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_stops_cleanly_and_leaves_the_operators_database_alone(tmp_path, stop):
    variables = {"MIRRORFENCE_DATABASE": str(tmp_path / "real.db"), "TMPDIR": str(tmp_path)}
    with running_demo(tmp_path, **variables) as (demo, address):
        with build_opener(ProxyHandler({})).open(address) as page:
            assert b"Viewing as" in page.read()
        assert list(tmp_path.glob("*/demo.db"))
        demo.send_signal(stop)
        assert demo.communicate(timeout=PATIENCE)[1] == ""
    assert demo.returncode == 0
    assert not list(tmp_path.iterdir())


@posix_only
def test_with_no_token_run_or_demo_opens_the_demo_in_the_browser(tmp_path):
    browser = "sh -c 'echo \"opened $0\" >&2' %s"
    with running_demo(tmp_path, ("run", "--or-demo"), BROWSER=browser) as (demo, address):
        assert demo.stderr.readline() == f"opened {address}\n"


async def test_a_clock_runs_out_with_nobody_clicking(database, monkeypatch, logged_errors):
    async with live_env.LiveEnv(create_bot()).running() as env:
        server = DemoServer(env)
        channel, (first, second, *_) = server.channel, server.players
        await env.settle()
        await first.slash(channel, "jinme challenge", colour="black", pace="fast")
        await second.click(channel.history()[-1], label="Accept")
        began = time.time()

        class FastForward(datetime):
            @classmethod
            def now(cls, zone):
                return datetime.now(zone) + timedelta(seconds=60 * (time.time() - began))

        monkeypatch.setattr(live_env, "datetime", FastForward)
        while not any("out of time" in message.content for message in channel.history()):
            assert time.time() < began + PATIENCE, [m.content for m in channel.history()]
            await asyncio.sleep(0.1)


async def test_skipping_ahead_plays_out_a_tournament_for_the_role(database, logged_errors):
    async with live_env.LiveEnv(create_bot()).running() as env:
        server = DemoServer(env)
        channel, players = server.channel, server.players[:2]
        await env.settle()
        role = players[0].guild.roles["Champion"]
        created = await players[0].slash(
            channel, "tournament create", name="Cup", game="jinme", format="knockout", role=role
        )
        for player in players:
            await player.click(created.response, label="Join")
        await players[0].click(created.response, label="Start")
        began = env.now()
        await env.skip(60)
        assert not any(map(server.is_champion, players))

        match = await env.bot.services.matches.get(1)
        mover = match.people[match.players[0]].user_id
        [first] = [player for player in players if player.id == mover]
        await first.slash(channel, "jinme move", move="e5")
        await env.skip(3600)

        assert timedelta(seconds=3660) <= env.now() - began < timedelta(seconds=3660 + PATIENCE)
        assert list(filter(server.is_champion, server.players)) == [first]
