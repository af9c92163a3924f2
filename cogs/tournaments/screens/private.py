"""What a member asks to see: their place, the games, and the server's tournaments."""

from collections.abc import Sequence
from dataclasses import replace

from bot.store.tournament_rows import Entrant, Exit, Format, Pairing, Result
from bot.text import markup
from bot.text.language import Language, later
from bot.text.tournaments import Unplaced, figure, with_unit
from bot.tournaments import knockout
from bot.tournaments.tournament import Tournament
from cogs.screens.controls import Action, Control
from cogs.screens.paging import paginate
from cogs.screens.screen import Button, Row, Screen, Tone
from cogs.tournaments.screens import live, pictures, words
from cogs.tournaments.screens.controls import Verb, control
from cogs.tournaments.screens.display import TournamentDisplay

_OWN_GAMES = 4
_EXITS = {
    Exit.WITHDREW: later("You have withdrawn."),
    Exit.GONE: later("You have withdrawn."),
    Exit.FORFEITS: later("You were withdrawn after running out of time twice in a row."),
    Exit.REMOVED: later("An organiser removed you from this tournament."),
}


def standings(display: TournamentDisplay, user_id: int, page: int | None = None) -> Screen:
    """One page of the standings: unless told which, the one that the member is on."""
    tournament, language = display.tournament, display.language
    entrant = tournament.entrant_for(user_id)
    if not tournament.pairings:
        is_in = tournament.is_open and entrant and not entrant.exit
        shown = live.screen(display)
        return replace(
            shown, text=markup.lines(shown.text, language.say("You have joined.") if is_in else "")
        )
    own, pages = entrant.number if entrant else None, pictures.page_count(tournament)
    page = pictures.page_of(display, own) if page is None else min(page, pages - 1)
    drawing, stand_in = pictures.page(display, page, own)
    text = markup.lines(
        display.heading,
        live.progress(display),
        markup.small(words.tie_rule(tournament.format, language)),
        *(_own_place(display, entrant) if entrant and entrant.seed else ()),
    )
    buttons = _page_buttons(tournament, Verb.PAGE, page, pages, language)
    buttons.append(display.button(language.say("All games"), Verb.GAMES))
    return Screen(text, [buttons], [drawing], stand_in)


def games(display: TournamentDisplay, page: int) -> Screen:
    """Lists the running games first, and then the others from the latest round back."""
    tournament, language = display.tournament, display.language
    listed = (pairing for pairing in tournament.pairings if pairing.result is not Result.VOID)
    ordered = sorted(listed, key=lambda p: (1, -p.round) if p.result else (0, p.round))
    lines = [f"- {display.round_and_game(pairing)}" for pairing in ordered]
    shown, rows = _paged(lines, tournament, Verb.GAMES, page, language)
    return Screen(
        markup.lines(display.title, shown or language.say("No game has begun yet.")), rows
    )


def tournaments(found: Sequence[Tournament], page: int, language: Language) -> Screen:
    def line(tournament: Tournament) -> str:
        display = TournamentDisplay(tournament, language)
        return f"`{tournament.id}` {display.heading} · {display.phase} · <#{tournament.channel_id}>"

    shown, rows = _paged([*map(line, found)], None, Verb.LIST, page, language)
    return Screen(shown or language.say(words.NONE_YET), rows)


def ask_withdraw(display: TournamentDisplay) -> Screen:
    question = display.language.say(
        "Withdraw? You lose any game that you are playing in it. Your results stand, "
        "but you are ranked below all who stay, and can take no medal."
    )
    return _ask(display, question, Verb.WITHDRAW)


def ask_cancel(display: TournamentDisplay) -> Screen:
    question = display.language.say(
        "Cancel this tournament? Its games stop, and the channel is told who did."
    )
    return _ask(display, question, Verb.CANCEL)


def ask_ruling(display: TournamentDisplay, pairing: Pairing, result: Result) -> Screen:
    say = display.language.say
    question = markup.lines(
        display.round_and_game(pairing._replace(trouble=None)),
        say("{verdict}: make that the result?", verdict=display.verdict(pairing, result)),
    )
    word = f"{result}-{pairing.result or ''}"
    return _ask(display, question, Verb.CONFIRM_RULE, pairing.number, word)


def _ask(
    display: TournamentDisplay, question: str, verb: Verb, number: int = 0, word: str = ""
) -> Screen:
    say = display.language.say
    confirm = display.button(say("Confirm"), verb, number, word, Tone.GRAVE)
    back = Button(say("Back"), Control(Action.DISMISS))
    return Screen(markup.lines(display.heading, question), [[confirm, back]])


def _own_place(display: TournamentDisplay, entrant: Entrant) -> list[str]:
    tournament, language, say = display.tournament, display.language, display.language.say
    own = display.standing_of(entrant.number)
    players = len(tournament.seeded)
    is_knockout = tournament.format is Format.KNOCKOUT
    if is_knockout and tournament.is_open and knockout.is_still_in(tournament, entrant.number):
        place = say("You are still in, as seed {seed}.", seed=entrant.seed)
    elif is_knockout:
        place = say(
            "Your place is **{rank}** of {players}, as seed {seed}.",
            rank=own.rank,
            players=players,
            seed=entrant.seed,
        )
    else:
        place = say(
            "Your place is **{rank}** of {players}, with {points} and a tie-break of {tiebreak}.",
            rank=own.rank,
            players=players,
            points=with_unit(own.points, language),
            tiebreak=figure(own.tiebreak),
        )
    theirs = [p for p in tournament.pairings_of(entrant.number) if p.result is not Result.VOID]
    latest = sorted(theirs, key=lambda pairing: not pairing.result)[-_OWN_GAMES:]
    remark = say(_EXITS[entrant.exit]) if entrant.exit else ""
    if own.unplaced is Unplaced.NO_MOVE:
        remark = say("You made no move, so you are ranked below all who played.")
    return [
        language.sentences(place, remark),
        *(f"- {display.round_and_game(pairing)}" for pairing in latest),
    ]


def _paged(
    lines: Sequence[str], tournament: Tournament | None, verb: Verb, page: int, language: Language
) -> tuple[str, list[Row]]:
    pages = paginate(lines)
    page = min(page, len(pages) - 1)
    buttons = _page_buttons(tournament, verb, page, len(pages), language)
    return markup.lines(*pages[page]), [buttons] if buttons else []


def _page_buttons(
    tournament: Tournament | None, verb: Verb, page: int, pages: int, language: Language
) -> list[Button]:
    def button_to(target: int, label: str, word: str) -> Button:
        turning = control(verb, tournament, max(0, target), word)
        return Button(label, turning, disabled=not 0 <= target < pages)

    say = language.say
    both = [button_to(page - 1, say("Previous"), "back"), button_to(page + 1, say("Next"), "on")]
    return both if pages > 1 else []
