"""Whom an announcement concerns, and what follows from it."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.tournament_rows import Announcement, Basis, News, Pairing
from bot.tournaments import rounds
from bot.tournaments.breaks import PLAYERS_PER_CALL
from bot.tournaments.standings import winners
from bot.tournaments.tournament import Tournament

NAMED_WINNERS = 10


class Award(NamedTuple):
    """Where a podium moves the winner's role."""

    giver_id: int | None  # the member on whose right it is given
    winners: set[int]
    deposed: set[int]


def audience(tournament: Tournament, news: Announcement) -> list[int]:
    """The user ids of the players whom it would ping."""
    players: Iterable[int | None] = ()
    match news.kind:
        case News.CALL if tournament.break_ends is not None:
            part = list(tournament.entrants)[news.subject * PLAYERS_PER_CALL :][:PLAYERS_PER_CALL]
            players = sorted(rounds.next_players(tournament).intersection(part))
        case News.RULED:
            players = tournament.pairings[news.subject].players
        case News.WALKOVERS:
            players = dict.fromkeys(pairing.winner for pairing in walkovers(tournament, news))
        case News.REMOVED | News.DROPPED:
            players = [news.subject]
        case News.PODIUM:
            players = winners(tournament)[:NAMED_WINNERS]
    entrants = (tournament.entrants[player] for player in players if player)
    return [entrant.user_id for entrant in entrants if entrant.user_id]


def walkovers(tournament: Tournament, news: Announcement) -> list[Pairing]:
    """Leaves out any that an organiser has overruled since."""
    pairings = (tournament.pairings[number] for number in news.listed)
    return [pairing for pairing in pairings if pairing.basis is Basis.WITHDRAWAL]


def award(tournament: Tournament, podium: Announcement) -> Award:
    """A corrected podium is its corrector's doing, and not that of the tournament's creator."""
    won, is_correction = set(winners(tournament)), bool(podium.subject)
    giver_id = podium.by_id if is_correction else tournament.organiser_id
    return Award(giver_id, won, set(podium.listed) - won)
