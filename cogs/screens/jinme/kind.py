"""Jinmetori's entry in the registry."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bot.matches.match import HOST
from bot.render import jinme as pictures
from bot.render.look import Look
from bot.render.picture import Picture
from bot.rules.game import GameView, Outcome
from bot.rules.jinme import JINME, Move, Position
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.protocol import Options
from bot.rules.refusals import Refusal
from bot.text.games import JinmeNames
from bot.text.jinme import narration, reading
from bot.text.jinme.diagram import diagram
from bot.text.language import Language, later
from cogs.screens.display import MatchDisplay
from cogs.screens.jinme import board, opening
from cogs.screens.jinme.explore import explore_button
from cogs.screens.jinme.review import JinmeReview
from cogs.screens.kind import GameKind
from cogs.screens.screen import Button, Drawing, Screen


class JinmeKind(JinmeNames, GameKind):
    ruleset = JINME
    repost_command = "/jinme board"
    none_going = later("You have no Jinmetori game going. `/jinme challenge` starts one.")
    option_descriptions: ClassVar[Mapping[str, str]] = {
        "board": later("The board's shape and size"),
        "symmetry": later("What makes a territory symmetric"),
        "scoring": later("How territories become a score"),
        "twist": later("One extra rule"),
        "ties": later("What settles equal scores"),
        "swap": later("The pie rule: the second player may swap colours after the first stone"),
        "komi": later("Points added to White's score; a negative number helps Black"),
        "specials": later("How often each player may use each special move; 0 for the usual"),
        "holes": later("Cells that are out of play, such as a1 e5"),
        "black": later("Cells on which Black has a stone at the start"),
        "white": later("Cells on which White has a stone at the start"),
    }
    has_previews = True
    review = JinmeReview()

    def draw(self, view: Position, look: Look, outcome: Outcome | None) -> Picture:
        return pictures.board(view, look, outcome)

    def public(self, display: MatchDisplay) -> Screen:
        return board.board(display)

    def private(self, display: MatchDisplay) -> Screen:
        return board.private(display)

    def replay_words(self, display: MatchDisplay) -> tuple[Sequence[str], str]:
        position, language = board.position_of(display), display.language
        lines = [
            *narration.scores(position, display.names, language),
            narration.latest_moves(display.game, display.names, language),
            display.result(narration.verdict(position, language)),
        ]
        return lines, diagram(position, language)

    def replay_buttons(self, display: MatchDisplay, then: GameView) -> Sequence[Button]:
        return [explore_button(display, len(then.plies))]

    def to_notation(self, typed: str, legal: Sequence[Move]) -> str:
        return reading.to_notation(typed)

    def resembles(self, move: Move, typed: str) -> bool:
        return reading.resembles(move, typed)

    def lobby_drawings(self, options: Options, look: Look) -> Sequence[Drawing]:
        return [opening.drawing(options, look)] if opening.is_custom(options) else ()

    def lobby_diagram(self, options: Options, language: Language) -> str:
        return opening.in_words(options, language) if opening.is_custom(options) else ""

    def seating(self, display: MatchDisplay) -> str:
        order, host, say = display.match.order, display.name(HOST), display.language.say
        if not order:
            return say("Colours are drawn at the start.")
        if order[0] == HOST:
            return say("{name} plays Black and moves first.", name=host)
        return say("{name} plays White and moves second.", name=host)

    def refusal(self, display: MatchDisplay, refusal: Refusal) -> Screen | None:
        return board.refused(display, refusal) if isinstance(refusal, Asymmetric) else None
