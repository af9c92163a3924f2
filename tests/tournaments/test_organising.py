"""What organisers may do, and what nobody else may."""

from datetime import timedelta

import discord
import pytest

from bot.matches.clocks.clock import MINUTE
from bot.rules.game import Happening
from bot.store.tournament_rows import Phase
from bot.tournaments.tournament import MOST_OPEN_IN_A_SERVER
from cogs.framework.venues import INVITE_PERMISSIONS

INVITED = discord.Permissions(**dict.fromkeys(INVITE_PERMISSIONS, True)).value


async def test_only_organisers_organise(server, club):
    ann = server.ann
    card = await club.create()
    refusals = [await ann.click(card, "Start"), await ann.click(card, "Cancel")]
    await server.add("boss", manage_guild=True).click(card, "Start")
    await server.wait(MINUTE)
    refusals += [
        await ann.slash("tournament create", name="Mine", game="jinme"),
        await ann.slash("tournament result", game="1", result="first"),
        await ann.slash("tournament remove", player=server.bo),
        await ann.slash("tournament cancel"),
    ]
    assert all(refusal.is_private and "for organisers" in refusal for refusal in refusals)
    assert len(await club.games()) == 2


async def test_another_servers_organiser_cannot_reach_it(server, club):
    await club.start()
    guild = server.env.create_guild()
    channel, stranger = (
        guild.create_text_channel("x"),
        server.add("s", guild=guild, manage_guild=True),
    )
    await server.env.settle()
    result = await stranger.slash("tournament result", channel=channel, game="1", result="draw")
    cancel = await stranger.slash("tournament cancel", channel=channel, tournament="1")
    assert "don't know" in result and "don't know" in cancel


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"starts": "soon"}, "such as"), ({"mode": "block"}, "`mode` is a rule of another game")],
)
async def test_a_bad_option_is_refused_privately(server, club, options, cause):
    refusal = await club.olga.slash("tournament create", name="Cup", game="jinme", **options)
    assert refusal.is_private and cause in refusal and not server.messages()


async def test_a_server_has_only_so_many_open(server, club):
    cards = [await club.create(0) for _ in range(MOST_OPEN_IN_A_SERVER)]
    assert "limit" in await club.olga.slash("tournament create", name="More", game="jinme")
    await club.olga.click(cards[0], "Cancel")
    await club.create(0)


async def test_a_result_stops_the_game_and_can_be_corrected(server, club):
    await club.start()
    [suggestion] = await club.olga.complete("tournament result", "game", "cy")
    await club.rule(suggestion["name"], "second")
    assert club.said("**olga** set a result: Round 1 · **ann** 0–1 **cy**")
    assert (await server.match(1)).game.outcome.cause.what is Happening.STOP
    assert not club.said("must give the result")

    await club.rule("ann cy", "draw")
    assert (await club.exported("games.csv"))[0][3:] == ("0.5", "0.5", "1", "set by an organiser")
    assert "already" in await club.olga.slash("tournament result", game="1", result="draw")
    assert "no game" in await club.olga.slash("tournament result", game="77", result="draw")


@pytest.mark.parametrize(
    ("typed", "winner"), [("bo ann", "bo"), ("ann bo", "ann"), ("bo", "bo"), ("1", "ann")]
)
async def test_a_ruling_names_its_winner_and_asks_first(server, club, typed, winner):
    await club.start(2, format="knockout")
    question = await club.olga.slash("tournament result", game=typed, result="first")
    assert question.is_private and f"**{winner}** wins: make that the result?" in question
    assert (await server.match(1)).is_open
    await club.olga.click(question, "Confirm")
    [ruled] = club.said("set a result")
    assert ruled.pinged == {server.ann.id, server.bo.id}
    assert club.said(f"**{winner}** wins the tournament!")


async def test_a_ruling_does_not_override_a_result_that_came_while_it_asked(server, club):
    await club.start(2)
    question = await club.olga.slash("tournament result", game="1", result="second")
    await club.end_round()
    assert "has changed since" in await club.olga.click(question, "Confirm")
    assert (await club.state()).pairings[0].winner == 1


