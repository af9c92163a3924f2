import pytest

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
        await leader.pick(leader.hand, "K66")
        return leader, await server.mover()

    return open_against


async def plies(server):
    return [str(ply.move) for ply in (await server.match()).game.plies]


async def test_a_hand_comes_by_dm_with_the_table_and_only_the_mover_has_moves(server):
    table = await server.deal()
    mover = await server.mover()
    waiting = server.bo if mover is server.ann else server.ann

    assert list(mover.hand.files) == ["domino.png", "hand.png"] and all(mover.hand.alts)
    assert mover.hand.picture == table.picture
    assert "Your turn" in mover.hand and mover.hand.menus
    assert waiting.hand.labels == ["Refresh"] and not waiting.hand.menus


async def test_plays_are_worded_with_most_pips_first(server, opened):
    leader, second = await opened(SIXES)
    await second.slash("domino play", move="k6:r66")

    first = leader.hand.options[0]

    assert first["label"] == "🟥red 6-5 + 🟦blue 5-5 on ⬛black 6"
    assert first["description"] == "Sheds 21 pips, leaves 🟦blue 5"
    shed = [int(option["description"].split()[1]) for option in leader.hand.options]
    assert shed == sorted(shed, reverse=True)


async def test_more_than_25_plays_are_picked_in_two_steps(server, opened):
    _, second = await opened(SIXES)
    assert len((await server.match()).game.legal_moves) > 26 and not second.hand.values(Action.PLAY)

    step = await second.pick(second.hand, "🟥red 0-6")
    await second.pick(step, "K6:R60+B01")

    assert (await plies(server))[-1] == "K6:R60+B01" and "Done" in step and not step.controls
    assert "red 0-6" not in second.hand.text.split("Your hand")[1]


async def test_draw_buttons_show_the_pile_and_whether_the_colour_is_new(server, monkeypatch):
    fix_deal(
        monkeypatch,
        deal_of("K66 K56 K46 R66 R56 R46 B66 B55 B44 Y55 Y44 Y33", NO_SIX.replace("K01", "K02")),
    )
    await server.deal()
    leader = await server.mover()
    await leader.pick(leader.hand, "K66")
    second = await server.mover()

    assert second.hand.labels[0] == "Draw ⬛black (22 left, colour held)"
    await second.click(second.hand, "Draw 🟥red (22 left, colour held)")

    assert "You drew 🟥red 0-2." in second.hand
    assert await plies(server) == ["K66", "draw R", "pass"]
    assert "drew a 🟥red tile" in server.live() and "0-2" not in server.live()


async def test_a_colour_that_is_new_to_the_hand_is_marked(server):
    await server.deal(limit=200)
    labels = []
    while (member := await server.mover()) and not any("new colour" in label for label in labels):
        labels, held = member.hand.labels, member.hand.text.split("Your hand")[1].splitlines()[0]
        for label in (label for label in labels if label.startswith("Draw")):
            assert ("colour held" in label) == (label.split()[1] in held)
        await play_hand(member, member.hand)
    assert any("new colour" in label for label in labels)


async def test_pass_asks_first_when_there_is_a_play(server, opened):
    _, second = await opened(SIXES)

    question = await second.click(second.hand, "Pass")
    assert await plies(server) == ["K66"]
    await second.click(question, "Confirm")

    assert await plies(server) == ["K66", "pass"] and f"**{second.name}** passed." in server.live()


async def test_a_forced_draw_and_pass_are_played_and_the_tile_is_shown(server, monkeypatch):
    hands = "W66 W56 W46 W36 W55 W45 W44", "W00 W01 W11 W12 W22 W23 W33"
    fix_deal(monkeypatch, deal_of(*hands, colours="W"))
    table = await server.deal(mode="draw")
    leader = await server.mover()
    second = server.bo if leader is server.ann else server.ann

    await leader.pick(leader.hand, "W66")

    assert await plies(server) == ["W66", "draw W", "pass"]
    assert "You drew 0-2." in second.hand
    assert f"**{second.name}** drew a tile. **{second.name}** passed." in table


