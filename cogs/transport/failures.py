"""What Discord's error codes mean for a message."""

import aiohttp
import discord

from cogs.screens.obstacles import Obstacle

CONNECTION_LOST = (aiohttp.ClientError, OSError)
REQUEST_FAILED = (discord.HTTPException, discord.RateLimited, *CONNECTION_LOST)
"""Whatever a request may raise through no fault of ours."""

UNKNOWN_MESSAGE = 10008
DMS_QUARANTINED = 20026
MISSING_ACCESS = 50001
MISSING_PERMISSIONS = 50013
THREAD_EXISTS = 160004

_TOO_MANY_OLD_EDITS = 30046
_UNEDITABLE = {
    UNKNOWN_MESSAGE,
    _TOO_MANY_OLD_EDITS,
    50083,  # the thread is archived; a new message reopens it
}
_OBSTACLES = {
    10003: Obstacle.GONE,  # unknown channel
    10004: Obstacle.GONE,  # unknown server
    10013: Obstacle.DMS_CLOSED,  # unknown user
    DMS_QUARANTINED: Obstacle.DMS_CLOSED,
    50007: Obstacle.DMS_CLOSED,
    50278: Obstacle.DMS_CLOSED,  # no server in common
    160005: Obstacle.LOCKED,
}
_OPENING_DMS_TOO_FAST = 40003


def is_transient(error: BaseException) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        is_too_fast = error.code in (_OPENING_DMS_TOO_FAST, _TOO_MANY_OLD_EDITS)
        return error.status >= 500 or error.status == 429 or is_too_fast
    return isinstance(error, REQUEST_FAILED)


def needs_new_message(error: discord.HTTPException) -> bool:
    return error.code in _UNEDITABLE


def may_refuse_an_upload(error: discord.HTTPException) -> bool:
    """Whether the same message might be taken without its files."""
    has_another_cause = error.code in (*_UNEDITABLE, *_OBSTACLES, MISSING_ACCESS)
    return not (has_another_cause or is_transient(error) or is_lapsed_interaction(error))


def obstacle_behind(error: discord.HTTPException) -> Obstacle | None:
    if is_transient(error):
        return None
    return _OBSTACLES.get(error.code, Obstacle.NO_ACCESS if error.status == 403 else None)


def describe(error: BaseException) -> str:
    """For the log: without the request's address, which may hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def obstacles_under(permissions: discord.Permissions, channel: object) -> set[Obstacle]:
    in_thread = isinstance(channel, discord.Thread)
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    may_send = permissions.send_messages_in_threads if in_thread else permissions.send_messages
    checks = {
        Obstacle.NO_ACCESS: permissions.view_channel,
        Obstacle.NO_SENDING: may_send,
        Obstacle.NO_FILES: permissions.attach_files,
        Obstacle.NO_EMBEDS: permissions.embed_links,
        Obstacle.NO_CONNECTING: permissions.connect or not in_voice,
    }
    return {obstacle for obstacle, allowed in checks.items() if not allowed}


def is_lapsed_interaction(error: BaseException) -> bool:
    """Whether an interaction can no longer be answered, or its message has been dismissed."""
    lapsed = (UNKNOWN_MESSAGE, 10015, 10062, 40060, 50027)
    return isinstance(error, discord.HTTPException) and error.code in lapsed


def is_private_thread(channel: object) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()
