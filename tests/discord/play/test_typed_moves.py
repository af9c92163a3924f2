"""Which game a typed move is for, what is suggested for it, and how it is read."""

import pytest

from bot.text.language import language_for
from cogs.screens.controls import Action
from tests.support.deals import deal_of, fix_deal

HOUR = 3600


async def moves(server, game=None):
    return [str(ply.move) for ply in (await server.match(game)).game.plies]


async def type_moves(server, typed, **options):
    for move in typed.split():
        await (await server.mover()).slash("jinme move", move=move, **options)


async def offered(member, typed, command="jinme move"):
    return [choice["value"] for choice in await member.complete(command, "move", typed)]


@pytest.fixture
def other(server):
    return server.guild.create_text_channel("other")


@pytest.fixture
async def timed_out(server, other):
    """Game 1 waits for Ann in the usual channel, and she has just lost game 2 in the other."""
    await server.challenge(pace="daily")
    await server.challenge(pace="fast", channel=other)
    await server.wait(61)


@pytest.fixture
def known_hands(monkeypatch):
    """The leader opens with K66, on which R61 and R66 fit, and B12 only under R61."""
    first = "K66 K00 K01 R00 R01 R02 B00 B01 B02 Y00 Y01 Y02"
    second = "K06 K11 K12 R16 R66 R22 B12 B33 B34 Y33 Y34 Y44"
    fix_deal(monkeypatch, deal_of(first, second))


async def opened(server, **options):
    """Returns the member to move."""
    await server.deal(**options)
    game = str((await server.match()).id)
    await (await server.mover()).slash("domino play", move="K66", game=game)
    return await server.mover()


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("jinme move", {"move": "d4"}),
        ("jinme move", {"move": "d4", "game": "bo"}),
        ("jinme resign", {}),
        ("jinme hint", {}),
    ],
)
async def test_a_command_is_for_the_game_that_has_just_ended_here(
    server, other, timed_out, command, options
):
    answer = await server.ann.slash(command, channel=other, **options)

    assert "That game is over" in answer and "#2" in answer and "`game` option" in answer
    assert not answer.controls and not await moves(server, 1)
    assert not await server.ann.actor.autocomplete(other, "jinme move", "move", "")


async def test_its_number_or_an_hours_wait_reaches_the_game_elsewhere(server, other, timed_out):
    await server.ann.slash("jinme move", move="d4", game="1", channel=other)
    await server.wait(HOUR)
    await server.bo.slash("jinme move", move="a1", channel=other)

    assert await moves(server, 1) == ["d4", "a1"]


async def test_a_game_that_ended_in_a_thread_is_its_channels_too(server, other):
    await server.challenge(pace="daily", channel=other)
    await server.challenge(pace="fast", channel=await server.thread())
    await server.wait(61)

    assert "That game is over" in await server.ann.slash("jinme move", move="d4")
    assert not await moves(server, 1)


async def test_a_challenge_waiting_here_takes_no_move_elsewhere(server, other):
    await server.challenge()
    await server.ann.slash("jinme challenge", channel=other)

    assert "hasn't started" in await server.ann.slash("jinme move", move="d4", channel=other)
    assert not await moves(server, 1)


@pytest.mark.parametrize("guests", [1, 2])
async def test_after_leaving_a_table_its_commands_touch_no_other(server, other, guests):
    await server.deal(pace="daily")
    member = await server.mover()
    await server.deal(*(server.bo, server.cy)[:guests], channel=other)
    await member.click(await member.slash("domino leave", channel=other), "Confirm")
    move = str((await server.match(1)).game.legal_moves[0])

    for command, options in (("domino play", {"move": move}), ("domino leave", {})):
        answer = await member.slash(command, channel=other, **options)
        assert ("is over" if guests == 1 else "have left") in answer and not answer.controls
    assert not await moves(server, 1)


async def test_leaving_a_lobby_twice_leaves_no_other(server, other):
    await server.ann.slash("domino start")
    await server.ann.slash("domino start", channel=other)

    for _ in range(2):
        await server.ann.slash("domino leave", channel=other)

    assert (await server.match(1)).is_open and not (await server.match(2)).is_open


async def test_a_game_that_ended_beside_another_makes_a_move_ask(server):
    await server.challenge(pace="daily")
    await server.challenge(pace="fast", opponent=server.bo)
    await server.wait(61)

    question = await server.ann.slash("jinme move", move="d4")

    assert question.labels == ["#1 · bo", "Cancel"] and "ended" in question
    assert await offered(server.ann, "d4") == ["d4"]
    assert not await moves(server, 1)


async def test_a_game_begun_after_the_last_one_ended_takes_moves_unasked(server):
    await server.challenge(pace="fast")
    await server.wait(61)
    await server.challenge()

    await server.ann.slash("jinme move", move="d4")

    assert await moves(server, 2) == ["d4"]


async def test_with_several_games_a_tap_says_where_the_move_goes(server):
    await server.challenge(pace="daily")
    await server.cy.click(
        await server.ann.slash("jinme challenge", opponent=server.cy, colour="black"), "Accept"
    )

    question = await server.ann.slash("jinme move", move="え５")
    assert question.is_private and "“e5”" in question
    assert question.labels == ["#1 · bo", "#2 · cy", "Cancel"]
    await server.ann.click(question, "#2 · cy")

    assert (await moves(server, 1), await moves(server, 2)) == ([], ["e5"])
    assert "#1 · bo" not in question.labels


