"""Moderators, settings and limits."""

import discord
import pytest


@pytest.fixture
def admin(server):
    return server.add("admin", manage_guild=True, manage_messages=True)


async def test_a_moderator_stops_a_game_found_by_name(server, admin):
    board = await server.challenge()
    lobby = await server.cy.slash("domino start")
    assert "Manage Messages" in await server.bo.slash("games stop")
    assert not await server.bo.complete("games stop", "game")
    assert "More than one" in await admin.slash("games stop")
    assert [choice["value"] for choice in await admin.complete("games stop", "game", "BO")] == ["1"]

    question = await admin.slash("games stop", game="bo")
    assert board.offers_moves
    await admin.click(question, "Confirm")
    await admin.click(await admin.slash("games stop"), "Confirm")

    assert "no winner" in board and "**admin** stopped it" in board
    assert "**admin** stopped it" in lobby and not lobby.controls


@pytest.mark.parametrize(
    ("name", "typed"), [("Émile", "émile"), ("ＡＢＣ", "abc"), ("2024", "2024")]
)
async def test_any_name_finds_its_game(server, admin, name, typed):
    await server.challenge()
    await server.add("someone", display_name=name).slash("domino start")

    assert [choice["value"] for choice in await admin.complete("games stop", "game", typed)] == [
        "2"
    ]
    assert "game 2" in await admin.slash("games stop", game=typed)


async def test_a_moderator_of_one_channel_stops_no_game_in_another(server, admin):
    own = server.guild.create_text_channel(
        "own", overwrites={server.cy.actor: discord.PermissionOverwrite(manage_messages=True)}
    )
    await server.challenge()

    assert "Manage Messages" in await server.cy.slash("games stop", channel=own)
    assert "Confirm" in (await admin.slash("games stop", channel=own)).labels


async def test_server_settings_are_for_managers_and_list_missing_permissions(server, admin):
    assert "Manage Server" in await server.ann.slash("games server")
    await server.permit(create_public_threads=True, embed_links=False, attach_files=False)

    assert "I lack: Embed Links, Attach Files." in await admin.slash("games server")


async def test_a_server_chooses_its_theme_and_default_pace(server, admin):
    classic = (await server.challenge()).picture
    settings = await admin.slash("games server")

    await admin.pick(settings, "Theme: High contrast")
    await admin.pick(settings, "Default pace: Daily")
    await server.restart()

    assert (await server.challenge()).picture != classic
    assert "48 hours a turn" in await server.ann.slash("domino start")
    assert "1 minute a turn" in await server.ann.slash("domino start", pace="fast")


async def test_a_server_keeps_games_to_chosen_channels_and_their_threads(server, admin):
    other, thread = server.guild.create_text_channel("other"), await server.thread()
    settings = await admin.slash("games server")
    menu = next(control for control in settings.controls if "channel_types" in control)

    await admin.actor.select(admin._handle(settings), [server.channel], custom_id=menu["custom_id"])
    assert server.channel.mention in await server.ann.slash("domino start", channel=other)
    assert not (await server.ann.slash("domino start", channel=thread)).is_private

    await admin.actor.select(admin._handle(settings), [], custom_id=menu["custom_id"])
    assert not (await server.ann.slash("domino start", channel=other)).is_private


async def test_each_game_gets_a_thread(server, admin):
    await server.permit(create_public_threads=True)
    await admin.click(await admin.slash("games server"), "A thread for each game: off")
    challenge = await server.ann.slash("jinme challenge", colour="black")

    await server.bo.click(challenge, "Accept")
    await server.ann.slash("jinme challenge", opponent=server.me, colour="black")

    first, second = server.channel.threads
    assert first.name == "#1 · Jinmetori · ann, bo" and not challenge.controls
    assert server.messages(first)[-1].pinged == {server.ann.id, server.bo.id}
    await server.restart()
    await server.ann.slash("jinme move", move="e5", channel=first)
    assert "played e5" in server.live(channel=first) and server.live(channel=second).offers_moves


@pytest.mark.parametrize("known_beforehand", [True, False])
async def test_without_the_permission_a_game_stays_in_the_channel(server, admin, known_beforehand):
    await server.permit(create_public_threads=not known_beforehand)
    server.fail("POST", "*/threads", 403, 50013)
    await admin.click(await admin.slash("games server"), "A thread for each game: off")

    assert (await server.challenge()).offers_moves and not server.channel.threads


