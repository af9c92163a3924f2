"""What a set of rules is called, as a game, a seek or a tournament keeps it."""

import json
from dataclasses import asdict, dataclass

from bot.text import markup
from bot.text.language import Language

LONGEST_VARIANT_NAME = 32


@dataclass(frozen=True)
class VariantName:
    text: str  # a member's, or a message of the catalogue
    maker_id: int | None = None  # None for a variant that ships with the bot
    is_modified: bool = False  # the rules are not quite those that were given this name

    def plain(self, language: Language) -> str:
        """For a menu, a picture or the page."""
        return self._qualified(self._text(language), language)

    def safe(self, language: Language) -> str:
        """For a message."""
        return self._qualified(markup.safe(self._text(language), LONGEST_VARIANT_NAME), language)

    def _text(self, language: Language) -> str:
        return self.text if self.maker_id else language.say(self.text)

    def _qualified(self, name: str, language: Language) -> str:
        return language.say("{variant} (modified)", variant=name) if self.is_modified else name


def name_from_json(stored: str | None) -> VariantName | None:
    return VariantName(**json.loads(stored)) if stored else None


def name_to_json(name: VariantName | None) -> str | None:
    return json.dumps(asdict(name), ensure_ascii=False) if name else None
