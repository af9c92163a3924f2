"""Why something may not be done, as data that `bot.text` words in the player's language."""

from collections.abc import Sequence
from dataclasses import dataclass


class Refusal(Exception):
    """The base of every cause that a player is told."""


@dataclass
class Unreadable(Refusal):
    text: str
    example: str


@dataclass
class Ambiguous(Refusal):
    text: str
    choices: Sequence[object]


class GameOver(Refusal):
    pass


@dataclass
class UnknownOption(Refusal):
    key: str
    known: Sequence[str]


@dataclass
class BadOption(Refusal):
    key: str
    value: object
    allowed: Sequence[object]


class RecordError(Exception):
    """A record that cannot be read or replayed. Operators see these, so they are in English."""
