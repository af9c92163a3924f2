"""Players' names, as far as the font can draw them."""

import unicodedata
from functools import lru_cache

from bot.render.fonts import can_draw, shortened
from bot.render.look import Look
from bot.text.seats import numbered_player

_LONGEST_NAME = 32


def seat_label(look: Look, seat: int, size: int, width: float) -> str:
    """What to write for a seat in `font(size)`: at most `width` pixels, with no missing glyph."""
    return shortened(seat_name(look, seat), size, width)


def seat_names(look: Look, seats: int) -> list[str]:
    """For alt text, which has a limit."""
    return [seat_name(look, seat)[:_LONGEST_NAME] for seat in range(seats)]


def seat_name(look: Look, seat: int) -> str:
    """The first of the seat's names that can be drawn, or else its number."""
    names = look.names[seat] if seat < len(look.names) else ()
    return next(filter(None, map(_drawable, names)), "") or numbered_player(seat, look.language)


@lru_cache(maxsize=4096)
def _drawable(name: str) -> str:
    """The name without its emoji; empty if that would lose a letter, or leave none."""
    kept = ""
    for character in unicodedata.normalize("NFC", name):
        # Ornamental alphabets, such as mathematical bold, have plain equivalents.
        plain = character if can_draw(character) else unicodedata.normalize("NFKC", character)
        for part in plain:
            if part.isspace():
                kept += " "
            elif can_draw(part) and not unicodedata.category(part).startswith(("M", "C")):
                kept += part
            elif part.isalnum():
                return ""
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""
