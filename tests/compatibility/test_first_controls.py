"""Each control that the first release left on a message still does what its label says."""

import pytest

from tests.compatibility.release import FIRST

# Member, message, `custom_id` and pick of those that lead to another screen with controls.
LEADING_ON = [
    ("ann", "result", "mf:replay:1:23:"),
    ("ann", "result", "mf:review:1:23:"),
    ("ann", "domino result", "mf:replay:2:20:"),
    ("ann", "review", "mf:review-point:1:23:1"),
    ("ann", "replay", "mf:replay-step:1:0:19 last"),
    ("ann", "replay", "mf:replay-step:1:0:moves", "1@0"),
    ("ann", "history", "mf:history:0:0:1"),
    ("ann", "history", "mf:replay:0:0:", "13@0"),
    ("ann", "leaderboard", "mf:leaderboard:0:0:1"),
    ("ann", "list", "mf:list:0:0:1"),
    ("ann", "rated", "mf:ask-give-up:31:14:"),
    ("ann", "special", "mf:special:34:8:"),
    ("ann", "special first", "mf:special:34:8:0", "b1@8"),
    ("bo", "private hand", "mf:ask-pass:37:9:pass"),
    ("bo", "pass", "mf:refresh:37:9:"),
    ("di", "help", "mf:lesson:0:0:domino 0"),
    ("di", "lesson jinme", "mf:lesson-move:0:0:jinme 0 1"),
    ("di", "lesson domino", "mf:lesson-move:0:0:domino 0 1"),
    ("di", "puzzle", "mf:puzzle-move:0:0:a6984a//0", "c3@0"),
    ("di", "puzzle", "mf:puzzle-other:0:0:easy/a6984a"),
    ("di", "puzzle begun", "mf:puzzle-solution:0:2:a6984a/d6d8/"),
    ("di", "puzzle begun", "mf:puzzle:0:0:a6984a//"),
]


@pytest.fixture
def release():
    return FIRST


async def test_controls_that_show_something(old):
    for member, name, custom_id, *pick in LEADING_ON:
        before = old.message(name).text, old.message(name).controls
        answer = await old.press(old.members[member], name, custom_id, *pick)
        assert answer.is_private and answer.controls, (custom_id, answer)  # a refusal has none
        assert (answer.text, answer.controls) != before, custom_id

    animation = await old.press(old.server.ann, "replay", "mf:replay-gif:1:0:")
    assert [data[:3] for data in animation.files.values()] == [b"GIF"]


async def test_controls_that_move(old):
    ann, bo = old.server.ann, old.server.bo
    await old.press(bo, "unmoved", "mf:move:33:4:2", "g2@4")
    assert await old.moves("unmoved") == ["g2"]
    await old.press(ann, "special second", "mf:move:34:8:0", "b1-a1@8")
    assert (await old.moves("special"))[4:] == ["b1-a1"]
    await old.press(bo, "swap", "mf:move:35:5:swap")
    assert (await old.moves("swap"))[1:] == ["swap"]

    before = len(await old.moves("dominoes"))
    await old.press(bo, "pass", "mf:play:37:9:pass")
    assert (await old.moves("dominoes"))[before] == "pass"


async def test_a_second_pick_from_an_old_board_plays_nothing(old):
    await old.press(old.server.bo, "rated", "mf:move:31:14:0", "a2@14")
    refusal = await old.press(old.server.ann, "rated", "mf:move:31:14:0", "a3@14")
    assert refusal.is_private and (await old.moves("rated"))[10:] == ["a2"]


async def test_takebacks(old):
    await old.press(old.server.ann, "takeback", "mf:answer-takeback:30:20:yes")
    assert len(await old.moves("takeback")) == 9
    await old.press(old.server.di, "computer", "mf:ask-takeback:36:14:")
    assert len(await old.moves("computer")) == 8


async def test_controls_that_begin_and_end_games(old):
    ann, bo, cy, ed = (old.members[name] for name in ("ann", "bo", "cy", "ed"))
    await old.press(bo, "challenge", "mf:decline:27:2:")
    assert (await old.match("challenge")).closure == "declined"
    await old.press(ann, "lobby", "mf:cancel:29:10:")
    assert (await old.match("lobby")).closure == "cancelled"
    await old.press(cy, "open challenge", "mf:add-computer:28:2:")
    assert (await old.match("open challenge")).game
    await old.press(bo, "result", "mf:rematch:1:23:")
    assert (await old.server.match()).rematch_of == 1

    await old.press(ed, "stop", "mf:dismiss:0:0:")
    assert not old.message("stop").controls and (await old.match("rated")).is_open
    await old.press(ann, "resign", "mf:give-up:31:14:")
    assert (await old.match("rated")).game.outcome.winners == (0,)


async def test_a_moderator_stops_a_game(old):
    await old.press(old.members["ed"], "stop", "mf:stop:31:14:")
    assert (await old.match("rated")).game.outcome.cause.what == "stop"


async def test_settings_and_forgetting(old):
    di, ed, preferences = old.server.di, old.members["ed"], old.server.app.preferences
    for detail in ("pings on", "hand_dms off", "challenges on", "text_mode off"):
        await old.press(di, "settings", f"mf:member-setting:0:0:{detail}")
    await old.press(di, "settings", "mf:member-setting:0:0:language", "ja@0")
    own = await preferences.member(di.id)
    assert (own.pings, own.hand_dms, own.challenges, own.text_mode) == (True, False, True, False)
    assert own.language == "ja"

    picks = {"language": "auto@0", "theme": "classic@0", "pace": "fast@0"}
    for key, pick in (picks | {"channels": str(FIRST.messages["daily"]["channel"])}).items():
        await old.press(ed, "server settings", f"mf:server-setting:0:0:{key}", pick)
    await old.press(ed, "server settings", "mf:server-setting:0:0:threads on")
    guild = await preferences.server(old.server.guild.id)
    assert (guild.language, guild.theme, guild.pace, guild.threads) == (
        None,
        "classic",
        "fast",
        True,
    )
    assert list(guild.channels) == [old.channels["daily"].id]

    await old.press(di, "forget", "mf:forget:0:0:")
    assert (await old.match("computer")).number_of(di.id) is None
