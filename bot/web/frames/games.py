"""What each game adds to the frames. Its `view` is the viewer's own, of that game's rules."""

from collections.abc import Sequence
from typing import Any, Protocol

from bot.play.snapshot import Snapshot
from bot.rules.game import GameView, Outcome, Ply
from bot.rules.refusals import Refusal
from bot.text.games import GameNames
from bot.text.language import Language
from bot.web.frames import domino, jinme
from bot.web.frames.encoding import Data


class GameFrames(Protocol):
    @property
    def NAMES(self) -> GameNames: ...

    def setup(self, view: Any, language: Language) -> Data: ...

    def position(self, view: Any, outcome: Outcome | None, language: Language) -> Data: ...

    def earlier(self, game: GameView, plies: int, language: Language) -> Data: ...

    def turn(self, view: Any, language: Language) -> Data: ...

    def ply(
        self, view: Any, number: int, ply: Ply, names: Sequence[str], language: Language
    ) -> Data: ...

    def move_name(self, move: Any, language: Language) -> str: ...

    def preview(self, view: Any, move: Any, language: Language) -> Data: ...

    def hint(self, view: Any, line: Sequence[Any], language: Language) -> Data: ...

    def refusal(self, view: Any, refused: Refusal, language: Language) -> Data: ...

    def notice(self, view: Any, language: Language) -> str: ...

    def verdict(self, view: Any, language: Language) -> str: ...


_GAMES: dict[str, GameFrames] = {"jinme": jinme, "domino": domino}


def frames_of(snapshot: Snapshot) -> GameFrames:
    return _GAMES[snapshot.ruleset.name]


def has_board(snapshot: Snapshot) -> bool:
    """Whether the page can show this match."""
    return snapshot.ruleset.name in _GAMES and bool(snapshot.game) and not snapshot.is_damaged
