"""Forgets a member."""

from contextlib import AsyncExitStack

from bot.matches import play
from bot.matches.preferences import Preferences
from bot.matches.service import Matches


async def forget(matches: Matches, preferences: Preferences, user_id: int) -> None:
    """Takes them out of their open games, and then erases who they were."""
    games = matches.store.games
    for match_id in [*await games.open_for(user_id), *await games.open_for(user_id, "invited")]:
        await matches.change(match_id, play.withdraw, user_id)
    # Under the locks, so that no change writes their name back from a cached match.
    async with AsyncExitStack() as locks:
        known_to = sorted(await games.naming(user_id))
        for match_id in known_to:
            await locks.enter_async_context(matches.lock(match_id))
            matches.evict(match_id)
        await preferences.erase_member(user_id)
