"""A member's settings, and a server's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.matches.clocks.clock import Pace
from bot.members.preferences import MemberSettings, Preview, ServerSettings
from bot.render.look import Theme
from bot.text import markup, terms
from bot.text.language import Language, language_codes, language_for, later
from cogs.screens.controls import Action, Control
from cogs.screens.screen import Button, ChannelMenu, Choice, Menu, RoleMenu, Row, Screen, Tone

AUTOMATIC = "auto"
"""The choice that leaves a language to Discord, or a theme to the server."""

_MEMBER_SWITCHES = {
    "pings": (later("Pings"), later("When a game starts, and when it waits for you.")),
    "hand_dms": (later("Hand DMs"), later("Without them, press **My hand** under the table.")),
    "challenges": (
        later("Challenges"),
        later("Whether members can challenge you by name, or through a seek."),
    ),
    "text_mode": (later("Text mode"), later("The full position in words, for screen readers.")),
}
_PREVIEWS = {
    Preview.DAILY: later("in daily games"),
    Preview.ALWAYS: later("always"),
    Preview.NEVER: later("never"),
}


class ServerPage(StrEnum):
    """The actions that open the pages of a server's settings."""

    GAMES = "server-page-games"
    POSTS = "server-page-posts"


@dataclass(frozen=True)
class Hindrances:
    """What keeps the bot from making the posts that a server has asked for."""

    cannot_post_puzzle: bool
    cannot_ping_role: bool


def for_member(settings: MemberSettings, language: Language) -> Screen:
    say, lines, buttons = language.say, [], []
    for key, (name, explanation) in _MEMBER_SWITCHES.items():
        lines.append(language.labelled(f"**{say(name)}**", say(explanation)))
        buttons.append(_switch(Action.MEMBER_SETTING, key, name, getattr(settings, key), language))
    preview = later("Look before playing")
    explanation = say("A tap shows you the move first. A typed move is played at once.")
    lines.append(language.labelled(f"**{say(preview)}**", explanation))
    previews = [
        Choice(_labelled(preview, say(words), language), value, chosen=value == settings.preview)
        for value, words in _PREVIEWS.items()
    ]
    theme, explanation = say("Theme"), say("For the boards and hands that only you see.")
    lines.append(language.labelled(f"**{theme}**", explanation))
    rows: list[Row] = [
        buttons,
        Menu(say(preview), Control(Action.MEMBER_SETTING, detail="preview"), previews),
        _own_theme_menu(settings.theme, language),
        _language_menu(Action.MEMBER_SETTING, settings.language, language),
    ]
    return Screen(markup.lines("### " + say("Your settings"), *lines), rows)


def for_server(settings: ServerSettings, lacking: Sequence[str], language: Language) -> Screen:
    say, action = language.say, Action.SERVER_SETTING
    if settings.channels:
        listed = language.listing(f"<#{channel_id}>" for channel_id in settings.channels)
        channels = say("This server keeps its games in {channels}.", channels=listed)
    else:
        channels = say("Games are allowed in every channel.")
    if lacking:
        missing = language.listing(map(say, lacking))
        permissions = "⚠️ " + say("In this channel I lack: {permissions}.", permissions=missing)
    else:
        permissions = say("In this channel I have every permission that I need.")
    rows: list[Row] = [
        _language_menu(action, settings.language, language),
        _term_menu("theme", later("Theme"), Theme, settings.theme, language),
        _term_menu("pace", later("Default pace"), Pace, settings.pace, language),
        ChannelMenu(
            say("Channels that allow games (none: all)"),
            Control(action, detail="channels"),
            settings.channels,
        ),
    ]
    threads = _switch(
        action, "threads", later("A thread for each game"), settings.threads, language
    )
    rows.append([threads, Button(say("Daily puzzle and seeks"), Control(ServerPage.POSTS))])
    return Screen(markup.lines("### " + say("Server settings"), channels, permissions), rows)


