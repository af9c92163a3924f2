"""The rules of a domino game under one choice of options."""

from bot.rules.domino import DOMINO, MODES, End, Mode, Pair, Play, Single, Tile
from bot.rules.domino.position import MOST_ROUNDS
from bot.rules.protocol import Options
from bot.text import markup
from bot.text.domino.pictures import figure_alt
from bot.text.findings import findings
from bot.text.language import Language


def paragraphs(options: Options, language: Language) -> list[str]:
    mode = MODES[str(options["mode"])]
    return [
        _deal(mode, language),
        markup.lines(*(f"- {rule}" for rule in _turns(mode, language))),
        markup.lines(
            _ending(mode, int(options["limit"]), language), findings(DOMINO, options, language)
        ),
        _how_to_move(mode, language),
        markup.small(_credit(mode, language)),
    ]


def figure_in_words(mode: Mode, language: Language) -> str:
    return figure_alt(examples(mode), mode, language)


def examples(mode: Mode) -> dict[str, Play]:
    """One play of each kind that the mode has, with the tiles of its figure."""
    black, red, blue, yellow = list(mode.colours * 4)[:4]
    end, hand = End(black, 5), (Tile(red, 2, 5), Tile(blue, 5, 5), Tile(yellow, 2, 4))
    kinds = ("single", "pair", "spinner")
    plays = Single(end, hand[0]), Pair(end, hand[0], hand[2]), Single(end, hand[1], spinner=True)
    legal = list(mode.plays(hand, end))
    return {kind: play for kind, play in zip(kinds, plays, strict=True) if play in legal}


def _has_colours(mode: Mode) -> bool:
    return len(mode.colours) > 1


def _draws(mode: Mode) -> bool:
    return bool(mode.drawable(dict.fromkeys(mode.colours, 1)))


def _deal(mode: Mode, language: Language) -> str:
    say = language.say
    if _has_colours(mode):
        deal = say("Two to four players share four sets, and each starts with 3 tiles a colour.")
    else:
        deal = say("Two players start with 7 tiles each from one set; three or four with 5.")
    opening = say("The leader lays any tile, and both its halves are **open ends**.")
    return language.sentences(deal, opening)


def _turns(mode: Mode, language: Language) -> list[str]:
    say, kinds = language.say, examples(mode)
    single = say(
        "**Single**: join a tile to an open end, number against the same number. "
        "Its other half becomes the end."
    )
    pair = say(
        "**Pair**: lay a base against an end, matching or not, and a rider on top, across the "
        "joint, matching both numbers beneath it. The base's far half becomes the end."
    )
    spinner = say("**Spinner**: a double played alone may lie crosswise, and opens three ends.")
    colours = say("**Colour rule**: every tile must differ in colour from the end that it joins.")
    draw = say(
        "**Draw**: with no play, you must draw one tile if any is left. Then play or pass. "
        "You may pass even with a play in hand."
    )
    no_draw = say("**Pass**: you may pass even with a play in hand. Nobody draws.")
    rules = (
        single,
        pair if "pair" in kinds else "",
        spinner if "spinner" in kinds else "",
        colours if _has_colours(mode) else "",
        draw if _draws(mode) else no_draw,
    )
    return [rule for rule in rules if rule]


def _ending(mode: Mode, limit: int, language: Language) -> str:
    say = language.say
    if _has_colours(mode):
        penalty = say("Your **penalty** is the pips in your hand times the colours among them.")
    else:
        penalty = say("Your **penalty** is the pips in your hand.")
    if limit:
        match = say(
            "Penalties add up until a total passes {limit}, for {rounds} rounds at most, "
            "and the lowest total wins.",
            limit=limit,
            rounds=MOST_ROUNDS,
        )
    else:
        match = say("The match is one round, and the lowest penalty wins.")
    end = say("A round ends when a hand is empty, or everyone passes in a row.")
    return language.sentences(end, penalty, match, say("A tie shares the win."))


def _how_to_move(mode: Mode, language: Language) -> str:
    say, moves = language.say, [*map(str, examples(mode).values())]
    moves += [f"draw {mode.colours[0]}"] * _draws(mode) + ["pass"]
    return language.sentences(
        say(
            "**To move**, use the buttons under your hand (by DM, or **My hand**), or "
            "`/domino play` with the end, then the tiles: {moves}.",
            moves=language.listing(f"`{move}`" for move in moves),
        ),
        say("In a pair, the rider comes first.") if "pair" in examples(mode) else "",
        say("A star makes a spinner.") if "spinner" in examples(mode) else "",
        say("K is black, R red, B blue and Y yellow.") if _has_colours(mode) else "",
        say("Shorthand such as `5-2` works if only one play fits."),
    )


def _credit(mode: Mode, language: Language) -> str:
    say, kinds = language.say, examples(mode)
    series = "『ドミノ』の可能性を考えて、１年間書いてみる。"
    gaps = [say("the number of players"), say("who leads"), say("the match's length and ties")]
    if not _has_colours(mode):
        gaps.append(say("the size of a hand"))
    if _draws(mode):
        gaps.append(say("what may follow a draw (a pass then doesn't count towards the end)"))
    if "pair" in kinds:
        gaps.append(say("which tiles may pair"))
    if "spinner" in kinds:
        gaps.append(say("an opening spinner's four ends"))
    if mode.name == "fence":
        source = say(
            "The blog series {series} only names this game, so its rules are this bot's reading.",
            series=series,
        )
    else:
        source = say("The rules follow the blog series {series}", series=series)
    return language.sentences(
        source, say("This bot fills the gaps: {gaps}.", gaps=language.listing(gaps))
    )
