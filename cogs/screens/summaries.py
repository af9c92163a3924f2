"""Games named in a line each, so that one can be told from another and chosen."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum

from bot.matches.summaries import Summary
from bot.play.snapshot import Snapshot
from bot.store.rows import Status
from bot.text import markup, terms
from bot.text.language import Language
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import display_of
from cogs.screens.screen import Button, Screen, Tone, button_rows

LISTED = 10

_LONGEST_LABEL = 100
_LONGEST_BUTTON = 30
_NAME_LENGTHS = (32, 16, 8)  # tried in turn, until the label fits


class ChoiceAction(StrEnum):
    PLAY_TYPED = "play-typed"


def label(game: Summary, reader: int, where: str, language: Language) -> str:
    """Plain text. It starts with the number, by which it is read back however it is cut."""
    display = _display(game, language)
    title = display.variant_name or display.title
    pace = terms.term("pace", game.opening.pace, language).name
    for longest in _NAME_LENGTHS:
        others = language.listing(names(game, reader, language, longest))
        now = state(game, reader, language, longest)
        parts = (f"#{game.id}", others, now, markup.visible(where, longest + 8), pace, title)
        if len(line := " · ".join(filter(None, parts))) <= _LONGEST_LABEL:
            break
    return markup.shorten(line, _LONGEST_LABEL)


def names(game: Summary, reader: int | None, language: Language, longest: int) -> list[str]:
    """Of its players and guests, but for the reader. A computer's is never cut."""
    match, display = game.opening, _display(game, language)
    own = match.number_of(reader) if reader else None
    numbers = dict.fromkeys((*match.players, *(() if game.has_started else match.invited)))
    return [
        markup.shorten(display.plain_name(n), _LONGEST_LABEL if n in match.computers else longest)
        for n in numbers
        if n != own
    ]


def state(game: Summary, reader: int, language: Language, longest: int) -> str:
    if game.ended_at is not None:
        day = datetime.fromtimestamp(game.ended_at, UTC).date()
        return language.say("ended {day}", day=day)
    if game.status is Status.SET_ASIDE:
        return language.say("set aside")
    if game.status is Status.LOBBY:
        return language.say("not started")
    if game.to_move is None:
        return ""
    if game.may_wait_for(reader):
        return language.say("your turn")
    name = _display(game, language).plain_name(game.to_move)
    return language.say("{name} to move", name=markup.shorten(name, longest))


def listed(labels: Sequence[str]) -> str:
    lines = [f"- {markup.safe(label, _LONGEST_LABEL)}" for label in labels[:LISTED]]
    return markup.lines(*lines, "- …" * (len(labels) > LISTED))


def which_game(
    move: str, labels: Sequence[str], waiting: Sequence[Summary], reader: int, language: Language
) -> Screen:
    """Asks where to play a typed move, with a button for each game that waits for one."""
    buttons = []
    for game in waiting:
        others = language.listing(names(game, reader, language, _LONGEST_BUTTON))
        control = _display(game, language).control(ChoiceAction.PLAY_TYPED, move)
        name = markup.shorten(f"#{game.id} · {others}", _LONGEST_BUTTON)
        buttons.append(Button(name, replace(control, version=game.version), Tone.MAIN))
    buttons.append(Button(language.say("Cancel"), Control(Action.DISMISS)))
    question = language.say(
        "More than one game fits. In which do you play “{move}”?", move=markup.safe(move)
    )
    return Screen(markup.lines(question, listed(labels)), button_rows(buttons))


def _display(game: Summary, language: Language) -> MatchDisplay:
    return display_of(Snapshot.of(game.opening), language)