async def test_a_command_in_a_games_thread_means_that_games_tournament(server, club):
    await club.start(2, name="Spring", pace="daily")
    await club.start(2, name="Autumn", pace="daily")
    thread = server.channel.threads[0]
    assert "Autumn" in await server.ann.slash("tournament standings")
    for command in ("standings", "withdraw", "cancel"):
        member = club.olga if command == "cancel" else server.ann
        assert "Spring" in await member.slash(f"tournament {command}", channel=thread)
    await club.rule("ann", "first", channel=thread)
    assert not (await server.match(1)).is_open and (await server.match(2)).is_open
    assert "Spring" in await server.ann.slash("tournament standings", channel=thread)


@pytest.mark.parametrize("how", ["result", "cancel", "withdraw"])
async def test_a_request_for_a_ruling_is_closed_however_it_is_settled(server, club, how):
    await club.start()
    moderator = server.add("mod", manage_messages=True)
    await moderator.click(await moderator.slash("games stop", game="1"), "Confirm")
    [request] = club.said("must give the result")
    await server.restart()
    member = server.ann if how == "withdraw" else club.olga
    options = {"game": "1", "result": "draw"} if how == "result" else {}
    await member.click(await member.slash(f"tournament {how}", **options), "Confirm")
    assert "no longer needs a result" in request and not request.labels


async def test_a_drawn_knockout_game_is_replayed_with_the_seats_changed(server, club):
    await club.start(2, format="knockout")
    await club.rule("1", "draw")
    await server.wait(MINUTE)
    assert await club.games() == {2: [server.bo, server.ann]}
    await club.rule("2", "draw")
    assert club.said("**ann** wins the tournament!")


async def test_a_removed_player_loses_their_game_unrated(server, club):
    await club.start()
    await club.olga.slash("tournament remove", player=server.ann)
    assert club.said("**olga** removed **ann**")
    assert (await club.exported("games.csv"))[0][1:5] == ("ann", "cy", "0", "1")
    assert not (await server.match(1)).is_open and not (await server.match(1)).rating_changes
    assert "removed you" in await server.ann.click(club.live(), "Join")
    assert "isn't in" in await club.olga.slash("tournament remove", player=club.olga)


async def test_cancelling_stops_the_games(server, club):
    await club.start()
    await club.olga.click(await club.olga.slash("tournament cancel"), "Confirm")
    await server.wait(10 * MINUTE)
    assert club.said("**olga** cancelled it") and "It was cancelled" in club.live()
    assert not [n for n in (1, 2) if (await server.match(n)).is_open]
    assert (await club.state()).phase is Phase.CANCELLED and not club.said("must give")


async def test_a_stopped_game_asks_the_organiser(server, club):
    await club.start(2)
    moderator = server.add("mod", manage_messages=True)
    await moderator.click(await moderator.slash("games stop", game="1"), "Confirm")
    [question] = club.said("must give the result")
    assert question.pinged == {club.olga.id} and "needs a result" in club.live()
    assert "for organisers" in await server.bo.click(question, "bo wins")
    late = club.olga.sees(question, "ann wins")
    await club.olga.click(await club.olga.click(question, "bo wins"), "Confirm")
    assert club.said("**bo** wins the tournament!")
    assert "no longer needs" in await club.olga.press(late)
    assert not question.labels and "**ann** 0–1 **bo**" in question


async def test_a_game_that_cannot_be_shown_asks_the_organiser_until_it_is_back(server, club):
    await club.start(2)
    server.lock(server.channel.threads[0], True)
    await server.wait(30)
    assert not club.said("must give the result")
    await server.wait(MINUTE)
    assert len(club.said("can no longer be shown")) == 1
    server.lock(server.channel.threads[0], False)
    await server.wait(1)
    assert "needs a result" not in club.live()
    assert not club.said("must give the result") and club.said("no longer needs a result")


@pytest.fixture
async def prize(server, club):
    """A role below the organiser's, Rita's, and the bot's."""
    club.rita = server.add("rita", manage_events=True, manage_roles=True)
    role = server.guild.create_role("champion")
    await server.env.settle()
    return role


