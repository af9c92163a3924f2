"""Plain names and explanations for the games and their options."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.rules.jinme.board import board_named
from bot.rules.jinme.options import cell_names, twist_names
from bot.rules.protocol import Options, OptionValue
from bot.text.jinme import workshop
from bot.text.language import Language, later


class Term(NamedTuple):
    name: str
    summary: str = ""  # short enough for the command picker, together with the name
    detail: str = ""


_TERMS: dict[tuple[str, OptionValue], Term] = {
    ("symmetry", "mirror"): Term(
        later("Line symmetry"), later("Every territory needs a mirror line.")
    ),
    ("symmetry", "point"): Term(
        later("Point symmetry"),
        later("Every territory must look the same after a half turn."),
        later("A mirror line is not enough."),
    ),
    ("scoring", "largest"): Term(later("Largest"), later("Your largest territory is your score.")),
    ("scoring", "second"): Term(
        later("Second largest"),
        later("Your second-largest territory is your score."),
        later("Areas of 7, 7 and 3 score 7, and one territory alone scores 0."),
    ),
    ("scoring", "count"): Term(
        later("Count"), later("Each territory of 5 or more stones scores a point.")
    ),
    ("scoring", "union"): Term(
        later("Union"),
        later("Territories that are symmetric together add up."),
        later("Your best such set is your score, and one territory alone always counts."),
    ),
    ("twist", "none"): Term(later("No twist"), later("Every turn places one stone.")),
    ("twist", "move"): Term(
        later("Moving stones"),
        later("Three times, you may move one of your stones instead of placing."),
        later("Every territory that this makes or changes must be symmetric."),
    ),
    ("twist", "remove"): Term(
        later("Removing stones"),
        later("Three times, you may take one of your stones off instead of placing."),
        later("What remains need not be symmetric, and still scores."),
    ),
    ("twist", "joker"): Term(
        later("Joker"),
        later("Once, you may place a stone that breaks the symmetry."),
        later("That territory still scores."),
    ),
    ("twist", "stack"): Term(
        later("Double stones"),
        later("A stone that joins two or more of your territories counts twice."),
    ),
    ("twist", "twin"): Term(
        later("Twins"),
        later("Copy the shape of any territory of 5 or more, and you move again."),
        later("It may be of either colour, and turned or mirrored."),
    ),
    ("twist", "red"): Term(
        later("Red stones"),
        later("Losing the lead wins you a red stone, which both sides may count."),
        later(
            "You can win two, and lay one on any empty cell before you place. Each player counts "
            "whichever red stones suit them, so long as all their territories stay symmetric."
        ),
    ),
    ("ties", "next"): Term(
        later("Next territory"), later("On equal scores, compare territories, largest first.")
    ),
    ("ties", "draw"): Term(later("Drawn ties"), later("Equal scores are a draw.")),
    ("ties", "white"): Term(later("White wins ties"), later("Equal scores are a win for White.")),
    ("swap", True): Term(
        later("Pie rule"), later("After the first stone, the second player may swap colours.")
    ),
    ("mode", "fourset"): Term(
        later("Four Set on the Fence"), later("Four colours, two-tier pairs and spinners.")
    ),
    ("mode", "fence"): Term(
        later("Sitting on the Fence"),
        later("One set, with drawing and two-tier pairs."),
        later("There are no colours and no spinners."),
    ),
    ("mode", "draw"): Term(
        later("Draw dominoes"), later("One set, one tile a turn, and you draw when you can't play.")
    ),
    ("mode", "block"): Term(
        later("Block dominoes (Stop)"), later("One set, one tile a turn, and no drawing.")
    ),
    ("pace", "fast"): Term(later("Fast"), later("1 minute a turn.")),
    ("pace", "normal"): Term(later("Normal"), later("10 minutes a turn.")),
    ("pace", "daily"): Term(later("Daily"), later("48 hours a turn.")),
    ("level", "easy"): Term(later("Easy"), later("For your first games.")),
    ("level", "casual"): Term(later("Casual"), later("Blocks you, but makes mistakes.")),
    ("level", "medium"): Term(later("Medium"), later("A steady opponent.")),
    ("level", "hard"): Term(later("Hard"), later("A strong opponent.")),
    ("level", "master"): Term(later("Master"), later("The computer's best.")),
    ("colour", "black"): Term(later("Black"), later("You move first.")),
    ("colour", "white"): Term(later("White"), later("You move second.")),
    ("colour", "random"): Term(later("Random"), later("Colours are drawn at the start.")),
    ("theme", "classic"): Term(later("Classic"), later("Wood and felt.")),
    ("theme", "contrast"): Term(later("High contrast"), later("Plain backgrounds and bold lines.")),
    ("limit", 0): Term(later("One round"), later("The lowest penalty wins.")),
}
_SHAPES = {
    "hex": later("Hexagon, {size} a side"),
    "square": later("Square, {size} × {size}"),
    "triangle": later("Triangle, {size} a side"),
    "rhombus": later("Rhombus, {size} × {size}"),
}
_LENGTHS = {50: later("Short (50)"), 100: later("Full (100)")}
MATCH_LENGTHS = (0, *_LENGTHS)
ROOM_IN_A_LOBBY = 900  # characters for the rules, beside all else that its message says


def term(key: str, value: OptionValue, language: Language) -> Term:
    say = language.say
    if key == "board":
        board = board_named(str(value))
        cells = say("A board of {cells} cells.", cells=len(board.cells))
        return Term(say(_SHAPES[board.shape], size=board.size), cells)
    if key == "komi":
        return _komi(int(value), language)
    if key == "twist" and len(names := twist_names(value)) > 1:
        return Term(" + ".join(term(key, name, language).name for name in names))
    if key == "specials":
        return Term(say("Specials × {number}", number=value))
    if key in ("holes", "black", "white"):
        return Term(*workshop.cells(key, value, language))
    if key == "limit" and value:
        length = _LENGTHS.get(int(value), later("Up to {limit}"))
        name = say(length, limit=value)
        return Term(name, say("Rounds go on until a total passes {limit}.", limit=value))
    return Term(*(say(words) if words else "" for words in _TERMS[key, value]))


def _komi(komi: int, language: Language) -> Term:
    name = language.say("Komi {komi}", komi=signed(komi))
    if komi < 0:
        summary = language.count(
            "White's score is lowered by {n} point.",
            "White's score is lowered by {n} points.",
            -komi,
        )
    else:
        summary = language.count(
            "White's score is raised by {n} point.", "White's score is raised by {n} points.", komi
        )
    return Term(name, summary, language.say("It counts from the start, and changes no territory."))


def signed(number: int) -> str:
    """With a plus, or with a true minus sign."""
    return f"{number:+}".replace("-", "−")


def picker_line(key: str, value: OptionValue, language: Language) -> str:
    name, summary, _ = term(key, value, language)
    return language.labelled(name, summary)


def statement(key: str, value: OptionValue, language: Language) -> str:
    """The rule in full, for a challenge or a rules page."""
    return _in_full(term(key, value, language), language)


def statements(options: Options, language: Language, room: int | None = None) -> list[str]:
    """The rules in full or, if that takes more than `room` characters, without their details."""
    rules = rules_of(options, language)
    stated = [_in_full(rule, language) for rule in rules]
    if room is None or sum(map(len, stated)) <= room:
        return stated
    return [_in_full(rule._replace(detail=""), language) for rule in rules]


def in_short(unusual: Options, language: Language) -> str:
    """The names of the rules that differ from the standard game."""
    names = (term(key, value, language).name for key, value in unusual.items())
    return " · ".join(names) or language.say("Standard rules")


def rules_of(options: Options, language: Language) -> list[Term]:
    """A term for each of these options that is a rule, and for each twist with its own number."""
    rules: list[Term] = []
    for key, value in options.items():
        if key == "twist":
            rules += _twists(twist_names(value), int(options.get("specials", 0)), language)
        elif key == "board" and (holes := cell_names(options.get("holes", ""))):
            cells = len(board_named(str(value)).cells) - len(holes)
            summary = language.say("A board of {cells} cells.", cells=cells)
            rules.append(term(key, value, language)._replace(summary=summary))
        elif key != "specials" and (value or key == "limit"):
            rules.append(term(key, value, language))
    return rules


def _twists(names: list[str], specials: int, language: Language) -> Iterator[Term]:
    for name in names:
        twist = term("twist", name, language)
        if specials:
            twist = twist._replace(**workshop.with_specials(name, specials, language))
        if len(names) > 1:
            addition = workshop.in_combination(name, language)
            twist = twist._replace(detail=language.sentences(twist.detail, addition))
        yield twist


def _in_full(rule: Term, language: Language) -> str:
    return language.labelled(f"**{rule.name}**", language.sentences(rule.summary, rule.detail))
