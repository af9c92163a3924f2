"""Gathers what a tournament's screens need."""

from bot.render.look import Theme
from bot.text.language import Language, language_for
from bot.tournaments.tournament import Tournament
from cogs.framework.services import Services
from cogs.screens.links import link_to
from cogs.tournaments.screens.display import TournamentDisplay


async def display_of(
    services: Services, tournament: Tournament, language: Language | None = None
) -> TournamentDisplay:
    """For one member's language, or without one for the channel."""
    server = await services.preferences.server(tournament.guild_id)
    links: dict[int | None, str] = {}
    for match_id, place in (await services.tournaments.store.game_places(tournament.id)).items():
        if place.channel_id != tournament.channel_id:  # its thread, wherever the board is in it
            links[match_id] = link_to(tournament.guild_id, place.channel_id)
        elif place.message_id or place.obstacles:
            links[match_id] = link_to(tournament.guild_id, place.channel_id, place.message_id)
    language = language or language_for(server.language, tournament.locale)
    return TournamentDisplay(tournament, language, Theme(server.theme), links)
