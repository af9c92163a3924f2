import pytest
from discord import app_commands
from discord.ext import commands

from cogs.framework.clicks import Clicks, on_click
from cogs.screens.controls import Action


async def test_every_command_is_a_method_of_a_cog(server):
    found = [c for c in server.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert len(found) >= 26
    assert all(command.binding in server.env.bot.cogs.values() for command in found)


async def test_a_standard_check_works_on_a_command(server, monkeypatch):
    command = server.env.bot.tree.get_command("games").get_command("help")
    monkeypatch.setattr(command, "checks", [])
    app_commands.checks.has_permissions(manage_guild=True)(command)
    assert "can't use that command" in await server.ann.slash("games help")
    assert "Welcome" in await server.add("boss", manage_guild=True).slash("games help")
    assert [type(error) for error in server.env.errors] == [app_commands.MissingPermissions]
    monkeypatch.setattr(server.env, "raise_errors", lambda: None)  # that one was meant


async def test_a_click_needs_exactly_one_handler(server):
    class Rival(commands.Cog):
        @on_click(Action.JOIN)
        async def join(self, ctx):
            pass

    cogs = server.env.bot.cogs
    with pytest.raises(TypeError, match="join has two handlers"):
        Clicks(server.app, [*cogs.values(), Rival()])
    with pytest.raises(TypeError, match=r"no handler: .*join"):
        Clicks(server.app, [cog for name, cog in cogs.items() if name != "Lobby"])
