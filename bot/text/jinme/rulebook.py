"""The rules of Jinmetori under one choice of options."""

from bot.rules.jinme import JINME
from bot.rules.jinme.board import SQUARES, board_named
from bot.rules.protocol import Options
from bot.text import markup, terms
from bot.text.findings import findings
from bot.text.jinme.specials import SPECIALS
from bot.text.language import Language


def paragraphs(options: Options, language: Language) -> list[str]:
    say = language.say
    turns = say(
        "Black moves first, on an empty board. A turn places one stone on an empty cell, and "
        "connected stones of one colour form a **territory**."
    )
    if board_named(str(options["board"])).lattice is SQUARES:
        turns = language.sentences(turns, say("Cells connect by their sides, not their corners."))
    stated = (
        f"- {terms.statement(key, value, language)}"
        for key, value in options.items()
        if key != "symmetry" and value not in ("none", False)
    )
    credit = say(
        "By Junichi Miyoshi (三好潤一), 2018. The hex board and the ideas for the variants come "
        "from the blog はかせ宅. This bot fills the gaps: the other shapes, all sizes, the cell "
        "names, the tie rules, the pie rule and the variants' details."
    )
    return [
        markup.lines(turns, _symmetry(options, language), _ending(options, language)),
        markup.lines(*stated, findings(JINME, options, language)),
        _how_to_move(options, language),
        markup.small(credit),
    ]


def figure_in_words(language: Language) -> str:
    return language.say(
        "For example, a Y shape has a mirror line, while a Z shape only looks the same after a "
        "half turn."
    )


def _symmetry(options: Options, language: Language) -> str:
    say = language.say
    if options["symmetry"] == "point":
        rule = say(
            "The new stone's territory must be **point-symmetric**: it looks the same after a "
            "half turn. A mirror line is not enough."
        )
    else:
        rule = say(
            "The new stone's territory must be **line-symmetric**: it has a mirror line, at any "
            "angle, through cells or between them. Looking the same after a half turn is not "
            "enough."
        )
    return language.sentences(rule, say("Other stones and the board's edge play no part."))


def _ending(options: Options, language: Language) -> str:
    if options["twist"] in SPECIALS:
        return language.say(
            "You may pass only when you can't place, and with no move at all you are skipped. "
            "Two passes or skips in a row end the game, and the higher score wins."
        )
    return language.say(
        "You must move if you can, and are skipped if you can't. When neither player can move, "
        "the higher score wins."
    )


def _how_to_move(options: Options, language: Language) -> str:
    say, cells = language.say, board_named(str(options["board"])).cells
    cell, beside = cells[len(cells) // 2], cells[len(cells) // 2 + 1]
    ways = [
        say(
            "**To move**, use the buttons under the board, or type `/jinme move "
            "{cell}`: the row's letter from the top, then the place in that row from the left.",
            cell=cell,
        )
    ]
    specials = []
    if special := SPECIALS.get(twist := str(options["twist"])):
        typed = f"{cell}-{beside}" if twist == "move" else f"{twist} {cell}"
        specials.append((say(special.button), typed))
    if options["swap"]:
        specials.append((say("Swap colours"), "swap"))
    for button, typed in specials:
        ways.append(
            say(
                "When it is allowed, press **{button}** or type `{move}`.",
                button=button,
                move=typed,
            )
        )
    return language.sentences(*ways)
