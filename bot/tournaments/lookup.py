"""Which tournament, game and winner a member means by what they typed."""

import re
from collections.abc import Sequence

from bot.matches.refusals import Denied, MemberText
from bot.rules.typed import squeeze
from bot.store.tournament_rows import Pairing, Result
from bot.text.language import later
from bot.tournaments.service import UnknownTournament
from bot.tournaments.tournament import Tournament

# Clients sometimes send a suggestion's label in place of its value, so labels begin with it.
_NUMBER = re.compile(r"(?:game|#)?(\d{1,18})(?:·.*)?", re.ASCII)
_PAIRING_NUMBER = re.compile(r"p(\d{1,9})(?:·.*)?", re.ASCII)  # for one that has no game
_BETWEEN_NAMES = re.compile(r"\s+(?:vs?\.?|[-–対])\s+|[\s,、]+", re.IGNORECASE)
_OTHER_WAY = {Result.FIRST: Result.SECOND, Result.SECOND: Result.FIRST}


def number_in(typed: str) -> int | None:
    """Reads `12`, `#12` or `game 12`."""
    return int(found[1]) if (found := _NUMBER.fullmatch(squeeze(typed))) else None


def tournaments_like(known: Sequence[Tournament], typed: str) -> list[Tournament]:
    """By number, or else by the whole name, or else by a part of it."""
    wanted, number = squeeze(typed), number_in(typed)
    return (
        [tournament for tournament in known if tournament.id == number]
        or [tournament for tournament in known if squeeze(tournament.name) == wanted]
        or [tournament for tournament in known if wanted in squeeze(tournament.name)]
    )


def tournaments_named(known: Sequence[Tournament], typed: str) -> list[Tournament]:
    """At least one, and all of the same name, as a weekly cup's are."""
    if not (found := tournaments_like(known, typed)):
        raise UnknownTournament
    if len({squeeze(tournament.name) for tournament in found}) > 1:
        raise Denied(later("More than one tournament fits. Choose one from the suggestions."))
    return found


def key_of(pairing: Pairing) -> str:
    """What to type for this game and no other."""
    return f"#{pairing.match_id}" if pairing.match_id else f"p{pairing.number}"


def games_like(tournament: Tournament, typed: str) -> list[Pairing]:
    """Those that need a result come first, then running ones, and then the latest."""
    if numbered := _games_by_number(tournament, typed):
        return numbered
    games = _real_games(tournament)
    for word in _words(typed):
        players = _players_with(tournament, word)
        games = [pairing for pairing in games if players.intersection(pairing.players)]
    return sorted(games, key=lambda game: (not game.trouble, bool(game.result), -game.round))


def game(tournament: Tournament, typed: str, played_here: int | None) -> Pairing:
    """Where several fit, it is the pairing in whose thread this was typed."""
    found = games_like(tournament, typed)
    found = [pairing for pairing in found if pairing.number == played_here] or found
    if not found:
        raise Denied(later("I found no game for “{text}”."), text=MemberText(typed))
    if len(found) > 1:
        raise Denied(later("More than one game fits. Choose one from the suggestions."))
    return found[0]


def result_by_seat(tournament: Tournament, pairing: Pairing, typed: str, result: Result) -> Result:
    """The "first-named player" is the one whom the organiser typed first, whatever their seat."""
    if not _games_by_number(tournament, typed):
        for word in _words(typed):
            meant = [player for player in pairing.players if word in _names(tournament, player)]
            meant = meant or list(_players_with(tournament, word).intersection(pairing.players))
            if len(meant) == 1:
                return _OTHER_WAY.get(result, result) if pairing.second in meant else result
    return result


def _games_by_number(tournament: Tournament, typed: str) -> list[Pairing]:
    games = _real_games(tournament)
    if number := number_in(typed):
        return [pairing for pairing in games if pairing.match_id == number]
    if found := _PAIRING_NUMBER.fullmatch(squeeze(typed)):
        return [game for game in games if not game.match_id and game.number == int(found[1])]
    return []


def _real_games(tournament: Tournament) -> list[Pairing]:
    return [game for game in tournament.pairings if game.second and game.result is not Result.VOID]


def _words(typed: str) -> list[str]:
    return [squeeze(word) for word in _BETWEEN_NAMES.split(typed)]


def _names(tournament: Tournament, player: int) -> tuple[str, str]:
    entrant = tournament.entrants[player]
    return squeeze(entrant.name), squeeze(entrant.username)


def _players_with(tournament: Tournament, word: str) -> set[int]:
    """The players whose name or user name contains the word."""
    return {
        player
        for player in tournament.entrants
        if any(word in name for name in _names(tournament, player))
    }
