"""How far a player has got on the way to a move. Controls name it, and nothing stores it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Self

from bot.rules.protocol import Move


class Page(StrEnum):
    MAIN = "main"
    TABLE = "table"
    MORE = "more"
    SPECIAL = "special"
    PASS = "pass"
    PREVIEW = "preview"
    HINT = "hint"


class Showing(Enum):
    """Where a step goes."""

    REPLY = auto()  # in the private answer that the interaction has promised
    IN_PLACE = auto()  # in the clicked message, if that is the player's own
    BUTTONS = auto()  # the same, but it changes only the buttons, even of the public board
    LASTING = auto()  # in place, and a message that would go once its step is over stays


@dataclass(frozen=True)
class Step:
    page: Page = Page.MAIN
    subject: str = ""  # the move previewed or hinted, or a special move's verb and first cell
    narrowed: str = ""  # to a row or a tile
    remark: str = ""
    line: tuple[Move, ...] = ()  # a hint's, which no control names

    def narrowing(self, to: str) -> str:
        """The detail of a NARROW control."""
        return f"{self.page}/{self.subject}/{to}"

    @classmethod
    def narrowed_by(cls, detail: str) -> Self:
        page, subject, narrowed = detail.split("/")
        return cls(Page(page), subject, narrowed)
