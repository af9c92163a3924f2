"""A front end needs nothing but `bot.play`."""

import pytest

from bot.matches.clocks.clock import Pace
from bot.matches.match import Person, Seen
from bot.matches.proposals import Proposal
from bot.matches.refusals import Denied, MovedOn, UnknownGame
from bot.pairing.admission import Venue
from bot.play.access import Viewer
from bot.play.actions import Act
from bot.rules import DOMINO, JINME

VENUE = Venue(guild_id=7, channel_id=8, locale="en-US")
PEOPLE = {1: Person(1, "ann"), 2: Person(2, "bo")}
ANN, BO, WATCHER = Viewer(1), Viewer(2, 7), Viewer(3, 7)


async def here():
    return VENUE


async def begun(play, ruleset, options):
    match = await play.propose(Proposal(ruleset, options, Pace.NORMAL, PEOPLE[1]), VENUE)
    assert (await play.open(match.id, BO)).actions == [Act.JOIN]
    match = await play.join(match.id, BO, PEOPLE[2])
    if not match.game:
        await play.act(match.id, ANN, Act.START, match.version)
    return match.id


async def to_move(play, match_id):
    """The viewer who may move, with their snapshot."""
    for viewer in (ANN, BO):
        if (own := await play.open(match_id, viewer)).offers(Act.MOVE):
            return viewer, own
    return None


async def move(play, match_id, random):
    viewer, own = await to_move(play, match_id)
    text = str(random.choice(own.game.legal_moves))
    return viewer, await play.move(match_id, viewer, text, Seen(own.version))


@pytest.mark.parametrize(
    ("ruleset", "options"), [(JINME, {"board": "hex3"}), (DOMINO, {"limit": 30})], ids=["j", "d"]
)
async def test_from_lobby_to_result_with_a_takeback_and_a_rematch(core, random, ruleset, options):
    play = core.play
    match_id = await begun(play, ruleset, options)
    mover, own = await move(play, match_id, random)
    other = BO if mover is ANN else ANN

    if ruleset.allows_takebacks:
        asked = await play.act(match_id, mover, Act.ASK_TAKEBACK, own.version)
        assert not (await play.act(match_id, other, Act.ALLOW_TAKEBACK, asked.version)).game.plies
    else:
        with pytest.raises(Denied, match="no takebacks"):
            await play.act(match_id, mover, Act.ASK_TAKEBACK, own.version)
    while await to_move(play, match_id):
        await move(play, match_id, random)

    end = await play.open(match_id, ANN)
    assert end.game.outcome.winners and not end.game.outcome.cause and end.actions == [Act.REMATCH]
    assert (await play.finished_game(match_id, WATCHER)).plies == end.game.plies
    offered = await play.rematch(match_id, ANN, PEOPLE[1], here)
    assert offered.game is None and offered.rematch_of == match_id
    second = await play.rematch(match_id, BO, PEOPLE[2], here)
    assert second.id == offered.id and second.game and second.seat == end.seat


async def test_the_feed_tells_of_moves_of_the_clock_and_of_an_erasure(core, random):
    match_id = await begun(core.play, JINME, {})
    with core.play.feed.following(match_id) as changed:

        async def look():
            assert changed.is_set()
            changed.clear()
            return await core.play.open(match_id, ANN)

        assert not changed.is_set()
        for _ in range(3):
            await move(core.play, match_id, random)
        assert len((await look()).game.plies) == 3

        core.matches.time.resume("starting")
        assert (await look()).is_clock_running

        async with core.matches.erasing([match_id]):
            await core.matches.store.erasure.member(ANN.user_id)
        with pytest.raises(UnknownGame):
            await look()


async def test_a_domino_move_from_an_earlier_position_is_refused(core, random):
    match_id = await begun(core.play, DOMINO, {})
    viewer, earlier = await to_move(core.play, match_id)
    await move(core.play, match_id, random)
    while (await to_move(core.play, match_id))[0] is not viewer:
        await move(core.play, match_id, random)
    _, now = await to_move(core.play, match_id)

    with pytest.raises(MovedOn):
        await core.play.move(match_id, viewer, str(now.game.legal_moves[0]), Seen(earlier.version))


async def test_a_stranger_from_elsewhere_and_a_secret_record_are_refused(core):
    match_id = await begun(core.play, DOMINO, {})
    for stranger in (Viewer(3), Viewer(3, 99), Viewer(1, 99)):
        with pytest.raises(UnknownGame):
            await core.play.open(match_id, stranger)
    with pytest.raises(Denied, match="hidden"):
        await core.play.whole_game(match_id, ANN)
