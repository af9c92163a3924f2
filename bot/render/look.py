"""What a picture depends on besides the game."""

from dataclasses import dataclass

from bot.scenes.palette import Theme
from bot.text.language import Language

__all__ = ["Look", "Theme"]


@dataclass(frozen=True)
class Look:
    language: Language
    theme: Theme = Theme.CLASSIC
    names: tuple[tuple[str, ...], ...] = ()
    """By seat: the display name, then what to fall back on if the font cannot draw it."""
