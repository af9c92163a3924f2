"""A member's record in one server."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.matches.service import Matches
from bot.ratings.results import largest_territory
from bot.rules import RULESETS
from bot.store.ratings import Ranked
from bot.store.results import Rivalry, Tally, Territory

_RIVALS = 5


@dataclass(frozen=True)
class Statistics:
    """The mappings are by kind of game."""

    tallies: Mapping[str, Tally]
    ratings: Mapping[str, Ranked | None]
    curves: Mapping[str, Sequence[float]]
    territory: Territory | None
    rivalries: Sequence[Rivalry]


async def statistics_of(matches: Matches, user_id: int, guild_id: int, reader: int) -> Statistics:
    """If the reader has played the member, that rivalry comes first."""
    store = matches.store
    for match_id in await store.results.unmeasured(user_id, guild_id):
        await _measure(matches, match_id)
    return Statistics(
        await store.results.tallies(user_id, guild_id),
        {kind: await store.ratings.ranked(user_id, guild_id, kind) for kind in RULESETS},
        await store.results.rating_curves(user_id, guild_id),
        await store.results.largest_territory(user_id, guild_id),
        await store.results.rivalries(user_id, guild_id, reader, _RIVALS),
    )


async def _measure(matches: Matches, match_id: int) -> None:
    """For a game that ended before territories were recorded."""
    match, store = await matches.get(match_id), matches.store
    assert match.game
    await store.database.write(
        [
            store.results.measuring(match_id, number, largest_territory(match.game, seat))
            for seat, number in enumerate(match.players)
        ]
    )
