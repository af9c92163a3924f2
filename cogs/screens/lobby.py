"""Challenges and lobbies."""

from bot.ai.levels import Level
from bot.matches.lobby import HOST
from bot.matches.match import Closure
from bot.text import markup, terms
from bot.text.language import later
from cogs.screens import status
from cogs.screens.controls import Action
from cogs.screens.screen import Choice, Menu, Row, Screen, Tone, button_rows
from cogs.screens.stage import Stage

_CLOSURES = {
    Closure.DECLINED: later("{name} declined."),
    Closure.CANCELLED: later("{name} cancelled it."),
    Closure.STOPPED: later("{name} stopped it."),
    Closure.EXPIRED: later("It expired before a game began."),
}


def before_the_game(stage: Stage) -> Screen:
    match = stage.match
    if match.closure:
        name = stage.name(match.ended_by) if match.ended_by else ""
        closed = stage.language.say(_CLOSURES[match.closure], name=name)
        return Screen(markup.lines(stage.heading(), closed))
    return _challenge(stage) if match.is_challenge else _lobby(stage)


def _challenge(stage: Stage) -> Screen:
    match, say = stage.match, stage.language.say
    host = stage.name(HOST)
    buttons = [stage.button(say("Accept"), Action.JOIN, tone=Tone.GOOD)]
    if not match.invited:
        call = say("{name} challenges anyone!", name=host)
        buttons.append(stage.button(say("Play the computer"), Action.ADD_COMPUTER))
    else:
        words = later("{name} asks {guests} for a rematch!")
        words = words if match.rematch_of else later("{name} challenges {guests}!")
        call = say(words, name=host, guests=_mentions(stage))
        buttons.append(stage.button(say("Decline"), Action.DECLINE))
    buttons.append(stage.button(say("Cancel"), Action.CANCEL))
    if not match.order:
        colours = say("Colours are drawn at the start.")
    elif match.order[0] == HOST:
        colours = say("{name} plays Black and moves first.", name=host)
    else:
        colours = say("{name} plays White and moves second.", name=host)
    text = markup.lines(stage.heading(), stage.language.sentences(call, colours), *_terms(stage))
    return Screen(text, [buttons], pings=_awaited(stage))


def _lobby(stage: Stage) -> Screen:
    match, say = stage.match, stage.language.say
    assert match.host
    seats = match.ruleset.seats
    if _awaited(stage):
        call = say(
            "{name} asks {guests} for a rematch!",
            name=stage.name(match.host),
            guests=_mentions(stage),
        )
    else:
        call = say(
            "{name} is hosting a table for {fewest} to {most} players. The host starts the game.",
            name=stage.name(match.host),
            fewest=seats[0],
            most=seats[-1],
        )
    seated = [f"{count}. {name}" for count, name in enumerate(stage.names, 1)]
    buttons = [
        stage.button(say("Join"), Action.JOIN, tone=Tone.GOOD),
        stage.button(say("Leave"), Action.LEAVE_LOBBY),
        stage.button(say("Add computer"), Action.ADD_COMPUTER),
        stage.button(say("Start"), Action.START, tone=Tone.MAIN),
        stage.button(say("Cancel"), Action.CANCEL),
    ]
    if match.invited:
        buttons.append(stage.button(say("Decline"), Action.DECLINE))
    text = markup.lines(stage.heading(), call, *seated, *_terms(stage))
    return Screen(text, [*button_rows(buttons), *_host_menus(stage)], pings=_awaited(stage))


def _terms(stage: Stage) -> list[str]:
    """What a player agrees to by accepting."""
    match, language = stage.match, stage.language
    rules = match.ruleset.unusual(match.options)
    rules |= {key: value for key, value in match.options.items() if key == "limit"}
    stated = [f"- {terms.statement(*rule, language)}" for rule in rules.items()]
    stated.append(f"- {terms.statement('pace', match.pace, language)}")
    if stage.deadline:
        expiry = language.say("Expires {when}.", when=markup.relative(stage.deadline))
        stated.append(f"- {expiry}")
    return [*stated, status.trouble(stage)]


def _host_menus(stage: Stage) -> list[Row]:
    match, language = stage.match, stage.language
    lengths = [(n, terms.term("limit", n, language)) for n in terms.MATCH_LENGTHS]
    limits = [Choice(term.name, str(n), term.summary) for n, term in lengths]
    levels = [
        Choice(
            f"{stage.plain_name(number)} → {terms.term('level', level, language).name}",
            f"{number} {level}",
        )
        for number, current in match.computers.items()
        for level in Level
        if level is not current
    ]
    guests = [Choice(stage.plain_name(n), str(n)) for n in match.players if n != match.host]
    menus = [
        Menu(language.say("Host: match length"), stage.control(Action.SET_OPTION, "limit"), limits),
        Menu(language.say("Host: a computer's level"), stage.control(Action.SET_LEVEL), levels),
        Menu(language.say("Host: remove a player"), stage.control(Action.REMOVE), guests),
    ]
    return [menu for menu in menus if menu.choices]


def _awaited(stage: Stage) -> list[int]:
    match = stage.match
    wanted = (HOST, *match.invited) if match.invited else ()
    missing = (match.people[n].user_id for n in wanted if n not in match.players)
    return [user_id for user_id in missing if user_id]


def _mentions(stage: Stage) -> str:
    return stage.language.listing(map(markup.mention, _awaited(stage)))
