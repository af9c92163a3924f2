"""Seeks: to their maker, in a list, and as a call to a role."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.pairing.seeks import Offer, rating_bounds
from bot.ratings import words as ratings
from bot.text import markup, terms
from bot.text.language import Language, later
from cogs.screens import status
from cogs.screens.controls import Control
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import page_buttons
from cogs.screens.registry import KINDS, rated_title
from cogs.screens.screen import Button, Screen, Tone, button_rows

LISTED = 4
"""With the button for more, one row."""


class SeekAction(StrEnum):
    ACCEPT = "seek-accept"
    WITHDRAW = "seek-withdraw"
    COMPUTER = "seek-computer"
    PAGE = "seek-page"


def standing(offer: Offer, language: Language) -> Screen:
    seek, say = offer.seek, language.say
    if offer.rating:
        where = say("Everyone here sees your seek in `/games list`.")
    else:
        where = say("Anyone who seeks the same game in my DMs is paired with you.")
    asked = say("If that takes over five minutes, I ask you before the game starts.")
    then = language.sentences(where, say("I ping you when you have an opponent."))
    then = language.sentences(then, "" if seek.pace == Pace.DAILY else asked)
    buttons = [Button(say("Withdraw"), Control(SeekAction.WITHDRAW, detail=seek.token))]
    if KINDS[seek.kind].ruleset.has_computer:
        level = terms.term("level", Level.MEDIUM, language).name
        label = say("Play the computer meanwhile ({level})", level=level)
        control = Control(SeekAction.COMPUTER, detail=f"{seek.kind} {seek.pace}")
        buttons.insert(0, Button(label, control, Tone.MAIN))
    heading = say("You are looking for a game.")
    return Screen(markup.lines(heading, f"> {_terms(offer, language)}", then), [buttons])


def call(offer: Offer, role_id: int, language: Language) -> Screen:
    say, seek = language.say, offer.seek
    words = say("{name} is looking for a game.", name=_seeker(offer, language))
    accept = Button(say("Accept"), Control(SeekAction.ACCEPT, detail=seek.token), Tone.GOOD)
    text = markup.lines(f"<@&{role_id}> {words}", f"> {_terms(offer, language)}")
    return Screen(text, [[accept]], role_pings=[role_id])


def paired(display: MatchDisplay, user_id: int) -> Screen:
    match, language = display.match, display.language
    [other] = [n for n, person in match.people.items() if person.user_id != user_id][-1:]
    if match.game:
        words = later("Your game with {name} has started.")
    else:
        words = later(
            "{name} is in another game or has been waiting for a while, so I have asked them to "
            "confirm. "
            "If they don't, cancel the game and seek again."
        )
    told = language.say(words, name=display.name(other))
    return Screen(markup.lines(told, display.heading(status.link(display, lasting=True))))


def listing(offers: Sequence[Offer], user_id: int, language: Language, page: int | None) -> Screen:
    """One offer beyond LISTED says that there are more. With no page, it is part of a screen."""
    say, shown, has_more = language.say, offers[:LISTED], len(offers) > LISTED
    if not shown:
        return Screen("" if page is None else say("Nobody else is looking for a game."))
    lines, buttons = ["### " + say("Looking for a game")], []
    for number, offer in enumerate(shown, 1):
        is_own = offer.seek.user_id == user_id
        who = say("{name} (you)", name=_name(offer)) if is_own else _seeker(offer, language)
        mark = str(number) if len(shown) > 1 else ""
        lines.append(f"{f'`{mark}` ' if mark else ''}{who} · {_terms(offer, language)}")
        label = say("Withdraw") if is_own else say("Accept")
        action = SeekAction.WITHDRAW if is_own else SeekAction.ACCEPT
        control, tone = (
            Control(action, detail=offer.seek.token),
            Tone.PLAIN if is_own else Tone.GOOD,
        )
        buttons.append(Button(f"{label} {mark}".strip(), control, tone))
    if page is None and has_more:
        buttons.append(Button(say("More seeks"), Control(SeekAction.PAGE, detail="1")))
    paging = [] if page is None else page_buttons(SeekAction.PAGE, page, has_more, language)
    return Screen(markup.lines(*lines), [*button_rows(buttons), *button_rows(paging)])


def _name(offer: Offer) -> str:
    return f"**{markup.safe(offer.seek.name) or markup.safe(offer.seek.username)}**"


def _seeker(offer: Offer, language: Language) -> str:
    """A stranger in the DM learns the name only once the two are paired."""
    if offer.rating is None:
        return language.say("Someone")
    return f"{_name(offer)} ({ratings.figure(offer.rating.mu, offer.rating.games)})"


def _terms(offer: Offer, language: Language) -> str:
    seek = offer.seek
    parts = [rated_title(seek.kind, language), terms.term("pace", seek.pace, language).name]
    if offer.rating and seek.rating_range is not None:
        lowest, highest = rating_bounds(offer.rating, seek.rating_range)
        parts.append(language.say("ratings {lowest}–{highest}", lowest=lowest, highest=highest))
    when = markup.relative(datetime.fromtimestamp(seek.expires_at, UTC))
    return " · ".join([*parts, language.say("Expires {when}.", when=when)])
