"""What a player may ask of the others: a takeback, a draw, or to call the game off."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class RequestKind(StrEnum):
    TAKEBACK = "takeback"
    DRAW = "draw"  # this and the next have the value of the `Happening` that they end in
    CALL_OFF = "call-off"


@dataclass(frozen=True, slots=True)
class Request:
    """It is granted once all of the game's people have agreed."""

    kind: RequestKind
    version: int  # at which it was made
    agreed: tuple[int, ...]  # participants, with its asker first
    outlasts_moves: bool = False  # as a call-off did up to database schema 6

    @property
    def asker(self) -> int:
        return self.agreed[0]


class Fate(Enum):
    REFUSED = auto()
    WITHDRAWN = auto()
    LAPSED = auto()


@dataclass(frozen=True, slots=True)
class FailedRequest:
    kind: RequestKind
    asker: int
    fate: Fate
    by: int  # who refused it, withdrew it, or moved instead of answering
    version: int  # at which it failed
