"""What a control's `custom_id` says. Old messages keep theirs, so the format is here to stay."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from bot.matches.match import AnyMatch

_CUSTOM_ID = re.compile(r"mf:([a-z-]+):(\d{1,18})(?:\.(\w+))?:(\d{1,9}):(.*)", re.ASCII)


class Action(StrEnum):
    """Values may be added, but never changed or given a new meaning.

    A feature may declare its actions in a StrEnum of its own, under the same rule.
    """

    # Challenges and lobbies
    JOIN = "join"
    DECLINE = "decline"
    CANCEL = "cancel"
    LEAVE_LOBBY = "leave-lobby"
    ADD_COMPUTER = "add-computer"
    OFFER_HANDICAP = "offer-handicap"
    SET_LEVEL = "set-level"
    SET_OPTION = "set-option"
    REMOVE = "remove"
    START = "start"
    REMATCH = "rematch"
    NEXT_LEVEL = "next-level"

    # Either game
    ASK_GIVE_UP = "ask-give-up"
    GIVE_UP = "give-up"
    STOP = "stop"
    DISMISS = "dismiss"
    TAP = "tap"  # a move that may be previewed first, unlike MOVE and PLAY
    NARROW = "narrow"  # to one row's cells, or one tile's plays
    MORE = "more"
    NEXT_GAME = "next-game"
    OPEN_BOARD = "open-board"
    OFFER = "offer"
    ANSWER_OFFER = "answer-offer"
    WITHDRAW_OFFER = "withdraw-offer"

    # Jinmetori
    MOVE = "move"
    SPECIAL = "special"
    ASK_TAKEBACK = "ask-takeback"
    ANSWER_TAKEBACK = "answer-takeback"
    WITHDRAW_TAKEBACK = "withdraw-takeback"

    # Dominoes
    HAND = "hand"
    REFRESH = "refresh"
    PLAY = "play"
    PICK_TILE = "pick-tile"
    ASK_PASS = "ask-pass"
    BACK = "back"
    TABLE = "table"

    # Members and servers
    MEMBER_SETTING = "member-setting"
    SERVER_SETTING = "server-setting"
    FORGET = "forget"
    LIST = "list"

    # Looking back
    HISTORY = "history"
    REPLAY = "replay"
    REPLAY_STEP = "replay-step"
    REPLAY_GIF = "replay-gif"
    REVIEW = "review"
    REVIEW_POINT = "review-point"
    LEADERBOARD = "leaderboard"

    # Learning
    LESSON = "lesson"
    LESSON_MOVE = "lesson-move"
    PUZZLE = "puzzle"
    PUZZLE_MOVE = "puzzle-move"
    PUZZLE_OTHER = "puzzle-other"
    PUZZLE_SOLUTION = "puzzle-solution"


@dataclass(frozen=True)
class Control:
    """Holds no state: only an action, and the game and version that it was drawn for."""

    action: str
    match_id: int = 0
    version: int = 0
    detail: str = ""  # an argument, or what tells two menus on one message apart
    token: str = ""  # the match's, since a restored database gives its number to another

    @property
    def custom_id(self) -> str:
        game = f"{self.match_id}.{self.token}" if self.token else self.match_id
        return f"mf:{self.action}:{game}:{self.version}:{self.detail}"

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        found = _CUSTOM_ID.fullmatch(custom_id)
        if not found:
            return None
        return cls(found[1], int(found[2]), int(found[4]), found[5], found[3] or "")

    def is_for(self, match: AnyMatch) -> bool:
        return (self.match_id, self.token) == (match.id, match.token)

    def option_value(self, value: str) -> str:
        """With the version, since a client may ignore a pick that equals the one before."""
        return f"{value}@{self.version}"


def picked_value(option_value: str) -> str:
    return option_value.partition("@")[0]
