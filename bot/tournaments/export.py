"""A tournament as files: two for a spreadsheet, and its games' records."""

import asyncio
import csv
import io
import json
import logging
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from bot.rules.game import Happening, Incident
from bot.rules.records import Record
from bot.store.tournament_rows import Basis, Format, Pairing, Result
from bot.store.tournaments import TournamentStore
from bot.tournaments.standings import standings
from bot.tournaments.tournament import Tournament

log = logging.getLogger(__name__)

LARGEST_ARCHIVE = 8 * 2**20  # with the tables, inside the 10 MiB that Discord takes

_STANDINGS_COLUMNS = ("rank", "name", "points", "tiebreak", "decided_by", "unplaced")
_GAME_COLUMNS = ("round", "first", "second", "first_points", "second_points", "game", "note")
_NOTES = {
    Basis.PLAYED: "",
    Basis.TIME: "forfeit on time",
    Basis.WITHDRAWAL: "forfeit by withdrawal",
    Basis.RULING: "set by an organiser",
    Basis.BYE: "bye",
}
_FORMULA_STARTS = ("=", "+", "-", "@")
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False)
_GAMES_READ_AT_ONCE = 100  # moves wait for the database while it reads


class ArchiveTooLarge(Exception):
    pass


def standings_csv(tournament: Tournament, names: Mapping[int, str]) -> bytes:
    rows = (
        (
            standing.rank,
            _text(names[standing.entrant]),
            _number(standing.points),
            _number(standing.tiebreak),
            standing.decided_by.value if standing.decided_by else "",
            standing.unplaced.value if standing.unplaced else "",
        )
        for standing in standings(tournament)
    )
    return _csv(_STANDINGS_COLUMNS, rows)


def games_csv(tournament: Tournament, names: Mapping[int, str], variant: str = "") -> bytes:
    """The points in it add up to those of the standings. A variant's name adds a last column."""
    cells = {number: _text(name) for number, name in names.items()}
    rows, boards = [], set()
    for pairing in tournament.pairings:
        is_pointless_bye = pairing.second is None and tournament.format is not Format.SWISS
        if pairing.result is Result.VOID or is_pointless_bye:
            continue
        note = _note(tournament, pairing)
        if (pairing.round, pairing.board) in boards:
            note = f"replay; {note}" if note else "replay"
        boards.add((pairing.round, pairing.board))
        first, second = cells[pairing.first], cells[pairing.second] if pairing.second else ""
        rows.append((pairing.round, first, second, *_points(pairing), pairing.match_id, note))
    if variant:
        return _csv((*_GAME_COLUMNS, "variant"), ((*row, _text(variant)) for row in rows))
    return _csv(_GAME_COLUMNS, rows)


async def records_zip(
    store: TournamentStore, tournament: Tournament, names: Mapping[int, str], variant: str = ""
) -> bytes:
    """The record of each game that has ended; empty if none has. Raises ArchiveTooLarge."""
    players = {
        pairing.match_id: tuple(names[player] for player in pairing.players)
        for pairing in tournament.pairings
        if pairing.match_id
    }
    match_ids, packed = list(players), io.BytesIO()
    named = {"variant": variant} if variant else {}

    def add(archive: ZipFile, logs: Mapping[int, str]) -> None:
        for match_id, entries in logs.items():
            try:
                record = _record(tournament, players[match_id], entries)
            except (ValueError, TypeError, KeyError):
                log.warning("game %d: its log is damaged, so it is left out of an export", match_id)
            else:
                text = _JSON.encode(record.to_json() | named)
                archive.writestr(f"{tournament.ruleset.name}-{match_id}.json", f"{text}\n")

    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for start in range(0, len(match_ids), _GAMES_READ_AT_ONCE):
            logs = await store.finished_logs(match_ids[start : start + _GAMES_READ_AT_ONCE])
            await asyncio.to_thread(add, archive, logs)
            if packed.tell() > LARGEST_ARCHIVE:
                break
    if packed.tell() > LARGEST_ARCHIVE:
        raise ArchiveTooLarge
    return packed.getvalue() if archive.namelist() else b""


def _record(tournament: Tournament, players: tuple[str, ...], entries: str) -> Record:
    """Copies the log without replaying it, which is sound because a tournament has no takebacks."""
    moves, deals, incidents = list[str](), list[object](), list[Incident]()
    for data in json.loads(entries):
        if "move" in data:
            moves.append(data["move"])
        elif "deal" in data:
            deals.append(data["deal"])
        else:
            incidents.append(Incident(len(moves), Happening(data["what"]), data.get("seat")))
    rules = tournament.ruleset, tournament.options
    return Record(*rules, players, tuple(moves), tuple(deals), tuple(incidents))


def _note(tournament: Tournament, pairing: Pairing) -> str:
    if pairing.basis:
        return _NOTES[pairing.basis]
    return "in progress" if tournament.is_open else "cancelled"


def _points(pairing: Pairing) -> tuple[str, str]:
    if not pairing.result:
        return "", ""
    first, second = map(_number, pairing.result.points)
    return first, second if pairing.second else ""


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running it as a formula."""
    is_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(_FORMULA_STARTS)
    return f"'{name}" if is_formula else name


def _csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([columns, *rows])
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 only by this mark
