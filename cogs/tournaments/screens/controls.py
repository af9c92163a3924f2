"""What a tournament's controls say. Old messages keep theirs, so the format is here to stay."""

import re
from enum import StrEnum
from typing import NamedTuple, Self

from bot.tournaments.tournament import Tournament
from cogs.screens.controls import Control

_DETAIL = re.compile(r"(\d{1,18})-([0-9a-f]*):(\d{1,9}):([a-z-]*)", re.ASCII)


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
    ASK_RULE = "tournament-ask-rule"  # the number of this and the next two is a pairing
    RULE = "tournament-rule"  # on older requests; the word of this and the one above is a result
    CONFIRM_RULE = "tournament-confirm-rule"  # its word is the new result, a dash and the old one


class Request(NamedTuple):
    """A control's detail. Its `match_id` stays 0, or its message would be taken for a game's."""

    tournament_id: int = 0
    token: str = ""
    number: int = 0
    word: str = ""

    @classmethod
    def of(cls, control: Control) -> Self:
        found = _DETAIL.fullmatch(control.detail)
        return cls(int(found[1]), found[2], int(found[3]), found[4]) if found else cls()


def control(
    verb: Verb, tournament: Tournament | None, number: int = 0, word: str = "", version: int = 0
) -> Control:
    which = f"{tournament.id}-{tournament.token}" if tournament else "0-"
    return Control(verb, 0, version, f"{which}:{number}:{word}")
