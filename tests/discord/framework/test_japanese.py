import re

import pytest

from tests.support.playing import play_board, play_hand

# Names, markup, commands, cells, links and a few loan words: all the Latin that may be left.
NOT_ENGLISH = re.compile(
    r"```.*?```|`.*?`|<[^>]*>|\(https.*?\)|(?<![a-z])(ann|bo|[a-z]\d+|hex\d)"
    r"|Mirror & Fence|Discord|English",
    re.DOTALL,
)


def english_in(message):
    options = (text for o in message.options for text in (o["label"], o.get("description", "")))
    placeholders = (menu["placeholder"] for menu in message.menus)
    words = "\n".join([message.text, *message.labels, *placeholders, *options, *message.alts])
    return re.findall("[a-z]{2,}", NOT_ENGLISH.sub("", words))


@pytest.fixture
def japanese(server):
    server.locale = server.ann.locale = server.bo.locale = "ja"
    return server


async def test_a_whole_game_of_jinmetori(japanese, random):
    board = await japanese.ann.slash(
        "jinme challenge", opponent=japanese.bo, board="hex4", twist="move"
    )
    assert "陣目取" in board and not english_in(board)
    await japanese.bo.click(board, "受ける")

    while await japanese.mover():
        await play_board(japanese, random)
        assert not english_in(board)

    assert "の勝ち！" in board and board.labels == ["再戦", "リプレイ", "検討"]
    assert not english_in(await japanese.ann.click(board, "リプレイ"))


async def test_a_whole_domino_match(japanese):
    lobby = await japanese.ann.slash("domino start", limit=60)
    await japanese.bo.click(lobby, "参加")
    assert not english_in(lobby)
    await japanese.ann.click(lobby, "開始")

    while member := await japanese.mover():
        assert "あなたの番" in member.hand
        await play_hand(member, member.hand)
        assert not any(map(english_in, (*japanese.messages(), member.hand)))

    assert re.search("の勝ち！|引き分けです", japanese.live().text)


@pytest.mark.parametrize(
    "command",
    [
        *("games help", "games list", "games history", "games stats", "games leaderboard"),
        *("games settings", "games forget", "games stop", "games review"),
        *("jinme rules", "jinme puzzle", "jinme resign", "jinme hint", "domino rules"),
    ],
)
async def test_private_answers(japanese, command):
    await japanese.ann.click(await japanese.bo.slash("jinme challenge"), "受ける")

    assert not english_in(await japanese.ann.slash(command))


async def test_private_words_follow_the_member_and_public_ones_the_server(server):
    server.bo.locale = "ja"
    table = await server.deal()

    assert "Piles" in table and "Table" in server.ann.hand.labels and "場" in server.bo.hand.labels
    await server.restart()
    await play_hand(mover := await server.mover(), mover.hand)
    assert "場" in server.bo.hand.labels
    assert "試合が終わるまで" in await server.bo.slash("games export")


async def test_either_language_can_be_overridden(server):
    admin = server.add("admin", manage_guild=True)
    await admin.pick(await admin.slash("games server"), "Language: 日本語")
    server.ann.locale = "ja"
    settings = await server.ann.slash("games settings")

    await server.ann.pick(settings, "言語：English")

    assert "Your settings" in settings and "no open games" in await server.ann.slash("games list")
    assert "対戦相手を募集" in await server.ann.slash("jinme challenge")
