"""A theme's colours, as the variables of the page's style sheets."""

from functools import cache

from bot.scenes import palette
from bot.scenes.palette import Ink, Theme


@cache
def colours(theme: Theme) -> dict[str, str]:
    named = {tone.name.lower(): rgb for tone, rgb in palette.TONE_COLOURS[theme].items()}
    named |= {ink.name.lower(): ink.value for ink in Ink}
    for letter, parts in palette.TILE_COLOURS[theme].items():
        named |= zip((f"{letter}-rim", f"{letter}-body", f"{letter}-ink"), parts, strict=True)
    named["felt"], named["outline"] = palette.FELT_COLOURS[theme], palette.TILE_OUTLINES[theme]
    named["dusk"] = palette.DUSK
    written = {name.replace("_", "-"): f"#{bytes(rgb).hex()}" for name, rgb in named.items()}
    return written | {"dimming": f"{palette.DIMMING:.0%}"}
