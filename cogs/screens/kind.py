"""All that the shared screens and commands need to know about one game."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from bot.render.look import Look
from bot.rules.game import Game, GameView
from bot.rules.protocol import Options, Ruleset
from bot.rules.refusals import Refusal
from bot.text.language import Language
from cogs.screens.display import Appearance, MatchDisplay
from cogs.screens.review_kind import ReviewKind
from cogs.screens.screen import Button, Drawing, Menu, Screen


class GameKind(Appearance):
    """A game's entry in the registry. Its texts are marked with `later`."""

    ruleset: ClassVar[Ruleset]
    none_going: ClassVar[str]  # for a member who has no such game
    option_descriptions: ClassVar[Mapping[str, str]] = {}
    has_hands: ClassVar[bool] = False  # then each player gets `private` by DM
    has_previews: ClassVar[bool] = False  # as a page of `private`
    draws_first_taps: ClassVar[bool] = False  # or else a first tap changes only the buttons
    review: ClassVar[ReviewKind | None] = None

    @abstractmethod
    def public(self, display: MatchDisplay) -> Screen:
        """A started game's message in its channel."""

    @abstractmethod
    def replay_words(self, display: MatchDisplay) -> tuple[Sequence[str], str]:
        """The lines under a replay's heading, and what stands in for its picture."""

    def replay_buttons(self, display: MatchDisplay, then: GameView) -> Sequence[Button]:
        """What more can be done with the game as it stood `then`."""
        return ()

    def with_secrets(self, replay: Screen, display: MatchDisplay, then: Game) -> Screen:
        """A finished match's replay, with what was hidden `then`."""
        return replay

    def to_notation(self, typed: str, legal: Sequence[Any]) -> str:
        """A move's label, or another form that the rules do not read, in their notation."""
        return typed

    def resembles(self, move: Any, typed: str) -> bool:
        """Whether to suggest the move to someone who has typed this much."""
        return str(move).startswith(typed)

    def changes_the_picture(self, move: Any) -> bool:
        return True

    def lobby_terms(self, options: Options) -> Options:
        """The rules that a lobby spells out."""
        return self.ruleset.unusual(options)

    def lobby_drawings(self, options: Options, look: Look) -> Sequence[Drawing]:
        """For rules that words alone don't make plain."""
        return ()

    def lobby_diagram(self, options: Options, language: Language) -> str:
        """What stands in for those."""
        return ""

    def lobby_menus(self, display: MatchDisplay) -> Sequence[Menu]:
        return ()

    def seating(self, display: MatchDisplay) -> str:
        """What a challenge says of who moves first."""
        return ""

    def refusal(self, display: MatchDisplay, refusal: Refusal) -> Screen | None:
        """For the refusals that `bot.text.refusals` cannot word, or that have a picture."""
        return None

    def private(self, display: MatchDisplay) -> Screen:
        """What `display.seat` plays from, at `display.step`."""
        return self.public(display)

    def round_result(self, display: MatchDisplay, round_number: int) -> Screen | None:
        return None
