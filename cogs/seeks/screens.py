"""Seeks: to their maker, in a list, and as a ping to a role."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.variant_name import name_from_json
from bot.pairing.seeks import Offer, rating_bounds
from bot.ratings import words as ratings
from bot.ratings.ratings import why_rules_are_unrated
from bot.text import markup, terms
from bot.text.language import Language, later
from cogs.screens import status
from cogs.screens.controls import Control
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import page_buttons
from cogs.screens.registry import KINDS, rated_title
from cogs.screens.screen import Button, Screen, Tone, button_rows

LISTED = 4
"""So many seeks fill one row, together with the button for more."""
_LONGEST_RULES = 100


class SeekAction(StrEnum):
    ACCEPT = "seek-accept"
    WITHDRAW = "seek-withdraw"
    COMPUTER = "seek-computer"
    COMPUTER_AT_VARIANT = "seek-computer-variant"
    PAGE = "seek-page"


def own_seek(offer: Offer, language: Language) -> Screen:
    seek, say = offer.seek, language.say
    if offer.rating:
        where = say("Everyone here sees your seek in `/games list`.")
    else:
        where = say("Anyone who seeks the same game in my DMs is paired with you.")
    sentences = [where, say("I ping you when you have an opponent.")]
    if seek.pace != Pace.DAILY:
        sentences.append(
            say("After five minutes, or while you play someone else, I ask you first.")
        )
    buttons = [_button(offer, language, is_own=True)]
    if KINDS[seek.kind].ruleset.has_computer:
        level = terms.term("level", Level.MEDIUM, language).name
        label = say("Play the computer meanwhile ({level})", level=level)
        control = Control(SeekAction.COMPUTER, detail=f"{seek.kind} {seek.pace}")
        if seek.variant or json.loads(seek.rules):  # which would not fit a control
            control = Control(SeekAction.COMPUTER_AT_VARIANT, detail=seek.token)
        buttons.insert(0, Button(label, control, Tone.MAIN))
    told = language.sentences(say("You are looking for a game."), *sentences)
    return Screen(markup.lines(told, f"> {_terms(offer, language, is_own=True)}"), [buttons])


def role_ping(offer: Offer, role_id: int, language: Language) -> Screen:
    words = language.say("{name} is looking for a game.", name=_seeker(offer, language))
    accept = _button(offer, language, is_own=False)
    text = markup.lines(f"<@&{role_id}> {words}", f"> {_terms(offer, language, is_own=False)}")
    return Screen(text, [[accept]], role_pings=[role_id])


def paired(display: MatchDisplay) -> Screen:
    match, language = display.match, display.language
    opponent = next(n for n in (*match.players, *match.invited) if n != match.number)
    if match.game:
        words = later("Your game with {name} has started.")
    else:
        words = later(
            "{name} is in another game or has been waiting for a while, so I have asked them to "
            "confirm. If they don't, cancel the game and seek again."
        )
    told = language.say(words, name=display.name(opponent))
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
        line = f"{who} · {_terms(offer, language, is_own=is_own)}"
        button = _button(offer, language, is_own=is_own)
        if len(shown) > 1:
            line, button = f"`{number}` {line}", replace(button, label=f"{button.label} {number}")
        lines.append(line)
        buttons.append(button)
    if page is None and has_more:
        buttons.append(Button(say("More seeks"), Control(SeekAction.PAGE, detail="1")))
    paging = [] if page is None else page_buttons(SeekAction.PAGE, page, has_more, language)
    return Screen(markup.lines(*lines), [*button_rows(buttons), *button_rows(paging)])


def _button(offer: Offer, language: Language, *, is_own: bool) -> Button:
    token = offer.seek.token
    if is_own:
        return Button(language.say("Withdraw"), Control(SeekAction.WITHDRAW, detail=token))
    return Button(language.say("Accept"), Control(SeekAction.ACCEPT, detail=token), Tone.GOOD)


def _name(offer: Offer) -> str:
    return f"**{markup.safe(offer.seek.name) or markup.safe(offer.seek.username)}**"


def _seeker(offer: Offer, language: Language) -> str:
    """A stranger in the DM learns the name only once the two are paired."""
    if offer.rating is None:
        return language.say("Someone")
    return f"{_name(offer)} ({ratings.figure(offer.rating.mu, offer.rating.games)})"


def _variant(offer: Offer, language: Language, *, is_own: bool) -> list[str]:
    """In the DM, a name that a member gave is kept from strangers, like their own."""
    name, rules = name_from_json(offer.seek.variant), json.loads(offer.seek.rules)
    parts = [name.safe(language)] if name and (is_own or offer.rating or not name.maker_id) else []
    if rules:
        ruleset = KINDS[offer.seek.kind].ruleset
        options = ruleset.complete(rules)
        summary = terms.in_short(ruleset.unusual(options), language)
        parts.append(markup.shorten(summary, _LONGEST_RULES))
        if offer.rating and why_rules_are_unrated(ruleset, options):
            parts.append(language.say("unrated"))
    return parts


def _terms(offer: Offer, language: Language, *, is_own: bool) -> str:
    seek, variant = offer.seek, _variant(offer, language, is_own=is_own)
    parts = [
        rated_title(seek.kind, language),
        *variant,
        terms.term("pace", seek.pace, language).name,
    ]
    if offer.rating and seek.rating_range is not None:
        lowest, highest = rating_bounds(offer.rating, seek.rating_range)
        parts.append(language.say("ratings {lowest}–{highest}", lowest=lowest, highest=highest))
    when = markup.relative(datetime.fromtimestamp(seek.expires_at, UTC))
    return " · ".join([*parts, language.say("Expires {when}.", when=when)])