async def test_challenges_can_be_turned_off(server):
    await server.bo.click(await server.bo.slash("games settings"), "Challenges: on")

    assert "bo has turned challenges off" in await server.ann.slash(
        "jinme challenge", opponent=server.bo
    )


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("GAMES_PER_MEMBER", "limit of 2 open games"),
        ("GAMES_PER_SERVER", "server has reached its limit of 2"),
        ("NEW_GAMES_PER_MINUTE", "2 new games a minute"),
    ],
)
async def test_limits_are_refused_clearly_and_pass(server, monkeypatch, setting, words):
    monkeypatch.setenv(f"MIRRORFENCE_{setting}", "2")
    await server.restart()
    lobbies = [await server.ann.slash("domino start") for _ in range(2)]

    refusal = await server.ann.slash("jinme challenge")
    assert refusal.is_private and words in refusal

    await server.ann.click(lobbies[0], "Cancel")
    await server.wait(61)
    assert not (await server.ann.slash("jinme challenge")).is_private


async def test_the_limit_on_open_games_holds_for_joining_too(server, monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_GAMES_PER_MEMBER", "1")
    await server.restart()
    await server.challenge()

    assert "limit of 1" in await server.bo.click(await server.cy.slash("domino start"), "Join")


async def test_a_member_chooses_when_to_look_before_playing(server):
    await server.ann.pick(await server.ann.slash("games settings"), "Look before playing: never")
    await server.restart()

    chosen = [
        o["label"] for o in (await server.ann.slash("games settings")).options if o["default"]
    ]
    assert "Look before playing: never" in chosen


async def choose(member, message, key, *chosen):
    [menu] = [control for control in message.controls if control["custom_id"].endswith(key)]
    await member.actor.select(member._handle(message), list(chosen), custom_id=menu["custom_id"])


async def test_a_server_names_a_channel_and_an_hour_for_the_daily_puzzle(server, admin):
    settings = await admin.slash("games server")
    await admin.click(settings, "Daily puzzle and seeks")

    await choose(admin, settings, "puzzle_channel", server.channel)
    await admin.pick(settings, "Time of the puzzle: 05:00 UTC")
    assert f"{server.channel.mention} daily at 05:00 UTC" in settings and not server.messages()
    await server.wait(86400)
    assert len(server.messages()) == 1

    await choose(admin, settings, "puzzle_channel")
    await server.wait(2 * 86400)
    assert len(server.messages()) == 1
    await admin.click(settings, "Back")
    assert "Server settings" in settings


async def test_a_server_is_warned_of_posts_that_cannot_be_made(server, admin):
    closed = server.guild.create_text_channel("closed")
    await server.permit(closed, send_messages=False)
    await server.permit(mention_everyone=False)
    settings = await admin.slash("games server")
    await admin.click(settings, "Daily puzzle and seeks")

    await choose(admin, settings, "puzzle_channel", closed)
    await choose(admin, settings, "seek_role", server.guild.create_role("quiet"))
    assert "Send Messages there" in settings and "can't ping that role" in settings

    await choose(admin, settings, "puzzle_channel", server.channel)
    await choose(admin, settings, "seek_role", server.guild.create_role("loud", mentionable=True))
    assert "⚠️" not in settings and "pings <@&" in settings


async def test_a_members_theme_is_that_of_their_own_pictures_alone(server):
    ann, bo, table = server.ann, server.bo, await server.deal()
    await server.ann.slash("jinme challenge", in_dm=True, opponent=server.me, colour="black")
    hand, board = (message for message in ann.dms if message.picture)
    settings = await ann.slash("games settings")

    async def pictures():
        answers = [await ann.slash("jinme rules"), await ann.slash("domino hand")]
        return [message.picture for message in (hand, board, *answers, table, bo.hand)]

    classic = await pictures()
    await ann.pick(settings, "Theme: High contrast")
    changed = [now != before for now, before in zip(await pictures(), classic, strict=True)]
    assert changed == [True, True, True, True, False, False]

    await ann.pick(settings, "Theme: as in the server")
    assert await pictures() == classic
