"""Forgiveness for typed moves."""

import unicodedata

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−ー", "-"))


def squeeze(text: str) -> str:
    """Lower case with plain characters and no spaces, visible or not: `Ｅ ５` becomes `e5`."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    return "".join(c for c in plain if not c.isspace() and unicodedata.category(c)[0] != "C")
