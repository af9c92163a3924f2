"""The games that wait for a member."""

from bot.matches.match import Match
from cogs.framework.context import Context


async def waiting_for(ctx: Context) -> list[Match]:
    """Longest first: in this server and by DM, or from a DM anywhere."""
    services = ctx.services
    found = await services.matches.get_all(await services.store.games.open_for(ctx.user_id))
    reachable = (m for m in found if ctx.in_dm or m.by_dm or m.guild_id == ctx.scope)
    waiting = (match for match in reachable if match.game and match.waits_for(ctx.user_id))
    return sorted(waiting, key=waited)


def waited(match: Match) -> tuple[float, int]:
    return match.turn_at, match.id
