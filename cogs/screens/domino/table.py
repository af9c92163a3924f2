"""The domino table in the channel, and the result of a round."""

from dataclasses import replace
from functools import partial

from bot.play.actions import Act
from bot.render import domino as pictures
from bot.render.games import picture_of_view
from bot.rules.domino import Play, TableView
from bot.rules.game import Game
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from cogs.screens import buttons, status
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Drawing, Screen, Tone, button_rows


def table(display: MatchDisplay) -> Screen:
    text, say = markup.lines(heading(display), *state(display)), display.language.say
    prompt = markup.lines(_dms_closed(display), status.prompt(display))
    if not display.match.is_open:
        rows = button_rows(buttons.afterwards(display, *buttons.review(display)))
        return Screen(text, rows, [display.picture], prompt=prompt)
    offered = [
        display.button(say("My hand"), Action.HAND, tone=Tone.MAIN),
        *buttons.open_board(display),
        *buttons.offered(display, Act.COME_BACK),
        *buttons.answers(display),
        *buttons.offered(display, Act.OFFER_ENDING),
    ]
    return Screen(text, button_rows(offered), [display.picture], prompt=prompt)


def _dms_closed(display: MatchDisplay) -> str:
    names = [display.name(n) for n in display.match.humans if n in display.dms_closed]
    if not names or not display.match.is_open:
        return ""
    return display.language.say(
        "{names}: I can't send you DMs, so play from **My hand**.",
        names=display.language.listing(names),
    )


def round_result(display: MatchDisplay, round_number: int) -> Screen:
    view, words = display.game.earlier_rounds[round_number - 1], Words(display.language)
    over = display.language.say("Round {number} is over.", number=round_number)
    text = markup.lines(
        display.heading(display.variant),
        *map(markup.small, narration.latest_turns(view, display.names, words)),
        display.language.sentences(over, narration.round_end(view, display.names, words)),
        *narration.reckoning(view, display.names, words, tiles=True),
    )
    return Screen(text, drawings=[Drawing("round", partial(picture_of_view, view, display.look))])


def with_hands(screen: Screen, display: MatchDisplay, game: Game) -> Screen:
    """Adds every hand face up, unless the round's end has turned them up already."""
    view, words = game.view(None).public, Words(display.language)
    if view.revealed:
        return screen
    hands = tuple(game.view(seat).own.hand for seat in range(game.seats))
    in_words = (
        display.language.labelled(name, narration.hand_by_colour(hand, words))
        for name, hand in zip(display.names, hands, strict=True)
    )
    picture = Drawing("hands", partial(pictures.open_hands, view, hands, display.look))
    return replace(screen, drawings=[*screen.drawings, picture], stand_in=markup.lines(*in_words))


def heading(display: MatchDisplay, *details: str) -> str:
    view = display.game.public
    number = display.language.say("round {number}", number=view.round_number) if view.limit else ""
    return display.heading(display.variant, number, *details)


def state(display: MatchDisplay) -> list[str]:
    """All that everyone may know."""
    view, words = display.game.public, Words(display.language)
    turns = narration.latest_turns(view, display.names, words, _unwatched(display))
    turns[:-1] = map(markup.small, turns[:-1])
    if view.revealed:
        reckoning = narration.reckoning(view, _tagged_names(display), words, tiles=True)
        return [*turns, *reckoning, display.result(_why(display, view))]
    holdings = narration.holdings(view, _tagged_names(display), words)
    return [*holdings, *turns, *narration.table(view, words), display.result()]


def _unwatched(display: MatchDisplay) -> int:
    """How many moves reach back to the last tile that a person laid.

    Not to a person's last choice, which would tell a chosen pass from a forced one.
    """
    match = display.match
    for count, ply in enumerate(reversed(display.game.plies), 1):
        by_a_person = not ply.absent and match.players[ply.seat] not in match.computers
        if by_a_person and isinstance(ply.move, Play):
            return count
    return len(display.game.plies)


def _why(display: MatchDisplay, view: TableView) -> str:
    ended = narration.round_end(view, display.names, Words(display.language))
    winners = display.game.outcome.winners if display.game.outcome else ()
    if len(winners) in (0, display.game.seats):
        return ended
    lowest = display.language.say("The winning total is {total}.", total=view.totals[winners[0]])
    return display.language.sentences(ended, lowest)


def _tagged_names(display: MatchDisplay) -> list[str]:
    names, say = list(display.names), display.language.say
    for seat in display.game.left:
        names[seat] = say("{name} (left)", name=names[seat])
    for seat in display.game.away:
        names[seat] = say("{name} (away)", name=names[seat])
    return names
