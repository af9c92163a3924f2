"""discord.py's own bookkeeping, which the simulator replaces."""

from discord.http import Ratelimit

from bot.app import create_bot


async def test_a_new_channel_does_not_look_through_all_the_others(monkeypatch):
    looks = []
    monkeypatch.setattr(Ratelimit, "is_inactive", lambda limit: looks.append(limit))
    bot = create_bot()
    limits = {bot.http.get_ratelimit(f"channel {number}") for number in range(1000)}
    await bot.close()
    assert len(limits) == 1000
    assert len(looks) <= 1000
