"""Languages. Each one but English is a gettext catalogue, `assets/locales/CODE.po`."""

import gettext
import io
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import resources

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

DEFAULT = "en"


def later(message: str) -> str:
    """Marks a message for translation where no language is known yet; `say` it when one is."""
    return message


class Language:
    """There is one instance per language: see `language_for`."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    def __reduce__(self) -> tuple[object, ...]:
        return language_for, (self.code,)

    def say(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def count(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The singular or the plural, with the number as `{n}`."""
        return self._catalogue.ngettext(one, many, n).format(n=n, **values)

    def listing(self, items: Iterable[object]) -> str:
        return self.say(", ").join(map(str, items))

    def labelled(self, name: str, explanation: str) -> str:
        return self.say("{name}: {explanation}", name=name, explanation=explanation)

    def sentences(self, *sentences: str) -> str:
        """Joins sentences with a space, in the languages that put one there."""
        joined, *rest = [sentence for sentence in sentences if sentence] or [""]
        for sentence in rest:
            joined = self.say("{sentence} {next}", sentence=joined, next=sentence)
        return joined

    @property
    def name(self) -> str:
        return self.say("English")


@cache
def language_codes() -> tuple[str, ...]:
    files = (resources.files("assets") / "locales").iterdir()
    return DEFAULT, *sorted(f.name.removesuffix(".po") for f in files if f.name.endswith(".po"))


@lru_cache(maxsize=256)
def language_for(*preferences: str | None) -> Language:
    """The language of the first locale given, such as `ja` or `en-GB`; English if we lack it."""
    locale = next(filter(None, preferences), DEFAULT)
    known = [code for code in (locale, locale.partition("-")[0]) if code in language_codes()]
    return _load(known[0] if known else DEFAULT)


@cache
def _load(code: str) -> Language:
    if code == DEFAULT:
        return Language(code, gettext.NullTranslations())
    # Compiled on first use, so that no generated file has to be kept in step with the catalogue.
    compiled = io.BytesIO()
    with (resources.files("assets") / "locales" / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Language(code, gettext.GNUTranslations(compiled))
