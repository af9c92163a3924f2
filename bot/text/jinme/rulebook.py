"""The rules of Jinmetori under one choice of options."""

from bot.rules.jinme import JINME, SWAP, Colour, Move, Position, start
from bot.rules.jinme.board import SQUARES
from bot.rules.protocol import Options
from bot.studies import Study
from bot.text import markup, terms
from bot.text.findings import findings
from bot.text.jinme.specials import button_for
from bot.text.language import Language


def paragraphs(options: Options, language: Language, study: Study | None = None) -> list[str]:
    say = language.say
    opening = start(**options)
    turns = language.sentences(
        say("Black moves first.")
        if opening.stones.occupied
        else say("Black moves first, on an empty board."),
        say(
            "A turn places one stone on an empty cell, and connected stones of one colour form a "
            "**territory**."
        ),
    )
    if opening.board.lattice is SQUARES:
        turns = language.sentences(turns, say("Cells connect by their sides, not their corners."))
    chosen = {k: v for k, v in options.items() if k != "symmetry" and v != "none"}
    stated = (f"- {rule}" for rule in terms.statements(chosen, language))
    credit = say(
        "By Junichi Miyoshi (三好潤一), 2018. The hex board and the ideas for the variants come "
        "from the blog はかせ宅. This bot fills the gaps: the other shapes, all sizes, the cell "
        "names, the tie rules, the pie rule and the variants' details."
    )
    return [
        markup.lines(turns, _symmetry(options, language), _ending(opening, language)),
        markup.lines(*stated, findings(JINME, options, language, study)),
        _how_to_move(opening, language),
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


def _ending(opening: Position, language: Language) -> str:
    if opening.specials_left(Colour.BLACK):
        return language.say(
            "You may pass only when you can't place, and with no move at all you are skipped. "
            "Two passes or skips in a row end the game, and the higher score wins."
        )
    return language.say(
        "You must move if you can, and are skipped if you can't. When neither player can move, "
        "the higher score wins."
    )


def _how_to_move(opening: Position, language: Language) -> str:
    say, cells = language.say, opening.board.cells
    cell, beside = cells[len(cells) // 2], cells[len(cells) // 2 + 1]
    ways = [
        say(
            "**To move**, use the buttons under the board, or type `/jinme move "
            "{cell}`: the row's letter from the top, then the place in that row from the left.",
            cell=cell,
        )
    ]
    others = []
    if twists := [twist for twist in opening.twists if twist.special_cells]:
        examples = [Move(t.name, (cell, beside)[: t.special_cells]) for t in twists]
        others.append((say(button_for([twist.name for twist in twists])), examples))
    if opening.rules.swap:
        others.append((say("Swap colours"), [SWAP]))
    for button, moves in others:
        ways.append(
            say(
                "When it is allowed, press **{button}** or type `{move}`.",
                button=button,
                move="` / `".join(map(str, moves)),
            )
        )
    return language.sentences(*ways)
