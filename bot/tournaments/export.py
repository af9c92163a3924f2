"""A tournament as files: two for a spreadsheet, and its games' records."""

import asyncio
import csv
import io
import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from bot.matches import rows as match_rows
from bot.rules.records import Record
from bot.store.games import GameStore
from bot.store.tournament_rows import Basis, Format, Pairing, Result
from bot.tournaments.standings import standings
from bot.tournaments.tournament import Tournament

_GAME_COLUMNS = ("round", "first", "second", "first_points", "second_points", "game", "note")
_NOTES = {
    Basis.PLAYED: "",
    Basis.TIME: "forfeit on time",
    Basis.WITHDRAWAL: "forfeit by withdrawal",
    Basis.RULING: "set by an organiser",
    Basis.BYE: "bye",
    None: "in progress",
}
_FORMULA_STARTS = ("=", "+", "-", "@")


def standings_csv(tournament: Tournament, names: Mapping[int, str]) -> bytes:
    rows = (
        (rank, _text(names[entrant]), _number(points), _number(tiebreak))
        for rank, entrant, points, tiebreak in standings(tournament)
    )
    return _csv(("rank", "name", "points", "tiebreak"), rows)


def games_csv(tournament: Tournament, names: Mapping[int, str]) -> bytes:
    """The points in it add up to those of the standings."""
    rows, boards = [], set()
    for pairing in tournament.pairings:
        if pairing.result is Result.VOID or not (
            pairing.second or tournament.format is Format.SWISS
        ):
            continue
        is_replay = (pairing.round, pairing.board) in boards
        boards.add((pairing.round, pairing.board))
        note = "; ".join(filter(None, ("replay" if is_replay else "", _NOTES[pairing.basis])))
        first, second = (_text(names[n]) if n else "" for n in (pairing.first, pairing.second))
        rows.append((pairing.round, first, second, *_points(pairing), pairing.match_id, note))
    return _csv(_GAME_COLUMNS, rows)


async def records_zip(store: GameStore, tournament: Tournament, names: Mapping[int, str]) -> bytes:
    """The record of each game that has ended; empty if none has."""
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for pairing in tournament.pairings:
            # An ended game's rows never change, so they need no lock, and no place in the cache.
            stored = await store.load(pairing.match_id) if pairing.match_id else None
            if stored and stored[0].ended_at is not None:
                match = await asyncio.to_thread(match_rows.from_rows, *stored)
                assert match.game
                record = Record.of(match.game, [names[player] for player in pairing.players])
                text = json.dumps(record.to_json(), ensure_ascii=False)
                archive.writestr(f"{match.ruleset.name}-{match.id}.json", f"{text}\n")
    return packed.getvalue() if archive.namelist() else b""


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
