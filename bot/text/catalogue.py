"""Starts or updates a translation: `python -m bot.text.catalogue ja`, in the project's folder."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

_ROOT = Path(__file__).parents[2]
_FORMS = {"say": 1, "later": 1, "count": 2}  # how many leading arguments are English


def english() -> Catalog:
    """Every message in the source."""
    catalogue = Catalog()
    for file in sorted((*_ROOT.glob("bot/**/*.py"), *_ROOT.glob("cogs/**/*.py"))):
        for message in _messages(ast.parse(file.read_bytes())):
            catalogue.add(message, locations=[(file.relative_to(_ROOT).as_posix(), 0)])
    catalogue.add("English", auto_comments=["The name of your language, in that language."])
    return catalogue


def _messages(module: ast.Module) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor overlooks calls inside f-strings and inside other marked calls."""
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        wanted = _FORMS.get(ast.unparse(call.func).rpartition(".")[2], 0)
        forms = tuple(str(a.value) for a in call.args[:wanted] if isinstance(a, ast.Constant))
        if wanted and len(forms) == wanted:
            yield forms if wanted > 1 else forms[0]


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
