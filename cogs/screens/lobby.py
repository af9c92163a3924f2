"""Challenges and lobbies."""

from dataclasses import replace

from bot.ai.levels import levels_of
from bot.matches.match import HOST, AnyMatch
from bot.play.actions import Act
from bot.ratings import words as ratings
from bot.ratings.ratings import why_never_rated
from bot.text import markup, terms
from bot.text.findings import findings
from bot.text.language import later
from cogs.screens import buttons, status
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import fits_a_message
from cogs.screens.registry import kind_of
from cogs.screens.screen import Button, Choice, Menu, Row, Screen, button_rows


def before_the_game(display: MatchDisplay) -> Screen:
    match = display.match
    if match.closure:
        return Screen(markup.lines(display.heading(_parties(display)), display.closure()))
    return _challenge(display) if match.is_challenge else _lobby(display)


def _parties(display: MatchDisplay) -> str:
    match = display.match
    return display.language.listing(
        map(display.name, dict.fromkeys((*match.players, *match.invited)))
    )


def _challenge(display: MatchDisplay) -> Screen:
    match, say = display.match, display.language.say
    row = _buttons(display, Act.JOIN)
    if not match.invited:
        call = say("{name} challenges anyone!", name=display.name(HOST))
        level = terms.term("level", match.level, display.language).name
        label = say("Play the computer ({level})", level=level)
        row += [replace(button, label=label) for button in _buttons(display, Act.ADD_COMPUTER)]
    else:
        call = _call_to_guests(display, match.host or HOST)
    row += _buttons(display, Act.DECLINE, Act.CANCEL)
    seating = kind_of(match).seating(display)
    text = markup.lines(
        display.heading(),
        display.language.sentences(call, seating),
        *_terms(display),
        _handicap(display),
    )
    drawings = kind_of(match).lobby_drawings(match.options, display.look)
    rows = [*button_rows(row), *button_rows(_buttons(display, Act.OFFER_HANDICAP))]
    diagram = kind_of(match).lobby_diagram(match.options, display.language)
    stand_in = diagram if fits_a_message(text, diagram) else ""
    return Screen(text, rows, drawings, stand_in, pings=_pings(display))


def _lobby(display: MatchDisplay) -> Screen:
    match, say = display.match, display.language.say
    assert match.host
    seats = match.ruleset.seats
    if _awaited(match):
        call = _call_to_guests(display, match.host)
    else:
        call = say(
            "{name} is hosting a table for {fewest} to {most} players. The host starts the game.",
            name=display.name(match.host),
            fewest=seats[0],
            most=seats[-1],
        )
    seated = [f"{count}. {name}" for count, name in enumerate(display.names, 1)]
    row = _buttons(
        display, Act.JOIN, Act.LEAVE_LOBBY, Act.ADD_COMPUTER, Act.START, Act.CANCEL, Act.DECLINE
    )
    text = markup.lines(display.heading(), call, *seated, *_terms(display))
    return Screen(text, [*button_rows(row), *_host_menus(display)], pings=_pings(display))


def _call_to_guests(display: MatchDisplay, host: int) -> str:
    if display.match.rematch_of:
        words = later("{name} asks {guests} for a rematch!")
    elif display.match.has_handicap:
        words = later("{name} challenges {guests}, with a handicap!")
    else:
        words = later("{name} challenges {guests}!")
    return display.language.say(words, name=display.name(host), guests=_mentions(display))


def _buttons(display: MatchDisplay, *acts: Act) -> list[Button]:
    """In a channel, one that comes and goes is greyed out, so none moves under a finger."""
    match = display.match
    if match.user_id or match.is_challenge:
        return buttons.offered(display, *acts)
    stays = {Act.JOIN, Act.START, *([Act.ADD_COMPUTER] if match.ruleset.has_computer else [])}
    return [buttons.of(display, act) for act in acts if act in stays or match.offers(act)]


def _terms(display: MatchDisplay) -> list[str]:
    """What a player agrees to by accepting."""
    match, language = display.match, display.language
    rules = kind_of(match).lobby_terms(match.options)
    stated = [f"- {rule}" for rule in terms.statements(rules, language, terms.ROOM_IN_A_LOBBY)]
    stated.append(f"- {terms.statement('pace', match.pace, language)}")
    if display.match.deadline:
        expiry = language.say("Expires {when}.", when=markup.relative(display.match.deadline))
        stated.append(f"- {expiry}")
    # A handicap is meant to be lopsided.
    measured = (
        ""
        if match.has_handicap
        else findings(match.ruleset, match.options, language, display.study)
    )
    unrated = markup.small(ratings.why_it_will_be_unrated(why_never_rated(match), language))
    return [*stated, measured, unrated, status.trouble(display), _invitation(display)]


def _handicap(display: MatchDisplay) -> str:
    if not (handicap := display.match.suggested_handicap):
        return ""
    language, colour = display.language, ("black", "white")[handicap.order.index(handicap.receiver)]
    return "\n⚖️ " + language.say(
        "{name} is rated {gap} points lower. A handicap would make up about {worth}: they play "
        "{colour}, with **{rules}**. Such a game is unrated.",
        name=display.name(handicap.receiver),
        gap=handicap.gap,
        worth=handicap.worth,
        colour=terms.term("colour", colour, language).name,
        rules=terms.in_short(handicap.rules, language),
    )


def _invitation(display: MatchDisplay) -> str:
    if not display.match.code:
        return ""
    return display.language.say(
        "Anyone in a server with me can join with {command}",
        command=f"`/games join code:{display.match.code}`",
    )


def _host_menus(display: MatchDisplay) -> list[Row]:
    match, language = display.match, display.language
    if not match.offers(Act.ARRANGE):
        return []
    levels = [
        Choice(
            f"{display.plain_name(number)} → {terms.term('level', level, language).name}",
            f"{number} {level}",
        )
        for number, current in match.computers.items()
        for level in levels_of(match.ruleset.name)
        if level is not current
    ]
    guests = [Choice(display.plain_name(n), str(n)) for n in match.players if n != match.host]
    menus = [
        *kind_of(match).lobby_menus(display),
        Menu(language.say("Host: a computer's level"), display.control(Action.SET_LEVEL), levels),
        Menu(language.say("Host: remove a player"), display.control(Action.REMOVE), guests),
    ]
    return [menu for menu in menus if menu.choices]


def _awaited(match: AnyMatch) -> list[int]:
    wanted = sorted({HOST, *match.invited}) if match.invited else ()
    return [n for n in wanted if n not in match.players and match.people[n].user_id]


def _pings(display: MatchDisplay) -> list[int]:
    """None by DM, where a mention would tell who the other player is."""
    match = display.match
    return [] if match.by_dm else [match.people[n].user_id or 0 for n in _awaited(match)]


def _mentions(display: MatchDisplay) -> str:
    mentions = [markup.mention(user_id) for user_id in _pings(display)]
    return display.language.listing(mentions or map(display.name, _awaited(display.match)))
