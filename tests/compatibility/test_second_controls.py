"""The second release's seeks, blocks, puzzles and menus still answer to its controls."""

import sqlite3
from contextlib import closing

import pytest

from tests.compatibility.release import SECOND, names

# Member, message and `custom_id` of those that lead to another screen with controls.
LEADING_ON = [
    ("ann", "komi", "mf:replay:1.06788d:21:"),
    ("ann", "refused takeback", "mf:explore:13.41e142:8:"),
    ("ann", "refused takeback", "mf:more:13.41e142:8:"),
    ("ann", "explore", "mf:try:13.41e142:2:X.#"),
    ("fay", "explore rows", "mf:try-row:19.282e86:1:aRa"),
    ("fay", "vacation", "mf:narrow:19.282e86:6:main//a"),
    ("ann", "next", "mf:next-game:12.b601ec:7:"),
    ("ann", "history", "mf:history-server:0:0:0"),
    ("ann", "every game", "mf:list-older:0:0:15"),
    ("ed", "many seeks", "mf:seek-page:0:0:1"),
    ("ed", "server settings", "mf:server-page-posts:0:0:"),
    ("ed", "server posts", "mf:server-page-games:0:0:"),
    ("cy", "puzzle post", "mf:puzzle:0:0:fbc058//"),
    ("ann", "spring cup", "mf:tournament-place:0:0:17-f4b650:0:"),
    ("ann", "standings", "mf:tournament-page:0:0:18-2fd433:1:on"),
    ("ann", "tournaments", "mf:tournament-list:0:0:0-:1:on"),
    ("ed", "summer cup", "mf:tournament-ask-cancel:0:0:19-d3df19:0:"),
]


@pytest.fixture
def release():
    return SECOND


async def test_controls_that_show_something(old):
    for member, name, custom_id in LEADING_ON:
        before = old.message(name).text, old.message(name).controls
        answer = await old.press(old.members[member], name, custom_id)
        assert answer.controls, (custom_id, answer)  # a refusal has none
        assert (answer.text, answer.controls) != before, custom_id


async def test_one_seek_is_accepted_and_another_withdrawn(old):
    fay = old.members["fay"]
    await old.press(fay, "seeks", "mf:seek-accept:0:0:6c6b80432588f970")
    match = await old.server.match()
    assert match.game and (sorted(names(match)), match.pace) == (["cy", "fay"], "daily")

    await old.press(old.server.bo, "live seek", "mf:seek-withdraw:0:0:df866feb382be451")
    await old.press(fay, "seeks", "mf:seek-accept:0:0:df866feb382be451")
    assert (await old.server.match()).id == match.id


async def test_a_block_holds_until_it_is_lifted(old):
    di, fay = old.server.di, old.members["fay"]
    latest = (await old.server.match()).id
    await fay.slash("jinme challenge", opponent=di)
    assert (await old.server.match()).id == latest

    await old.press(di, "blocks", "mf:unblock:0:0:0", "78991cab070349be@0")
    await fay.slash("jinme challenge", opponent=di)
    assert (await old.server.match()).id == latest + 1


async def test_the_daily_puzzle_is_not_posted_again_and_still_counts_tries(old, tmp_path):
    posts = old.server.messages(old.channels["puzzles"])
    assert [post.id for post in posts] == [old.message("puzzle post").id]

    await old.press(old.server.bo, "puzzle", "mf:puzzle-move:0:0:fbc058//d4")
    with closing(sqlite3.connect(tmp_path / "release.db")) as database:
        tried = {user_id for (user_id,) in database.execute("SELECT user_id FROM puzzle_tries")}
    assert tried == {old.server.ann.id, old.server.bo.id}
