"""The second release's games go on from its controls, and its requests keep their meaning.

Each outcome here is the one that the release itself gives.
"""

import pytest

from bot.matches.clocks.clock import DAY
from bot.rules.records import Record
from tests.compatibility.release import SECOND, names


@pytest.fixture
def release():
    return SECOND


async def ending(old, name):
    """What ended the game early, or None while it goes on."""
    outcome = (await old.match(name)).game.outcome
    return outcome and outcome.cause.what


async def test_requests_are_granted(old):
    bo, cy = old.server.bo, old.server.cy
    await old.press(bo, "takeback", "mf:answer-takeback:12.b601ec:7:yes")
    assert await old.moves("takeback") == []

    await old.press(bo, "draw offer", "mf:answer-offer:15.583a30:8:yes")  # Ann has moved since
    assert await ending(old, "draw offer") == "draw"

    await old.press(bo, "call-off", "mf:answer-offer:18.faf80a:11:yes")  # four moves later
    assert await ending(old, "call-off") is None
    await old.press(cy, "call-off", "mf:answer-offer:18.faf80a:11:yes")
    assert await ending(old, "call-off") == "call-off"


async def test_requests_are_refused_or_withdrawn(old):
    ann, bo, cy = old.server.ann, old.server.bo, old.server.cy
    await old.press(ann, "takeback", "mf:withdraw-takeback:12.b601ec:7:")
    await old.press(bo, "takeback", "mf:answer-takeback:12.b601ec:7:yes")
    assert await old.moves("takeback") == ["c3", "a1"]

    for answer in ("no", "yes"):
        await old.press(bo, "draw offer", f"mf:answer-offer:15.583a30:8:{answer}")
    assert await ending(old, "draw offer") is None

    await old.press(ann, "hand", "mf:answer-offer:18.faf80a:11:no")
    for member in (bo, cy):
        await old.press(member, "call-off", "mf:answer-offer:18.faf80a:11:yes")
    assert await ending(old, "call-off") is None


async def test_requests_that_were_settled_stay_settled(old):
    ann, bo = old.server.ann, old.server.bo
    assert await ending(old, "drawn") == "draw"
    assert await ending(old, "called off") == "call-off"  # agreed to four moves after the offer

    for member, name, custom_id in [
        (ann, "refused takeback", "mf:ask-takeback:13.41e142:8:"),
        (ann, "withdrawn takeback", "mf:ask-takeback:14.62d160:8:"),
        (bo, "refused draw", "mf:offer:17.c3c474:8:"),
        (ann, "refused draw", "mf:answer-offer:17.c3c474:7:yes"),
        (ann, "draw declined by a move", "mf:answer-offer:16.7aaffe:7:yes"),
    ]:
        refusal = await old.send(member, old.message(name), custom_id)
        assert refusal.is_private, custom_id
        assert (await old.match(name)).version == SECOND.games[name]["version"], custom_id


async def test_a_board_is_played_to_the_end_past_a_request(old):
    await old.press(old.server.bo, "draw offer", "mf:tap:15.583a30:8:a2")
    assert (await old.moves("draw offer"))[3:] == ["a2"]
    await old.play_to_the_end("draw offer")


async def test_a_player_who_was_away_comes_back_and_plays_to_the_end(old):
    assert (await old.match("away")).game.away == {2}
    await old.press(old.server.ann, "away notice", "mf:back:6.060c74:9:")
    assert not (await old.match("away")).game.away
    await old.play_to_the_end("away")


async def test_a_game_by_dm_is_played_to_the_end(old):
    await old.press(old.server.cy, "cy by DM", "mf:tap:20.2de9d6:6:a2")
    assert (await old.moves("by DM"))[2:] == ["a2"]
    while (match := await old.match("by DM")).is_open:
        member = await old.mover("by DM")
        tap = f"mf:tap:20.2de9d6:{match.version}:{match.game.legal_moves[0]}"
        await old.send(member, member.hand, tap)
        assert (await old.match("by DM")).version > match.version
    assert match.by_dm and not match.game.outcome.cause


async def test_an_invitation_by_dm_keeps_its_code(old):
    await old.server.ann.slash("games join", code=SECOND.state["code"], in_dm=True)
    match = await old.match("invitation")
    assert match.game and sorted(names(match)) == ["ann", "fay"]


async def test_a_vacation_holds_the_clock_and_the_game_goes_on(old):
    """Fay is to move, and went away for five days. A daily turn would last two."""
    await old.server.wait(2.1 * DAY)
    match = await old.match("vacation")
    assert match.is_open and match.paused_until(match.to_move) == match.turn_at + 5 * DAY

    await old.press(old.members["fay"], "preview", "mf:move:19.282e86:6:a1")
    assert await old.moves("vacation") == ["e5", "a1"]


async def test_a_typed_move_goes_to_the_game_that_is_picked(old):
    await old.press(old.server.ann, "which game", "mf:play-typed:13.41e142:8:e3")
    assert await old.moves("refused takeback") == ["c3", "a1", "e3"]


async def test_an_exported_record_with_komi_gives_the_same_result(old):
    exported = SECOND.read_json("record.json")
    *_, game = Record.from_json(exported).replay()
    assert game.outcome == (await old.match("komi")).game.outcome
    assert (game.outcome.winners, game.position.scores) == ((0,), (7, 4 + 2))
    assert Record.of(game, exported["players"]).to_json() == exported
