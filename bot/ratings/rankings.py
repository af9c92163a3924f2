"""A server's rankings, of those who are still its members."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.members.membership import Membership
from bot.rules import RULESETS
from bot.store.ratings import Ranked, RatingStore

LEADERS = 10
_MOST_PASSES = 5  # a further look takes up where this one gave up


@dataclass(frozen=True)
class Ladder:
    """One page of one game's ranking."""

    leaders: Sequence[Ranked]
    has_more: bool
    own: Ranked | None


async def ladders(
    store: RatingStore, membership: Membership, guild_id: int, user_id: int, page: int
) -> dict[str, Ladder]:
    """By kind of game. Discord is asked about everyone who is shown."""
    await membership.look_for_returns(guild_id)
    found = {}
    for kind in RULESETS:
        for _ in range(_MOST_PASSES):
            ranked = await store.leaders(guild_id, kind, LEADERS + 1, page * LEADERS)
            shown = {leader.user_id for leader in ranked[:LEADERS]}
            if (present := await membership.present(guild_id, shown)) == shown:
                break
        leaders = [leader for leader in ranked if leader.user_id in present]
        own = await store.ranked(user_id, guild_id, kind)
        found[kind] = Ladder(leaders, len(ranked) > LEADERS, own)
    return found
