"""One change to a tournament, as it is being decided. Nothing in it is real until it is stored."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.matches.match import Person
from bot.store.tournament_rows import Announcement, Basis, Entrant, News, Pairing, Result
from bot.tournaments.tournament import Board, Tournament

_NOBODY = Person()


class Change:
    def __init__(self, tournament: Tournament, at: float) -> None:
        self.before = self.tournament = tournament
        self.at = at  # on the wall clock
        self.announcements: list[Announcement] = []

    def set(self, **fields: Any) -> None:
        if any(getattr(self.tournament, name) != value for name, value in fields.items()):
            self.tournament = replace(self.tournament, **fields)
            self.touch()

    def touch(self) -> None:
        """Makes a new version, which its message must then show."""
        self.tournament = replace(self.tournament, version=self.before.version + 1)

    def wake_at(self, moment: float | None) -> None:
        """Nobody sees this, so it makes no new version."""
        if moment != self.tournament.wake_at:
            self.tournament = replace(self.tournament, wake_at=moment)

    def put_entrants(self, *entrants: Entrant) -> None:
        self.set(entrants={**self.tournament.entrants, **{e.number: e for e in entrants}})

    def put_pairings(self, *changed: Pairing) -> None:
        if changed:
            pairings = list(self.tournament.pairings)
            for pairing in changed:
                pairings[pairing.number] = pairing
            self.set(pairings=tuple(pairings))

    def add_boards(self, round: int, boards: Iterable[Board]) -> None:
        known = self.tournament.pairings
        added = (Pairing(number, round, *board) for number, board in enumerate(boards, len(known)))
        if new := [p if p.second else decided(p, Result.FIRST, Basis.BYE) for p in added]:
            self.set(pairings=(*known, *new))

    def announce(
        self, kind: News, subject: int = 0, detail: str = "", by: Person = _NOBODY
    ) -> None:
        self.touch()
        version = self.tournament.version
        self.announcements.append(Announcement(version, kind, subject, detail, by.user_id, by.name))


def decided(pairing: Pairing, result: Result, basis: Basis) -> Pairing:
    return pairing._replace(result=result, basis=basis, trouble=None)
