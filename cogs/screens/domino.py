"""The domino table in the channel, and the result of a round."""

from functools import partial

from bot.render.games import picture_of_view
from bot.rules.domino import Play, Position, TableView
from bot.text import markup
from bot.text.domino import narration
from bot.text.domino.words import Words
from cogs.screens import status
from cogs.screens.controls import Action
from cogs.screens.screen import Button, Drawing, Screen, Tone
from cogs.screens.stage import Stage


def position_of(stage: Stage) -> Position:
    assert isinstance(stage.game.position, Position)
    return stage.game.position


def table(stage: Stage) -> Screen:
    text = markup.lines(heading(stage), *state(stage), status.turn(stage), status.trouble(stage))
    if not stage.match.is_open:
        return Screen(text, [status.afterwards(stage)], [stage.picture])
    buttons = [stage.button(stage.language.say("My hand"), Action.HAND, tone=Tone.MAIN)]
    if stage.game.away:
        buttons.append(back_button(stage))
    return Screen(text, [buttons], [stage.picture])


def round_result(stage: Stage, round_number: int) -> Screen:
    view, words = position_of(stage).table(round_number), Words(stage.language)
    over = stage.language.say("Round {number} is over.", number=round_number)
    text = markup.lines(
        stage.heading(status.variant(stage)),
        *map(markup.small, narration.latest_turns(view, stage.names, words)),
        stage.language.sentences(over, narration.round_end(view, stage.names, words)),
        *narration.reckoning(view, stage.names, words, tiles=True),
    )
    return Screen(text, drawings=[Drawing("round", partial(picture_of_view, view, stage.look))])


def heading(stage: Stage, *details: str) -> str:
    view = position_of(stage).table()
    number = stage.language.say("round {number}", number=view.round_number) if view.limit else ""
    return stage.heading(status.variant(stage), number, *details)


def state(stage: Stage) -> list[str]:
    """All that everyone may know."""
    view, words = position_of(stage).table(), Words(stage.language)
    turns = narration.latest_turns(view, stage.names, words, _unwatched(stage))
    turns[:-1] = map(markup.small, turns[:-1])
    if view.revealed:
        reckoning = narration.reckoning(view, _tagged_names(stage), words, tiles=True)
        return [*turns, *reckoning, status.result(stage, _why(stage, view))]
    holdings = narration.holdings(view, _tagged_names(stage), words)
    return [*holdings, *turns, *narration.table(view, words), status.result(stage)]


def back_button(stage: Stage) -> Button:
    return stage.button(stage.language.say("I'm back"), Action.BACK, tone=Tone.GOOD)


def _unwatched(stage: Stage) -> int:
    """How many moves reach back to the last tile that a person laid.

    Not to a person's last choice, which would tell a chosen pass from a forced one.
    """
    match = stage.match
    for count, ply in enumerate(reversed(stage.game.plies), 1):
        by_a_person = not ply.absent and match.players[ply.seat] not in match.computers
        if by_a_person and isinstance(ply.move, Play):
            return count
    return len(stage.game.plies)


def _why(stage: Stage, view: TableView) -> str:
    ended = narration.round_end(view, stage.names, Words(stage.language))
    winners = stage.game.outcome.winners if stage.game.outcome else ()
    if not winners:
        return ended
    lowest = stage.language.say("The winning total is {total}.", total=view.totals[winners[0]])
    return stage.language.sentences(ended, lowest)


def _tagged_names(stage: Stage) -> list[str]:
    names, say = list(stage.names), stage.language.say
    for seat in stage.game.left:
        names[seat] = say("{name} (left)", name=names[seat])
    for seat in stage.game.away:
        names[seat] = say("{name} (away)", name=names[seat])
    return names
