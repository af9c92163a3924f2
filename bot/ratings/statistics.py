"""A member's record in one server, or by DM. No game is replayed for it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bot.ai.jinme.puzzles import all_puzzles
from bot.ai.levels import THREE_LEVELS, Level
from bot.rules import RULESETS
from bot.store import Store
from bot.store.ratings import Ranked
from bot.store.results import Rivalry, Tally, Territory

_RIVALS = 5
_RECENT_GAMES = 5


class Losses(NamedTuple):
    """A member's average loss a move in each of their reviewed games, oldest first."""

    by_game: Sequence[float]

    @property
    def recent_games(self) -> int:
        return min(len(self.by_game), _RECENT_GAMES)

    @property
    def recent(self) -> float:
        return fmean(self.by_game[-_RECENT_GAMES:])

    @property
    def earlier(self) -> float | None:
        earlier = self.by_game[:-_RECENT_GAMES]
        return fmean(earlier) if earlier else None


class PuzzleTally(NamedTuple):
    solved: int  # at the first try
    tried: int


@dataclass(frozen=True)
class Statistics:
    """The mappings from a string are by kind of game."""

    tallies: Mapping[str, Tally]
    against_levels: Mapping[str, Mapping[Level, Tally]]  # weakest first
    ratings: Mapping[str, Ranked | None]
    curves: Mapping[str, Sequence[float]]
    losses: Mapping[str, Losses]
    territory: Territory | None
    rivalries: Sequence[Rivalry]
    puzzles: Mapping[Level, PuzzleTally]  # by grade


async def statistics_of(store: Store, user_id: int, guild_id: int, reader: int) -> Statistics:
    """If the reader has played the member, that rivalry comes first."""
    by_level = await store.results.tallies_by_level(user_id, guild_id)
    return Statistics(
        await store.results.tallies(user_id, guild_id),
        {
            kind: {level: by_level[kind, level] for level in Level if (kind, level) in by_level}
            for kind in RULESETS
        },
        {kind: await store.ratings.ranked(user_id, guild_id, kind) for kind in RULESETS},
        await store.results.rating_curves(user_id, guild_id),
        await _losses(store, user_id, guild_id),
        await store.results.largest_territory(user_id, guild_id),
        await store.results.rivalries(user_id, guild_id, reader, _RIVALS),
        _by_grade(await store.puzzles.results_of(guild_id, user_id)),
    )


async def _losses(store: Store, user_id: int, guild_id: int) -> dict[str, Losses]:
    seats = await store.results.seats(user_id, guild_id)
    reviewed = await store.reviews.average_losses([match_id for match_id, _, _ in seats])
    by_kind = defaultdict(list)
    for match_id, kind, seat in seats:
        if match_id in reviewed and (loss := reviewed[match_id][seat]) is not None:
            by_kind[kind].append(loss)
    return {kind: Losses(losses) for kind, losses in by_kind.items()}


def _by_grade(solved: Mapping[str, bool]) -> dict[Level, PuzzleTally]:
    tries: dict[Level, list[bool]] = {grade: [] for grade in THREE_LEVELS}
    for puzzle in all_puzzles():
        if puzzle.id in solved:
            tries[puzzle.grade].append(solved[puzzle.id])
    return {grade: PuzzleTally(sum(each), len(each)) for grade, each in tries.items() if each}
