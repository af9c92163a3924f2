"""A snapshot of a match, with all else that its messages depend on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, ClassVar

from bot.play.wording import Wording
from bot.render.look import Look, Theme
from bot.render.picture import Picture
from bot.rules.game import GameView, Outcome
from bot.rules.protocol import Move
from bot.studies import Study
from bot.text import markup
from bot.text.games import GameNames
from cogs.screens.controls import Action, Control
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Button, Drawing, Tone
from cogs.screens.step import Step


class Appearance(GameNames, ABC):
    """The part of a `GameKind` that every message of its games uses."""

    repost_command: ClassVar[str]  # posts the game's message again

    @abstractmethod
    def draw(self, view: Any, look: Look, outcome: Outcome | None) -> Picture: ...


@dataclass(frozen=True)
class MatchDisplay(Wording):
    kind: Appearance
    theme: Theme = Theme.CLASSIC
    link: str = ""  # to the game's message in its channel
    channel_link: str = ""
    obstacles: frozenset[Obstacle] = frozenset()  # in that channel
    text_mode: bool = False  # someone who reads this wants the position in words
    dms_closed: frozenset[int] = frozenset()  # participants whose hands cannot be sent
    has_web_board: bool = False
    study: Study | None = None  # of a lobby's rules, if one was made where it is
    step: Step = field(default_factory=Step)

    @property
    def seat(self) -> int | None:
        """Whose private screen this is."""
        return self.match.seat

    def heading(self, *details: str) -> str:
        event = markup.safe(self.match.event_title, 80)
        variant = self.match.variant.safe(self.language) if self.match.variant else ""
        return " · ".join(
            filter(None, (f"**{self.title}**", variant, event, self.number, *details))
        )

    def name(self, number: int) -> str:
        plain = self.plain_name(number)
        return f"**{plain if number in self.match.computers else markup.safe(plain)}**"

    def aside(self, text: str) -> str:
        return markup.small(text)

    def moment(self, when: datetime) -> str:
        return markup.moment(when)

    @cached_property
    def look(self) -> Look:
        return Look(self.language, self.theme, tuple(map(self._drawn_names, self.match.players)))

    def _drawn_names(self, number: int) -> tuple[str, ...]:
        """Short for a computer, since a picture has little room."""
        computers, say = list(self.match.computers), self.language.say
        if computers == [number]:
            return (say("Computer"),)
        if number in computers:
            return (say("CPU {ordinal}", ordinal=computers.index(number) + 1),)
        return tuple(filter(None, (self.plain_name(number), self.match.people[number].username)))

    @property
    def picture(self) -> Drawing:
        """The public picture, which the channel and the hands share."""
        match = self.match
        key = match.id, match.version, self.look
        return Drawing(match.ruleset.name, self.drawing_of(self.game), is_quick=True, key=key)

    def drawing_of(self, game: GameView) -> Callable[[], Picture]:
        return partial(self.kind.draw, game.public, self.look, game.outcome)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that this screen offers."""
        return () if self.match.level_to_move else self.game.legal_moves

    def narrowing(self, to: str) -> Control:
        return self.control(Action.NARROW, self.step.narrowing(to))

    def control(self, action: StrEnum, detail: object = "") -> Control:
        return Control(action, self.match.id, self.match.version, str(detail), self.match.token)

    def button(
        self, label: str, action: StrEnum, detail: object = "", tone: Tone = Tone.PLAIN
    ) -> Button:
        return Button(label, self.control(action, detail), tone)
