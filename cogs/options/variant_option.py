"""The option that names a variant, and its suggestions."""

from collections.abc import Callable

from discord import app_commands

from bot.matches.refusals import Denied
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.text import markup, terms
from bot.text.language import Language, later
from bot.variants.variant import NamedRules, Variant, key_of
from cogs.framework.context import Context
from cogs.options.autocomplete import LONGEST_LABEL, autocomplete
from cogs.options.game_option import Decorated

VariantText = app_commands.Range[str, 1, LONGEST_LABEL]
"""Longer than any name, since a client may send a suggestion's label in place of its value."""

_TO_PLAY = later("A named set of Jinmetori's rules. Any rule that you also choose overrides it")


def variant_option(
    name: str = "variant",
    description: str = _TO_PLAY,
    only: Callable[[Context, Variant], bool] = lambda ctx, variant: True,
) -> Callable[[Decorated], Decorated]:
    async def suggest(ctx: Context, typed: str) -> list[tuple[str, str]]:
        offered = (variant for variant in await _resembling(ctx, typed) if only(ctx, variant))
        return [(_label(v, ctx.language), v.name.plain(ctx.language)) for v in offered]

    def decorate(command: Decorated) -> Decorated:
        app_commands.describe(**{name: description})(command)
        return app_commands.autocomplete(**{name: autocomplete(suggest)})(command)

    return decorate


async def variant_named(ctx: Context, typed: str) -> Variant:
    variants = ctx.services.variants
    if " · " in typed:
        for variant in await variants.at_hand(ctx.scope, ctx.user_id):
            if typed == _label(variant, ctx.language):
                return variant
    return await variants.find(ctx.scope, ctx.user_id, typed)


async def rules_chosen(ctx: Context, kind: str, variant: str | None, chosen: Options) -> NamedRules:
    """What a command's `variant` and its rule options come to."""
    if variant is None:
        return NamedRules(chosen)
    if kind != JINME.name:
        raise Denied(later("Only Jinmetori has named variants, so leave out `variant`."))
    return (await variant_named(ctx, variant)).overridden(chosen)


async def _resembling(ctx: Context, typed: str) -> list[Variant]:
    """Those that begin as typed come first, and among equals the shipped ones and the newest."""
    key = key_of(typed)
    at_hand = await ctx.services.variants.at_hand(ctx.scope, ctx.user_id)
    shipped = [variant for variant in at_hand if variant.is_shipped]
    saved = [variant for variant in reversed(at_hand) if not variant.is_shipped]
    found = [v for v in (*shipped, *saved) if any(key in known for known in v.keys)]
    found.sort(key=lambda v: (key not in v.keys, not any(k.startswith(key) for k in v.keys)))
    return found


def _label(variant: Variant, language: Language) -> str:
    rules = terms.in_short(variant.rules, language)
    return markup.shorten(f"{variant.name.plain(language)} · {rules}", LONGEST_LABEL)
