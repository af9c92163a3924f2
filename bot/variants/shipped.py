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
)
