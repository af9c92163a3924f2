"""The words of the web board's editor."""

from bot.rules.protocol import OptionValue
from bot.text import page, terms
from bot.text.language import Language, later

FIELDS = {
    "board": later("Board"),
    "twist": later("Twists"),
    "specials": later("Uses of each special"),
    "komi": later("Komi"),
    "symmetry": later("Kind of symmetry"),
    "scoring": later("Scoring"),
    "ties": later("Ties"),
    "swap": later("Pie rule"),
}
"""The options that are not drawn on the board, in the editor's order."""
_LABELS = FIELDS | {"colour": later("Your colour"), "level": later("Level")}


def words(language: Language, *, in_dm: bool) -> dict[str, str]:
    say = language.say
    return page.jinme(language) | {
        "atFault": say("refused"),
        "clear": say("Start again"),
        "close": say("Close"),
        "copied": say("Copied"),
        "copy": say("Copy"),
        "empty": say("empty"),
        "holes": say("Hole"),
        "inWords": say("The rules in words"),
        "kept": say("Offline. Your draft is kept, and is checked once the connection is back."),
        "name": say("Name"),
        "sound": say("These rules can be played."),
        "redo": say("Redo"),
        "redone": say("Change redone."),
        "save": say("Save"),
        "saveHeading": say("Save this variant"),
        "saveNote": say("It is saved for you, here in the DM.")
        if in_dm
        else say("Everyone in the server can then play it."),
        "start": say("Start"),
        "title": say("Variant editor"),
        "tools": say("What a tap on the board does"),
        "try": say("Play the computer"),
        "tryNote": say("The game also comes to your DM.")
        if in_dm
        else say("The game is also posted in the channel where you asked for this link."),
        "undo": say("Undo the last change"),
        "undone": say("Change undone."),
        "unsent": say("The connection is down. Try again once it is back."),
    }


def label(key: str, language: Language) -> str:
    return language.say(_LABELS[key])


def choice(key: str, value: OptionValue, language: Language) -> str:
    """As it stands in a menu, under the option's label."""
    if key == "komi":
        return terms.signed(int(value)) if value else "0"
    if key == "specials":
        return str(value) if value else language.say("As usual")
    return terms.term(key, value, language).name


def still_running(number: int, language: Language) -> str:
    return language.say(
        "Game {number} is still going. A new one ends it, with no winner.", number=number
    )


def saved(name: str, language: Language, *, in_dm: bool) -> tuple[str, list[tuple[str, str]]]:
    """A headline, and the commands that may follow, each after what it is for."""
    say = language.say
    steps = [
        (say("Find out whether it is fair"), f"/jinme variant study name:{name}"),
        (say("Challenge someone to it"), f"/jinme challenge variant:{name}"),
    ]
    if not in_dm:
        steps.append((say("Hold a tournament in it"), f"/tournament create variant:{name}"))
    return say("“{name}” is saved. Next, type one of these in Discord.", name=name), steps


def dead_link(language: Language) -> tuple[str, str]:
    """A heading and a paragraph."""
    return language.say("This link does not work"), language.say(
        "It may be incomplete, or it may have expired or been replaced. For a new one, type "
        "/jinme variant edit in Discord. This browser keeps your draft."
    )
