"""A lesson's position in pictures and in words, for either game."""

from dataclasses import replace
from functools import partial

from bot.render import domino as domino_pictures
from bot.render import jinme as jinme_pictures
from bot.render.look import Look
from bot.rules import domino, jinme
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.protocol import Move, Position
from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from bot.text.jinme.diagram import diagram
from bot.text.jinme.pictures import refusal_alt
from bot.text.language import Language
from cogs.framework.context import Context
from cogs.screens.screen import Drawing, Screen


def learners_look(ctx: Context) -> Look:
    person = ctx.person
    learner = tuple(filter(None, (markup.visible(person.name), person.username)))
    return replace(ctx.look, names=(learner, (ctx.language.say("Computer"),)))


def shown(position: Position, look: Look, *, marked: bool = True) -> Screen:
    """A screen that lacks only its text and its controls."""
    if isinstance(position, domino.Position):
        return _hand(position, look, marked)
    assert isinstance(position, jinme.Position)
    return _board(position, replace(look, names=()), marked)


def advised(position: Position, move: Move, look: Look) -> Screen:
    """As `shown`, with a move marked. The learner is to move, in either seat."""
    if isinstance(position, domino.Position):
        assert isinstance(move, domino.Move) and position.turn is not None
        seated = replace(look, names=look.names[::-1]) if position.turn else look
        plain = _hand(position, seated, marked=False, seat=position.turn)
        draw = partial(domino_pictures.preview, position.hand(position.turn), move, seated)
    else:
        assert isinstance(position, jinme.Position) and isinstance(move, jinme.Move)
        plain, unnamed = shown(position, look, marked=False), replace(look, names=())
        draw = partial(jinme_pictures.board, position, unnamed, suggested=move)
    suggestion = look.language.say("Suggested move: {move}.", move=label(move, look.language))
    stand_in = markup.lines(plain.in_words(), suggestion)
    return Screen("", drawings=[Drawing("tip", draw)], stand_in=stand_in)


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
    draw = partial(jinme_pictures.board, position, look, offered=None if marked else position.empty)
    in_words = diagram(position, look.language, marked=marked)
    return Screen("", drawings=[Drawing("jinme", draw)], stand_in=in_words)


def _hand(position: domino.Position, look: Look, marked: bool, seat: int = 0) -> Screen:
    view, words = position.hand(seat), Words(look.language)
    drawing = Drawing("hand", partial(domino_pictures.hand, view, look, marked=marked))
    tiles = words.language.say(
        "Your hand: {tiles}", tiles=narration.hand_by_colour(view.hand, words)
    )
    return Screen(
        "", drawings=[drawing], stand_in=markup.lines(*narration.table(view.table, words), tiles)
    )
