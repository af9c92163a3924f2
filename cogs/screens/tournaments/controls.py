"""What a tournament's controls say. Old messages keep theirs, so the format is here to stay."""

import re
from enum import StrEnum
from typing import NamedTuple, Self

from cogs.screens.controls import Control

_DETAIL = re.compile(r"(\d{1,18}):(\d{1,9}):([a-z-]*)", re.ASCII)


class Verb(StrEnum):
    """The actions. Values may be added, but never changed or given a new meaning."""

    JOIN = "tournament-join"
    LEAVE = "tournament-leave"
    START = "tournament-start"
    ASK_CANCEL = "tournament-ask-cancel"
    CANCEL = "tournament-cancel"
    WITHDRAW = "tournament-withdraw"
    PLACE = "tournament-place"  # under an announcement, it carries that one's subject and kind
    PAGE = "tournament-page"  # the number of this and the next two is a page
    GAMES = "tournament-games"
    LIST = "tournament-list"
    RULE = "tournament-rule"  # its number is a pairing, and its word a result


class Request(NamedTuple):
    """A control's detail. Its `match_id` stays 0, lest its message be taken for a game's."""

    tournament_id: int = 0
    number: int = 0
    word: str = ""

    def control(self, verb: Verb, version: int = 0) -> Control:
        return Control(verb, 0, version, ":".join(map(str, self)))

    @classmethod
    def of(cls, control: Control) -> Self:
        found = _DETAIL.fullmatch(control.detail)
        return cls(int(found[1]), int(found[2]), found[3]) if found else cls()
