"""What has happened in a Jinmetori game, and how it stands."""

from collections.abc import Sequence

from bot.rules.game import GameView
from bot.rules.jinme import PASS, PLACE, SWAP, Colour, Move, Position
from bot.rules.jinme.scoring import Verdict
from bot.text.jinme.specials import SPECIALS
from bot.text.language import Language, later
from bot.text.terms import signed

STONES = {Colour.BLACK: "⚫", Colour.WHITE: "⚪"}

_MOVES_LISTED = 6


def move_name(move: Move, language: Language) -> str:
    """A move as a menu or a hint offers it."""
    if move == PASS:
        return language.say("Pass")
    if move == SWAP:
        return language.say("Swap colours")
    if move.verb == PLACE:
        return str(move)
    return language.say(SPECIALS[move.verb].name, first=move.cells[0], last=move.cells[-1])


def scores(position: Position, names: Sequence[str], language: Language) -> list[str]:
    """A line for Black and one for White, with the specials that each has left."""
    lines = []
    for colour, standing in zip(Colour, position.standings, strict=True):
        side = language.say("White") if colour else language.say("Black")
        name = names[position.seat_of(colour)]
        line = language.say("{name} ({side}): {score}", name=name, side=side, score=standing.score)
        if standing.komi:
            line += " · " + language.say("includes komi {komi}", komi=signed(standing.komi))
        specials = position.specials_left(colour)
        for verb, left in specials.items():
            words = SPECIALS[verb]
            if len(specials) > 1:  # which also explains the signs on the player's card
                line += f" · {language.say(words.short)} {left}"
            else:
                line += f" · {language.say(words.left, n=left)}"
        lines.append(f"{STONES[colour]} {line}")
    return lines


def latest_moves(game: GameView, names: Sequence[str], language: Language) -> str:
    """Every move since the other player's last, so that none is missed."""
    position: Position = game.public
    if not game.plies or not position.last:
        return ""
    seat, run = game.plies[-1].seat, list[Move]()
    for ply in reversed(game.plies[-_MOVES_LISTED:]):
        if ply.seat != seat or not isinstance(ply.move, Move):
            break
        run.insert(0, ply.move)
    told = [told_move(move, names[seat], language) for move in run]
    if position.is_extra_move:
        told.append(language.say("That made a twin, which earns an extra turn."))
    skipped = [position.seat_of(colour) for colour in position.last.skipped]
    if position.mover is None:  # the end needs no telling, but two turns in a row do
        skipped = [1 - seat] * (sum(ply.begins_turn for ply in game.plies[-len(run) :]) > 1)
    told += [
        language.say("{name} had no legal move and was skipped.", name=names[s]) for s in skipped
    ]
    return language.sentences(*told)


def told_move(move: Move, name: str, language: Language) -> str:
    if move == PASS:
        return language.say("{name} passed.", name=name)
    if move == SWAP:
        return language.say("{name} swapped colours.", name=name)
    if move.verb == PLACE:
        return language.say("{name} played {cell}.", name=name, cell=move)
    told = SPECIALS[move.verb].told
    return language.say(told, name=name, first=move.cells[0], last=move.cells[-1])


def verdict(position: Position, language: Language) -> str:
    """Why a game that was played out ended as it did, with the winner's figures first."""
    if (judged := position.verdict) is None:
        return ""
    high, low = sorted(position.scores, reverse=True)
    score, say = f"{high}–{low}" if low >= 0 else f"{high}–({signed(low)})", language.say
    if komi := position.rules.komi:
        score = say("{score} with komi {komi}", score=score, komi=signed(komi))
    match judged:
        case Verdict(_, "next", tuple(areas), place):
            decider = _decider(place, position.rules.scoring)
            return say(decider, score=score, areas=f"{max(areas)}–{min(areas)}")
        case Verdict(_, "next"):
            return say("{score}, and the territories match in size too.", score=score)
        case Verdict(_, "white"):
            return say("{score}, and White wins ties.", score=score)
        case Verdict(_, "draw"):
            return say("{score}, and equal scores draw.", score=score)
    return say("The final score is {score}.", score=score)


def _decider(place: int, scoring: str) -> str:
    """Names the pair of territories that broke a tie, by their place in order of size."""
    if place == 0:
        return later("{score}, decided by the largest territory, {areas}.")
    if place == 1 and scoring == "largest":
        return later("{score}, decided by the next territory, {areas}.")
    if place == 1:
        return later("{score}, decided by the second-largest territory, {areas}.")
    if place == 2:
        return later("{score}, decided by the third-largest territory, {areas}.")
    return later("{score}, decided by a smaller territory, {areas}.")
