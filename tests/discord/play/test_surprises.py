"""Nobody loses by surprise, and a member can find all that awaits them."""

import pytest

from tests.support.playing import both_have_moved, play_hand

HOUR, DAY = 3600, 24 * 3600


@pytest.mark.parametrize(("spent", "hours_left"), [(0, 48), (DAY, 24), (2 * DAY - 60, 9.6)])
async def test_a_vacation_that_runs_out_pings_its_player_in_time(server, spent, hours_left):
    board = await both_have_moved(server, pace="daily")
    await server.wait(spent)
    await server.ann.slash("games away", days=3)
    await server.wait(3 * DAY - 10)
    await server.restart()
    assert not any("time away is over" in message for message in server.messages())

    await server.wait(20)

    ping = server.messages()[-1]
    assert "time away is over" in ping and ping.pinged == {server.ann.id} and "is away" not in board
    await server.wait(hours_left * HOUR - 20)
    assert board.offers_moves
    await server.wait(20)
    assert "**ann** ran out of time" in board


@pytest.mark.parametrize(("pace", "spent", "given"), [("fast", 55, 60), ("normal", 590, 120)])
async def test_after_long_downtime_a_turn_that_is_nearly_up_gets_a_last_call(
    server, pace, spent, given
):
    board = await both_have_moved(server, pace=pace)
    await server.wait(spent)
    earlier = server.messages()[-1].id

    await server.restart(down_for=8 * HOUR)

    ping = server.messages()[-1]
    assert ping.id > earlier and ping.pinged == {server.ann.id} and "nearly up" in ping
    await server.wait(given - 2)
    assert board.offers_moves
    await server.wait(4)
    assert "**ann** ran out of time" in board


@pytest.mark.parametrize(("waited", "given"), [(290, 60), (310, 120)])
async def test_a_challenge_that_is_accepted_late_gives_its_host_a_minute_to_come(
    server, waited, given
):
    lobby = await server.ann.slash("jinme challenge", colour="black", pace="fast")
    await server.restart(down_for=waited)

    await server.bo.click(lobby, "Accept")

    assert any(server.ann.id in message.pinged for message in server.messages())
    await server.wait(given - 2)
    assert server.live().offers_moves
    await server.wait(4)
    assert "**ann** ran out of time" in server.live()


async def test_a_player_who_timed_out_finds_the_game_and_is_back_with_away_0(server):
    table = await server.deal()
    absent = await server.mover()
    await server.wait(601)
    await server.restart()
    assert "the computer plays for you" in await absent.slash("games list")
    assert "I'm back" in (await absent.slash("games next")).labels

    assert "You are back" in await absent.slash("games away", days=0)

    assert "(away)" not in table
    present = await server.mover()
    await play_hand(present, present.hand)
    assert await server.mover() is absent


async def test_next_and_list_show_an_invitation_an_offer_and_a_game_by_dm(server):
    await server.ann.slash("jinme challenge", opponent=server.bo, colour="black")
    invitation = await server.bo.slash("games next")
    assert invitation.labels == ["Accept", "Decline", "Next game"]
    await server.bo.click(invitation, "Accept")
    assert "It's **ann**'s turn" in invitation

    await server.ann.click(server.live(), "Offer draw")
    await server.restart()
    assert "**ann** offers a draw" in await server.bo.slash("games list")
    assert "Accept draw" in (await server.bo.slash("games next")).labels

    await server.deal_by_dm()
    assert "1 game by DM waits for you" in await (await server.mover()).slash("games list")


async def test_a_cold_list_replays_nothing_and_says_the_same(server):
    await both_have_moved(server)
    await server.deal(server.bo, server.cy, pace="daily")
    await server.cy.click(await server.cy.slash("domino leave"), "Confirm")
    await server.di.slash("jinme challenge", opponent=server.ann)
    warm = (await server.ann.slash("games list")).text
    await server.restart()

    assert (await server.ann.slash("games list")).text == warm

    assert not any(map(server.app.matches.in_memory, (1, 2, 3)))


async def test_a_cold_list_needs_no_replay_to_tell_of_an_absence_or_an_offer(server):
    await server.deal()
    absent = await server.mover()
    await server.wait(601)
    await server.challenge(pace="daily")
    await server.ann.click(server.live(2), "Offer draw")
    warm = (await absent.slash("games list")).text
    assert "the computer plays for you" in warm and "**ann** offers a draw" in warm
    await server.restart()

    assert (await absent.slash("games list")).text == warm

    assert not any(map(server.app.matches.in_memory, (1, 2)))


async def test_accepting_a_seek_withdraws_your_own_live_ones(server):
    await server.bo.slash("games seek", game="domino", pace="fast")
    await server.bo.slash("games seek", game="domino", pace="daily")
    await server.ann.slash("games seek", game="jinme")

    assert "has started" in await server.bo.slash("games seek", game="jinme")

    assert "You are looking" in await server.cy.slash("games seek", game="domino", pace="fast")
    assert "has started" in await server.di.slash("games seek", game="domino", pace="daily")


async def test_a_seeker_who_is_in_a_live_game_is_asked_first(server):
    await server.ann.slash("games seek", game="domino")
    await server.challenge()

    assert "asked them to confirm" in await server.cy.slash("games seek", game="domino")

    assert (await server.match()).game is None and server.live().pinged == {server.ann.id}
