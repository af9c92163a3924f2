"""The simulated server: one channel, four players and a welcome."""

import discord
from simcord import ChannelHandle, Env, MemberActor

_PLAYERS = 4
_CANNOT_DM = 50007
# In English only, like the simulator's page around it.
_WELCOME = """\
## Welcome to the Mirror & Fence demo
This is the real bot in a simulated server. You are all four players: change seats with \
**Viewing as**, above. Type `/` below, pick a command and press Enter.
- **Jinmetori**: `/jinme challenge`, then **Accept** as another player. To play the computer, \
give Mirror & Fence as the `opponent`.
- **Four Set on the Fence**: `/domino start`, then **Add computer**, or **Join** as another \
player, and **Start**. Your tiles are under **My hand** here; on Discord they also come by DM.
- **More**: `/jinme rules`, `/domino rules` and `/games help`. Player 1 may manage the server."""


async def furnish(env: Env) -> tuple[ChannelHandle, tuple[MemberActor, ...]]:
    env.backend.edit_bot_profile("Mirror & Fence")
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("games")
    powers = discord.Permissions(manage_guild=True, manage_messages=True)
    manager = guild.create_role("Manager", permissions=powers)
    players = tuple(
        guild.add_member(env.create_user(f"Player {n}"), roles=[manager] if n == 1 else [])
        for n in range(1, _PLAYERS + 1)
    )
    # The page can't show DMs. With them closed, the bot keeps hands current in the channel.
    env.inject_error("POST", "/users/@me/channels", status=403, code=_CANNOT_DM, times=None)
    env.backend.create_message(channel.id, env.backend.bot_user.id, _WELCOME)
    await env.settle()
    return channel, players
