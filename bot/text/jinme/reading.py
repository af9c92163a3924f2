"""Jinmetori moves as labels name them, and as a Japanese keyboard types them."""

import re
from functools import cache

from bot.rules.jinme import PASS, PLACE, SWAP, Move
from bot.text.jinme.narration import move_name
from bot.text.jinme.specials import SPECIALS
from bot.text.reading import fold, languages, wordings

_VOWELS = dict(zip("あいうえお", "aiueo", strict=True))
_CELL = re.compile(r"([a-zあいうえお])(\d{1,3})", re.ASCII)
_FILLER = re.compile(r"\{\w+\}|の石|から|[にをへ、,>→-]")
_TARGET_FIRST = re.compile(r"\d[にへ].*\d")
_MORE_TO_COME = re.compile(r"\d(?:の石|から|to|[を、,>→-])")
_JAPANESE_VERBS = {
    PLACE: ("置く", "打つ"),
    "move": ("移動", "いどう", "動かす", "うごかす"),
    "remove": ("除去", "じょきょ", "取り除く", "とりのぞく", "取る"),
    "joker": ("ジョーカー",),
    "red": ("赤石", "あかいし", "赤", "あか"),
    SWAP.verb: ("スワップ", "交換", "こうかん"),
}


def to_notation(text: str) -> str:
    """The text unchanged, if it is nothing that is known here."""
    typed = fold(text)
    cells = [_VOWELS.get(row, row) + number for row, number in _CELL.findall(typed)]
    verb = _verbs().get(_bare(_CELL.sub("", typed)))
    if verb in (PASS.verb, SWAP.verb) and not cells:
        return verb
    if verb is None or not cells:
        return text
    if verb == PLACE and len(cells) == 1 and _MORE_TO_COME.search(typed):
        return text
    named = "-".join(reversed(cells) if _TARGET_FIRST.search(typed) else cells)
    return named if verb == PLACE else f"{verb} {named}"


def resembles(move: Move, text: str) -> bool:
    """Whether the text may be the start of the move. Any but a placement needs its verb or form."""
    typed = fold(text)
    if move.verb == PLACE:
        return _in_latin(typed) in str(move)
    cells = "".join(cell.name for cell in move.cells)
    if len(move.cells) > 1 and _CELL.match(typed) and not _CELL.fullmatch(typed):
        typed = typed if _rests(typed, move.verb) else move.verb + typed
    return any(cells.startswith(_in_latin(rest)) for rest in _rests(typed, move.verb))


def _rests(typed: str, verb: str) -> list[str]:
    """What is left of the text without the verb, for each word for it that the text has."""
    bare = _bare(typed)
    words = (word for word, meant in _verbs().items() if meant == verb and word in bare)
    return [re.sub(r"(?<=\d)to?", "", bare.replace(word, "", 1)) for word in words]


def _in_latin(typed: str) -> str:
    return "".join(_VOWELS.get(character, character) for character in typed)


def _bare(words: str) -> str:
    return _FILLER.sub("", words)


@cache
def _verbs() -> dict[str, str]:
    """By the words that are left of a move without its cells."""
    known = {"": PLACE, "to": PLACE}
    for verb, special in SPECIALS.items():
        words = (verb, *wordings(special.name), *wordings(special.button))
        known |= dict.fromkeys(map(_bare, words), verb)
    for move in (PASS, SWAP):
        words = (move.verb, *(fold(move_name(move, language)) for language in languages()))
        known |= dict.fromkeys(map(_bare, words), move.verb)
    for verb, words in _JAPANESE_VERBS.items():
        known |= {_bare(fold(word)): verb for word in words}
    return known
