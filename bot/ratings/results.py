"""What the end of a game adds to its players' ratings and statistics."""

from collections.abc import Sequence
from dataclasses import replace

from bot.matches.match import Match
from bot.matches.service import Matches
from bot.ratings import ratings
from bot.rules import jinme
from bot.rules.game import Game
from bot.store import Store
from bot.store.database import Statement
from bot.store.results import RatingChange, Result, Verdict


async def rate_and_record(store: Store, match: Match) -> tuple[Match, list[Statement]]:
    """The finished match with its rating changes and wins in a row, and what to store with it.

    No other game may be rated until those statements are written.
    """
    game, guild_id, kind = match.game, match.guild_id, match.ruleset.name
    if not (game and game.outcome and (places := game.outcome.places)):
        return match, []
    if match.continues:  # it was begun with a head start, or a handicap
        return match, []
    users = [match.people[number].user_id for number in match.players]
    # Someone who left the table and was forgotten meanwhile counts as a newcomer.
    before = [
        (await store.ratings.of(user_id, guild_id, kind) if user_id else None) or ratings.NEWCOMER
        for user_id in users
    ]
    after = None if ratings.why_unrated(match) else ratings.rate(before, places)
    changes, statements, level, wins = {}, [], match.level_played_alone, 0
    for seat, (number, user_id) in enumerate(zip(match.players, users, strict=True)):
        if user_id is None:
            continue
        if after:
            changes[number] = RatingChange(before[seat].mu, after[seat].mu, after[seat].games)
            statements.append(store.ratings.saving(user_id, guild_id, kind, after[seat]))
        if level and verdict(places, seat) is Verdict.WON:
            wins = 1 + await store.results.wins_in_a_row(user_id, guild_id, kind, level)
        achieved = places[seat], verdict(places, seat), largest_territory(game, seat), level, wins
        result = Result(match.id, number, user_id, guild_id, kind, *achieved)
        statements.append(store.results.saving(result, changes.get(number)))
    return replace(match, rating_changes=changes, wins_in_a_row=wins), statements


async def measure_earlier_games(matches: Matches) -> None:
    """At a start, for those that ended before territories were recorded."""
    store = matches.store
    for match_id in await store.results.unmeasured():
        match = await matches.get(match_id)
        assert match.game
        await store.database.write(
            [
                store.results.measuring(match_id, number, largest_territory(match.game, seat))
                for seat, number in enumerate(match.players)
            ]
        )


def verdict(places: Sequence[int], seat: int) -> Verdict:
    if places[seat]:
        return Verdict.LOST
    return Verdict.WON if any(places) else Verdict.DRAWN


def largest_territory(game: Game, seat: int) -> int:
    position = game.position
    if not isinstance(position, jinme.Position):
        return 0
    return max(position.standings[position.colour_of(seat)].areas, default=0)
