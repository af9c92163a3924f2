"""The bot is killed while it posts a server's daily puzzle."""

from bot.store import Store
from tests.support.loopback import faults
from tests.support.loopback.audit import query
from tests.support.loopback.server import until


async def test_a_kill_before_discords_answer_leaves_one_post(discord, bot):
    channel = discord.world.add_channel(discord.world.add_guild())
    store = Store(bot.database)
    await store.database.open()
    await store.members.save_settings("server", channel.guild_id, {"puzzle_channel": channel.id})
    await store.database.close()
    discord.interfere("POST /channels/", held := faults.Held(after_acting=True), times=1)
    await bot.start()
    await until(lambda: held.count)
    await bot.kill()

    await bot.start()

    await until(lambda: query(bot.database, "SELECT 1 FROM daily_puzzles WHERE post = 'up'"))
    [post] = channel.visible
    assert query(bot.database, "SELECT message_id FROM daily_puzzles") == [(post.id,)]
    assert discord.requests.count(f"POST /channels/{channel.id}/messages") == 1  # no nonce helped
    assert "Traceback" not in bot.log
