"""Who won a game, and how it came to end."""

from collections.abc import Sequence

from bot.rules.game import Game, GameView, Happening, Incident, Outcome
from bot.text.language import Language


def headline(game: Game | GameView, names: Sequence[str], language: Language) -> str:
    assert game.outcome
    return language.sentences(
        winners(game.outcome, names, language), cause(game.outcome, names, language)
    )


def winners(outcome: Outcome, names: Sequence[str], language: Language) -> str:
    won = [names[seat] for seat in outcome.winners]
    if not won:
        return language.say("The game ends with no winner.")
    if len(won) == 1:
        return language.say("{name} wins!", name=won[0])
    if len(won) == len(names):
        return language.say("It's a draw.")
    return language.say("{names} share the win!", names=language.listing(won))


def cause(outcome: Outcome, names: Sequence[str], language: Language) -> str:
    """Why a game ended early; empty if it was played out."""
    say = language.say
    match outcome.cause:
        case Incident(_, Happening.RESIGN, int(seat)):
            return say("{name} resigned.", name=names[seat])
        case Incident(_, Happening.LEAVE, int(seat)):
            return say("{name} left the table.", name=names[seat])
        case Incident(_, Happening.TIMEOUT, int(seat)) if outcome.places is None:
            return say("{name} ran out of time before both sides had moved.", name=names[seat])
        case Incident(_, Happening.TIMEOUT | Happening.FORFEIT, int(seat)):
            return say("{name} ran out of time.", name=names[seat])
        case Incident(_, Happening.DRAW):
            return say("The players agreed to it.")
        case Incident(_, Happening.CALL_OFF):
            return say("The players called it off.")
        case Incident(_, Happening.STOP):
            return say("A moderator stopped it.")
        case Incident(_, Happening.ABANDON):
            return say("Nobody was playing any more.")
    return ""
