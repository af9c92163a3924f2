"""Starts a tournament's matches, reads their results, and passes its decisions on to them."""

from collections.abc import Callable, Iterable

from bot.matches.change import Change as MatchChange
from bot.matches.decisions import turns
from bot.matches.match import HOST, Match, Person, Ruling, RulingCause
from bot.matches.proposals import Proposal
from bot.matches.service import Matches
from bot.pairing.admission import Admission, Venue
from bot.ratings.ratings import NEWCOMER
from bot.rules.game import Happening
from bot.store.database import Statement
from bot.store.tournament_rows import Basis, Exit, Pairing, Result, Trouble
from bot.store.tournaments import TournamentStore
from bot.tournaments.results import Ending, Report, as_walkover
from bot.tournaments.tournament import Tournament

_PATIENCE_SECONDS = 60  # before an organiser is asked about a game that cannot be shown
_SECONDS_TO_POST = 3  # for each game of a round, since they queue for one channel
_PLACES: dict[Result | None, tuple[int, int]] = {
    Result.FIRST: (0, 1),
    Result.DRAW: (0, 0),
    Result.SECOND: (1, 0),
}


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
            variant=tournament.variant,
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
                reports[pairing.number] = await self._report_of_ended(tournament, pairing, match)
            elif match.is_damaged:
                reports[pairing.number] = Trouble.DAMAGED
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
            if pairing.match_id and (players := unmoved.intersection(pairing.players) - movers):
                match = await self._matches.get(pairing.match_id)
                # The moves of a damaged game are lost, so its players get the benefit of the doubt.
                movers |= {p for p in players if match.is_damaged or _last_move(pairing, match, p)}
        return movers

    async def follow_decisions(self, tournament: Tournament) -> None:
        """Whoever has withdrawn resigns, and each game shows a result that it did not bring."""
        for pairing in tournament.pairings:
            is_cut_short = not pairing.result and not (
                tournament.is_open and tournament.active.issuperset(pairing.players)
            )
            if pairing.match_id and (pairing.overrides_game or is_cut_short):
                await self._matches.change(pairing.match_id, _follow, tournament, pairing)

    async def _report_of_ended(
        self, tournament: Tournament, pairing: Pairing, match: Match
    ) -> Report:
        outcome = match.game.outcome if match.game else None
        if not outcome or not outcome.places:
            return Trouble.STOPPED
        if len(outcome.winners) == 2:
            return Ending(Result.DRAW)
        [winning_seat] = outcome.winners
        result = Result.SECOND if winning_seat else Result.FIRST
        loser = pairing.players[1 - winning_seat]
        if _is_lost_on_time(pairing, match, loser):
            is_same_absence = await self._is_same_absence(tournament, loser, match)
            return Ending(result, Basis.TIME, is_same_absence)
        has_left = outcome.cause and loser not in tournament.active
        return Ending(result, Basis.WITHDRAWAL if has_left else Basis.PLAYED)

    async def _is_same_absence(self, tournament: Tournament, player: int, lost: Match) -> bool:
        """Whether the absence that cost a daily league's player this game has cost them one before.

        It has if they made no move in between, or if this clock was already running by then.
        """
        if not tournament.is_daily_league:
            return False
        lost_at = lost.ended_at or 0
        earlier_losses, moves = [], [0.0]
        for pairing in tournament.pairings_of(player):
            if pairing.match_id:
                match = await self._matches.get(pairing.match_id)
                is_earlier = (match.ended_at or 0, match.id) < (lost_at, lost.id)
                if is_earlier and _is_lost_on_time(pairing, match, player):
                    earlier_losses.append(match.ended_at or 0)
                if (moved_at := _last_move(pairing, match, player)) and moved_at <= lost_at:
                    moves.append(moved_at)
        return bool(earlier_losses) and min(max(moves), lost.turn_at) < max(earlier_losses)


def _follow(change: MatchChange, tournament: Tournament, pairing: Pairing) -> None:
    if ruling := _ruling_for(tournament, pairing, change.match):
        turns.overrule(change, ruling)
        return
    for player in pairing.players:
        entrant = tournament.entrants[player]
        # A forgotten member's seat is vacated with the rest of their games.
        if entrant.exit and entrant.user_id:
            turns.withdraw(change, entrant.user_id)


def _ruling_for(tournament: Tournament, pairing: Pairing, match: Match) -> Ruling | None:
    """None for a game that has its own result, or can still come to one."""
    if pairing.result is Result.VOID:
        return Ruling(RulingCause.NOT_NEEDED)
    if pairing.basis is Basis.RULING:
        return Ruling(RulingCause.ORGANISER, _PLACES.get(pairing.result))
    if match.game and match.game.outcome and match.game.outcome.places:
        return None
    if pairing.basis is Basis.WITHDRAWAL:
        return Ruling(RulingCause.WALKOVER, _PLACES.get(pairing.result))
    if not tournament.is_open:
        return Ruling(RulingCause.CANCELLED)
    exits = [tournament.entrants[player].exit for player in pairing.players]
    cannot_be_resigned = Exit.REMOVED in exits or all(exits) or match.is_damaged
    if cannot_be_resigned and (walkover := as_walkover(tournament, pairing)):
        return Ruling(RulingCause.WALKOVER, _PLACES.get(walkover.result))
    return None


def _last_move(pairing: Pairing, match: Match, player: int) -> float | None:
    """When the player last moved in the pairing's game, on the wall clock."""
    return match.moved_at.get(HOST + pairing.players.index(player))


def _is_lost_on_time(pairing: Pairing, match: Match, player: int) -> bool:
    cause = match.game.outcome.cause if match.game and match.game.outcome else None
    seat = pairing.players.index(player)
    return cause is not None and (cause.what, cause.seat) == (Happening.FORFEIT, seat)
