"""Standing offers of a game."""

import asyncio

import discord
import pytest

from bot.matches.clocks.clock import Pace
from bot.matches.match import Person
from bot.matches.proposals import Proposal
from bot.pairing.admission import Venue
from bot.rules.jinme import JINME
from bot.store.backup import back_up
from tests.support.endings import another_server, beat, forget


async def seek(member, game="jinme", **options):
    return await member.slash("games seek", game=game, **options)


async def players(server, game=None):
    match = await server.match(game)
    return {match.people[number].name for number in match.players} if match.game else None


def last_game(server):
    return server.app.store.games.last_id()


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_two_seeks_become_a_game_and_both_are_pinged(server, game):
    first = await seek(server.ann, game)
    assert first.is_private and "You are looking for a game" in first and not server.messages()
    await server.restart(crash=True)

    assert "Your game with **ann** has started" in await seek(server.bo, game)

    match = await server.match()
    assert await players(server) == {"ann", "bo"} and match.ruleset.is_rated(match.options)
    assert server.messages()[-1].pinged == {server.ann.id, server.bo.id}
    assert "You are looking" in await seek(server.cy, game)


async def test_seeks_differ_by_game_pace_and_server_and_never_meet_their_maker(server):
    channel, stranger, *_ = await another_server(server)
    await seek(server.ann)
    await seek(server.ann)
    await seek(server.bo, "domino")
    await seek(server.cy, pace="daily")
    await seek(stranger, channel=channel)

    assert not await last_game(server)
    listed = await server.di.slash("games list")
    assert listed.text.count("(1500?)") == 3 and "stranger" not in listed


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 3600), ("daily", 7 * 86400)])
async def test_a_seek_expires(server, pace, seconds):
    await seek(server.ann, pace=pace)
    await server.wait(seconds - 5)
    listed = await server.bo.slash("games list")
    assert "**ann** (1500?)" in listed

    await server.wait(10)
    assert "no longer open" in await server.bo.click(listed, "Accept")
    assert "You are looking" in await seek(server.bo, pace=pace)
    assert await server.app.store.database.column("SELECT name FROM seeks") == ["bo"]


async def test_a_seek_is_accepted_or_withdrawn_in_the_list(server):
    await seek(server.ann)
    await seek(server.bo, "domino")
    own, others = await server.ann.slash("games list"), await server.cy.slash("games list")
    assert own.labels == ["Withdraw 1", "Accept 2"]

    await server.ann.click(own, "Withdraw 1")
    assert "withdrawn" in own and "no longer open" in await server.cy.click(others, "Accept 1")
    await server.cy.click(others, "Accept 2")

    assert "has started" in others and await players(server) == {"bo", "cy"}


async def test_a_long_list_has_pages(server):
    for game in ("jinme", "domino"):
        for pace in ("fast", "normal", "daily"):
            await seek(server.ann, game, pace=pace)
    listed = await server.bo.slash("games list")

    await server.bo.click(listed, "More seeks")
    await server.bo.click(listed, "Accept 2")

    match = await server.match()
    assert (match.ruleset.name, match.pace) == ("domino", "daily")


async def test_both_ranges_hold_and_the_oldest_that_fits_is_taken(server, small_boards_are_rated):
    await beat(server, server.ann, server.bo, "a1", "e3")  # 1579 and 1421
    assert "ratings 1479–1679" in await seek(server.ann, range=100)
    await server.wait(1)
    assert "You are looking" in await seek(server.bo)
    assert "You are looking" in await seek(server.di, range=78)
    listed = await server.bo.slash("games list")
    assert "from 1479 to 1679, and yours is 1421" in await server.bo.click(listed, "Accept 2")

    await seek(server.cy, range=79)

    assert await players(server) == {"ann", "cy"}


async def test_a_seek_is_paired_once_however_many_race_for_it(server):
    await seek(server.ann)
    rivals = server.bo, server.cy, server.di
    presses = [(m, m.sees(await m.slash("games list"), "Accept")) for m in rivals]

    answers = await server.at_once(*presses)

    assert await last_game(server) == 1
    assert sum("no longer open" in answer for answer in answers if answer) == 2


async def test_seeks_and_challenges_made_at_once_seat_nobody_twice(server):
    crowd = [Person(member.id, member.name) for member in map(server.add, "abcdefghi")]
    seeks, venue = server.app.seeks, Venue(server.guild.id, server.channel.id, "en-US")
    requests = [
        seeks.seek(person, "jinme", Pace.NORMAL, None, venue)
        if number % 3
        else seeks.propose(Proposal(JINME, {}, Pace.NORMAL, person), venue, lambda id: None)
        for number, person in enumerate(crowd)
    ]

    with server.env.time_context():
        await asyncio.gather(*requests)
    await server.restart()

    pairs = [await players(server, game + 1) for game in range(await last_game(server))]
    seated = [name for pair in pairs if pair for name in pair]
    assert len(seated) == len(set(seated)) == 8


async def test_a_seek_takes_a_fitting_open_challenge(server):
    await server.ann.slash("jinme challenge", twist="joker")
    await server.ann.slash("jinme challenge", board="hex3")
    await server.ann.slash("jinme challenge", pace="fast")
    await server.ann.slash("jinme challenge", opponent=server.cy)
    await server.ann.slash("jinme challenge")
    await server.wait(1)
    await server.di.slash("jinme challenge")

    assert "game 5" in await seek(server.bo)
    assert await players(server, 5) == {"ann", "bo"} and await last_game(server) == 6


