import ast
from pathlib import Path

from bot.text.catalogue import english

ROOT = Path(__file__).parents[2]


def marked_messages(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(text), *rest]):
                if name in ("say", "later") or (name == "count" and rest):
                    yield text


def test_babel_overlooks_no_message():
    """It skips a call inside an f-string or another marked call: move such a call out."""
    found = {m.id[0] if m.pluralizable else m.id for m in english()}
    files = (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py"))
    marked = {text: file.relative_to(ROOT) for file in files for text in marked_messages(file)}

    assert len(marked) > 600
    assert {text: file for text, file in marked.items() if text not in found} == {}
