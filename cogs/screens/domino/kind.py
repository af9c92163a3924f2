"""The domino games' entry in the registry."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bot.render import domino as pictures
from bot.render.look import Look
from bot.render.picture import Picture
from bot.rules.domino import DOMINO, Move, Play, TableView
from bot.rules.game import Game, Outcome
from bot.rules.protocol import Options
from bot.text import terms
from bot.text.domino import narration, reading
from bot.text.domino.words import Words
from bot.text.games import DominoNames
from bot.text.language import later
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.domino import hand, table
from cogs.screens.domino.review import DominoReview
from cogs.screens.kind import GameKind
from cogs.screens.screen import Choice, Menu, Screen


class DominoKind(DominoNames, GameKind):
    ruleset = DOMINO
    repost_command = "/domino table"
    none_going = later("You have no domino game going. `/domino start` opens a table.")
    option_descriptions: ClassVar[Mapping[str, str]] = {
        "mode": later("Which domino game"),
        "limit": later("Play rounds until a total passes this. Leave it out for one round"),
    }
    has_hands = has_previews = draws_first_taps = True
    review = DominoReview()

    def draw(self, view: TableView, look: Look, outcome: Outcome | None) -> Picture:
        return pictures.table(view, look, outcome)

    def public(self, display: MatchDisplay) -> Screen:
        return table.table(display)

    def replay_words(self, display: MatchDisplay) -> tuple[Sequence[str], str]:
        """The words give all that the picture does, so it needs no stand-in."""
        lines, view = table.state(display), display.game.public
        if view.revealed and not display.game.outcome:
            lines.append(narration.round_end(view, display.names, Words(display.language)))
        return lines, ""

    def with_secrets(self, replay: Screen, display: MatchDisplay, then: Game) -> Screen:
        return table.with_hands(replay, display, then)

    def to_notation(self, typed: str, legal: Sequence[Move]) -> str:
        return reading.to_notation(typed, legal)

    def resembles(self, move: Move, typed: str) -> bool:
        return reading.resembles(move, typed)

    def changes_the_picture(self, move: Move) -> bool:
        return isinstance(move, Play)

    def lobby_terms(self, options: Options) -> Options:
        return {**DOMINO.unusual(options), "limit": options["limit"]}

    def lobby_menus(self, display: MatchDisplay) -> Sequence[Menu]:
        language, control = display.language, display.control(Action.SET_OPTION, "limit")
        lengths = [(n, terms.term("limit", n, language)) for n in terms.MATCH_LENGTHS]
        limits = [Choice(term.name, str(n), term.summary) for n, term in lengths]
        return [Menu(language.say("Host: match length"), control, limits)]

    def private(self, display: MatchDisplay) -> Screen:
        return hand.private(display)

    def round_result(self, display: MatchDisplay, round_number: int) -> Screen:
        return table.round_result(display, round_number)
