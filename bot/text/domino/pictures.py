"""The words in the domino pictures, and the alt text that stands in for them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from bot.rules.domino import Draw, Hand, HandView, Mode, Move, Play, TableView, Tile
from bot.rules.domino.tiles import in_order
from bot.rules.game import Outcome
from bot.text import results
from bot.text.domino import narration
from bot.text.domino.words import Words
from bot.text.language import Language

_LONGEST_ALT = 1024  # a longer one is cut in the middle of a sentence


def piles(view: TableView, language: Language) -> str:
    return language.say("Piles") if len(view.mode.colours) > 1 else language.say("Pile")


def open_ends(language: Language) -> str:
    return language.say("Open ends")


def last_play(name: str | None, language: Language) -> str:
    return language.say("Last: {name}", name=name) if name else language.say("Last play")


def proposed_play(language: Language) -> str:
    return language.say("If you play")


def the_play(language: Language) -> str:
    return language.say("The play")


def any_tile(language: Language) -> str:
    return language.say("Any tile may open")


def pair_only(language: Language) -> str:
    # Translators: a very short label under a tile that can be played only as part of a pair.
    return language.say("pair")


def marked_if_left(name: str, has_left: bool, language: Language) -> str:
    """The mark comes first, where a long name can't push it out."""
    return language.say("(left) {name}", name=name) if has_left else name


def invitation(name: str, language: Language) -> str:
    return language.say("{name} opens with any tile", name=name)


def new(language: Language) -> str:
    # Translators: a very short label on the tile just drawn.
    return language.say("NEW")


def picked(language: Language) -> str:
    # Translators: a very short label on the tile whose play is being chosen.
    return language.say("PICKED")


def penalty_now(hand: Hand, language: Language) -> str:
    return language.say("Penalty now: {sum}", sum=_words(language).penalty(hand))


def penalty_after(hand: Hand, move: Move, language: Language) -> str:
    if isinstance(move, Draw):
        return language.say("You see the tile once you have drawn it")
    return language.say("Penalty afterwards: {sum}", sum=_words(language).penalty(hand))


def penalty_left(hand: Hand, move: Move, language: Language) -> str:
    return narration.penalty_left(hand, move, _words(language))


def forfeited(view: TableView, outcome: Outcome | None) -> frozenset[int]:
    if outcome and outcome.is_ruled:
        return frozenset()
    return view.left | outcome.forfeited if outcome else view.left


def forfeit(view: TableView, outcome: Outcome | None, seat: int, language: Language) -> str:
    """Why a seat's penalty does not count; empty if it does."""
    if seat not in forfeited(view, outcome):
        return ""
    if seat in view.left:
        return language.say("Left, so placed last")
    return language.say("Away too long, so placed last")


def cost(hand: Hand, language: Language) -> str:
    """What a revealed hand costs."""
    return _words(language).penalty(hand) if hand else language.say("No tiles left")


def total(view: TableView, seat: int, language: Language) -> str:
    """The seat's penalties so far; empty where the match is one round."""
    return language.say("total {total}", total=view.totals[seat]) if view.limit else ""


def verdict(
    view: TableView, outcome: Outcome | None, names: Sequence[str], language: Language
) -> tuple[str, str]:
    """A headline for a round that has ended, and how it came to end."""
    say, how = language.say, ""
    if view.revealed:
        out = [name for name, hand in zip(names, view.revealed, strict=True) if not hand]
        how = say("{name} laid the last tile.", name=out[0]) if out else say("Everyone passed.")
    if not outcome:
        return say("Round {number} is over.", number=view.round_number), how
    return results.winners(outcome, names, language), results.cause(outcome, names, language) or how


def table_alt(
    view: TableView, outcome: Outcome | None, names: Sequence[str], language: Language
) -> str:
    say = language.say
    laid = sum(len(play.tiles) for play in view.plays)
    parts = [language.count("Domino table with {n} tile.", "Domino table with {n} tiles.", laid)]
    if view.turn is None:
        parts += verdict(view, outcome, names, language)
    else:
        parts.append(say("{name} to play.", name=names[view.turn]))
    if view.revealed:
        for seat, hand in enumerate(view.revealed):
            out = forfeit(view, outcome, seat, language)
            sums = language.listing(
                filter(None, (cost(hand, language), total(view, seat, language), out))
            )
            parts.append(say("{name}: {sums}.", name=names[seat], sums=sums))
        parts += _holdings(names, (_by_colour(hand, language) for hand in view.revealed), language)
        return _as_many_as_fit(parts, language)
    parts += _ends(view, language), *_public_news(view, names, range(len(names)), language)
    return _as_many_as_fit(parts, language)


def hand_alt(
    view: HandView,
    playable: frozenset[Tile] | None,
    names: Sequence[str],
    language: Language,
    picked: Tile | None = None,
) -> str:
    """`playable` is None where the picture does not tell."""
    say, words = language.say, _words(language)
    parts = _own_tiles(view.hand, playable, language)
    if picked:
        parts.insert(0, say("Picked: {tile}.", tile=words.tile(picked)))
    if view.drawn:
        parts.append(say("Just drawn: {tile}.", tile=words.tile(view.drawn)))
    parts += say("Penalty now: {sum}.", sum=words.penalty(view.hand)), _ends(view.table, language)
    rivals = [seat for seat in range(len(names)) if seat != view.seat]
    return _as_many_as_fit([*parts, *_public_news(view.table, names, rivals, language)], language)