async def test_the_private_hand_is_the_dm_hand(server):
    table = await server.deal()
    mover = await server.mover()

    for private in (await mover.click(table, "My hand"), await mover.slash("domino hand")):
        assert private.is_private
        assert (private.text, private.files) == (mover.hand.text, mover.hand.files)
        assert private.options == mover.hand.options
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
    outdated = await leader.slash("domino hand")
    await leader.slash("domino play", move="pass")

    await leader.pick(outdated, "K6:R65")
    assert "not your turn" in outdated and not outdated.menus

    await second.slash("domino play", move="R6:B60")
    outdated = await leader.slash("domino hand")
    await leader.slash("domino play", move="pass")
    await second.slash("domino play", move="B0:Y01")
    await leader.pick(outdated, "K6:R65")
    assert (await plies(server))[-1] == "K6:R65"


async def test_an_outdated_dm_is_refreshed_in_place_with_the_cause(server, opened):
    leader, second = await opened(SIXES)
    await second.slash("domino play", move="K6:R66")
    pressed = leader.sees(leader.hand, "K6:R65")
    await leader.slash("domino play", move="pass")
    await second.slash("domino play", move="K6:B60")

    assert await leader.press(pressed) is None

    assert "is not an open end" in leader.hand and len(leader.dms) == 1


async def test_a_hand_from_an_earlier_round_plays_nothing(server, monkeypatch):
    hand = "W66 W56 W46 W36 W55 W45 W44"
    fix_deal(monkeypatch, deal_of(hand, "W00 W01 W11 W12 W22 W23 W33", colours="W"))
    await server.deal(mode="block", limit=500)
    leader = await server.mover()
    old = await leader.slash("domino hand")
    while len((await server.match()).game.deals) < 3:
        await play_hand(member := await server.mover(), member.hand)
    before = await plies(server)

    await leader.pick(old, "W66")

    assert await plies(server) == before and "moved on" in old and "round 3" in old
    assert "Round 2 is over" in leader.hand


async def test_a_double_click_never_plays_twice_even_when_the_turn_comes_straight_back(
    server, monkeypatch
):
    hands = "W66 W56 W46 W36 W55 W45 W44", "W00 W01 W11 W12 W22 W23 W33"
    fix_deal(monkeypatch, deal_of(*hands, colours="W"))
    await server.deal(mode="draw")
    leader = await server.mover()
    await leader.pick(leader.hand, "W66")
    confirm = leader.sees(await leader.click(leader.hand, "Pass"), "Confirm")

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
    assert "Done: 🟥red 6-1 on" in await second.slash("domino play", move="R 6-1", in_dm=True)


async def test_a_leavers_turns_shed_the_most_pips_and_they_cannot_win(server, random):
    table = await server.deal(server.bo, server.cy)
    leaver = await server.mover()
    heaviest = leaver.hand.values(Action.PLAY)[0]

    await leaver.click(await leaver.slash("domino leave"), "Confirm")

    assert (await plies(server))[0] == heaviest and f"**{leaver.name}** (left)" in table
    assert "You have left" in leaver.dms[-1] and not leaver.dms[-1].controls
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


async def test_a_hand_sent_before_dms_were_turned_off_still_plays(server):
    await server.deal()
    mover = await server.mover()
    await mover.click(await mover.slash("games settings"), "Hand DMs: on")

    await play_hand(mover, mover.hand)

    assert f"**{mover.name}** opened with" in mover.hand and not mover.hand.menus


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
    openings = [first.sees(first.hand, tile) for tile in first.hand.values(Action.PLAY)]
    await first.press(openings.pop())
    while (member := await server.mover()) is not first:
        await play_hand(member, member.hand)
    before = await server.match()
    assert before.game.position.hand(before.game.turn).playable

    for opening in openings:
        await first.press(opening)

    assert (await server.match()).version == before.version and "⚠️" in first.hand
