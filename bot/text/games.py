"""What each game, and a move in it, is called."""

from typing import Any, ClassVar

from bot.rules.protocol import Options
from bot.text import terms
from bot.text.domino.words import Words
from bot.text.jinme import narration
from bot.text.language import Language, later


class GameNames:
    name: ClassVar[str]  # marked with `later`

    def title(self, options: Options, language: Language) -> str:
        return language.say(self.name)

    def move_name(self, move: Any, language: Language) -> str:
        return str(move)


class JinmeNames(GameNames):
    name = later("Jinmetori")

    def move_name(self, move: Any, language: Language) -> str:
        return narration.move_name(move, language)


class DominoNames(GameNames):
    name = later("Dominoes")

    def title(self, options: Options, language: Language) -> str:
        return terms.term("mode", options["mode"], language).name

    def move_name(self, move: Any, language: Language) -> str:
        return Words(language).move(move)