def preview_alt(after: HandView, move: Move, language: Language) -> str:
    parts = (
        language.say("Preview: {move}.", move=_words(language).move(move)),
        _ends(after.table, language),
        language.say("{phrase}.", phrase=penalty_after(after.hand, move, language)),
        *_own_tiles(after.hand, after.playable, language),
    )
    return _as_many_as_fit(parts, language)


def hint_alt(view: HandView, play: Play, language: Language) -> str:
    parts = (
        language.say("Marked: {move}.", move=_words(language).move(play)),
        _ends(view.table, language),
        *_own_tiles(view.hand, view.playable, language),
    )
    return _as_many_as_fit(parts, language)


def left_by_alt(after: HandView, move: Move, title: str, language: Language) -> str:
    words = _words(language)
    phrases = (
        language.labelled(title, words.move(move)),
        *narration.what_is_left(after, move, words),
    )
    return _as_many_as_fit((language.say("{phrase}.", phrase=p) for p in phrases), language)


def hands_alt(hands: Sequence[Hand], names: Sequence[str], language: Language) -> str:
    tiles = (_by_colour(hand, language) for hand in hands)
    return _as_many_as_fit(_holdings(names, tiles, language), language)


def _own_tiles(hand: Hand, playable: frozenset[Tile] | None, language: Language) -> list[str]:
    say = language.say
    parts = [language.count("Your hand of {n} tile.", "Your hand of {n} tiles.", len(hand))]
    if playable:
        parts.append(say("Playable: {tiles}.", tiles=_by_colour(playable, language)))
    if playable is None and hand:
        parts.append(say("{phrase}.", phrase=_by_colour(hand, language)))
    elif others := set(hand).difference(playable or ()):
        parts.append(say("Not playable: {tiles}.", tiles=_by_colour(others, language)))
    return parts


def _public_news(
    view: TableView, names: Sequence[str], seats: Sequence[int], language: Language
) -> list[str]:
    """The last play, what those seats hold, and the piles."""
    say, words, parts = language.say, _words(language), []
    if plays := [(t.seat, t.move) for t in view.history if isinstance(t.move, Play)]:
        seat, play = plays[-1]
        parts.append(say("Last play, by {name}: {play}.", name=names[seat], play=words.move(play)))
    holders = [marked_if_left(names[seat], seat in view.left, language) for seat in seats]
    parts += _holdings(holders, (words.counts(view.held[seat]) for seat in seats), language)
    if view.mode.drawable(view.piles):
        parts.append(say("Left to draw: {tiles}.", tiles=words.counts(view.piles)))
    return parts


def figure_captions(kind: str, mode: Mode, language: Language) -> tuple[str, str]:
    """The name of a kind of play, and its rule in a line."""
    say = language.say
    if kind == "pair":
        return say("Pair"), say("The rider matches both numbers beneath it.")
    if kind == "spinner":
        return say("Spinner"), say("A double laid crosswise opens three ends.")
    if len(mode.colours) > 1:
        return say("Single"), say("The same number, on a different colour.")
    return say("Single"), say("A number joins the same number.")


def figure_alt(examples: Mapping[str, Play], mode: Mode, language: Language) -> str:
    words = _words(language)
    parts: list[str] = []
    for kind, play in examples.items():
        title, rule = figure_captions(kind, mode, language)
        example = language.say(
            "{kind}: {play}, which leaves {ends}.",
            kind=title,
            play=words.move(play),
            ends=words.ends(play.opens),
        )
        parts += example, rule
    return _as_many_as_fit(parts, language)


def _words(language: Language) -> Words:
    return Words(language, emoji=False)


def _ends(view: TableView, language: Language) -> str:
    ends = _words(language).ends(view.ends)
    return language.say("Open ends: {ends}.", ends=ends) if ends else ""


def _holdings(names: Sequence[str], holdings: Iterable[str], language: Language) -> list[str]:
    held = zip(names, holdings, strict=True)
    return [language.say("{name} holds {tiles}.", name=name, tiles=t) for name, t in held if t]


def _by_colour(tiles: Iterable[Tile], language: Language) -> str:
    """Names each colour once, which lets the largest hand fit."""
    words, groups = _words(language), []
    for _, (first, *rest) in groupby(in_order(tuple(tiles)), lambda tile: tile.colour):
        groups.append(language.listing([words.tile(first), *(f"{t.low}-{t.high}" for t in rest)]))
    return "; ".join(groups)


def _as_many_as_fit(sentences: Iterable[str], language: Language) -> str:
    """Whole sentences, which come in order of importance."""
    alt = ""
    for sentence in sentences:
        if len(longer := language.sentences(alt, sentence)) <= _LONGEST_ALT:
            alt = longer
    return alt
