"""Domino moves as labels name them, and as a Japanese keyboard types them."""

import re
from collections.abc import Sequence
from functools import cache

from bot.rules.domino import PASS, Move, Pair, Play, Single
from bot.rules.refusals import Ambiguous
from bot.text.domino.words import EMOJI, Words
from bot.text.language import language_for, later
from bot.text.reading import fields_in, fold, languages

_PIECE = r"[krbyw]?[0-6][-|/]?[0-6]\*?|[krbyw]?[0-6]|[krbyw]"  # a tile, an end or a colour
_FORMS = {
    later("{tile} on {end}"): "{end}:{tile}",
    later("{rider} + {base} on {end}"): "{end}:{rider}+{base}",
    later("{tile} as a spinner on {end}"): "{end}:{tile}*",
    later("{tile} as a spinner"): "{tile}*",
    later("Draw {colour}"): "draw {colour}",
    later("Draw"): "draw",
    later("Pass"): str(PASS),
}
_JAPANESE_WORDS = {
    "くろ": "k",
    "あか": "r",
    "あお": "b",
    "きいろ": "y",
    "黄色": "y",
    "しろ": "w",
    "ひく": "引く",
    fold("ドロー"): "draw",
    "・": "/",
    "、": ",",
}
_NOTATION = re.compile(r"draw[krbyw]?|[krbyw0-6:|/+&,*-]+")


def to_notation(text: str, legal: Sequence[Move] = ()) -> str:
    """The text unchanged, if it is nothing that is known here. Raises Ambiguous."""
    typed = _with_letters(text.partition("·")[0])  # what follows tells the move's effect
    typed = (fields_in(typed, later("{draw} (new)"), ".+") or {}).get("draw", typed)
    for message, notation in _FORMS.items():
        if (fields := fields_in(typed, message, _PIECE)) is not None:
            return notation.format(**fields)
    if plays := [move for move in legal if _is_named_without_its_tile(move, typed)]:
        if len(plays) > 1:
            raise Ambiguous(text, plays)
        return str(plays[0])
    return typed if _NOTATION.fullmatch(typed) else text


def _is_named_without_its_tile(move: Move, typed: str) -> bool:
    """As its button is labelled once the tile has been picked, today or in an earlier release."""
    labels = (Words(each).once_picked(move) for each in languages() if isinstance(move, Play))
    if typed in map(_with_letters, labels):
        return True
    words = Words(language_for(), emoji=False)
    match move:
        case Pair(end, _, base):
            message, pieces = later("+ {base} on {end}"), {"base": words.tile(base, move.link)}
        case Single(end, spinner=True):
            message, pieces = later("Spinner on {end}"), {}
        case _:
            return False
    named = {
        field: _with_letters(name) for field, name in {**pieces, "end": words.end(end)}.items()
    }
    return fields_in(typed, message, _PIECE) == named


def resembles(move: Move, text: str) -> bool:
    """Whether the text is part of a play's name, or the start of a draw's or a pass's."""
    typed = _with_letters(text)
    names = map(_with_letters, (str(move), *(Words(each).move(move) for each in languages())))
    if isinstance(move, Play):
        return any(typed in name for name in names)
    return len(typed) > 1 and any(name.startswith(typed) for name in names)


def _with_letters(text: str) -> str:
    typed = fold(text)
    for word, letter in _letters().items():
        typed = typed.replace(word, letter)
    return typed


@cache
def _letters() -> dict[str, str]:
    """A colour's letter, by its emoji, its name or both. The longest words come first."""
    known = dict(_JAPANESE_WORDS)
    for colour, emoji in EMOJI.items():
        names = [fold(Words(language, emoji=False).colour(colour)) for language in languages()]
        marked = (emoji + name for name in ("", colour.lower(), *names))
        known |= dict.fromkeys((*names, *marked), colour.lower())
    return dict(sorted(known.items(), key=lambda item: -len(item[0])))
