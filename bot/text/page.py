"""The web board's own words. The page fills in the `{names}` that are left in them."""

from bot.text.domino import pictures
from bot.text.domino.words import Words
from bot.text.language import Language


def _common(language: Language) -> dict[str, str]:
    say = language.say
    return {
        "back": say("Back"),
        "cancel": say("Cancel"),
        "bestMoves": say("The best moves"),
        "chances": say("Chances of winning"),
        "closeReview": say("Close review"),
        "clock": say("Time left for this turn"),
        "first": say("First position"),
        "last": say("Latest position"),
        "latest": say("Back to the game"),
        "more": say("More"),
        "moves": say("Moves so far"),
        "next": say("One move on"),
        "nextMistake": say("Next mistake"),
        "offline": say("Offline. Reconnecting…"),
        "play": say("Play"),
        "playable": say("playable"),
        "players": say("Players"),
        "ply": say("Move {n} of {of}", n="{n}", of="{of}"),
        "previous": say("One move back"),
        "review": say("Review"),
        "rules": say("Rules"),
        "willSend": say("Your move is sent once the connection is back."),
        "you": say("You"),
        "yourTurn": say("Your turn"),
    }


def jinme(language: Language) -> dict[str, str]:
    say = language.say
    return _common(language) | {
        "area": say("scoring area"),
        "barred": say("not playable"),
        "black": say("Black"),
        "board": say("Board"),
        "double": say("double stone"),
        "red": say("red stone"),
        "special": say("Special move"),
        "which": say("Which special move?"),
        "white": say("White"),
    }


def domino(language: Language) -> dict[str, str]:
    say, words = language.say, Words(language, emoji=False)
    return _common(language) | {
        **{colour: words.colour(colour) for colour in "KRBYW"},
        "alone": say("Play alone"),
        "askSpinner": say("Lay it crosswise, as a spinner?"),
        "coloured": say("{colour} {numbers}", colour="{colour}", numbers="{numbers}"),
        "end": say("Open end: {end}", end="{end}"),
        "ends": pictures.open_ends(language),
        "fit": say("Show the whole table"),
        "hand": say("Your hand"),
        "lengthwise": say("Lengthwise"),
        "mayPickBase": say("Pick a base to make it a pair, or:"),
        "moversHand": say("The mover's hand"),
        "mustDraw": say("No tile fits. Draw one."),
        "new": pictures.new(language),
        "nextRound": say("Next round"),
        "open": say("Lay the first tile here"),
        "pickBase": say("It needs a base. Pick a lit tile."),
        "pickEnd": say("Pick a lit end."),
        "pickOpening": say("Lay it in the middle of the table."),
        "pickRider": say("It can only be a base. Pick a lit tile to ride on it."),
        "revealed": say("The hands at the end of the round"),
        "spinner": say("Spinner"),
        "table": say("Table"),
        "zoomIn": say("Zoom in"),
        "zoomOut": say("Zoom out"),
    }


def dead_link(language: Language) -> tuple[str, str]:
    """A heading and a paragraph."""
    return language.say("This link does not work"), language.say(
        "It may be incomplete, or it may have been replaced. For a new one, find the game in "
        "Discord, for example with /games list, and press Open board."
    )
