"""Decisions that move a tournament on: its start, each round, and its end."""

from collections.abc import Mapping
from math import ceil

from bot.matches.clocks.clock import MINUTE, Pace
from bot.matches.match import Person
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Format, News, Phase
from bot.text.language import later
from bot.tournaments import entries, knockout, league, results, swiss
from bot.tournaments.change import Change
from bot.tournaments.tournament import Tournament

BREAK_SECONDS = MINUTE
CALLED_AT_ONCE = 64  # so many mentions fit into a message

_ROUNDS = {
    Format.SWISS: swiss.rounds,
    Format.LEAGUE: league.rounds,
    Format.KNOCKOUT: knockout.rounds,
}
_PAIR = {Format.SWISS: swiss.pair, Format.LEAGUE: league.pair, Format.KNOCKOUT: knockout.pair}


def start_now(change: Change) -> None:
    entries.check_open(change.tournament)
    if change.tournament.phase is not Phase.SIGN_UP:
        raise Denied(later("That tournament has already started."))
    if len(change.tournament.active) < 2:
        raise Denied(later("It takes at least two players. Wait for someone to join."))
    change.set(round_at=change.at, call_at=None)


def cancel(change: Change, organiser: Person) -> None:
    entries.check_open(change.tournament)
    _close(change, Phase.CANCELLED)
    change.announce(News.CANCELLED, by=organiser)


def move(change: Change, channel_id: int) -> None:
    """Its messages, and the games that are yet to start, go to another channel."""
    change.set(channel_id=channel_id)


def is_due(tournament: Tournament, now: float) -> bool:
    """Whether it is time to pair a round."""
    return tournament.round_at is not None and tournament.round_at <= now


def next_due(tournament: Tournament) -> float | None:
    """When time alone will next move it on."""
    if tournament.phase is Phase.SIGN_UP:
        return tournament.call_at or tournament.round_at or tournament.lapses_at
    return tournament.round_at


def advance(change: Change, ratings: Mapping[int, float]) -> None:
    """Adds all that follows by itself. The entrants' ratings are needed only for the start."""
    if change.tournament.phase is Phase.SIGN_UP:
        _end_sign_up(change, ratings)
    if change.tournament.phase is not Phase.RUNNING:
        return
    if change.tournament.format is Format.KNOCKOUT:
        change.add_boards(change.tournament.round, knockout.replays(change.tournament))
    results.award_walkovers(change)
    if _pair_rounds(change):
        change.set(round_at=change.tournament.round_at or change.at + BREAK_SECONDS)
    elif change.tournament.pending:
        change.set(round_at=None)
    else:
        _close(change, Phase.FINISHED)
        change.announce(News.PODIUM)


def _end_sign_up(change: Change, ratings: Mapping[int, float]) -> None:
    tournament = change.tournament
    players = tournament.active
    if is_due(tournament, change.at) and len(players) >= 2:
        order = sorted(players, key=lambda number: (-ratings[number], number))
        change.put_entrants(
            *(tournament.entrants[number]._replace(seed=s) for s, number in enumerate(order, 1))
        )
        rounds = tournament.rounds or _ROUNDS[tournament.format](len(players))
        change.set(phase=Phase.RUNNING, rounds=rounds, call_at=None)
    elif change.at >= (tournament.round_at or tournament.lapses_at):
        _close(change, Phase.CANCELLED)
        change.announce(News.LAPSED, detail="few" if tournament.round_at else "")
    elif tournament.call_at and tournament.call_at <= change.at:
        change.set(call_at=None)
        for part in range(ceil(len(tournament.entrants) / CALLED_AT_ONCE)):
            change.announce(News.CALL, part)


def _pair_rounds(change: Change) -> bool:
    """Pairs as many as may begin now. Returns whether another waits only for the break to end."""
    is_time = is_due(change.tournament, change.at)
    while _has_room(tournament := change.tournament):
        if tournament.round_at and not is_time:
            return True
        if not (boards := _PAIR[tournament.format](tournament)):
            break
        has_games = any({board.first, board.second} <= tournament.active for board in boards)
        if has_games and not is_time:
            return True
        change.add_boards(tournament.round + 1, boards)
        results.award_walkovers(change)
    return False


def _has_room(tournament: Tournament) -> bool:
    is_slow_league = tournament.format is Format.LEAGUE and tournament.pace is Pace.DAILY
    at_once = league.DAILY_ROUNDS_AT_ONCE if is_slow_league else 1
    running = {pairing.round for pairing in tournament.pending}
    return len(running) < at_once and tournament.round < (tournament.rounds or 0)


def _close(change: Change, phase: Phase) -> None:
    change.set(phase=phase, round_at=None, call_at=None)
