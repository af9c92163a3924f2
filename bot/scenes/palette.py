"""The colours of each theme."""

from enum import Enum, IntEnum, StrEnum

Rgb = tuple[int, int, int]


class Theme(StrEnum):
    CLASSIC = "classic"
    CONTRAST = "contrast"


class Tone(IntEnum):
    """A place on the scale from black, through the board's colour, to white."""

    BLACK = 0
    BLACK_STONE = 1
    BACKDROP = 2
    PANEL = 5
    LABEL = 9
    EDGE = 13
    CROSS = 16
    GRID = 19
    CELL = 23
    SHADE = 29
    WHITE_STONE = 30
    WHITE = 31


class Ink(Enum):
    """An accent colour, which is the same in every theme."""

    GOLD = (255, 200, 48)
    BLUE = (24, 104, 220)
    RED = (216, 44, 36)
    GREEN = (0, 124, 88)
    SKY = (104, 184, 255)


TONE_COLOURS: dict[Theme, dict[Tone, Rgb]] = {
    Theme.CLASSIC: {
        Tone.BLACK: (10, 11, 15),
        Tone.BLACK_STONE: (17, 18, 24),
        Tone.BACKDROP: (38, 41, 52),
        Tone.PANEL: (64, 69, 83),
        Tone.LABEL: (88, 62, 36),
        Tone.EDGE: (138, 98, 52),
        Tone.CROSS: (170, 126, 68),
        Tone.GRID: (198, 153, 88),
        Tone.CELL: (228, 190, 126),
        Tone.SHADE: (230, 224, 211),
        Tone.WHITE_STONE: (247, 245, 239),
        Tone.WHITE: (255, 255, 255),
    },
    Theme.CONTRAST: {
        Tone.BLACK: (0, 0, 0),
        Tone.BLACK_STONE: (0, 0, 0),
        Tone.BACKDROP: (22, 22, 22),
        Tone.PANEL: (52, 52, 52),
        Tone.LABEL: (4, 8, 14),
        Tone.EDGE: (14, 26, 42),
        Tone.CROSS: (44, 74, 108),
        Tone.GRID: (76, 118, 162),
        Tone.CELL: (140, 188, 232),
        Tone.SHADE: (228, 234, 240),
        Tone.WHITE_STONE: (255, 255, 255),
        Tone.WHITE: (255, 255, 255),
    },
}

_WHITE, _BLACK = (255, 255, 255), (16, 16, 20)
# Each tile has a rim, a body and an ink. The bodies get lighter from black to yellow.
TILE_COLOURS: dict[Theme, dict[str, tuple[Rgb, Rgb, Rgb]]] = {
    Theme.CLASSIC: {
        "K": ((146, 152, 166), (36, 38, 46), _WHITE),
        "R": ((244, 124, 112), (200, 36, 44), _WHITE),
        "B": ((156, 204, 255), (48, 132, 240), _WHITE),
        "Y": ((255, 240, 170), (252, 204, 52), _BLACK),
        "W": (_WHITE, (243, 238, 224), _BLACK),
    },
    Theme.CONTRAST: {
        "K": (_WHITE, (0, 0, 0), _WHITE),
        "R": (_WHITE, (204, 16, 16), _WHITE),
        "B": (_WHITE, (84, 168, 255), (0, 0, 0)),
        "Y": (_WHITE, (255, 236, 48), (0, 0, 0)),
        "W": (_WHITE, _WHITE, (0, 0, 0)),
    },
}
FELT_COLOURS: dict[Theme, Rgb] = {Theme.CLASSIC: (30, 104, 76), Theme.CONTRAST: (44, 48, 56)}
TILE_OUTLINES: dict[Theme, Rgb] = {Theme.CLASSIC: (8, 20, 18), Theme.CONTRAST: (0, 0, 0)}
DUSK, DIMMING = (34, 20, 24), 0.32
"""A dimmed tile has this share of a warm dark, because yellow turns olive in a neutral one."""


def mixed(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
