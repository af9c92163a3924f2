import discord
import pytest

from cogs.screens.controls import Action


async def test_a_challenge_pings_the_invited_member_and_says_when_it_expires(server):
    challenge = await server.ann.slash("jinme challenge", opponent=server.bo)

    assert not challenge.is_private
    assert challenge.pinged == {server.bo.id}
    assert challenge.labels == ["Accept", "Decline", "Cancel"]
    assert f"Expires <t:{int(server.env.now().timestamp()) + 900}:R>" in challenge


@pytest.mark.parametrize(
    ("who", "label", "cause"),
    [
        ("cy", "Accept", "by invitation"),
        ("ann", "Accept", "your own challenge"),
        ("cy", "Decline", "Only the invited member"),
        ("ann", "Decline", "Only the invited member"),
        ("bo", "Cancel", "Only the challenger"),
    ],
)
async def test_each_button_is_for_one_person(server, who, label, cause):
    challenge = await server.ann.slash("jinme challenge", opponent=server.bo)

    refusal = await getattr(server, who).click(challenge, label)

    assert refusal.is_private and cause in refusal
    assert challenge.labels == ["Accept", "Decline", "Cancel"]


@pytest.mark.parametrize(
    ("who", "label", "words"),
    [("bo", "Decline", "**bo** declined"), ("ann", "Cancel", "**ann** cancelled")],
)
async def test_a_challenge_can_be_called_off(server, who, label, words):
    challenge = await server.ann.slash("jinme challenge", opponent=server.bo)
    accept = server.bo.sees(challenge, "Accept")

    await getattr(server, who).click(challenge, label)

    assert words in challenge and not challenge.controls
    assert "no longer open" in await server.bo.press(accept)


async def test_nobody_challenges_themselves_or_another_bot(server):
    other_bot = server.add("robot", bot=True)

    for opponent, cause in ((server.ann, "yourself"), (other_bot, "Other bots")):
        refusal = await server.ann.slash("jinme challenge", opponent=opponent)
        assert refusal.is_private and cause in refusal
    assert not server.messages()


async def test_the_first_to_accept_an_open_challenge_plays(server):
    challenge = await server.ann.slash("jinme challenge", colour="white")
    accept = server.bo.sees(challenge, "Accept")

    first, second = await server.at_once((server.bo, accept), (server.cy, accept))

    assert first is None and "already started" in second
    assert "**bo** (Black)" in server.live() and "**ann** (White)" in server.live()


async def test_a_pending_challenge_blocks_nobody(server):
    await server.cy.slash("jinme challenge", opponent=server.bo)
    await server.ann.slash("jinme challenge", opponent=server.cy)

    assert (await server.challenge()).offers_moves


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 900), ("daily", 48 * 3600)])
async def test_challenges_and_lobbies_expire(server, pace, seconds):
    opened = [
        await server.ann.slash(name, pace=pace) for name in ("jinme challenge", "domino start")
    ]

    await server.wait(seconds - 1)
    assert all(message.controls for message in opened)
    await server.wait(2)
    assert all("expired" in message and not message.controls for message in opened)


async def test_the_start_pings_the_players_until_the_first_move(server):
    board = await server.challenge()
    ping = server.messages()[-1]
    assert ping.pinged == {server.ann.id, server.bo.id} and "**ann** moves first" in ping

    await server.ann.tap(board, "e5")
    assert not ping.exists


async def test_non_standard_rules_are_stated_before_anyone_accepts(server):
    challenge = await server.ann.slash(
        "jinme challenge", board="square7", symmetry="point", twist="red", ties="white", swap=True
    )
    for words in ("Square, 7 × 7", "half turn", "red stone", "win for White", "swap colours"):
        assert words in challenge
    assert "Largest" not in challenge
    assert "no drawing" in await server.ann.slash("domino start", mode="block")


