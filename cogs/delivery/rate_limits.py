"""Keeps discord.py's rate-limit bookkeeping cheap when many channels are busy."""

import discord
from cachetools import TTLCache, cached

_SWEEP = "_try_clear_expired_ratelimits"
_SECONDS_BETWEEN_SWEEPS = 60


def sweep_rarely(client: discord.Client) -> None:
    """The library looks through every channel's limit whenever it meets a new channel.

    The method is private, so a version without it is left alone.
    """
    if sweep := getattr(client.http, _SWEEP, None):
        setattr(client.http, _SWEEP, cached(TTLCache(1, _SECONDS_BETWEEN_SWEEPS))(sweep))