def for_posts(settings: ServerSettings, hindrances: Hindrances, language: Language) -> Screen:
    say, action = language.say, Action.SERVER_SETTING
    lines = ["### " + say("Daily puzzle and seeks")]
    if settings.puzzle_channel:
        where, when = f"<#{settings.puzzle_channel}>", _hour(settings.puzzle_hour)
        lines.append(
            say("A puzzle is posted in {channel} daily at {hour}.", channel=where, hour=when)
        )
    else:
        lines.append(say("Choose a channel to get a puzzle every day."))
    if hindrances.cannot_post_puzzle:
        lines.append("⚠️ " + say("I need View Channel and Send Messages there."))
    if settings.seek_role:
        words = later("A new `/games seek` pings {role}, at most once in ten minutes.")
        lines.append(say(words, role=f"<@&{settings.seek_role}>"))
    else:
        lines.append(say("Choose a role to ping when someone uses `/games seek`."))
    if hindrances.cannot_ping_role:
        words = later("I can't ping that role. In its settings, allow anyone to mention it.")
        lines.append("⚠️ " + say(words))
    posted_at = later("Time of the puzzle")
    hours = [
        Choice(_labelled(posted_at, _hour(h), language), str(h), chosen=h == settings.puzzle_hour)
        for h in range(24)
    ]
    rows: list[Row] = [
        ChannelMenu(
            say("Channel for the daily puzzle (none: off)"),
            Control(action, detail="puzzle_channel"),
            [settings.puzzle_channel] if settings.puzzle_channel else [],
            most=1,
            plain=True,
        ),
        Menu(say(posted_at), Control(action, detail="puzzle_hour"), hours),
        RoleMenu(
            say("Role to ping for a seek (none: off)"),
            Control(action, detail="seek_role"),
            settings.seek_role,
        ),
        [Button(say("Back"), Control(ServerPage.GAMES))],
    ]
    return Screen(markup.lines(*lines), rows)


def _hour(hour: int) -> str:
    return f"{hour:02}:00 UTC"


def _switch(action: Action, key: str, name: str, is_on: bool, language: Language) -> Button:
    """It names the state that it sets, so an old message cannot flip a setting the wrong way."""
    label = language.say(
        later("{name}: on") if is_on else later("{name}: off"), name=language.say(name)
    )
    control = Control(action, detail=f"{key} {'off' if is_on else 'on'}")
    return Button(label, control, Tone.GOOD if is_on else Tone.PLAIN)


def _labelled(setting: str, value: str, language: Language) -> str:
    return language.labelled(language.say(setting), value)


def _language_menu(action: Action, chosen: str | None, language: Language) -> Menu:
    names = {AUTOMATIC: language.say("as in Discord")}
    names |= {code: language_for(code).name for code in language_codes()}
    choices = [
        Choice(
            _labelled(later("Language"), name, language), code, chosen=code == (chosen or AUTOMATIC)
        )
        for code, name in names.items()
    ]
    return Menu(language.say("Language"), Control(action, detail="language"), choices)


def _own_theme_menu(chosen: str | None, language: Language) -> Menu:
    name = later("Theme")
    label = _labelled(name, language.say("as in the server"), language)
    choices = [
        Choice(label, AUTOMATIC, chosen=chosen is None),
        *_term_choices("theme", name, Theme, chosen, language),
    ]
    return Menu(language.say(name), Control(Action.MEMBER_SETTING, detail="theme"), choices)


def _term_menu(key: str, name: str, values: Iterable[str], chosen: str, language: Language) -> Menu:
    choices = _term_choices(key, name, values, chosen, language)
    return Menu(language.say(name), Control(Action.SERVER_SETTING, detail=key), choices)


def _term_choices(
    key: str, name: str, values: Iterable[str], chosen: str | None, language: Language
) -> list[Choice]:
    worded = {value: terms.term(key, value, language) for value in values}
    return [
        Choice(_labelled(name, term.name, language), value, term.summary, value == chosen)
        for value, term in worded.items()
    ]
