"""A match, with all else that its messages depend on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, Protocol

from bot.matches.match import Match
from bot.render.look import Look, Theme
from bot.render.picture import Picture
from bot.rules.game import Game, Outcome
from bot.rules.protocol import Move, Options
from bot.text import markup, terms
from bot.text.language import Language
from cogs.screens.controls import Action, Control
from cogs.screens.obstacles import Obstacle
from cogs.screens.screen import Button, Drawing, Tone
from cogs.screens.step import Step


class Appearance(Protocol):
    """The part of a `GameKind` that every message of its games uses."""

    @property
    def repost_command(self) -> str: ...

    def title(self, options: Options, language: Language) -> str: ...

    def move_name(self, move: Any, language: Language) -> str: ...

    def draw(self, view: Any, look: Look, outcome: Outcome | None) -> Picture: ...


@dataclass(frozen=True)
class MatchDisplay:
    match: Match
    appearance: Appearance
    language: Language
    theme: Theme = Theme.CLASSIC
    deadline: datetime | None = None
    link: str = ""  # to the game's message in its channel
    channel_link: str = ""
    obstacles: frozenset[Obstacle] = frozenset()  # in that channel
    text_mode: bool = False  # someone who reads this wants the position in words
    now: float = 0
    dms_closed: frozenset[int] = frozenset()  # participants whose hands cannot be sent
    seat: int | None = None  # whose private screen this is
    step: Step = field(default_factory=Step)

    @property
    def game(self) -> Game:
        assert self.match.game
        return self.match.game

    @property
    def title(self) -> str:
        return self.appearance.title(self.match.options, self.language)

    @property
    def number(self) -> str:
        return self.language.say("game {number}", number=self.match.id)

    def heading(self, *details: str) -> str:
        event = markup.safe(self.match.event_title, 80)
        return " · ".join(filter(None, (f"**{self.title}**", event, self.number, *details)))

    def plain_name(self, number: int) -> str:
        """Without markup: for menus, pictures and records."""
        computers, say = self.match.computers, self.language.say
        if number not in computers:
            person = self.match.people[number]
            return markup.visible(person.name) or person.username or say("Former member")
        level = terms.term("level", computers[number], self.language).name
        if len(computers) == 1:
            return say("Computer ({level})", level=level)
        ordinal = list(computers).index(number) + 1
        return say("Computer {ordinal} ({level})", ordinal=ordinal, level=level)

    def name(self, number: int) -> str:
        plain = self.plain_name(number)
        return f"**{plain if number in self.match.computers else markup.safe(plain)}**"

    @cached_property
    def names(self) -> list[str]:
        """By seat."""
        return [self.name(number) for number in self.match.players]

    @cached_property
    def plain_names(self) -> list[str]:
        return [self.plain_name(number) for number in self.match.players]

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
        return Drawing(match.ruleset.name, self.drawing_of(self.game), key)

    def drawing_of(self, game: Game) -> Callable[[], Picture]:
        return partial(self.appearance.draw, game.position.view(None), self.look, game.outcome)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that this screen offers."""
        is_offered = self.seat in (None, self.game.turn) and not self.match.level_to_move
        return self.game.legal_moves if is_offered else ()

    def narrowing(self, to: str) -> Control:
        return self.control(Action.NARROW, self.step.narrowing(to))

    def control(self, action: StrEnum, detail: object = "") -> Control:
        return Control(action, self.match.id, self.match.version, str(detail), self.match.token)

    def button(
        self, label: str, action: StrEnum, detail: object = "", tone: Tone = Tone.PLAIN
    ) -> Button:
        return Button(label, self.control(action, detail), tone)
