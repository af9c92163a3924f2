"""What the web board is sent, made from snapshots of real matches."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import bot.web
from bot.play.access import Viewer
from bot.play.actions import Act
from bot.rules.domino import DOMINO, Play
from bot.rules.game import Game
from bot.rules.refusals import Refusal
from bot.scenes.palette import Theme
from bot.text import editor, page
from bot.text.language import language_for
from bot.web import frames
from bot.web.frames import domino
from bot.web.frames.colours import colours
from tests.support.deals import fix_deal, two_deals

ENGLISH = language_for("en")
PAGE = Path(bot.web.__file__).parent / "page"


async def snapshot_of(server, member):
    viewer = Viewer(member.id, server.guild.id, is_vouched_for=True)
    return await server.app.play.open((await server.match()).id, viewer)


async def every_frame(server, member, stream):
    """The state, and the answer to all that the member could ask about it."""
    snapshot = await snapshot_of(server, member)
    viewer, game = Viewer(member.id, server.guild.id, True), snapshot.game
    sent = stream.after(snapshot, ENGLISH)
    sent += [frames.earlier(1, snapshot, str(n), ENGLISH) for n in range(len(game.plies) + 2)]
    for text in (*map(str, game.legal_moves), "K66", "R01", "W23", "draw", "B3:Y34"):
        try:
            move = await server.app.play.read_move(snapshot.id, viewer, text)
            sent.append(frames.preview(1, snapshot, move, ENGLISH))
        except Refusal as refusal:
            sent.append(frames.refused(1, refusal, ENGLISH, snapshot))
    return [re.sub(r'game \d+|"(game|left)":[\d.]+', "", text) for text in sent]


@pytest.mark.parametrize(("mode", "seed"), [("fourset", 0), ("fourset", 1), ("fence", 3)])
async def test_hidden_tiles_change_no_frame_that_others_receive(server, monkeypatch, mode, seed):
    *deals, moves = two_deals(mode, Random(seed))
    received, hidden = [], []
    for deal in deals:
        fix_deal(monkeypatch, deal)
        server.app.matches._random.seed(seed)  # the same seats both times
        await server.deal(server.bo, server.cy, mode=mode)
        match = await server.match()
        viewer, *others = (server.members[match.people[n].user_id] for n in match.players)
        streams, sent = {viewer: frames.Stream(), server.di: frames.Stream()}, []
        for move in moves:
            sent += [await every_frame(server, *pair) for pair in streams.items()]
            await (await server.mover()).slash("domino play", move=move, game=str(match.id))
        received.append(sent + [await every_frame(server, *pair) for pair in streams.items()])
        hidden.append([await every_frame(server, other, frames.Stream()) for other in others])
    assert received[0] == received[1]
    assert hidden[0] != hidden[1]


async def test_a_stream_sends_only_what_is_new_and_nothing_older(server):
    await server.challenge()
    stream, first = frames.Stream(), await snapshot_of(server, server.ann)

    async def sent(language=ENGLISH):
        return list(map(json.loads, stream.after(await snapshot_of(server, server.ann), language)))

    assert [frame["type"] for frame in await sent()] == ["setup", "state"]
    for number, move in enumerate(("e5", "a1", "e4")):
        await (await server.mover()).slash("jinme move", move=move)
        [state] = await sent()
        assert (state["plies"]["kept"], len(state["plies"]["added"])) == (number, 1)
    assert stream.after(first, ENGLISH) == []

    await server.ann.click(server.live(), "Takeback")
    await server.bo.click(server.live(), "Allow takeback")
    [state] = await sent()
    assert (state["plies"]["kept"], len(state["plies"]["added"])) == (0, 2)
    setup, state = await sent(language_for("ja"))
    assert (setup["language"], state["status"]) == ("ja", "あなたの番です。")
    assert len(state["plies"]["added"]) == 2


@pytest.mark.parametrize("mode", ["fourset", "draw"])
def test_an_earlier_table_is_as_it_was_and_a_play_lies_where_it_was_offered(mode, random):
    game = Game.begin(DOMINO, DOMINO.complete({"mode": mode, "limit": 1000}), 3)
    game = game.deal(game.position.shuffle(random))
    seen = [domino.position(game.position.view(None), None, ENGLISH)]
    while len(game.deals) < 3:
        offered = domino.turn(game.position.view(game.turn), ENGLISH)
        moves = [move["move"] for move in (*offered["plays"], *offered["choices"])]
        assert sorted(moves) == sorted(map(str, game.legal_moves))
        game = game.play(move := random.choice(game.legal_moves))
        seen.append(domino.position(game.position.view(None), None, ENGLISH))
        if isinstance(move, Play):
            laid = offered["plays"][moves.index(str(move))]["laid"]
            lying = seen[-1]["scene"]["tiles"][-len(laid) :]
            assert [(t["tile"], t["box"]) for t in lying] == [(t["tile"], t["box"]) for t in laid]
        if game.needs_deal:
            game = game.deal(game.position.shuffle(random))
    assert [domino.earlier(game.view(None), n, ENGLISH) for n in range(len(seen))] == seen


def test_a_request_is_read_strictly_and_a_bad_one_is_never_quoted():
    act = {"type": "act", "id": 1, "game": 2, "version": 3, "action": "move", "detail": "e5"}
    assert frames.read(json.dumps(act)).action is Act.MOVE
    changes = {"id": "1"}, {"version": -1}, {"action": "arrange"}, {"action": []}, {"type": "x"}
    for text in (*(json.dumps(act | change) for change in changes), "[", '"secret"'):
        with pytest.raises(frames.BadRequest) as raised:
            frames.read(text)
        assert "secret" not in str(raised.value)


def test_the_page_has_every_word_and_colour_that_it_uses():
    scripts = "".join(file.read_text() for file in PAGE.glob("*.js"))
    for file in PAGE.glob("*.js"):
        words = page.jinme(ENGLISH) | page.domino(ENGLISH)
        if file.name.startswith("editor"):
            words = editor.words(ENGLISH, in_dm=False)
        assert set(re.findall(r"words\.(\w+)", file.read_text())) <= set(words)
    styles = "".join(file.read_text() for file in PAGE.glob("*.css"))
    own = re.findall(r"--([\w-]+):", styles) + re.findall(r'"--([\w-]+)"', scripts)
    for theme in Theme:
        assert set(re.findall(r"var\(\s*--([\w-]+)", styles)) <= {*own, *colours(theme)}
