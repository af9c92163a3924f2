"""The editor in frames: what there is to choose, and the verdict on a draft."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256

from bot.ai.levels import Level, levels_of
from bot.matches.proposals import ORDERS
from bot.play.links import EditorLink
from bot.play.snapshot import Snapshot
from bot.play.wording import refusal_words
from bot.rules.jinme import BOARD_NAMES, JINME, refusals, start
from bot.rules.jinme.board import board_named
from bot.rules.protocol import Option, Options, OptionValue
from bot.rules.refusals import Refusal
from bot.scenes.palette import Theme
from bot.store.rows import NO_SERVER
from bot.text import editor as text
from bot.text import terms
from bot.text.findings import proof
from bot.text.language import Language
from bot.variants.variant import Variant
from bot.web.frames import jinme
from bot.web.frames.colours import colours
from bot.web.frames.encoding import Data, frame

_DRAWN = "holes", "black", "white"  # these options are tools, and the others are fields
_FIELD_AT_FAULT = {
    refusals.StandsAlone: "twist",
    refusals.SetUpWithSwap: "swap",
    refusals.NoSpecialToCount: "specials",
    refusals.TooManySpecials: "specials",
}


def setup(link: EditorLink, first: Options | None, language: Language, theme: Theme) -> str:
    """`first` is the draft to begin with. Without it the page goes on with the member's last."""
    options = {option.key: option for option in JINME.options}
    data: Data = {
        "language": language.code,
        "colours": colours(theme),
        "words": text.words(language, in_dm=link.guild_id == NO_SERVER),
        "grids": _grids(),
        "tools": _DRAWN,
        "fields": [_field(options[key], language) for key in text.FIELDS],
        "match": [
            _menu("colour", ORDERS, "black", language),
            _menu("level", levels_of(JINME.name), Level.MEDIUM, language),
        ],
        "standard": JINME.complete({}),
        "first": first,
        "link": _label(link.digest),
        "owner": _label(f"{link.user_id} {link.guild_id}".encode()),
    }
    return frame("setup", data)


def running(game: Snapshot | None, language: Language) -> str:
    return frame("running", {"text": text.still_running(game.id, language) if game else ""})


def judged(request_id: int, chosen: Mapping[str, OptionValue], language: Language) -> str:
    valid = _each_valid(chosen)
    rules = [
        (name, language.sentences(summary, detail))
        for name, summary, detail in terms.rules_of(valid, language)
    ]
    try:
        options = JINME.complete(chosen)
    except Refusal as refusal:
        found: Data = {"fault": _fault(refusal, valid, language)}
    else:
        scene = jinme.shared_scene(start(**options), None)
        found = {"scene": scene, "caution": proof(JINME, options, language)}
    return frame("answer", {"id": request_id, "rules": rules, **found})


def saved(request_id: int, variant: Variant, language: Language, *, in_dm: bool) -> str:
    headline, steps = text.saved(variant.name.plain(language), language, in_dm=in_dm)
    return frame("answer", {"id": request_id, "text": headline, "steps": steps})


def _each_valid(chosen: Mapping[str, OptionValue]) -> Options:
    """So that a draft which is refused still has most of its rules in words."""
    valid = {}
    for option in JINME.options:
        with suppress(Refusal):
            valid[option.key] = option.check(chosen.get(option.key, option.default))
    return valid


def _fault(refusal: Refusal, valid: Options, language: Language) -> Data:
    cell, shape = getattr(refusal, "cell", None), []
    if isinstance(refusal, refusals.SetUpAsymmetric):
        shape = board_named(str(valid["board"])).cells_in(refusal.shape)
    return {
        "text": refusal_words(refusal, language, plain=True),
        "cell": cell and cell.name,
        "shape": [cell.name for cell in shape],
        "field": _FIELD_AT_FAULT.get(type(refusal)),
    }


def _field(option: Option, language: Language) -> Data:
    values = sorted(option.values, key=_by_size) if option.key == "board" else option.values
    if isinstance(option.default, bool):
        return {"key": option.key, "kind": "switch", "label": text.label(option.key, language)}
    if option.free_text:
        several = [value for value in values if value != option.default]
        return _menu(option.key, several, option.default, language) | {"kind": "several"}
    return _menu(option.key, values, option.default, language)


def _menu(
    key: str, values: Iterable[OptionValue], default: OptionValue, language: Language
) -> Data:
    choices = [(value, text.choice(key, value, language)) for value in values]
    label = text.label(key, language)
    return {"key": key, "kind": "menu", "label": label, "choices": choices, "default": default}


def _by_size(name: OptionValue) -> tuple[str, int]:
    board = board_named(str(name))
    return board.shape, board.size


@cache
def _grids() -> Data:
    """All of them, so that a board can be changed with no connection."""
    return {name: jinme.grid(board_named(name)) for name in BOARD_NAMES}


def _label(of: bytes) -> str:
    """For the page to tell its stored drafts apart by."""
    return sha256(of).hexdigest()[:12]
