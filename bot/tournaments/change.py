"""One change to a tournament, as it is being decided. Nothing in it is real until it is stored."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from bot.matches.match import Person
from bot.store.tournament_rows import Announcement, Basis, Entrant, News, Pairing, Result
from bot.tournaments.tournament import Board, Tournament

_NOBODY = Person()


class Now(NamedTuple):
    """The present moment, in seconds on each clock that a tournament goes by."""

    wall: float
    running: float  # stands still while nobody can move
    steady: float  # the wall clock without its jumps since the bot started
    is_paused: bool = False  # whether running time is standing still


class Change:
    def __init__(self, tournament: Tournament, now: Now) -> None:
        self.before = self.tournament = tournament
        self.now = now
        self.announcements: list[Announcement] = []

    def set(self, **fields: Any) -> None:
        unchanged = self.tournament
        self.set_unseen(**fields)
        if self.tournament is not unchanged:
            self.new_version()

    def set_unseen(self, **fields: Any) -> None:
        """For what no message shows, and so needs no new version."""
        if any(getattr(self.tournament, name) != value for name, value in fields.items()):
            self.tournament = replace(self.tournament, **fields)

    def new_version(self) -> None:
        """The tournament's message must then be written again."""
        self.tournament = replace(self.tournament, version=self.before.version + 1)

    def put_entrants(self, *changed: Entrant) -> None:
        by_number = {entrant.number: entrant for entrant in changed}
        self.set(entrants={**self.tournament.entrants, **by_number})

    def put_pairings(self, *changed: Pairing) -> None:
        if changed:
            pairings = list(self.tournament.pairings)
            for pairing in changed:
                pairings[pairing.number] = pairing
            self.set(pairings=tuple(pairings))

    def add_boards(self, round: int, boards: Iterable[Board]) -> None:
        pairings = list(self.tournament.pairings)
        for board in boards:
            pairing = Pairing(len(pairings), round, *board)
            pairings.append(pairing if board.second else decided(pairing, Result.FIRST, Basis.BYE))
        self.set(pairings=tuple(pairings))

    def announce(
        self, kind: News, subject: int = 0, detail: str = "", by: Person = _NOBODY
    ) -> None:
        self.new_version()
        version = self.tournament.version
        self.announcements.append(Announcement(version, kind, subject, detail, by.user_id, by.name))


def decided(
    pairing: Pairing, result: Result, basis: Basis, is_same_absence: bool = False
) -> Pairing:
    return pairing._replace(
        result=result,
        basis=basis,
        trouble=None,
        is_same_absence=is_same_absence,
        overrides_game=basis in (Basis.RULING, Basis.WITHDRAWAL),
    )
