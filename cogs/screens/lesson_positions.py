"""A lesson's position in pictures and in words, for either game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.render import domino as domino_pictures
from bot.render import jinme as jinme_pictures
from bot.render.look import Look
from bot.render.picture import Picture
from bot.rules import domino, jinme
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.situation import Situation
from bot.rules.jinme.twists import Twist
from bot.rules.protocol import Move, Position
from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from bot.text.jinme.diagram import contents, diagram
from bot.text.jinme.pictures import refusal_alt
from bot.text.language import Language
from cogs.screens.screen import Drawing, Screen


class _Anywhere(Twist):
    """Only for drawing: it has every empty cell named, and none crossed out."""

    def placements(self, position: Situation, colour: jinme.Colour) -> jinme.Cells:
        return position.empty


def shown(position: Position, look: Look, *, marked: bool = True) -> Screen:
    """A screen that lacks only its text and its controls."""
    if isinstance(position, domino.Position):
        return _table_and_hand(position, look, marked)
    assert isinstance(position, jinme.Position)
    return _board(position, replace(look, names=()), marked)


def refused(position: Position, refusal: Refusal, look: Look) -> Screen | None:
    """As `shown`, for the refusals that have a picture of their own."""
    if not isinstance(position, jinme.Position) or not isinstance(refusal, Asymmetric):
        return None
    drawing = Drawing("refused", partial(jinme_pictures.refused, position, refusal, look))
    return Screen("", drawings=[drawing], stand_in=refusal_alt(position, refusal, look.language))


def label(move: Move, language: Language) -> str:
    """Tiles are named as they stand in the hand, since they may not fit the end at all."""
    words, say = Words(language), language.say
    match move:
        case domino.Pair(end, rider, base):
            tiles = {"rider": words.tile(rider), "base": words.tile(base)}
            return say("{rider} + {base} on {end}", end=words.end(end), **tiles)
        case domino.Single(end, tile, spinner=True):
            return say("{tile} as a spinner on {end}", tile=words.tile(tile), end=words.end(end))
        case domino.Single(end, tile):
            return say("{tile} on {end}", tile=words.tile(tile), end=words.end(end))
    return str(move)


def _board(position: jinme.Position, look: Look, marked: bool) -> Screen:
    draw: Callable[[], Picture] = partial(jinme_pictures.board, position, look)
    if not marked:
        draw = partial(jinme_pictures.board, replace(position, twist=_Anywhere()), look)
        draw = partial(
            _described, draw, look.language.sentences(*contents(position, look.language))
        )
    return Screen("", drawings=[Drawing("jinme", draw)], stand_in=diagram(position, look.language))


def _table_and_hand(position: domino.Position, look: Look, marked: bool) -> Screen:
    view, words = position.hand(0), Words(look.language)
    hand: Callable[[], Picture] = partial(domino_pictures.hand, view, look)
    if not marked:
        at_rest = replace(view, table=replace(view.table, turn=None))
        alt = _own_tiles(view, replace(words, emoji=False))
        hand = partial(_described, partial(domino_pictures.hand, at_rest, look), alt)
    table = Drawing("domino", partial(domino_pictures.table, view.table, look))
    in_words = markup.lines(*narration.table(view.table, words), _own_tiles(view, words))
    return Screen("", drawings=[table, Drawing("hand", hand)], stand_in=in_words)


def _own_tiles(view: domino.HandView, words: Words) -> str:
    return words.language.say(
        "Your hand: {tiles}", tiles=narration.hand_by_colour(view.hand, words)
    )


def _described(draw: Callable[[], Picture], alt: str) -> Picture:
    return replace(draw(), alt=alt)
