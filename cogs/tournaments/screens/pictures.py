"""Cuts the standings into pictures that each read on a phone."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from bot.render import tournaments as draw
from bot.store.tournament_rows import Format, Pairing
from bot.text import tournaments as text
from bot.text.markup import safe
from bot.text.tournaments import Column, Line, Side
from bot.tournaments import knockout
from bot.tournaments.standings import Standing, podium, scores
from bot.tournaments.tournament import Tournament
from cogs.screens.screen import Drawing
from cogs.tournaments.screens.display import TournamentDisplay

_ROWS = 16  # of a table, and in a bracket's first column
_COLUMNS = 3  # of a bracket
_LARGEST_CROSS_TABLE = 8
_NAME_IN_STAND_IN = 16


class Page(NamedTuple):
    drawing: Drawing
    stand_in: str


def page_count(tournament: Tournament) -> int:
    if tournament.format is Format.KNOCKOUT:
        return len(_sections(tournament))
    return ceil(len(tournament.seeded) / _ROWS)


def page_of(display: TournamentDisplay, entrant: int | None = None) -> int:
    """The page that the entrant is on. Anyone else gets the leaders, or the bracket's top."""
    tournament = display.tournament
    if tournament.format is not Format.KNOCKOUT:
        ranked = [standing.entrant for standing in display.standings]
        return ranked.index(entrant) // _ROWS if entrant in ranked else 0
    sections = _sections(tournament)
    reached = knockout.furthest_rounds(tournament).get(entrant or 0)
    round = min(reached or tournament.round, tournament.round, sections[-1][0])
    slot = knockout.slots(tournament, round).index(entrant) if reached else 0
    return sections.index((round, slot // _ROWS))


def page(display: TournamentDisplay, number: int, own: int | None = None) -> Page:
    tournament, look, names = display.tournament, display.look, _short_names(display)
    if tournament.format is Format.KNOCKOUT:
        columns = _columns(display, *_sections(tournament)[number])
        drawing = Drawing("bracket", partial(draw.bracket, columns, look))
        return Page(drawing, text.bracket_alt(columns, names, display.language))
    lines = _lines(tournament, display.standings[number * _ROWS :][:_ROWS], own)
    stand_in = "\n".join(text.place(line, names, display.language) for line in lines)
    if tournament.format is Format.LEAGUE and len(tournament.seeded) <= _LARGEST_CROSS_TABLE:
        drawn = partial(draw.cross_table, lines, _cross_results(tournament), look)
        return Page(Drawing("standings", drawn), stand_in)
    return Page(Drawing("standings", partial(draw.table, lines, look)), stand_in)


def podium_page(display: TournamentDisplay) -> Page | None:
    tournament, look = display.tournament, display.look
    if not (lines := _lines(tournament, podium(tournament))):
        return None
    with_points = tournament.format is not Format.KNOCKOUT
    names = _short_names(display)
    return Page(
        Drawing("podium", partial(draw.podium, lines, look, with_points=with_points)),
        "\n".join(text.place(line, names, look.language, with_points) for line in lines[:_ROWS]),
    )


def _short_names(display: TournamentDisplay) -> list[str]:
    return [safe(name, _NAME_IN_STAND_IN) for name, *_ in display.look.names]


def _lines(tournament: Tournament, table: Sequence[Standing], own: int | None = None) -> list[Line]:
    return [
        Line(
            tournament.seeded.index(standing.entrant),
            standing.rank,
            standing.points,
            standing.tiebreak,
            standing.decided_by,
            standing.unplaced,
            standing.has_medal,
            is_own=standing.entrant == own,
        )
        for standing in table
    ]


def _cross_results(tournament: Tournament) -> dict[tuple[int, int], float | None]:
    seat, results = tournament.seeded.index, dict[tuple[int, int], float | None]()
    for pairing in tournament.pending if tournament.is_open else ():
        first, second = map(seat, pairing.players)
        results[first, second] = results[second, first] = None
    return results | {(seat(s.player), seat(s.opponent)): s.points for s in scores(tournament)}


def _sections(tournament: Tournament) -> list[tuple[int, int]]:
    """Each picture's first round, and which part of that round it shows."""
    rounds = tournament.rounds or 1
    latest_first_round = max(1, min(tournament.round, rounds - _COLUMNS + 1))
    return [
        (round, part)
        for round in range(1, latest_first_round + 1)
        for part in range(ceil(2 ** (rounds - round + 1) / _ROWS))
    ]


def _columns(display: TournamentDisplay, first: int, part: int) -> list[Column]:
    tournament, columns = display.tournament, []
    for round in range(first, min(first + _COLUMNS, (tournament.rounds or 1) + 1)):
        slots, ties = knockout.slots(tournament, round), knockout.ties(tournament, round)
        shown = _ROWS // 2 ** (round - first + 1)
        boards = range(len(slots) // 2)[part * shown :][:shown]
        pairs = []
        for board in boards:
            upper, lower = slots[2 * board : 2 * board + 2]
            pairs.append((_side(display, upper, ties[board]), _side(display, lower, ties[board])))
        columns.append(Column(display.round(round), pairs, has_byes=round <= tournament.round))
    return columns


def _side(display: TournamentDisplay, entrant: int | None, tie: Sequence[Pairing]) -> Side | None:
    if entrant is None:
        return None
    tournament = display.tournament
    points = (g.result.points[g.players.index(entrant)] for g in tie if g.result and g.second)
    is_through = knockout.winner(tournament, tie) == entrant
    return Side(
        tournament.seeded.index(entrant),
        tuple(points),
        is_through,
        is_beaten=bool(tie and tie[-1].result) and not is_through,
        is_through_by_seed=is_through and knockout.is_decided_by_seed(tie),
        unplaced=display.standing_of(entrant).unplaced,
    )
