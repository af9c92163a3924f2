"""Tournaments on Discord: the commands, the controls, and the writers of their messages."""

import discord
from discord.ext.commands import Cog

from cogs.framework.services import Services
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.controls import TournamentControls
from cogs.tournaments.delivery import TournamentDelivery
from cogs.transport.rate_limits import RateLimiter


def tournament_cogs(client: discord.Client, services: Services, limiter: RateLimiter) -> list[Cog]:
    delivery = TournamentDelivery(client, services, limiter)
    return [TournamentCommands(delivery), TournamentControls(delivery), delivery]