async def test_an_open_challenge_takes_a_fitting_seek_and_keeps_its_colour(server):
    await seek(server.ann)
    assert "challenges anyone" in await server.bo.slash("jinme challenge", twist="joker")

    board = await server.bo.slash("jinme challenge", colour="white")

    assert board.picture and not board.is_private and await server.mover() is server.ann
    assert "challenges anyone" in await server.cy.slash("jinme challenge")


@pytest.mark.parametrize(("game", "label"), [("jinme", "Accept"), ("domino", "Join")])
async def test_a_live_seeker_who_has_waited_confirms_first(server, game, label):
    await seek(server.ann, game)
    await seek(server.ann, game, pace="daily")
    await server.wait(301)

    assert "asked them to confirm" in await seek(server.bo, game)
    invitation = server.messages()[-1]
    assert invitation.pinged == {server.ann.id} and "rematch" not in invitation
    assert not await players(server)
    await server.ann.click(invitation, label)
    assert await players(server) == {"ann", "bo"}

    assert "has started" in await seek(server.cy, game, pace="daily")


async def test_blocks_hold_both_ways(server):
    await server.ann.slash("games block", player=server.bo)
    await seek(server.ann)
    await seek(server.bo)
    await server.ann.slash("jinme challenge", pace="fast")
    await seek(server.bo, pace="fast")
    await server.ann.slash("jinme challenge")

    assert "ann" not in await server.bo.slash("games list")
    assert not any([await players(server, game) for game in (1, 2)])


async def test_challenges_off_withdraws_seeks_and_refuses_new_ones(server):
    await seek(server.ann)
    await server.ann.click(await server.ann.slash("games settings"), "Challenges: on")

    assert "You are looking" in await seek(server.bo)
    assert "turned challenges off" in await seek(server.ann)


async def test_a_seeker_who_has_left_or_is_forgotten_is_not_paired(server):
    await seek(server.ann)
    await seek(server.bo, "domino")
    server.guild.remove_member(server.ann.actor)
    await forget(server.bo)

    assert "You are looking" in await seek(server.cy)
    assert "You are looking" in await seek(server.cy, "domino")
    assert await server.app.store.database.column("SELECT name FROM seeks") == ["cy", "cy"]


async def test_a_seeker_at_their_limit_is_passed_over(server, monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_GAMES_PER_MEMBER", "1")
    await server.restart()
    await seek(server.ann)
    await server.ann.slash("domino start")

    assert "You are looking" in await seek(server.bo)
    assert "limit of 1" in await seek(server.ann)


async def test_the_game_goes_to_a_channel_that_both_can_see(server):
    hidden = {server.ann.actor: discord.PermissionOverwrite(view_channel=False)}
    staff = server.guild.create_text_channel("staff", overwrites=hidden)
    await seek(server.ann)

    await seek(server.bo, channel=staff)

    assert server.live().picture and not server.messages(staff)


async def test_a_role_is_pinged_at_most_once_in_ten_minutes(server):
    role = server.guild.create_role("players", mentionable=True)
    await server.app.preferences.set_server(server.guild.id, seek_role=role.id)
    await seek(server.ann)
    [call] = server.messages()
    assert call.stored.mention_role_ids == [role.id] and "**ann** (1500?) is looking" in call

    await server.restart()
    await server.wait(590)
    await seek(server.bo, "domino")
    assert len(server.messages()) == 1
    await server.wait(11)
    await seek(server.cy, pace="daily")
    call = server.messages()[1]

    assert "your own seek" in await server.cy.click(call, "Accept") and call.labels
    assert "has started" in await server.di.click(call, "Accept") and not call.labels


async def test_a_lone_seeker_plays_the_computer_and_keeps_the_seek(server):
    await server.ann.click(await seek(server.ann, "domino"), "Play the computer meanwhile (Medium)")

    assert (await server.match()).is_solo
    assert "has started" in await seek(server.bo, "domino")


async def test_a_control_acts_on_no_other_seek_after_a_restore(server, database, monkeypatch):
    back_up(database, copy := database.with_name("copy.db"))
    lost = await seek(server.ann)
    listed = await server.bo.slash("games list")
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(copy))
    await server.restart()
    await seek(server.ann)

    assert "no longer open" in await server.bo.click(listed, "Accept")
    assert "no longer open" in await server.ann.click(lost, "Withdraw")


async def test_seeks_in_the_dm_meet_across_servers_and_nowhere_else(server):
    _, stranger, *_ = await another_server(server)
    assert "no ratings" in await seek(server.ann, in_dm=True, range=100)
    await seek(server.ann, in_dm=True)
    assert "You are looking" in await seek(server.bo)
    listed = await stranger.slash("games list", in_dm=True)
    assert "Someone · Jinmetori" in listed and "ann" not in listed

    assert "**ann** has started" in await seek(stranger, in_dm=True)

    assert (await server.match()).by_dm and not server.messages()
    assert all(any(dm.picture for dm in member.dms) for member in (server.ann, stranger))


async def test_a_seeker_in_the_dm_confirms_there(server):
    await seek(server.ann, in_dm=True)
    await server.wait(301)
    await seek(server.bo, in_dm=True)

    invitation = server.ann.dms[-1]
    assert str(server.bo.id) not in invitation
    await server.ann.click(invitation, "Accept")
    assert await players(server) == {"ann", "bo"}
