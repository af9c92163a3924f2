"""A domino player's own hand: one picture, and only those words that the picture lacks."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from bot.play.actions import Act
from bot.render import domino as pictures
from bot.rules.domino import PASS, Draw, HandView, Play, penalty
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from cogs.screens import buttons, status
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.domino import table
from cogs.screens.domino.plays import PlayChoice
from cogs.screens.screen import Button, Drawing, Screen, Tone, button_rows
from cogs.screens.step import Page

_LINES_OF_NEWS = 2  # with the heading, the turn and the advice, five lines at most


def private(display: MatchDisplay) -> Screen:
    if not display.match.is_open:
        return table.table(display)
    if display.step.line:
        return _hint(display, display.game.own)
    pages = {Page.TABLE: _table, Page.PASS: _confirm_pass, Page.PREVIEW: _preview}
    return pages.get(display.step.page, _hand)(display, display.game.own)


def _hand(display: MatchDisplay, view: HandView) -> Screen:
    choice = PlayChoice(display, view, _others(display))
    return Screen(
        markup.lines(_heading(display), *_news(display, view)),
        choice.rows(),
        [
            Drawing(
                "hand",
                partial(pictures.hand, view, display.look, picked=choice.picked),
                is_quick=True,
            )
        ],
        partial(_in_words, display, view),
        prompt=status.prompt(display, _advice(display, view, choice)),
    )


def _table(display: MatchDisplay, view: HandView) -> Screen:
    return Screen(
        markup.lines(_heading(display), *table.state(display)),
        button_rows(
            [buttons.back(display), *buttons.offered(display, Act.OFFER_ENDING, Act.GIVE_UP)]
        ),
        [display.picture],
    )


def _preview(display: MatchDisplay, view: HandView) -> Screen:
    """Made from the view and the move alone, since the position after it knows hidden tiles."""
    move = next(move for move in view.legal_moves if str(move) == display.step.subject)
    words = Words(display.language)
    tapped = [buttons.tapped(display, words.move(move))] if move == PASS else []
    return Screen(
        _heading(display),
        buttons.play_or_back(display, *tapped),
        [Drawing("preview", partial(pictures.preview, view, move, display.look))],
        markup.lines(
            _in_words(display, view), words.effect(move) if isinstance(move, Play) else ""
        ),
        prompt=display.language.say("Your move: {move}?", move=words.move(move)),
    )


def _hint(display: MatchDisplay, view: HandView) -> Screen:
    move = next(move for move in view.legal_moves if str(move) == display.step.subject)
    words = Words(display.language)
    advice = display.language.say("A good move: {move}", move=words.move(move))
    effect = words.effect(move) if isinstance(move, Play) else ""
    return Screen(
        _heading(display),
        buttons.play_or_back(display),
        [Drawing("hint", partial(pictures.hint, view, move, display.look))],
        _in_words(display, view),
        prompt=markup.lines(advice, effect),
    )


def _confirm_pass(display: MatchDisplay, view: HandView) -> Screen:
    say = display.language.say
    confirm = display.button(say("Confirm"), Action.MOVE, PASS, Tone.GRAVE)
    return Screen(
        _heading(display),
        [[buttons.tapped(display, say("Pass")), confirm, buttons.back(display)]],
        [Drawing("hand", partial(pictures.hand, view, display.look))],
        _in_words(display, view),
        prompt=say("You have a play. Pass all the same?"),
    )


def _heading(display: MatchDisplay) -> str:
    return table.heading(display, status.link(display, lasting=True))


def _others(display: MatchDisplay) -> list[Button]:
    say, found = display.language.say, buttons.offered(display, Act.COME_BACK)
    if PASS in display.moves:
        action = Action.ASK_PASS if len(display.moves) > 1 else Action.TAP
        found.append(display.button(say("Pass"), action, PASS))
    whole_table = display.button(say("Table"), Action.TABLE)
    found += [*buttons.answers(display), whole_table, *buttons.open_board(display)]
    return [*found, *buttons.next_game(display)]


def _advice(display: MatchDisplay, view: HandView, choice: PlayChoice) -> str:
    words, say = Words(display.language), display.language.say
    if view.seat in display.game.away:
        return say("You are away, so the computer plays for you.")
    if any(isinstance(move, Draw) for move in display.moves):
        return say("No tile fits: draw.")
    if choice.picked or not view.draws:
        return choice.prompt()
    drew = say("You drew {tiles}.", tiles=words.tiles(view.draws))
    return display.language.sentences(drew, choice.prompt())


def _last_round(display: MatchDisplay, view: HandView) -> str:
    """Until the player's first play in a new round, if its result was posted in the channel."""
    number, history, language = view.table.round_number - 1, view.table.history, display.language
    has_played = any(turn.seat == view.seat and isinstance(turn.move, Play) for turn in history)
    if not number or has_played or display.match.by_dm:
        return ""
    hands = display.game.earlier_rounds[-1].revealed
    sums = (f"{name} +{penalty(hand)}" for name, hand in zip(display.names, hands, strict=True))
    over = language.say("Round {number} is over.", number=number)
    return "> " + language.sentences(over, language.listing(sums))


def _totals(display: MatchDisplay, view: HandView) -> str:
    """From the second round on. Text mode gives them with each player's tiles."""
    if view.table.round_number == 1 or display.text_mode:
        return ""
    totals = zip(display.names, view.table.totals, strict=True)
    return display.language.say(
        "Totals (limit {limit}): {totals}",
        limit=view.table.limit,
        totals=" · ".join(f"{name} {total}" for name, total in totals),
    )


def _news(display: MatchDisplay, view: HandView) -> list[str]:
    """The match so far, and the rivals' latest turns but for the play that the picture has."""
    history = [*takewhile(lambda turn: turn.seat != view.seat, reversed(view.table.history))][::-1]
    if history and isinstance(history[-1].move, Play):
        history.pop()
    since = replace(view.table, history=tuple(history))
    told = narration.latest_turns(since, display.names, Words(display.language, brief=True))
    so_far = [line for line in (_last_round(display, view), _totals(display, view)) if line]
    room = _LINES_OF_NEWS - len(so_far)
    return [*so_far, *map(markup.small, told[-room:] if room else ())]


def _in_words(display: MatchDisplay, view: HandView) -> str:
    words, say = Words(display.language), display.language.say
    return markup.lines(
        *table.state(display),
        say("Your hand: {tiles}", tiles=narration.hand_by_colour(view.hand, words)),
        markup.small(say("Your penalty now: {sum}", sum=words.penalty(view.hand))),
    )
