"""A palette image that sprites are stamped on. It never exists in full colour."""

from dataclasses import dataclass, field

from PIL import Image

from bot.render.fonts import fitted, wrapped
from bot.render.look import Theme
from bot.render.palette import Tone, palette
from bot.render.picture import Picture
from bot.render.sprites import Point, Sprite, words

WIDTH = 800
MARGIN = 14
SMALLEST_TYPE = 22


@dataclass
class Canvas:
    image: Image.Image
    _inks: list[tuple[Image.Image, tuple[int, int], Image.Image]] = field(default_factory=list)

    @classmethod
    def blank(cls, height: int, width: int = WIDTH) -> "Canvas":
        return cls(Image.new("L", (width, height), Tone.BACKDROP))

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height

    def copy(self) -> "Canvas":
        return Canvas(self.image.copy(), list(self._inks))

    def stamp(self, sprite: Sprite, at: Point) -> None:
        """Sprites that have ink end up above all those that have none."""
        corner = round(at[0]) + sprite.left, round(at[1]) + sprite.top
        self.image.paste(sprite.tones, corner, sprite.opacity)
        if sprite.inked:
            self._inks.append((sprite.inked[0], corner, sprite.inked[1]))

    def write(
        self, text: str, at: Point, size: int, tone: int, width: float, align: float = 0.5
    ) -> None:
        """A line of text, in smaller and then narrower type if it would be wider than `width`."""
        text, size = fitted(text, size, width, min(size, SMALLEST_TYPE))
        self.stamp(words(text, size, tone, align, int(width)), at)

    def write_wrapped(
        self, text: str, at: Point, size: int, tone: int, width: float, align: float = 0.5
    ) -> None:
        """As `write`, where there is room for two small lines."""
        lines = wrapped(text, SMALLEST_TYPE, width)
        for number, line in enumerate(lines):
            y = at[1] + (SMALLEST_TYPE + 2) * (number - (len(lines) - 1) / 2)
            self.write(line, (at[0], y), SMALLEST_TYPE if lines[1:] else size, tone, width, align)

    def picture(self, theme: Theme, alt: str) -> Picture:
        """Finishes the canvas. Inks go on last, because tones can only be blended with tones."""
        for indices, corner, where in self._inks:
            self.image.paste(indices, corner, where)
        self.image.putpalette(palette(theme))
        return Picture(self.image, alt)
