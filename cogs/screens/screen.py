"""A message with its pictures and controls, as plain data."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from bot.render.picture import Picture
from cogs.screens.controls import Control

MENU_CHOICES = 25
ROW_BUTTONS = 5
MESSAGE_ROWS = 5

_Item = TypeVar("_Item")


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    GRAVE = auto()


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    tone: Tone = Tone.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    control: Control
    choices: Sequence[Choice]


@dataclass(frozen=True)
class ChannelMenu:
    """Some of the server's channels, or none."""

    placeholder: str
    control: Control
    chosen: Sequence[int]
    most: int = 25
    plain: bool = False  # no forums, where a message needs a post of its own


@dataclass(frozen=True)
class RoleMenu:
    """One of the server's roles, or none."""

    placeholder: str
    control: Control
    chosen: int | None


@dataclass(frozen=True)
class LinkButton:
    """It opens an address, and tells the bot nothing. It has a row to itself."""

    label: str
    url: str


Row = Menu | ChannelMenu | RoleMenu | LinkButton | Sequence[Button]


@dataclass(frozen=True)
class Drawing:
    """A picture that is yet to be drawn."""

    name: str
    draw: Callable[[], Picture]
    is_quick: bool = False  # it takes a few milliseconds, as those of a game in play do
    key: Hashable = None  # quick drawings with equal keys are drawn once


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    drawings: Sequence[Drawing] = ()
    stand_in: str | Callable[[], str] = ""  # follows the text when the pictures are left out
    downloads: Sequence[Download] = ()
    pings: Sequence[int] = ()  # the only users whom its mentions notify
    role_pings: Sequence[int] = ()  # and the only roles
    prompt: str = ""  # what the reader needs now: it stands between the picture and the controls

    def in_words(self) -> str:
        """Its stand-in. A game's is seldom needed, and so is not written before it is."""
        return self.stand_in if isinstance(self.stand_in, str) else self.stand_in()


def chunks(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def button_rows(buttons: Iterable[Button]) -> list[Row]:
    return [*chunks(list(buttons), ROW_BUTTONS)]
