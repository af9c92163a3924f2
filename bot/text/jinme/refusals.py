"""Why a Jinmetori move is illegal, in words."""

from bot.rules.jinme import refusals
from bot.rules.refusals import Refusal
from bot.text.language import Language


def explain(refusal: Refusal, language: Language) -> str | None:
    say = language.say
    match refusal:
        case refusals.OffBoard(name, first, last):
            return say(
                "{cell} is off the board, whose cells run from {first} to {last}.",
                cell=name,
                first=first,
                last=last,
            )
        case refusals.InAHole(cell):
            return say("{cell} is a hole, which takes no stone.", cell=cell)
        case refusals.Taken(cell):
            return say("{cell} is taken.", cell=cell)
        case refusals.Asymmetric(cell, _, "point"):
            return say(
                "With a stone on {cell}, your territory is not symmetric: "
                "no half turn maps it onto itself.",
                cell=cell,
            )
        case refusals.Asymmetric(cell):
            return say(
                "With a stone on {cell}, your territory is not symmetric: it has no mirror line.",
                cell=cell,
            )
        case refusals.NotYourStone(cell):
            return say("You have no stone on {cell}.", cell=cell)
        case refusals.NotInThisGame(verb):
            return say("This game's rules have no `{verb}` move.", verb=verb)
        case refusals.NoneLeft(verb):
            return say("You have no `{verb}` move left.", verb=verb)
        case refusals.JokerNotNeeded(cell):
            return say("{cell} is a legal placement, so it takes no joker.", cell=cell)
        case refusals.OneRedPerTurn():
            return say("You may lay only one red stone in a turn.")
        case refusals.MustPlace():
            return say("You can't pass while you can place a stone.")
        case refusals.TooLateToSwap():
            return say("You can swap only in reply to the game's first move.")
    return None
