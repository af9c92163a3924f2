"""Writes the strategy page in each language, with its pictures, from the tips that the bot shows.

Run: python -m docs.strategy
"""

from pathlib import Path

from bot.render.look import Look
from bot.render.picture import Picture
from bot.text.language import language_for
from bot.text.strategy import Tip
from cogs.lessons import positions
from cogs.lessons.strategy import STRATEGIES

FOLDER = Path(__file__).parent
PAGES = {"en": "strategy.md", "ja": "strategy.ja.md"}
INTRODUCTIONS = {
    "en": """\
# Strategy

[日本語](strategy.ja.md) · `/games help` shows these tips too. Each was measured by self-play,
and the range in brackets is a 95% interval. An even match would give 50%.""",
    "ja": """\
# 勝ち方のコツ

[English](strategy.md) · `/games help` でも読めます。
どのコツも、コンピューター同士の対局で効果を測っています。
かっこ内は95%信頼区間で、互角なら50%になります。""",
}
METHODS = {
    ("jinme", "en"): """\
These are standard games, with the colours alternating: `python -m benchmarks.jinme_tips`. For the
first three tips, each `casual` player takes its best move on its own side of the tip. The rim
pays only if you go on to join your stones, which `easy` does not plan. The last two help a player
who does not look ahead; between `casual` players they made no clear difference. The five were
chosen from seventeen.""",
    ("jinme", "ja"): """\
標準ルールで、
先後を入れ替えながら対局させました（`python -m benchmarks.jinme_tips`）。
最初の3つでは、
`casual` の一方はコツに沿う手から、もう一方はそれ以外の手から最善手を選びます。
外周が生きるのは、あとで石をつなげる場合だけで、それを考えない `easy` には効きません。
残りの2つは先を読まないプレイヤー向けで、
`casual` 同士でははっきりした差が出ませんでした。
17の候補から、この5つを選んでいます。""",
    ("domino", "en"): """\
These are single rounds of Four Set, with each deal played from both seats: `python -m
benchmarks.domino_tips`. One player has all five habits and the other lacks one; otherwise they
choose at random. All five together win 77% (77–78%) against none. Each also helps at a table of
four, where pairs matter most: 39% (38–39%), with 25% even.""",
    ("domino", "ja"): """\
フォー・セットの1ラウンド勝負を、
同じ配牌で席を入れ替えて行いました（`python -m benchmarks.domino_tips`）。
一方は5つの習慣をすべて持ち、もう一方は1つだけ欠いていて、それ以外はランダムに選びます。
5つすべてを持つ側は、1つも持たない側に77%（77–78%）勝ちます。
4人戦でもどれも有効で、特に２段重ねは、互角なら25%のところ39%（38–39%）でした。""",
}


def picture(tip: Tip, code: str) -> Picture:
    language = language_for(code)
    look = Look(language, names=((language.say("You"),), (language.say("Computer"),)))
    return positions.advised(tip.position, tip.move, look).drawings[0].draw()


def picture_path(kind: str, number: int, code: str) -> str:
    return f"pictures/strategy/{kind}-{number}.{code}.png"


def page(code: str) -> str:
    language, parts = language_for(code), [INTRODUCTIONS[code]]
    for kind, load in STRATEGIES.items():
        strategy = load()
        parts += [f"## {language.say(strategy.name)}", METHODS[kind, code]]
        for number, tip in enumerate(strategy.tips, 1):
            path, alt = picture_path(kind, number, code), picture(tip, code).alt
            parts += [
                f"### {language.say(tip.title)}",
                language.say(tip.advice),
                f'<img src="{path}" width="340" alt="{alt}">',
                tip.measured(language),
            ]
    return "\n\n".join(parts) + "\n"


def main() -> None:
    for code, name in PAGES.items():
        (FOLDER / name).write_text(page(code), encoding="utf-8")
        for kind, load in STRATEGIES.items():
            for number, tip in enumerate(load().tips, 1):
                image = picture(tip, code).image
                image.save(FOLDER / picture_path(kind, number, code), optimize=True)


if __name__ == "__main__":
    main()
