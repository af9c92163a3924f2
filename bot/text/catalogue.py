"""Starts or updates a translation: `python -m bot.text.catalogue ja`, in the project's folder."""

import io
import sys
from contextlib import redirect_stderr
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

_ROOT = Path(__file__).parents[2]
_KEYWORDS = {"say": None, "later": None, "count": (1, 2)}


def english() -> Catalog:
    """Every message in the source. None may be inside an f-string or another such call."""
    catalogue = Catalog()
    with redirect_stderr(io.StringIO()):  # Babel warns of any f-string, even as a value
        for file in sorted((*_ROOT.glob("bot/**/*.py"), *_ROOT.glob("cogs/**/*.py"))):
            for _, message, _, _ in extract_from_file("python", file, _KEYWORDS):
                catalogue.add(message, locations=[(file.relative_to(_ROOT).as_posix(), 0)])
    catalogue.add("English", auto_comments=["The name of your language, in that language."])
    return catalogue


def update(code: str) -> None:
    path = _ROOT / "assets" / "locales" / f"{code}.po"
    catalogue = Catalog(locale=code.replace("-", "_"), header_comment="", fuzzy=False)
    if path.exists():
        with path.open("rb") as source:
            catalogue = read_po(source)
    catalogue.update(english(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    print(f"{path.name}: {sum(not any(m.string or ()) for m in catalogue)} to translate")


if __name__ == "__main__":
    update(sys.argv[1])
