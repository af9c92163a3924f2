"""Forgiveness for typed moves."""

import unicodedata

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−ー", "-"))


def plain(text: str) -> str:
    """Lower case with plain characters, and nothing invisible but spaces: `Ｅ５` becomes `e5`."""
    folded = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    return "".join(c for c in folded if c.isspace() or unicodedata.category(c)[0] != "C")


def squeeze(text: str) -> str:
    """The same with no spaces: `Ｅ ５` becomes `e5`."""
    return "".join(plain(text).split())
