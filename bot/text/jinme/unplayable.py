"""Why a set of Jinmetori rules can't be played, in words."""

from collections.abc import Callable

from bot.rules.jinme import refusals
from bot.rules.refusals import Refusal
from bot.text.jinme.diagram import colour_name
from bot.text.language import Language


def explain(refusal: Refusal, language: Language, quote: Callable[[str], str]) -> str | None:
    say = language.say
    match refusal:
        case refusals.UnreadableCells(key, text):
            return say(
                "I can't read “{text}” in `{key}` as a cell. List the cells one by one, as in "
                "`a1 c3`.",
                text=quote(text),
                key=key,
            )
        case refusals.UnreadableTwists(text, known):
            return say(
                "The rule “twist” can't be “{text}”. It takes {known}, or several joined by `+`.",
                text=quote(text),
                known=language.listing(known),
            )
        case refusals.StandsAlone(twist):
            return say("`{twist}` can't be combined with another twist.", twist=twist)
        case refusals.OptionOffBoard(key, cause):
            return say(
                "{cell} in `{key}` is off the board, whose cells run from {first} to {last}.",
                cell=cause.name,
                key=key,
                first=cause.first,
                last=cause.last,
            )
        case refusals.TooFewCells(left, fewest):
            return say(
                "A board needs at least {fewest} cells, and these holes leave {left}.",
                fewest=fewest,
                left=left,
            )
        case refusals.SetUpInAHole(cell):
            return say("{cell} is a hole, so no stone can start there.", cell=cell)
        case refusals.SetUpTwice(cell):
            return say("{cell} can't start with both a black and a white stone.", cell=cell)
        case refusals.SetUpAsymmetric(colour, cell, _, "point"):
            return say(
                "{colour}'s set-up stones at {cell} are not symmetric: no half turn maps them "
                "onto themselves.",
                colour=colour_name(colour, language),
                cell=cell,
            )
        case refusals.SetUpAsymmetric(colour, cell):
            return say(
                "{colour}'s set-up stones at {cell} are not symmetric: they have no mirror line.",
                colour=colour_name(colour, language),
                cell=cell,
            )
        case refusals.SetUpWithSwap():
            return say("The pie rule (`swap`) needs an empty board, so it takes no set-up stones.")
        case refusals.NoFirstMove():
            return say("These set-up stones leave Black nowhere to place the first stone.")
        case refusals.NoSpecialToCount():
            return say(
                "`specials` needs a twist that has a special move: `move`, `remove`, `joker` or "
                "`red`."
            )
        case refusals.TooManySpecials(twist, most):
            return say("With `{twist}`, `specials` can be at most {most}.", twist=twist, most=most)
    return None
