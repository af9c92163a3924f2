"""The variants that every server has from its first day."""

from bot.matches.variant_name import VariantName
from bot.rules.protocol import OptionValue
from bot.text.language import later
from bot.variants.variant import Variant


def _shipped(token: str, name: str, about: str, **rules: OptionValue) -> Variant:
    """Controls on old messages hold the token, so it is never given to other rules."""
    return Variant(token, VariantName(name), rules, about)


SHIPPED = (
    _shipped(
        "pinwheel",
        later("Pinwheel"),
        later("Shapes turn instead of mirroring."),
        symmetry="point",
    ),
    _shipped("atoll", later("Atoll"), later("Build around a lagoon."), holes="d4 d5 e5"),
    _shipped(
        "masonry",
        later("Masonry"),
        later("Move your stones, and join territories for double ones."),
        twist="move+stack",
    ),
    _shipped(
        "embers",
        later("Embers"),
        later("Losing the lead wins you one red stone."),
        twist="red",
        specials=1,
    ),
    _shipped(
        "two-peaks",
        later("Two Peaks"),
        later("One large territory is not enough."),
        scoring="second",
    ),
)
