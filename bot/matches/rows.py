"""A match from its stored rows, and back."""

from collections.abc import Iterable
from functools import reduce

from bot.matches.clocks.clock import Clock
from bot.matches.clocks.deadlines import wake_at
from bot.matches.log import apply
from bot.matches.match import Match, Person
from bot.rules import RULESETS
from bot.store.rows import GameRow, LogEntry, ParticipantRow, Status


def from_rows(row: GameRow, log: Iterable[LogEntry], people: Iterable[ParticipantRow]) -> Match:
    blank = Match(
        row.id,
        RULESETS[row.kind],
        row.guild_id,
        row.locale,
        row.rematch_of,
        people={p.number: Person(p.user_id, p.name, p.username) for p in people},
        code=row.code,
        clock=Clock(row.due, row.reminders, row.held_since),
    )
    return reduce(apply, log, blank)


def game_row(match: Match) -> GameRow:
    return GameRow(
        id=match.id,
        kind=match.ruleset.name,
        guild_id=match.guild_id,
        locale=match.locale,
        rematch_of=match.rematch_of,
        opened_at=match.opened_at,
        ended_at=match.ended_at,
        status=match.status,
        version=match.version,
        due=match.clock.due,
        held_since=match.clock.held_since,
        wake_at=wake_at(match),
        reminders=match.clock.reminders,
        code=match.code if match.status is Status.LOBBY else None,
        to_move=match.to_move,
    )


def participant_rows(match: Match) -> set[ParticipantRow]:
    places = match.game.outcome.places if match.game and match.game.outcome else None
    rows = set()
    for number, person in match.people.items():
        seat = match.players.index(number) if match.game and number in match.players else None
        place = places[seat] if places and seat is not None else None
        identity = person.user_id, person.name, person.username
        rows.add(ParticipantRow(number, *identity, _role(match, number), seat, place))
    return rows


def _role(match: Match, number: int) -> str | None:
    if not match.is_open:
        return None
    if number in match.humans:
        return "playing"
    return "invited" if number in match.invited and not match.game else None
