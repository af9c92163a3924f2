"""The analysis board's refusals and limits, on a socket."""

from aiohttp import WSCloseCode as Code

from bot.web import limits
from tests.support.endings import beat, begin


async def test_a_running_game_is_not_analysed(server, page):
    for start, command in ((server.challenge, "jinme move"), (server.deal, "domino play")):
        await start()
        await (await server.mover()).slash(command, move=await server.legal_move())
        frames = []
        ann = await page(server.ann, on_frame=frames.append)
        assert not ann.state["reviewable"]
        assert (await ann.analyse(0))["refused"] == "That game isn't over yet."
        assert [frame["type"] for frame in frames] == ["setup", "state", "no_analysis"]


async def test_a_line_may_not_reach_a_running_games_position(server, page):
    await beat(server, server.ann, server.bo, "a1")
    ann = await page(server.ann)
    await begin(server, server.bo, server.ann, "c3")
    for line in (["c3"], ["c3", "a1"]):
        assert "still playing" in (await ann.analyse(0, *line))["refused"]
    assert (await ann.analyse(0, "a2"))["candidates"]
    await server.ann.tap(server.live(), "a1")
    assert "still playing" in (await ann.analyse(0, "c3", "e3"))["refused"]  # turned


async def test_bad_questions_are_refused(server, page):
    await beat(server, server.ann, server.bo, "a1")
    ann = await page(server.ann)
    assert (await ann.analyse(2))["refused"] == "This game has no such move."
    assert "a1" in (await ann.analyse(0, "a1", "a1"))["refused"]
    assert "over" in (await ann.analyse(1, "c3"))["refused"]
    too_long = ["a1"] * (limits.MOVES_IN_A_LINE + 1)
    assert "can have 60 moves" in (await ann.analyse(0, *too_long))["refused"]
    await ann.send(ann.request("analyse", ply=0, game=ann.state["game"] + 1))
    await ann.until(lambda: "60" not in ann.latest["no_analysis"]["refused"])
    assert await ann.analyse(-1) is None
    assert ann.close_code == Code.UNSUPPORTED_DATA


async def test_a_member_has_one_limit_for_new_positions(server, page, monkeypatch):
    monkeypatch.setattr(limits, "ANALYSES_A_MINUTE", 1)
    await beat(server, server.ann, server.bo, "a1")
    frames = []
    ann, her_other = await page(server.ann, on_frame=frames.append), await page(server.ann)
    await ann.analyse(0, "c3")
    answers = [(len(f["candidates"]), f["final"]) for f in frames if f["type"] == "analysis"]
    assert answers == [(0, False), (3, False), (3, False), (3, True)]
    assert "too many" in (await her_other.analyse(0, "a2"))["refused"]
    assert (await ann.analyse(0, "c3"))["final"] and (await ann.analyse(0))["final"]
    assert (await (await page(server.bo)).analyse(0, "a2"))["final"]
