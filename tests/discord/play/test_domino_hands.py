import pytest

from bot.rules.domino.moves import most_pips_first
from cogs.screens.controls import Action
from tests.support.deals import deal_of, fix_deal
from tests.support.playing import play_hand, play_out

LEADER = "K66 K56 K45 R56 R44 R33 B55 B44 B33 Y55 Y44 Y33"
SIXES = "K06 K16 K26 R06 R16 R66 B06 B16 B01 Y06 Y16 Y01"
NO_SIX = "K00 K01 K11 R00 R01 R11 B00 B01 B11 Y00 Y01 Y11"


@pytest.fixture
async def opened(server, monkeypatch):
    """Deals the second player a hand, and opens with the black double six."""

    async def open_against(hand, **options):
        fix_deal(monkeypatch, deal_of(LEADER, hand))
        await server.deal(**options)
        leader = await server.mover()
        await leader.tap(leader.hand, "K66")
        return leader, await server.mover()

    return open_against


async def plies(server):
    return [str(ply.move) for ply in (await server.match()).game.plies]


async def test_a_hand_comes_by_dm_as_one_picture_and_only_the_mover_has_moves(server):
    await server.deal()
    mover = await server.mover()
    waiting = server.bo if mover is server.ann else server.ann

    assert list(mover.hand.files) == ["hand.png"] and all(mover.hand.alts)
    assert "Your turn" in mover.hand.prompt and mover.hand.offers_moves
    assert waiting.hand.labels == ["Table", "Next game"]


async def test_the_whole_table_is_one_tap_away(server):
    table = await server.deal()
    hand = server.ann.hand

    await server.ann.click(hand, "Table")
    assert hand.picture == table.picture and "Piles" in hand
    await server.ann.click(hand, "Back")

    assert list(hand.files) == ["hand.png"] and len(server.ann.dms) == 1


async def test_few_plays_take_one_tap_and_those_that_shed_most_come_first(server, opened):
    _, second = await opened("R06 B56 K00 K01 R11 R22 B22 B11 Y22 Y11 Y12 K11")

    assert second.hand.labels[:2] == ["🟦B6-5 on ⬛K6", "🟥R6-0 on ⬛K6"]
    await second.click(second.hand, "🟦B6-5 on ⬛K6")

    assert (await plies(server))[-1] == "K6:B65"


async def test_many_plays_take_the_tile_and_then_its_play(server, opened):
    _, second = await opened(SIXES)
    hand, unpicked = second.hand, second.hand.picture
    assert hand.prompt.endswith("Pick a tile.")

    await second.click(hand, "🟥R0-6")
    assert hand.picture != unpicked and hand.alts[0].startswith("Picked: red 0-6.")
    assert hand.prompt.endswith("Now pick how to play 🟥R0-6.")
    assert {"Back", "alone on ⬛K6"} <= set(hand.labels)
    await second.click(hand, "with 🟦B0-1 on ⬛K6")

    assert (await plies(server))[-1] == "K6:R60+B01" and not hand.offers_moves


async def test_a_hand_with_no_play_says_so_beside_its_draw_buttons(server, monkeypatch):
    fix_deal(
        monkeypatch,
        deal_of("K66 K56 K46 R66 R56 R46 B66 B55 B44 Y55 Y44 Y33", NO_SIX.replace("K01", "K02")),
    )
    await server.deal()
    leader = await server.mover()
    await leader.tap(leader.hand, "K66")
    second = await server.mover()

    assert "No tile fits: draw." in second.hand.prompt
    await second.click(second.hand, "Draw 🟥red")

    assert "You drew 🟥red 0-2." in second.hand
    assert await plies(server) == ["K66", "draw R", "pass"]
    assert "drew a 🟥red tile" in server.live() and "0-2" not in server.live()


async def test_a_colour_that_is_new_to_the_hand_is_marked(server):
    await server.deal(limit=200)
    labels = []
    while (member := await server.mover()) and not any("(new)" in label for label in labels):
        game, labels = (await server.match()).game, member.hand.labels
        held = {tile.colour for tile in game.position.hand(game.turn).hand}
        for move, label in member.hand.buttons(Action.TAP).items():
            assert ("(new)" in label) == (move.startswith("draw") and move[-1] not in held)
        await play_hand(member, member.hand)
    assert any("(new)" in label for label in labels)


