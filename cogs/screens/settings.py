"""A member's settings, and a server's."""

from collections.abc import Iterable, Sequence

from bot.matches.clock import Pace
from bot.matches.preferences import MemberSettings, ServerSettings
from bot.render.look import Theme
from bot.text import markup, terms
from bot.text.language import Language, language_codes, language_for, later
from cogs.screens.controls import Action, Control
from cogs.screens.screen import Button, ChannelMenu, Choice, Menu, Row, Screen, Tone

_MEMBER_SWITCHES = {
    "pings": (later("Pings"), later("When a game starts, and when it waits for you.")),
    "hand_dms": (later("Hand DMs"), later("Without them, press **My hand** under the table.")),
    "challenges": (later("Challenges"), later("Whether members can challenge you by name.")),
    "text_mode": (later("Text mode"), later("The full position in words, for screen readers.")),
}


def for_member(settings: MemberSettings, language: Language) -> Screen:
    say, lines, buttons = language.say, [], []
    for key, (name, explanation) in _MEMBER_SWITCHES.items():
        lines.append(language.labelled(f"**{say(name)}**", say(explanation)))
        buttons.append(_switch(Action.MEMBER_SETTING, key, name, getattr(settings, key), language))
    menu = _language_menu(Action.MEMBER_SETTING, settings.language, language)
    return Screen(markup.lines("### " + say("Your settings"), *lines), [buttons, menu])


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
    return Screen(
        markup.lines("### " + say("Server settings"), channels, permissions), [*rows, [threads]]
    )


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
    names = {"auto": language.say("as in Discord")}
    names |= {code: language_for(code).name for code in language_codes()}
    choices = [
        Choice(
            _labelled(later("Language"), name, language), code, chosen=code == (chosen or "auto")
        )
        for code, name in names.items()
    ]
    return Menu(language.say("Language"), Control(action, detail="language"), choices)


def _term_menu(key: str, name: str, values: Iterable[str], chosen: str, language: Language) -> Menu:
    worded = {value: terms.term(key, value, language) for value in values}
    choices = [
        Choice(_labelled(name, term.name, language), value, term.summary, value == chosen)
        for value, term in worded.items()
    ]
    return Menu(language.say(name), Control(Action.SERVER_SETTING, detail=key), choices)
