"""Finds the cause when a domino move is not among the legal ones."""

from bot.rules.domino import refusals
from bot.rules.domino.moves import Draw, Move, Opening, Pair, Pass, Play, Single
from bot.rules.domino.round import Round
from bot.rules.refusals import Refusal


def objection(state: Round, move: Move) -> Refusal:
    if isinstance(move, Draw | Pass) and not state.ends:
        return refusals.MustOpen()
    if isinstance(move, Pass):
        return refusals.MustDraw()
    if isinstance(move, Draw):
        return _to_drawing(state, move)
    return _to_tiles(state, move) or _to_joint(state, move)


def _to_drawing(state: Round, draw: Draw) -> Refusal:
    if state.has_drawn:
        return refusals.AlreadyDrew()
    if not state.mode.drawable(state.pile_sizes):
        return refusals.NothingToDraw()
    if any(isinstance(move, Play) for move in state.legal_moves):
        return refusals.CanStillPlay()
    return refusals.EmptyPile(draw.colour)


def _to_tiles(state: Round, play: Play) -> Refusal | None:
    for tile in play.tiles:
        if tile not in state.hands[state.turn]:
            return refusals.NotInHand(tile)
    if isinstance(play, Pair):
        return refusals.SameTileTwice(play.base) if play.rider == play.base else None
    return None if play.spinner in state.mode.lies(play.tile) else refusals.NotASpinner()


def _to_joint(state: Round, play: Play) -> Refusal:
    if not state.ends:
        return refusals.MustOpen()
    if isinstance(play, Opening):
        return refusals.FitsNowhere(play.tiles)
    if play.end not in state.ends:
        return refusals.NoSuchEnd(play.end, tuple(dict.fromkeys(state.ends)))
    for tile in play.tiles:
        if not state.mode.may_join(tile, play.end):
            return refusals.SameColour(play.end, tile)
    if isinstance(play, Single) or not play.rider.has(play.end.number):
        return refusals.WrongNumber(play.end, play.tiles[0])
    if not play.base.has(play.link):
        return refusals.BaseMismatch(play.rider, play.base, play.link)
    return refusals.NoPairs()
