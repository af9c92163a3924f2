"""The seeks that a member can see from here."""

from cogs.framework.context import Context
from cogs.screens.screen import Screen
from cogs.seeks import screens


async def seek_list(ctx: Context, page: int | None = None) -> Screen:
    """With no page, a part for another screen: a few lines and one row, or nothing."""
    start = (page or 0) * screens.LISTED
    offers = await ctx.services.seeks.on_offer(ctx.scope, ctx.user_id, start, screens.LISTED + 1)
    if page and not offers:
        return await seek_list(ctx, 0)
    return screens.listing(offers, ctx.user_id, ctx.language, page)
