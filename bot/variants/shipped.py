"""The variants that every server has from its first day."""

from bot.matches.variant_name import VariantName
from bot.rules.protocol import OptionValue
from bot.text.language import later
from bot.variants.variant import Variant


def _shipped(token: str, name: str, about: str, **rules: OptionValue) -> Variant:
    """Controls on old messages hold the token, so it is never given to other rules."""
    return Variant(token, VariantName(name), rules, about)


# Each is even, by a study that ships with it: see docs/lab.md.
SHIPPED = (
    _shipped(
        "pinwheel",
        later("Pinwheel"),
        later("Shapes turn instead of mirroring, and one stone may break the rule."),
        board="hex4",
        symmetry="point",
        twist="joker",
    ),
    _shipped(
        "three-wells",
        later("Three Wells"),
        later("Build around three holes."),
        board="hex4",
        holes="b2 d6 f2",
    ),
    _shipped(
        "masonry",
        later("Masonry"),
        later("Move one stone, and join territories for double ones."),
        board="hex4",
        twist="move+stack",
        specials=1,
    ),
    _shipped(
        "embers",
        later("Embers"),
        later("Losing the lead wins you a red stone. White's first stone keeps it fair."),
        board="hex4",
        twist="red",
        white="a2",
    ),
    _shipped(
        "two-peaks",
        later("Two Peaks"),
        later("One large territory is not enough."),
        board="hex4",
        scoring="second",
    ),
)
