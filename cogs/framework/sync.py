"""Tells Discord the bot's commands."""

from typing import Any

import discord
from discord import app_commands
from discord.http import Route

_ENTRY_POINT = 4  # a type of command, which turning on Activities gives an application
_ENTRY_POINT_LEFT_OUT = 50240
_KEPT = (
    *("id", "type", "handler", "name", "name_localizations", "description"),
    *("description_localizations", "contexts", "integration_types", "nsfw"),
)


async def sync_commands(tree: app_commands.CommandTree[Any]) -> None:
    """A sync replaces every command, but Discord refuses one that drops an Entry Point command."""
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_LEFT_OUT:
            raise
        await _sync_with_the_entry_point(tree)


async def _sync_with_the_entry_point(tree: app_commands.CommandTree[Any]) -> None:
    """discord.py has no class for that type, so it goes back as plain data."""
    assert tree.translator
    http, path = tree.client.http, f"/applications/{tree.client.application_id}/commands"
    present = await http.request(Route("GET", path), params={"with_localizations": "true"})
    theirs = [_as_request(command) for command in present if command["type"] == _ENTRY_POINT]
    ours = [await one.get_translated_payload(tree, tree.translator) for one in tree.get_commands()]
    await http.request(Route("PUT", path), json=[*ours, *theirs])


def _as_request(command: dict[str, Any]) -> dict[str, Any]:
    request = {key: command[key] for key in _KEPT if key in command}
    if permissions := command.get("default_member_permissions"):
        request["default_member_permissions"] = int(permissions)  # which came as a string
    return request
