"""A tournament as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bot.matches.clocks.clock import DAY, Pace
from bot.matches.variant_name import VariantName
from bot.rules.protocol import Options, Ruleset
from bot.store.tournament_rows import Entrant, Format, Pairing, Phase

MOST_PLAYERS = 128
MOST_SWISS_ROUNDS = 20
MOST_OPEN_IN_A_SERVER = 5
LONGEST_NAME = 60
LONGEST_SIGN_UP_DAYS = 60


class Board(NamedTuple):
    """Who is to meet, before it is a pairing."""

    number: int
    first: int
    second: int | None  # None for a bye


@dataclass(frozen=True)
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    locale: str  # the server's, when it was created
    name: str
    ruleset: Ruleset
    options: Options
    format: Format
    pace: Pace
    variant: VariantName | None = None
    rounds: int | None = None  # known from the start on
    role_id: int | None = None  # for the winner
    organiser_id: int | None = None
    created_at: float = 0  # this and the next two are on the wall clock
    call_at: float | None = None  # when to ping the entrants before a timed start
    round_at: float | None = None  # when the next games begin; during a break, only for show
    break_ends: float | None = None  # in running time
    promised_at: float | None = None  # on the steady clock, once the break's ping has been sent
    has_work: bool = False  # it is open, or its last change has yet to reach its games
    phase: Phase = Phase.SIGN_UP
    version: int = 0
    token: str = ""  # tells it from another of its number, as after a restore from a backup
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    pairings: tuple[Pairing, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.RUNNING)

    @property
    def is_live(self) -> bool:
        """Whether its clocks are so short that the players must be there when a game begins."""
        return self.pace is not Pace.DAILY

    @property
    def is_daily_league(self) -> bool:
        return self.format is Format.LEAGUE and not self.is_live

    @property
    def round(self) -> int:
        """The latest round that has been paired, or 0."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def lapses_at(self) -> float:
        """When a sign-up that nobody has started is called off."""
        return self.created_at + LONGEST_SIGN_UP_DAYS * DAY

    @property
    def last_round_to_join(self) -> int:
        """A latecomer can play at least half of a Swiss."""
        return (self.rounds or 0) // 2

    @property
    def takes_entries(self) -> bool:
        if self.phase is Phase.RUNNING and self.format is Format.SWISS:
            return self.round <= self.last_round_to_join
        return self.phase is Phase.SIGN_UP

    @cached_property
    def seeded(self) -> list[int]:
        """Everyone who has taken part, by seed."""
        seeds = {number: entrant.seed for number, entrant in self.entrants.items() if entrant.seed}
        return sorted(seeds, key=seeds.__getitem__)

    @cached_property
    def active(self) -> frozenset[int]:
        return frozenset(n for n, entrant in self.entrants.items() if not entrant.exit)

    @cached_property
    def pending(self) -> list[Pairing]:
        """The pairings that have no result yet."""
        return [pairing for pairing in self.pairings if not pairing.result]

    @property
    def unstarted(self) -> list[Pairing]:
        """The pairings whose games have yet to begin."""
        return [pairing for pairing in self.pending if not pairing.match_id]

    def awaits_ruling(self, pairing: int) -> bool:
        return self.is_open and self.pairings[pairing].trouble is not None

    def entrant_for(self, user_id: int) -> Entrant | None:
        return next((e for e in self.entrants.values() if e.user_id == user_id), None)

    def players_in(self, round: int) -> set[int]:
        return {player for p in self.pairings if p.round == round for player in p.players}

    def pairings_of(self, entrant: int) -> list[Pairing]:
        return [p for p in self.pairings if entrant in (p.first, p.second)]
