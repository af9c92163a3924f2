"""The computer's search is cut short."""

import psutil

from tests.support.compiled import compile_search
from tests.support.loopback.server import until


def workers(bot):
    return [child for child in bot.system.children() if is_worker(child)]


def is_worker(process):
    try:
        return "spawn_main" in " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return False


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def catch_a_search(bot, game):
    """Plays a move, and returns the worker that has begun to answer it."""
    await game.move()
    [worker] = await until(lambda: [w for w in workers(bot) if w.nice() > bot.system.nice()])
    assert "is thinking" in game.live.text
    return worker


async def test_a_dead_worker_a_kill_and_a_stop_cost_no_game_and_leave_no_process(bot, party, check):
    game = party("jinme", people=1, level="master", colour="black")
    compile_search()
    await bot.start()
    await game.begin()
    first = await catch_a_search(bot, game)
    first.kill()
    await until(lambda: "a search worker died" in bot.log)

    thinking_at = game.version
    for end in (bot.kill, bot.stop):
        await until(lambda: workers(bot))
        children = bot.system.children()
        await end()
        await until(lambda children=children: all(map(is_gone, children)))
        assert game.version == thinking_at
        bot.settings["MIRRORFENCE_SEARCH_SECONDS"] = "0.05" if end == bot.stop else "10"
        await bot.start()

    await game.play(1)
    assert "the search failed" not in bot.log
    await check()
