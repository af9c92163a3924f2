"""Games written straight to the store, more and longer than clicks could make in time."""

from benchmarks.load.games import advance
from bot.matches import rows
from bot.matches.change import Change
from bot.matches.clocks.clock import Pace
from bot.matches.decisions import lobby
from bot.matches.match import Match, Person
from bot.matches.proposals import Proposal
from bot.store.rows import CHANNEL, PlaceRow


def played(ruleset, options, guild_id, users, random, clicks):
    """A daily game after that many random moves, or at its end, as a `Change` to be stored."""
    host, *guests = (Person(user.id, user.name, user.name) for user in users)
    change = Change(Match(0, ruleset, guild_id, "en-US"), 0, 0, random)
    lobby.open_lobby(change, Proposal(ruleset, options, Pace.DAILY, host))
    for guest in guests:
        lobby.join(change, guest)
    if not change.match.game:
        lobby.start(change, host.user_id)
    change.settle()
    advance(change, clicks)
    return change


async def store_copies(store, change, channel_id, copies):
    """Under the next numbers, which it returns, with nothing left to deliver or to wake for."""
    match, first = change.match, await store.games.last_id() + 1
    game, people = rows.game_row(match, None), rows.participant_rows(match)
    place = PlaceRow(CHANNEL, channel_id, None, match.version)
    numbers = range(first, first + copies)
    await store.database.write(
        statement
        for n in numbers
        for statement in (
            *store.games.saving(game._replace(id=n), change.entries, people),
            store.outbox.saving_place(n, place),
            store.outbox.marking_delivered(n, match.version),
        )
    )
    return numbers
