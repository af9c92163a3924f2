"""A match from its stored rows, and back."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from bot.matches.awaited import Awaited
from bot.matches.clocks.clock import Clock
from bot.matches.log import Entry, apply
from bot.matches.match import Match, Person
from bot.matches.variant_name import name_from_json, name_to_json
from bot.rules import RULESETS
from bot.rules.game import Game, Outcome
from bot.store.rows import GameRow, LogEntry, ParticipantRow


def from_rows(row: GameRow, log: Sequence[LogEntry], people: Iterable[ParticipantRow]) -> Match:
    """Raises whatever the rules do, if the log no longer replays."""
    if len(log) != row.version:
        raise ValueError("entries are missing")
    return reduce(apply, log, blank(row, people))


def opening(row: GameRow, log: Iterable[LogEntry], people: Sequence[ParticipantRow]) -> Match:
    """The match as its game began, or its lobby. It passes over any entry that is damaged."""
    match = replace(blank(row, people), options=RULESETS[row.kind].complete({}))
    for entry in log:
        with suppress(Exception):
            match = apply(match, entry)
        if match.game:
            return match
    if seated := sorted((p.seat, p.number) for p in people if p.seat is not None):
        game = Game.begin(match.ruleset, match.options, len(seated))
        return replace(match, players=tuple(number for _, number in seated), game=game)
    return match


def damaged(row: GameRow, log: Sequence[LogEntry], people: Sequence[ParticipantRow]) -> Match:
    """What the other rows know of a match whose log no longer replays: its people and result."""
    match = opening(row, log, people)
    if game := match.game:
        seated = sorted((p for p in people if p.seat is not None), key=lambda p: p.seat or 0)
        if row.ended_at is None:
            gone = (p for p in seated if p.role is None and p.number not in match.computers)
            game = replace(game, left=frozenset(p.seat or 0 for p in gone))
        else:
            places = tuple(p.place for p in seated if p.place is not None)
            game = replace(game, cut_short=Outcome(places or None))
        for entry in log:
            if entry.kind == Entry.RULING:
                with suppress(Exception):
                    match = apply(match, entry)
    return replace(
        match, game=game, is_damaged=True, version=row.version, ended_at=row.ended_at, clock=Clock()
    )


def blank(row: GameRow, people: Iterable[ParticipantRow]) -> Match:
    return Match(
        row.id,
        RULESETS[row.kind],
        row.guild_id,
        row.locale,
        row.rematch_of,
        people={p.number: Person(p.user_id, p.name, p.username) for p in people},
        code=row.code,
        variant=name_from_json(row.variant),
        clock=Clock(row.due, row.reminders, row.held_since),
    )


def game_row(match: Match, wake_at: float | None) -> GameRow:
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
        wake_at=wake_at,
        reminders=match.clock.reminders,
        code=match.code,
        to_move=match.to_move,
        turn_at=match.turn_at,
        awaited=Awaited.of(match).to_json(),
        variant=name_to_json(match.variant),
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