async def test_pass_asks_first_when_there_is_a_play(server, opened):
    _, second = await opened(SIXES)

    await second.click(question := second.hand, "Pass")
    assert await plies(server) == ["K66"]
    await second.click(question, "Confirm")

    assert await plies(server) == ["K66", "pass"] and f"**{second.name}** passed." in server.live()


async def test_a_forced_draw_and_pass_are_played_and_the_tile_is_shown(server, monkeypatch):
    hands = "W66 W56 W46 W36 W55 W45 W44", "W00 W01 W11 W12 W22 W23 W33"
    fix_deal(monkeypatch, deal_of(*hands, colours="W"))
    table = await server.deal(mode="draw")
    leader = await server.mover()
    second = server.bo if leader is server.ann else server.ann

    await leader.tap(leader.hand, "W66")

    assert await plies(server) == ["W66", "draw W", "pass"]
    assert "You drew 0-2." in second.hand
    assert f"**{second.name}** drew a tile. **{second.name}** passed." in table


async def test_the_private_hand_is_the_dm_hand(server):
    table = await server.deal()
    mover = await server.mover()

    for private in (await mover.click(table, "My hand"), await mover.slash("domino hand")):
        assert private.is_private
        assert (private.text, private.files) == (mover.hand.text, mover.hand.files)
        assert private.controls == mover.hand.controls
    assert "aren't playing" in await server.cy.click(table, "My hand")


async def test_without_dms_the_private_hand_stays_current(server):
    for member in (server.ann, server.bo):
        await member.click(await member.slash("games settings"), "Hand DMs: on")
    table = await server.deal(mode="block")
    hands = {member: await member.click(table, "My hand") for member in (server.ann, server.bo)}

    while member := await server.mover():
        await play_hand(member, hands[member])

    assert not server.ann.dms and all("🏆" in hand for hand in hands.values())


async def test_an_outdated_hand_plays_a_move_that_is_still_legal(server, opened):
    leader, second = await opened(SIXES)
    await second.slash("domino play", move="K6:R66")
    outdated = leader.sees_move(leader.hand, "K6:R65")
    await leader.slash("domino play", move="pass")

    await leader.press(outdated)
    assert "not your turn" in leader.hand.prompt and not leader.hand.offers_moves

    await second.slash("domino play", move="R6:B60")
    await leader.press(outdated)
    assert (await plies(server))[-1] == "K6:R65"


async def test_a_private_hand_replaces_the_one_before_and_is_never_left_at_your_turn(server):
    table = await server.deal()
    mover = await server.mover()
    first = await mover.click(table, "My hand")

    second = await mover.click(table, "My hand")
    assert not first.exists and "Your turn" in second
    await play_hand(mover, mover.hand)
    assert "Your turn" not in second or await server.mover() is mover

    for _ in range(2):
        await server.wait(7.25 * 60)
        await play_hand(member := await server.mover(), member.hand)
    assert second.labels == ["Refresh"] and "out of date" in second and "turn" not in second


async def test_an_outdated_dm_is_refreshed_in_place_with_the_cause(server, opened):
    leader, second = await opened(SIXES)
    await second.slash("domino play", move="K6:R66")
    pressed = leader.sees_move(leader.hand, "K6:R65")
    await leader.slash("domino play", move="pass")
    await second.slash("domino play", move="K6:B60")

    assert await leader.press(pressed) is None

    assert "is not an open end" in leader.hand and len(leader.dms) == 1


async def test_a_hand_from_an_earlier_round_plays_nothing(server, monkeypatch):
    hand = "W66 W56 W46 W36 W55 W45 W44"
    fix_deal(monkeypatch, deal_of(hand, "W00 W01 W11 W12 W22 W23 W33", colours="W"))
    await server.deal(mode="block", limit=500)
    leader = await server.mover()
    old = leader.sees_move(leader.hand, "W66")
    while len((await server.match()).game.deals) < 3:
        await play_hand(member := await server.mover(), member.hand)
    before = await plies(server)

    await leader.press(old)

    assert await plies(server) == before and "moved on" in leader.hand and "round 3" in leader.hand
    assert "Round 2 is over" in leader.hand


