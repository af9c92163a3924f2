"""Why a domino move is illegal, in words."""

from bot.rules.domino import refusals
from bot.rules.refusals import Refusal
from bot.text.domino.words import Words


def explain(refusal: Refusal, words: Words) -> str | None:
    say = words.language.say
    match refusal:
        case refusals.NotInHand(tile):
            return say("You don't hold {tile}.", tile=words.tile(tile))
        case refusals.NoSuchEnd(end, ends):
            return say(
                "{end} is not an open end. The open ends are {ends}.",
                end=words.end(end),
                ends=words.ends(ends),
            )
        case refusals.SameColour(end, tile):
            return say(
                "{tile} can't join {end}: a tile must differ in colour from the end it joins.",
                tile=words.tile(tile),
                end=words.end(end),
            )
        case refusals.WrongNumber(end, tile):
            return say(
                "{tile} has no {number} to match {end}.",
                tile=words.tile(tile),
                number=end.number,
                end=words.end(end),
            )
        case refusals.BaseMismatch(rider, base, link):
            return say(
                "The base, {base}, has no {number} for the rider, {rider}, to lie on.",
                base=words.tile(base),
                number=link,
                rider=words.tile(rider),
            )
        case refusals.FitsNowhere(tiles):
            return say("No open end matches {tiles}.", tiles=words.tiles(tiles))
        case refusals.SameTileTwice(tile):
            return say("A pair takes two tiles, and you named {tile} twice.", tile=words.tile(tile))
        case refusals.EmptyPile(colour):
            return say("There is no {colour} tile to draw.", colour=words.colour(colour))
        case refusals.NotASpinner():
            return say("Only a double, played alone in Four Set on the Fence, can be a spinner.")
        case refusals.NoPairs():
            return say("This game has no pairs: play one tile at a time.")
        case refusals.MustOpen():
            return say("The table is empty: open the round with one tile, any you like.")
        case refusals.MustDraw():
            return say("You have no play, so you must draw before you can pass.")
        case refusals.NothingToDraw():
            return say("There is nothing to draw in this game now.")
        case refusals.AlreadyDrew():
            return say("You have drawn in this turn already: play or pass.")
        case refusals.CanStillPlay():
            return say("You may draw only when you have no play.")
    return None