def holders(server, role):
    members = server.env.backend.get_guild(server.guild.id).members
    return {user_id for user_id, member in members.items() if role.id in member.role_ids}


async def test_the_winner_gets_the_role_and_a_correction_moves_it(server, club, prize):
    await club.start(2, organiser=club.rita, role=prize)
    await club.end_round()
    assert holders(server, prize) == {server.ann.id} and club.said(f"prize is <@&{prize.id}>")
    await club.rule("1", "second", club.rita)
    assert holders(server, prize) == {server.bo.id} and club.said("changed the podium")


async def test_removing_the_champion_after_the_end_moves_the_role(server, club, prize):
    await club.start(2, organiser=club.rita, role=prize)
    await club.move(1)
    await club.move(1)
    await club.end_round()
    await club.rita.slash("tournament remove", player=server.ann)
    assert holders(server, prize) == {server.bo.id} and club.said("**bo** wins the tournament!")
    assert [row[:2] for row in await club.exported("standings.csv")] == [("1", "bo"), ("2", "ann")]


@pytest.mark.parametrize("has_moved", [False, True])
async def test_a_win_on_time_brings_the_role_only_with_a_move(server, club, prize, has_moved):
    await club.start(2, organiser=club.rita, role=prize, pace="fast")
    if has_moved:
        await club.move(1)
    await server.wait(MINUTE + 1)
    assert holders(server, prize) == ({server.ann.id} if has_moved else set())
    assert bool(club.said("no winner")) != has_moved


async def test_the_role_must_be_one_that_the_organiser_could_give(server, club, prize):
    async def offer(organiser, role):
        return await organiser.slash("tournament create", name="Cup", game="jinme", role=role)

    assert "that you could give" in await offer(club.olga, prize)
    assert "that you could give" in await offer(club.rita, server.guild.roles["rita"])
    assert "lets nobody" in await offer(club.rita, server.guild.default_role)


async def test_a_role_that_can_no_longer_be_given_is_left_to_a_moderator(server, club, prize):
    await club.start(2, organiser=club.rita, role=prize)
    server.guild.remove_member(club.rita.actor)
    await club.end_round()
    assert not holders(server, prize) and club.said("A moderator can do it by hand")


async def test_a_correction_moves_no_role_that_its_maker_could_not_give(server, club, prize):
    await club.start(2, organiser=club.rita, role=prize)
    await club.end_round()
    await club.rule("1", "second")
    assert holders(server, prize) == {server.ann.id} and club.said("can do it by hand")


async def test_the_bot_needs_manage_roles_only_for_a_role(server, club, prize):
    backend = server.env.backend
    for role_id in backend.get_guild(server.guild.id).members[backend.bot_user.id].role_ids:
        backend.edit_role(server.guild.id, role_id, {"permissions": INVITED})
    await server.env.settle()
    refusal = await club.rita.slash("tournament create", name="Cup", game="jinme", role=prize)
    assert "I need Manage Roles" in refusal
    await club.start(2)
    await club.end_round()
    assert club.said("wins the tournament")


def time_out(server, member):
    stored = server.env.backend.get_member(server.guild.id, member.id)
    stored.timed_out_until = (server.env.now() + timedelta(hours=1)).isoformat()


async def test_a_member_in_a_time_out_neither_joins_nor_organises_but_may_leave(server, club):
    card = await club.create(3)
    for member in (club.olga, server.cy, server.di):
        time_out(server, member)

    assert "timed out" in await server.di.click(card, "Join")
    assert "timed out" in await club.olga.click(card, "Start")
    assert "timed out" in await club.olga.click(card, "Cancel")
    await server.cy.click(card, "Leave")

    assert "2 players" in card and [message.id for message in server.messages()] == [card.id]


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_a_player_in_a_time_out_plays_on_from_their_dm(server, club, game):
    await club.start(2, game=game)
    player, move = await server.mover(1), await server.legal_move(1)
    time_out(server, player)
    await player.slash("jinme move" if game == "jinme" else "domino play", move=move, in_dm=True)
    assert (await server.match(1)).game.plies
