"""A set of Jinmetori's rules with a name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.matches.variant_name import VariantName
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.rules.typed import squeeze
from bot.text.language import language_codes, language_for

_BLANKS = dict.fromkeys((0x115F, 0x1160, 0x2800, 0xFE0E, 0xFE0F))  # unseen, yet no spaces


class NamedRules(NamedTuple):
    """What a challenge, a seek or a tournament takes from a variant."""

    options: Mapping[str, object]
    name: VariantName | None = None


@dataclass(frozen=True)
class Variant:
    token: str  # what a control calls it by; one that is made again gets another
    name: VariantName
    rules: Options  # those that differ from the standard game
    about: str = ""  # a shipped one's idea in a sentence, marked with `later`

    @property
    def is_shipped(self) -> bool:
        return self.name.maker_id is None

    @cached_property
    def options(self) -> Options:
        return JINME.complete(self.rules)

    @cached_property
    def keys(self) -> frozenset[str]:
        """Of its name in every language."""
        return frozenset(key_of(self.name.plain(language_for(code))) for code in language_codes())

    def overridden(self, chosen: Mapping[str, object]) -> NamedRules:
        """Each chosen option replaces the variant's, and the name then says so."""
        options = JINME.complete({**self.rules, **chosen})
        return NamedRules(options, replace(self.name, is_modified=options != self.options))


def key_of(name: str) -> str:
    """Equal for names that differ only in case, width and spaces."""
    return squeeze(name).casefold().translate(_BLANKS)
