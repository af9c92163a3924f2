"""Decisions that move a tournament on: its start, each round, and its end."""

from collections.abc import Mapping

from bot.matches.match import Person
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Format, News, Phase
from bot.text.language import later
from bot.tournaments import breaks, entries, knockout, league, results, swiss
from bot.tournaments.change import Change, Now
from bot.tournaments.tournament import Tournament

_ROUNDS = {
    Format.SWISS: swiss.rounds,
    Format.LEAGUE: league.rounds,
    Format.KNOCKOUT: knockout.rounds,
}
_PAIR = {Format.SWISS: swiss.pair, Format.LEAGUE: league.pair, Format.KNOCKOUT: knockout.pair}


def start_now(change: Change) -> None:
    """Ends the sign-up. In a live tournament the first games follow a break, as all others do."""
    entries.check_open(change.tournament)
    if change.tournament.phase is not Phase.SIGN_UP:
        raise Denied(later("That tournament has already started."))
    if len(change.tournament.active) < 2:
        raise Denied(later("It takes at least two players. Wait for someone to join."))
    breaks.end(change)
    change.set(round_at=change.now.wall)


def cancel(change: Change, organiser: Person) -> None:
    entries.check_open(change.tournament)
    _close(change, Phase.CANCELLED)
    change.announce(News.CANCELLED, by=organiser)


def move_to_channel(change: Change, channel_id: int) -> None:
    """Its messages, and the games that are yet to start, go to another channel."""
    change.set(channel_id=channel_id)


def is_due(tournament: Tournament, now: Now) -> bool:
    """Whether the time has come to end the sign-up or to pair a round."""
    if (left := breaks.seconds_left(tournament, now)) is not None:
        return left == 0
    return tournament.round_at is not None and tournament.round_at <= now.wall


def seconds_to_wait(tournament: Tournament, now: Now) -> float | None:
    """Until time alone will next move it on; None if it waits for something else."""
    if (left := breaks.seconds_left(tournament, now)) is not None:
        return left if left or breaks.is_over(tournament, now) else None  # its call is unsent
    if tournament.phase is Phase.SIGN_UP:
        return (tournament.call_at or tournament.round_at or tournament.lapses_at) - now.wall
    return None


def next_players(tournament: Tournament) -> set[int]:
    """Whose games begin when the break is over. Who gets a Swiss's bye is not known yet."""
    if tournament.unstarted:
        return {player for pairing in tournament.unstarted for player in pairing.players}
    if tournament.phase is Phase.SIGN_UP or tournament.format is Format.SWISS:
        return set(tournament.active)
    couples = ({board.first, board.second or 0} for board in _PAIR[tournament.format](tournament))
    return {player for couple in couples if couple <= tournament.active for player in couple}


def advance(change: Change, ratings: Mapping[int, float]) -> bool:
    """Adds all that follows by itself, and returns whether unstarted games may begin now.

    The entrants' ratings are needed only for the start.
    """
    breaks.call_again_if_slipped(change)
    is_live = change.tournament.is_live
    is_time = breaks.is_over(change.tournament, change.now)
    if change.tournament.phase is Phase.SIGN_UP:
        _advance_sign_up(change, ratings)
        is_time = is_time or not is_live
    if change.tournament.phase is not Phase.RUNNING:
        return False
    if change.tournament.format is Format.KNOCKOUT and (
        replays := knockout.replays(change.tournament)
    ):
        change.add_boards(change.tournament.round, replays)
        breaks.end(change)  # its call was for other players
        is_time = False
    results.award_walkovers(change)

    has_round_waiting = _pair_rounds(change, is_time)
    may_begin = is_time or not is_live
    if has_round_waiting or (change.tournament.unstarted and not may_begin):
        if change.tournament.break_ends is None:
            breaks.begin(change)
    elif change.tournament.pending:
        breaks.end(change)
    elif change.tournament.pairings:
        _close(change, Phase.FINISHED)
        change.announce(News.PODIUM)
    else:  # all but one have withdrawn before the first round
        _cancel_for_too_few(change)
    return may_begin and change.tournament.is_open


def _advance_sign_up(change: Change, ratings: Mapping[int, float]) -> None:
    tournament, now = change.tournament, change.now
    if is_due(tournament, now):
        if len(tournament.active) < 2:
            _cancel_for_too_few(change)
        else:
            _seed(change, ratings)
    elif tournament.round_at is None:
        if tournament.lapses_at <= now.wall:
            _close(change, Phase.CANCELLED)
            change.announce(News.LAPSED)
    elif tournament.call_at and tournament.call_at <= now.wall:
        breaks.begin(change, tournament.round_at - now.wall)


def _seed(change: Change, ratings: Mapping[int, float]) -> None:
    tournament = change.tournament
    order = sorted(tournament.active, key=lambda number: (-ratings[number], number))
    change.put_entrants(
        *(tournament.entrants[number]._replace(seed=seed) for seed, number in enumerate(order, 1))
    )
    rounds = tournament.rounds or _ROUNDS[tournament.format](len(order))
    change.set(phase=Phase.RUNNING, rounds=rounds)


def _pair_rounds(change: Change, is_time: bool) -> bool:
    """Pairs each round that may begin now. Returns whether another waits only for a break."""
    while _has_room_for_a_round(tournament := change.tournament):
        if tournament.break_ends is not None and not is_time:
            return True
        if not (boards := _PAIR[tournament.format](tournament)):
            break
        has_games = any({board.first, board.second} <= tournament.active for board in boards)
        if has_games and not is_time:
            return True
        change.add_boards(tournament.round + 1, boards)
        results.award_walkovers(change)
    return False


def _has_room_for_a_round(tournament: Tournament) -> bool:
    at_once = league.DAILY_ROUNDS_AT_ONCE if tournament.is_daily_league else 1
    running = {pairing.round for pairing in tournament.pending}
    return len(running) < at_once and tournament.round < (tournament.rounds or 0)


def _cancel_for_too_few(change: Change) -> None:
    _close(change, Phase.CANCELLED)
    change.announce(News.LAPSED, detail="few")


def _close(change: Change, phase: Phase) -> None:
    breaks.end(change)
    change.set(phase=phase)
