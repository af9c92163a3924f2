"""Moves as labels name them, and as a Japanese keyboard types them."""

from random import Random

import pytest

from bot.rules import jinme
from bot.rules.domino import MODES, Play
from bot.rules.jinme.twists import TWISTS
from bot.rules.refusals import Unreadable
from bot.text import markup
from bot.text.domino import reading as domino_reading
from bot.text.domino.words import Words
from bot.text.jinme import reading as jinme_reading
from bot.text.jinme.narration import move_name
from bot.text.reading import languages
from tests.support.domino_rounds import positions, spinners_first


@pytest.mark.parametrize("twist", TWISTS)
def test_every_jinmetori_label_is_read_as_its_move(twist):
    random, position = Random(1), jinme.start(board="hex3", twist=twist, swap=True)
    while moves := position.legal_moves:
        for move, language in ((move, each) for move in moves for each in languages()):
            label = move_name(move, language)
            assert position.parse(jinme_reading.to_notation(label)) == move, label
        position = position.play(random.choice(moves))


def domino_labels(move):
    for language in languages():
        for words in (Words(language), Words(language, emoji=False), Words(language, brief=True)):
            yield (name := words.move(move))
            if isinstance(move, Play):
                yield (whole := f"{name} · {words.effect(move)}")
                yield markup.shorten(whole, len(name) + 6)


@pytest.mark.parametrize("mode", MODES)
def test_every_domino_label_is_read_as_its_move(mode):
    for position in positions(1, 2, mode) + positions(2, 4, mode, spinners_first):
        for move in position.legal_moves:
            for label in domino_labels(move):
                assert position.parse(domino_reading.to_notation(label)) == move, label


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("え５", "e5"), ("あ１", "a1"), ("い３", "i3"), ("エ5", "e5"), ("ｴ5", "e5")),
        *(("ｄ４に置く", "d4"), ("ぱす", "pass"), ("ﾊﾟｽ", "pass"), ("スワップ", "swap")),
        *(("ジョーカー d4", "joker d4"), ("じょーかーえ５", "joker e5")),
        *(("赤石　あ２", "red a2"), ("え５の石を取り除く", "remove e5")),
        *(("ｂ２ーえ５", "b2-e5"), ("ｂ２からえ５へ", "b2-e5"), ("移動 b2 c2", "move b2-c2")),
        ("c2 に b2 を動かす", "move b2-c2"),
    ],
)
def test_jinmetori_on_a_japanese_keyboard(typed, meant):
    assert jinme_reading.to_notation(typed) == meant


@pytest.mark.parametrize(
    "typed", ["", "ジョーカー", "イー5", "アイ5", "パス d4", "d4 d5 d6", "d4-", "え"]
)
def test_what_is_unclear_is_not_guessed_at(typed):
    with pytest.raises(Unreadable):
        jinme.start(twist="joker").parse(jinme_reading.to_notation(typed))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("くろ６に　あか６ー１", "k6:r6-1"), ("ｋ６：ｒ６・１", "k6:r6/1")),
        *(("黄色をひく", "draw y"), ("ドロー", "draw"), ("ぱす", "pass")),
        *(("⬛\ufe0f6:🟥61", "k6:r61"), ("🟥6-2 on ⬛6", "k6:r6-2")),
        ("🟥R6-2 + 🟦B2-4 on ⬛K6", "k6:r6-2+b2-4"),
        *(("Draw 🟥red (new)", "draw r"), ("🟥赤を引く（新色）", "draw r")),
        ("Nonsense · Indeed", "Nonsense · Indeed"),
    ],
)
def test_dominoes_in_other_forms(typed, meant):
    assert domino_reading.to_notation(typed) == meant
