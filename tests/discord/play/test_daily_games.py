"""Being away, and hearing of the end."""

import pytest

DAY = 24 * 3600


async def daily_game(server):
    board = await server.challenge(pace="daily")
    await server.ann.play(board, "e5")
    await server.bo.play(board, "a1")
    return board


async def lasts(server, seconds, game=None):
    await server.wait(seconds - 5)
    assert (await server.match(game)).is_open
    await server.wait(10)
    return not (await server.match(game)).is_open


async def test_being_away_holds_the_clock_and_the_opponent_sees_until_when(server):
    board = await daily_game(server)
    await server.wait(DAY)

    assert "25 days left" in await server.ann.slash("games away", days=5)

    until = int(server.env.now().timestamp()) + 5 * DAY
    assert f"**ann** is away, and their clock is stopped until <t:{until}:f>" in board
    await server.restart()
    assert await lasts(server, 6 * DAY)


async def test_coming_back_early_starts_the_clock_and_gives_the_days_back(server):
    board = await daily_game(server)
    await server.ann.slash("games away", days=20)
    await server.wait(3 * DAY)

    assert "27 days left" in await server.ann.slash("games away", days=0)

    assert "is away" not in board and await lasts(server, 2 * DAY)


async def test_a_game_that_starts_meanwhile_is_held_but_no_live_one(server):
    await server.ann.slash("games away", days=3)
    await server.challenge(pace="fast")
    await server.challenge(pace="daily")

    assert await lasts(server, 60, game=1)
    assert await lasts(server, 5 * DAY - 65, game=2)


async def test_the_opponents_clock_runs_on(server):
    await daily_game(server)
    await server.bo.slash("games away", days=10)

    assert await lasts(server, 2 * DAY)


async def test_thirty_days_a_year(server):
    await server.ann.slash("games away", days=28)
    await server.wait(40 * DAY)
    assert "have 2 left" in await server.ann.slash("games away", days=3)

    await server.wait(365 * DAY)
    assert "stopped until" in await server.ann.slash("games away", days=30)


@pytest.mark.parametrize("how", ["timeout", "resignation", "leaving"])
async def test_whoever_did_not_end_a_daily_game_hears_its_result_once(server, how):
    board = await (server.deal(pace="daily") if how == "leaving" else daily_game(server))
    if how == "timeout":
        await server.wait(2 * DAY + 1)
    else:
        command = "domino leave" if how == "leaving" else "jinme resign"
        await server.ann.click(await server.ann.slash(command), "Confirm")
    await server.restart(crash=True)
    await server.wait(DAY)

    told = [message for message in server.messages() if message.id != board.id]
    assert all("**bo** wins!" in message for message in told)
    expected = [server.ann.id, server.bo.id] if how == "timeout" else [server.bo.id]
    assert sorted(user for message in told for user in message.pinged) == expected
