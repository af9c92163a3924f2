"""Answers a command with a payload, or takes its answer away."""

from contextlib import suppress

import discord

from cogs.transport import failures
from cogs.transport.payload import Payload


async def answer_command(command: discord.Interaction, payload: Payload) -> int | None:
    """The id of the message that answers the command, or None if it must be sent another way."""
    try:
        if not command.response.is_done() and not payload.pictures:
            return (await command.response.send_message(**payload.to_send())).message_id
        if not command.response.is_done():
            await command.response.defer()  # an upload may take more than Discord's three seconds
        return (await command.edit_original_response(**payload.to_edit())).id
    except failures.REQUEST_FAILED:
        await withdraw_answer(command)  # in case it arrived after all
        return None


async def withdraw_answer(command: discord.Interaction) -> None:
    with suppress(*failures.REQUEST_FAILED):
        await command.delete_original_response()
