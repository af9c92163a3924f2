"""Draws every picture in docs/pictures/.

Run: python -m docs.regenerate
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.render import domino, jinme
from bot.render.animation import gif
from bot.render.look import Look, Theme
from bot.render.picture import Picture
from bot.rules import domino as domino_rules
from bot.rules import jinme as jinme_rules
from bot.rules.jinme.refusals import Asymmetric
from bot.text.language import language_for

FOLDER = Path(__file__).parent / "pictures"
GAME = (
    "f2 d6 i2 a4 d1 b4 e2 c4 f4 c6 f3 e7 g1 d7 e3 d8 d3 d4 c3 b3 h2 c7 i3 e8 h4 e6 g7 f7 h3 f6 "
    "h6 g5 f8 g2 i5 c2 a2 c1 e9 b1 a3 d2 a1 g3 b5 h1 b6 i1 c5 f1 i4 e1"
)
MIDDLE = 28
REFUSED = "e4"
LINE = 6
DOMINO_SEED = 0
DOMINO_TILES = 22


def jinme_positions() -> list[jinme_rules.Position]:
    positions = [jinme_rules.start()]
    for move in GAME.split():
        positions.append(positions[-1].play(positions[-1].parse(move)))
    return positions


def domino_position() -> domino_rules.Position:
    random, position = Random(DOMINO_SEED), domino_rules.start(3)
    position = position.deal(position.shuffle(random))
    while sum(len(play.tiles) for play in position.view(None).plays) < DOMINO_TILES:
        plays = [move for move in position.legal_moves if isinstance(move, domino_rules.Play)]
        position = position.play(random.choice(plays or position.legal_moves))
    return position


def pictures(look: Look) -> Iterator[tuple[str, Picture]]:
    positions, contrast = jinme_positions(), replace(look, theme=Theme.CONTRAST)
    middle = positions[MIDDLE]
    yield "jinme-board", jinme.board(middle, look)
    yield "jinme-final", jinme.board(positions[-1], look)
    yield "jinme-contrast", jinme.board(middle, contrast)
    played = middle.parse(GAME.split()[MIDDLE])
    yield "jinme-preview", jinme.preview(middle, played, look)
    yield "jinme-review", jinme.board(middle, look, played=played)
    ending = [position.last.move for position in positions[-LINE:]]
    yield "jinme-line", jinme.line(positions[-LINE - 1], ending, look)
    yield "jinme-symmetry", jinme.symmetry_figure(look)
    try:
        middle.parse(REFUSED)
    except Asymmetric as refusal:
        yield "jinme-refused", jinme.refused(middle, refusal, look)
    position = domino_position()
    yield "domino-table", domino.table(position.view(None), look)
    hand = position.view(position.turn)
    yield "domino-hand", domino.hand(hand, look)
    yield "domino-picked", domino.hand(hand, look, picked=hand.legal_moves[0].tiles[0])
    yield "domino-preview", domino.preview(hand, hand.legal_moves[0], look)


def main() -> None:
    look = Look(language_for("en"))
    for name, picture in pictures(look):
        picture.image.save(FOLDER / f"{name}.png", optimize=True)
    game = gif(jinme.board(position, look) for position in jinme_positions())
    (FOLDER / "jinme-game.gif").write_bytes(game)


if __name__ == "__main__":
    main()
