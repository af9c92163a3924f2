"""Starts a tournament's matches, reads their results, and ends those that are not needed."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.matches.change import Change as MatchChange
from bot.matches.decisions import turns
from bot.matches.log import Entry
from bot.matches.match import HOST, Match, Person
from bot.matches.proposals import Proposal
from bot.matches.service import Matches
from bot.pairing.admission import Admission, Venue
from bot.ratings.ratings import NEWCOMER
from bot.rules.game import Happening
from bot.rules.refusals import GameOver
from bot.store.database import Statement
from bot.store.tournament_rows import Basis, Exit, Pairing, Result, Trouble
from bot.store.tournaments import TournamentStore
from bot.tournaments.results import Ending, Report
from bot.tournaments.tournament import Tournament

_PATIENCE_SECONDS = 60  # before an organiser is asked about a game that cannot be shown
_SECONDS_TO_POST = 3  # for each game of a round, since they queue for one channel


class Games:
    def __init__(self, matches: Matches, admission: Admission, store: TournamentStore) -> None:
        self._matches = matches
        self._admission = admission
        self._store = store

    async def ratings(self, tournament: Tournament) -> dict[int, float]:
        where = tournament.guild_id, tournament.ruleset.name
        ratings = {}
        for number, entrant in tournament.entrants.items():
            rating = await self._matches.store.ratings.of(entrant.user_id or 0, *where)
            ratings[number] = (rating or NEWCOMER).mu
        return ratings

    async def start(
        self, tournament: Tournament, pairing: Pairing, also: Callable[[int], Iterable[Statement]]
    ) -> Match:
        entrants = (tournament.entrants[number] for number in pairing.players)
        first, second = (Person(e.user_id, e.name, e.username) for e in entrants)
        proposal = Proposal(
            tournament.ruleset,
            tournament.options,
            tournament.pace,
            first,
            [second],
            order=(HOST, HOST + 1),
            event=str(tournament.id),
            event_title=tournament.name,
        )
        venue = Venue(tournament.guild_id, tournament.channel_id, tournament.locale)
        return await self._admission.start_arranged(proposal, venue, also)

    async def reports(self, tournament: Tournament) -> tuple[dict[int, Report], list[float]]:
        """The reports by pairing, and the seconds until each other held game gets one too."""
        patience = _PATIENCE_SECONDS + _SECONDS_TO_POST * len(tournament.pending)
        by_match = {pairing.match_id: pairing for pairing in tournament.pending}
        reports, waits = dict[int, Report](), []
        with_news = await self._store.games_with_news(tournament.id)
        for match in await self._matches.get_all(with_news):
            pairing, held_since = by_match[match.id], match.clock.held_since
            if not match.is_open:
                reports[pairing.number] = _report_of_ended(tournament, pairing, match)
            elif held_since is not None:
                if (left := held_since + patience - self._matches.time.now()) > 0:
                    waits.append(left)
                else:
                    reports[pairing.number] = Trouble.HIDDEN
        return reports, waits

    async def new_movers(self, tournament: Tournament) -> set[int]:
        """The players who have made their first move since the tournament last looked."""
        unmoved = {n for n in tournament.active if not tournament.entrants[n].has_moved}
        movers = set[int]()
        for pairing in tournament.pairings if unmoved else ():
            if pairing.match_id and unmoved.intersection(pairing.players) - movers:
                match = await self._matches.get(pairing.match_id)
                seats = zip(pairing.players, match.players, strict=False)
                movers.update(player for player, number in seats if number in match.played_in_dm)
        return movers & unmoved

    async def follow_decisions(self, tournament: Tournament) -> None:
        """Whoever withdraws resigns. A game that an organiser overrides is stopped, unrated."""
        for number in await self._store.open_games(tournament.id):
            pairing = tournament.pairings[number]
            entrants = [tournament.entrants[player] for player in pairing.players]
            exits = [entrant.exit for entrant in entrants]
            is_overridden = pairing.result or not tournament.is_open or Exit.REMOVED in exits
            assert pairing.match_id
            with suppress(GameOver):
                if is_overridden or all(exits):
                    await self._matches.change(pairing.match_id, _stop)
                else:  # a forgotten member's seat is vacated with the rest of their games
                    for user_id in filter(None, (e.user_id for e in entrants if e.exit)):
                        await self._matches.change(pairing.match_id, turns.withdraw, user_id)


def _stop(change: MatchChange) -> None:
    change.log(Entry.INCIDENT, what=Happening.STOP)


def _report_of_ended(tournament: Tournament, pairing: Pairing, match: Match) -> Report:
    outcome = match.game.outcome if match.game else None
    if not outcome or not outcome.places:
        return Trouble.STOPPED
    if len(outcome.winners) == 2:
        return Ending(Result.DRAW)
    [winner] = outcome.winners
    result = Result.SECOND if winner else Result.FIRST
    if outcome.cause and outcome.cause.what is Happening.FORFEIT:
        return Ending(result, Basis.TIME)
    has_left = outcome.cause and pairing.players[1 - winner] not in tournament.active
    return Ending(result, Basis.WITHDRAWAL if has_left else Basis.PLAYED)