async def test_lobbies_survive_a_restart(server):
    challenge = await server.ann.slash("jinme challenge", opponent=server.bo)
    lobby = await server.cy.slash("domino start")
    await server.restart(crash=True)

    await server.bo.click(challenge, "Accept")
    await server.di.click(lobby, "Join")
    await server.cy.click(lobby, "Start")

    assert challenge.picture and lobby.picture


async def test_a_lobby_seats_two_to_four_and_only_the_host_starts_it(server):
    lobby = await server.ann.slash("domino start")
    assert lobby.greyed_out == ["Start"]
    assert "at least two" in await server.ann.press_unoffered(lobby, Action.START)
    assert "a seat already" in await server.ann.click(lobby, "Join")
    assert "no seat" in await server.bo.click(lobby, "Leave")
    for guest in (server.bo, server.cy, server.di):
        await guest.click(lobby, "Join")

    assert lobby.greyed_out == ["Join", "Add computer"]
    assert "full" in await server.add("ed").press_unoffered(lobby, Action.JOIN)
    assert "full" in await server.ann.press_unoffered(lobby, Action.ADD_COMPUTER)
    for action in (Action.START, Action.CANCEL, Action.ADD_COMPUTER):
        assert "Only the host" in await server.bo.press_unoffered(lobby, action)


async def test_the_next_player_hosts_when_the_host_leaves(server):
    lobby = await server.ann.slash("domino start")
    await server.bo.click(lobby, "Join")
    await server.cy.click(lobby, "Join")

    await server.ann.click(lobby, "Leave")
    assert "**bo** is hosting" in lobby and "ann" not in lobby
    assert "left the lobby" in await server.bo.slash("domino leave")
    assert "**cy** is hosting" in lobby
    await server.cy.click(lobby, "Leave")
    assert "cancelled" in lobby


async def test_the_host_sets_the_length_and_removes_a_player(server):
    lobby = await server.ann.slash("domino start")
    await server.bo.click(lobby, "Join")

    assert "Only the host" in await server.bo.pick(lobby, "Full (100)")
    await server.ann.pick(lobby, "Short (50)")
    await server.ann.pick(lobby, "bo")

    assert "passes 50" in lobby and "**bo**" not in lobby
    assert "removed you" in await server.bo.click(lobby, "Join")


async def test_seats_are_shuffled(server):
    leaders = set()
    for _ in range(6):
        await server.deal(mode="block")
        leaders.add(await server.mover())
    assert leaders == {server.ann, server.bo}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "**@\u200beveryone**"),
        ("<@&1> **a** `b`", r"**\<@" + "\u200b" + r"&1\> \*\*a\*\* \`b\`**"),
        ("[x](http://a.b)\\", r"**\[x\]\(http\://a.b\)\\**"),
        ("a\n# b\u202e||", r"**a \# b\|\|**"),
        ("שלום", "**\u2068שלום\u2069**"),
        ("{name}", "**{name}**"),
        ("\u200b", "**odd**"),
    ],
)
async def test_no_name_pings_or_formats(server, name, shown):
    odd = server.add("odd", display_name=name)
    await server.bo.click(await odd.slash("jinme challenge"), "Accept")

    assert shown in server.live()
    sent = [
        request.json.get("data", request.json)
        for request in server.env.http_requests[1:]
        if isinstance(request.json, dict)
    ]
    assert all(body["allowed_mentions"]["parse"] == [] for body in sent if body.get("content"))


async def test_the_bot_asks_for_no_privileged_intent(server):
    bot = server.env.bot
    assert isinstance(bot, discord.AutoShardedClient)
    assert not (bot.intents.members or bot.intents.presences or bot.intents.message_content)


async def test_posting_a_challenge_again_does_not_ping_again(server):
    await server.ann.slash("jinme challenge", opponent=server.bo)

    again = await server.ann.slash("jinme board")

    answer = server.requests("PATCH", "/@original")[-1].json
    assert "Accept" in again.labels and not answer["allowed_mentions"].get("users")