async def test_the_choice_plays_domino_shorthand_once(server, known_hands):
    member = await opened(server)
    while await opened(server) is not member:
        pass
    question = await member.slash("domino play", move="r61")
    pressed = member.sees(question, question.labels[0])

    await server.at_once((member, pressed), (member, pressed))

    assert await moves(server, 1) == ["K66", "K6:R61"]


async def test_a_choice_made_after_the_game_has_moved_on_plays_nothing(server):
    await server.challenge()
    await server.challenge()
    question = await server.ann.slash("jinme move", move="c3")
    await server.ann.slash("jinme move", move="e5", game="1")
    await server.bo.slash("jinme move", move="a1", game="1")

    assert "moved on" in (await server.ann.click(question, "#1 · bo") or question)
    assert await moves(server, 1) == ["e5", "a1"]


async def test_no_choice_is_offered_when_no_game_waits(server):
    await server.challenge()
    await server.challenge()

    answer = await server.bo.slash("jinme move", move="e5")

    assert "not your turn in any" in answer and not answer.controls


async def test_a_joker_is_suggested_only_once_it_is_asked_for(server):
    await server.challenge(twist="joker")
    await type_moves(server, "e4 a1 e5 a3 e6 a5")
    ann = server.ann

    assert await offered(ann, "f6") == [] and await offered(ann, "c3") == ["c3"]
    for typed in ("f", "6", "o", "r", "n"):
        assert not any("joker" in move for move in await offered(ann, typed))
    for typed in ("joker f6", "Joker on f6", "ジョーカー ｆ６", "f6 にジョーカー"):
        assert await offered(ann, typed) == ["joker f6"]
    for typed in ("joker", "joker on", "joker f", "ジョーカー"):
        found = await offered(ann, typed)
        assert found and all(move.startswith("joker") for move in found)


async def test_moving_a_stone_is_suggested_only_for_its_verb_or_form(server):
    await server.challenge(twist="move")
    await type_moves(server, "b2 c2 h5 i1")
    ann = server.ann

    assert await offered(ann, "c2") == await offered(ann, "b2") == []
    assert await offered(ann, "c3") == ["c3"]
    for typed in ("b2-", "b2 to", "b2 c", "move b2", "Move b2 to c", "b2 を", "移動 b2"):
        found = await offered(ann, typed)
        assert found and all(move.startswith("b2-") for move in found), typed


async def test_a_swap_is_suggested_only_by_its_name(server):
    await server.challenge(swap=True)
    await type_moves(server, "e5")

    assert await offered(server.bo, "s") == []
    assert await offered(server.bo, "swap") == await offered(server.bo, "色を交換") == ["swap"]


async def test_a_tile_that_does_not_fit_suggests_no_play_that_spends_others(server, known_hands):
    member = await opened(server)

    assert "K6:R61+B12" in await offered(member, "", "domino play")
    assert await offered(member, "b12", "domino play") == []
    assert "pass" not in await offered(member, "s", "domino play")
    assert await offered(member, "pas", "domino play") == ["pass"]
    assert (await offered(member, "赤6-1", "domino play"))[0] == "K6:R61"


@pytest.mark.parametrize("locale", ["en-US", "ja"])
@pytest.mark.parametrize("command", ["jinme move", "domino play"])
async def test_a_label_does_all_that_its_value_does(server, known_hands, command, locale):
    if command == "jinme move":
        await server.challenge(twist="joker")
        await type_moves(server, "e4 a1 e5 a3 e6 a5")
    member = await opened(server) if command == "domino play" else server.ann
    member.locale = locale
    [game] = await member.complete(command, "game")
    verb = language_for(locale).say("Joker on {first}", first="") * (command == "jinme move")
    choices = await member.complete(command, "move", verb, game=game["name"])

    for choice in choices:
        assert (await member.complete(command, "move", choice["name"]))[0] == choice
    await member.slash(command, move=choices[0]["name"], game=game["name"])

    assert (await moves(server))[-1] == choices[0]["value"] and len(choices) > 1


@pytest.mark.parametrize("locale", ["en-US", "ja"])
async def test_every_move_on_a_hands_buttons_can_be_typed(server, known_hands, locale):
    member = await opened(server)
    member.locale = locale
    hand = await member.slash("domino hand")
    buttons = hand.buttons(Action.TAP)
    for tile in hand.buttons(Action.NARROW).values():
        await member.click(hand, tile)
        buttons |= hand.buttons(Action.TAP)
        await member.click(hand, language_for(locale).say("Back"))

    assert {"K6:R61", "K6:R66*", "K6:R61+B12"} <= set(buttons)
    for move, label in buttons.items():
        assert move in await offered(member, label, "domino play"), label
    for released in "+ B1-2 on K6", "K6に＋B1-2":
        assert "K6:R61+B12" in await offered(member, released, "domino play")
    await member.slash("domino play", move=buttons["K6:R66*"])
    assert (await moves(server))[-1] == "K6:R66*"


async def test_a_label_that_leaves_out_the_tile_asks_which_if_two_fit(server, monkeypatch):
    first = "K66 K00 K01 R00 R01 R02 B00 B01 B02 Y00 Y01 Y02"
    second = "K06 K11 K12 R16 R66 R22 B12 B33 B66 Y33 Y34 Y44"
    fix_deal(monkeypatch, deal_of(first, second))
    member = await opened(server)
    rival = server.ann if member is server.bo else server.bo

    assert "`K6:R66*`, `K6:B66*`" in await member.slash("domino play", move="Spinner on ⬛K6")
    assert "R66" not in await rival.slash("domino play", move="Spinner on ⬛K6")