async def test_a_double_click_never_plays_twice_even_when_the_turn_comes_straight_back(
    server, monkeypatch
):
    hands = "W66 W56 W46 W36 W55 W45 W44", "W00 W01 W11 W12 W22 W23 W33"
    fix_deal(monkeypatch, deal_of(*hands, colours="W"))
    await server.deal(mode="draw")
    leader = await server.mover()
    await leader.tap(leader.hand, "W66")
    await leader.click(leader.hand, "Pass")
    confirm = leader.sees(leader.hand, "Confirm")

    await server.at_once((leader, confirm), (leader, confirm))
    await server.restart()
    await leader.press(confirm)

    assert await plies(server) == ["W66", "draw W", "pass", "pass", "draw W", "pass"]


async def test_typed_plays(server, opened):
    leader, second = await opened(SIXES)

    assert "not your turn" in await leader.slash("domino play", move="pass")
    assert "differ in colour" in await second.slash("domino play", move="k06")
    assert "`K6:R66`, `K6:R66*`" in await second.slash("domino play", move="r66")
    assert not await leader.complete("domino play", "move")
    offered = await second.complete("domino play", "move", "R 6-1")
    assert offered[0]["value"] == "K6:R61" and offered[0]["name"].startswith("🟥red 6-1 on")
    assert await second.slash("domino play", move="R 6-1", in_dm=True) is None
    assert (await plies(server))[-1] == "K6:R61"


async def test_a_leavers_turns_shed_the_most_pips_and_they_cannot_win(server, random):
    table = await server.deal(server.bo, server.cy)
    leaver = await server.mover()
    heaviest = str(most_pips_first((await server.match()).game.legal_moves)[0])

    await leaver.click(await leaver.slash("domino leave"), "Confirm")

    assert (await plies(server))[0] == heaviest and f"**{leaver.name}** (left)" in table
    assert "You have left" in leaver.dms[-1] and not leaver.dms[-1].offers_moves
    await play_out(server, random)
    assert (await server.match()).game.outcome.places[0] == 2


async def test_when_all_others_have_left_the_last_player_wins(server):
    table = await server.deal()

    await server.bo.click(await server.bo.slash("domino leave"), "Confirm")

    assert "**ann** wins! **bo** left the table." in table


async def test_a_domino_record_is_exported_only_once_the_match_is_over(server):
    await server.deal()

    refusal = await server.ann.slash("games export")

    assert "until the match is over" in refusal and not refusal.files


async def test_in_text_mode_the_hand_is_words_only(server):
    await server.deal()

    await server.ann.click(await server.ann.slash("games settings"), "Text mode: off")

    assert not server.ann.hand.files and "Your hand: ⬛black" in server.ann.hand
    assert server.bo.hand.files


async def test_turning_hand_dms_off_takes_the_hand_away(server):
    await server.deal()

    await server.ann.click(await server.ann.slash("games settings"), "Hand DMs: on")
    assert not server.ann.dms

    await server.ann.click(await server.ann.slash("games settings"), "Hand DMs: off")
    assert server.ann.hand.picture


async def test_asking_for_a_hand_by_dm_before_the_start_harms_nothing(server):
    lobby = await server.ann.slash("domino start")

    assert "hasn't started" in await server.ann.slash("domino hand", game="1", in_dm=True)

    await server.bo.click(lobby, "Join")
    assert not server.ann.dms


async def test_the_table_does_not_tell_a_forced_pass_from_a_chosen_one(server, monkeypatch):
    texts = []
    for second_hand in ("W00 W01 W11 W12 W22 W23 W33", "W00 W01 W11 W12 W22 W23 W06"):
        fix_deal(monkeypatch, deal_of("W66 W56 W46 W36 W55 W45 W44", second_hand, colours="W"))
        server.app.matches._random.seed(0)  # the same seats both times
        table, game = await server.deal(mode="block"), str(len(texts) + 1)
        leader = await server.mover()
        for move in ("W66", "W6:W65"):
            await leader.slash("domino play", move=move, game=game)
            if (second := await server.mover()) is not leader:
                await second.slash("domino play", move="pass", game=game)
        texts.append(table.text.splitlines()[1:])

    assert texts[0] == texts[1]


async def test_an_opening_picked_from_an_old_hand_is_not_played_on_an_end(server):
    await server.deal()
    first = await server.mover()
    openings = [
        first.sees_move(first.hand, str(m)) for m in (await server.match()).game.legal_moves
    ]
    await first.press(openings.pop())
    while (member := await server.mover()) is not first:
        await play_hand(member, member.hand)
    before = await server.match()
    assert before.game.position.hand(before.game.turn).playable

    for opening in openings:
        await first.press(opening)

    assert (await server.match()).version == before.version and "⚠️" in first.hand
