"""The first release's database opens whole, and its games go on from their old controls."""

import json

import pytest

from tests.compatibility.release import FIRST, controls, names

GAMES, MESSAGES = FIRST.games, FIRST.messages
BOARDS = ["takeback", "rated", "daily", "special", "swap", "computer", "last call"]
# The message whose first control each table goes on from.
TABLES = {
    "dominoes": "hand by DM",
    "many plays": "tiles",
    "closed DMs": "closed DMs",
    "rounds": "rounds",
    "away": "away",
}


@pytest.fixture
def release():
    return FIRST


def latest(match):
    return str(match.game.plies[-1].move)


async def play_to_the_end(old, name):
    await old.play_to_the_end(name)
    shown = old.server.messages(old.message(name).stored.channel_id)
    rematch = f"mf:rematch:{GAMES[name]['id']}:"
    assert any(c["custom_id"].startswith(rematch) for message in shown for c in message.controls)


def test_the_data_has_every_kind_of_entry_notice_and_control():
    enums = FIRST.values["enums"]
    rows = FIRST.read("release.sql").splitlines()
    log, notices = ("".join(r for r in rows if f'INTO "{t}"' in r) for t in ("log", "notices"))
    actions = {c["custom_id"].split(":")[1] for m in FIRST.state["messages"] for c in controls(m)}

    assert all(f"'{kind}'" in log for kind in enums["Entry"].values())
    assert all(f'"{what}"' in log for e in ("Happening", "Closure") for what in enums[e].values())
    assert all(f"'{kind}'" in notices for kind in enums["NoticeKind"].values())
    assert actions == set(enums["Action"].values())


async def test_ratings_results_and_settings_are_as_they_were(old):
    server = old.server
    stats = await server.ann.slash("games stats")
    assert "4 won, 0 drawn, 2 lost" in stats and "1615" in stats and "1579" in stats
    assert "2026" in await server.ann.slash("games leaderboard")

    di, ed = [await server.app.preferences.member(old.members[name].id) for name in ("di", "ed")]
    assert (di.pings, di.challenges, di.text_mode, di.hand_dms) == (False, False, True, True)
    assert (ed.hand_dms, ed.language) == (False, "ja")
    guild = await server.app.preferences.server(server.guild.id)
    assert (guild.theme, guild.language, guild.pace) == ("contrast", "en", "daily")


async def test_what_was_left_unsaid_is_said_and_old_pings_go_once_they_have_served(old):
    def old_ones(channel):
        stored = {message["id"] for message in FIRST.state["messages"]}
        return [m for m in old.server.messages(old.channels[channel]) if m.id in stored]

    [litter] = [
        m
        for m in FIRST.state["messages"]
        if not m["name"] and "mf:move:31:" in json.dumps(m["rows"])
    ]
    assert not old.message_with_id(litter["id"]).exists

    await old.press(old.server.ann, "rounds", "mf:hand:40:16:")  # now it may send there again
    assert [m for m in old.server.messages(old.channels["rounds"]) if "Round 1 is over" in m]

    assert len(old_ones("last-call")) == 3
    await old.press(old.server.bo, "last call", "mf:move:43:14:0", "a1@14")
    assert [message.id for message in old_ones("last-call")] == [old.message("last call").id]


async def test_an_old_clock_runs_out(old):
    await old.server.wait(15)
    assert (await old.match("last call")).game.outcome.winners == (1,)
    assert (await old.match("rated")).is_open


@pytest.mark.parametrize("name", BOARDS)
async def test_a_board_is_played_to_the_end(old, name):
    menu = controls(MESSAGES[name])[0]
    first = menu["values"][0]
    before = len((await old.match(name)).game.plies)
    await old.press(await old.mover(name), name, menu["custom_id"], first)
    assert str((await old.match(name)).game.plies[before].move) == first.partition("@")[0]

    await play_to_the_end(old, name)


async def test_a_game_whose_channel_was_closed_to_the_bot_goes_on(old):
    await old.press(old.server.bo, "held", "mf:move:41:14:0", "a3@14")  # a move behind
    match = await old.match("held")
    assert match.version == GAMES["held"]["version"] and match.clock.held_since is None
    await play_to_the_end(old, "held")


@pytest.mark.parametrize(("name", "start"), TABLES.items(), ids=TABLES)
async def test_a_table_is_played_to_the_end(old, name, start):
    control = controls(MESSAGES[start])[0]
    if name == "away":
        await old.press(old.server.ann, "away notice", "mf:back:42:9:")
        assert not (await old.match(name)).game.away
    first = control.get("values", [])[:1]
    answer = await old.press(await old.mover(name), start, control["custom_id"], *first)
    if name == "dominoes":
        assert latest(await old.match(name)) == "R4:K42+B22"
    else:
        assert (
            answer.is_private and answer.controls and answer.text != MESSAGES[start]["first_line"]
        )

    await play_to_the_end(old, name)


async def test_a_challenge_is_accepted_and_played_to_the_end(old):
    await old.press(old.server.bo, "challenge", "mf:join:27:2:")
    assert names(await old.match("challenge")) == ["ann", "bo"]

    await play_to_the_end(old, "challenge")


async def test_a_lobby_is_arranged_and_started(old):
    ann, bo, cy, di = (old.members[name] for name in ("ann", "bo", "cy", "di"))
    await old.press(cy, "lobby", "mf:join:29:10:")
    await old.press(di, "lobby", "mf:join:29:10:")  # whom the host had removed
    await old.press(bo, "lobby", "mf:leave-lobby:29:10:")
    await old.press(ann, "lobby", "mf:set-level:29:10:", "5 hard@10")
    assert (await old.match("lobby")).computers == {5: "hard"}

    await old.press(ann, "lobby", "mf:remove:29:10:", "5@10")
    await old.press(ann, "lobby", "mf:set-option:29:10:limit", "0@10")
    await old.press(ann, "lobby", "mf:start:29:10:")
    match = await old.match("lobby")
    assert sorted(names(match)) == ["ann", "cy"] and match.options["limit"] == 0

    await play_to_the_end(old, "lobby")
