"""All that a review's screens need to know about one game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from bot.ai.analysis import Candidate
from bot.learning.judgement import JudgedMove, Review
from bot.rules.protocol import Move
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Drawing, Screen


class ReviewKind(ABC):
    """Each `then` shows the match as its mover saw it before a move."""

    @abstractmethod
    def graph(
        self, display: MatchDisplay, review: Review, seat: int | None, points: Sequence[JudgedMove]
    ) -> tuple[Drawing, str]:
        """The chances, with the turning points numbered, and its start and end in words."""

    def mover(self, then: MatchDisplay) -> str:
        assert then.game.turn is not None
        return then.names[then.game.turn]

    def move_name(self, then: MatchDisplay, move: Move) -> str:
        return then.kind.move_name(move, then.language)

    @abstractmethod
    def legend(self, then: MatchDisplay) -> str:
        """How to read what `outcome` draws."""

    @abstractmethod
    def position_in_words(self, then: MatchDisplay) -> str: ...

    @abstractmethod
    def outcome(self, then: MatchDisplay, move: Candidate, title: str) -> Drawing:
        """What a move leads to."""

    @abstractmethod
    def outcome_in_words(self, then: MatchDisplay, move: Candidate, title: str) -> str: ...

    @abstractmethod
    def choosing(self, then: MatchDisplay, played: Any, way_out: Button) -> Screen:
        """The position with the buttons of a turn, at `then.step`, in the place of `played`."""
