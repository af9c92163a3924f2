"""What a tournament says once."""

from collections.abc import Sequence

from bot.store.tournament_rows import Announcement, News, Pairing, Result, Trouble
from bot.text import markup
from bot.text.language import later
from bot.tournaments.news import NAMED_WINNERS, walkovers
from bot.tournaments.standings import winners
from bot.tournaments.tournament import LONGEST_SIGN_UP_DAYS, Tournament
from cogs.screens.controls import Control
from cogs.screens.screen import Button, Screen, Tone
from cogs.tournaments.screens import pictures, words
from cogs.tournaments.screens.controls import Verb, control
from cogs.tournaments.screens.display import TournamentDisplay, when

# These have no tense, since they are still there when the time has passed.
_FIRST_CALL = later("Be ready! Start: {when}")
_LATER_CALL = later("Be ready! Next games: {when}")
_TROUBLES = {
    Trouble.STOPPED: later("{game} ended with no result."),
    Trouble.HIDDEN: later("{game} can no longer be shown, so its clock is stopped."),
    Trouble.DAMAGED: later("{game} can't go on, because its stored moves are damaged."),
}


def first_control(tournament: Tournament, news: Announcement) -> Control:
    """No other message begins with this control, so a post can be found by it."""
    if news.kind is News.RULING_WANTED:
        return control(Verb.ASK_RULE, tournament, news.subject, Result.FIRST, news.version)
    return control(Verb.PLACE, tournament, news.subject, news.kind, news.version)


def screen(
    display: TournamentDisplay, news: Announcement, pings: Sequence[int], remark: str = ""
) -> Screen | None:
    """None if it is no longer worth saying."""
    if news.kind is News.RULING_WANTED:
        return _ruling_request(display, news)
    tournament, say = display.tournament, display.language.say
    if (news.kind is News.CALL and not pings) or not (said := _words(display, news)):
        return None
    mentions = " ".join(map(markup.mention, pings))
    text = markup.lines(f"{display.title} · {said}", remark, mentions)
    podium = pictures.podium_page(display) if news.kind is News.PODIUM else None
    drawings, stand_in = ([podium.drawing], podium.stand_in) if podium else ([], "")
    button = Button(say("Standings"), first_control(tournament, news))
    return Screen(text, [[button]], drawings, stand_in, pings=pings)


def closed_request(display: TournamentDisplay, pairing: Pairing) -> Screen:
    """What a request for a ruling becomes once none is needed."""
    closed = display.language.say("This game no longer needs a result from an organiser.")
    return Screen(markup.lines(f"{display.title} · {display.round_and_game(pairing)}", closed))


def cut_off(display: TournamentDisplay) -> Screen:
    """Tells the organiser by DM that the bot is shut out of the channel."""
    advice = display.language.say(
        "I can't post in {channel} any more. Let me, or type `/tournament standings` in another "
        "channel to move the tournament there. `/tournament result` settles a game that is stuck.",
        channel=f"<#{display.tournament.channel_id}>",
    )
    return Screen(markup.lines(display.heading, advice))


def _words(display: TournamentDisplay, news: Announcement) -> str:
    tournament, say = display.tournament, display.language.say
    by_name = markup.safe(news.by_name) or say("Former member")
    organiser = f"**{by_name}**"
    match news.kind:
        case News.CALL:
            call = _LATER_CALL if tournament.pairings else _FIRST_CALL
            return say(call, when=when(tournament.round_at or 0))
        case News.RULED:
            pairing, result = tournament.pairings[news.subject], Result(news.detail)
            ruled = pairing._replace(result=result, basis=None)
            game = f"{display.round_and_game(ruled)} · {display.verdict(pairing, result)}"
            return say("{organiser} set a result: {game}", organiser=organiser, game=game)
        case News.REMOVED:
            name = display.name(news.subject)
            return say("{organiser} removed {name}.", organiser=organiser, name=name)
        case News.DROPPED:
            name = display.name(news.subject)
            return say("{name} ran out of time twice in a row, and is withdrawn.", name=name)
        case News.WITHDREW:
            return say("{name} has withdrawn.", name=display.name(news.subject))
        case News.WALKOVERS:
            lines = [_walkover(display, pairing) for pairing in walkovers(tournament, news)]
            return markup.lines(*lines)
        case News.CANCELLED:
            return say("{name} cancelled it.", name=organiser)
        case News.LAPSED if news.detail:
            return say("It is cancelled, because fewer than two players were there at the start.")
        case News.LAPSED:
            days = LONGEST_SIGN_UP_DAYS
            return say("It is cancelled, because nobody started it in {days} days.", days=days)
    corrected = say("A correction has changed the podium.") if news.subject else ""
    return display.language.sentences(corrected, _winners(display), *_reasons(display))


def _walkover(display: TournamentDisplay, pairing: Pairing) -> str:
    assert pairing.winner and pairing.loser
    return display.language.say(
        "{round}: {winner} wins by walkover against {loser}.",
        round=display.round(pairing.round),
        winner=display.name(pairing.winner),
        loser=display.name(pairing.loser),
    )


def _reasons(display: TournamentDisplay) -> list[str]:
    """Explains a first place that the points alone do not."""
    say, best, reasons = display.language.say, display.standings[0], []
    if best.has_medal and best.rank == 1 and best.decided_by:
        reasons.append(say("It was decided by {tie_break}.", tie_break=say(best.decided_by.value)))
    if any(other.unplaced and other.points >= best.points for other in display.standings):
        reasons.append(say("Whoever left, was removed or made no move takes no medal."))
    return reasons


def _winners(display: TournamentDisplay) -> str:
    language, won = display.language, winners(display.tournament)
    if len(won) == 1:
        return language.say("{name} wins the tournament!", name=display.name(won[0]))
    if won:
        names = display.some_names(won, NAMED_WINNERS)
        return language.say("{names} share the win!", names=names)
    return language.say("It ends with no winner.")


def _ruling_request(display: TournamentDisplay, news: Announcement) -> Screen | None:
    tournament, language, say = display.tournament, display.language, display.language.say
    pairing = tournament.pairings[news.subject]
    if not (pairing.trouble and tournament.awaits_ruling(pairing.number)):
        return None
    names = [display.plain_names[player] for player in pairing.players]
    buttons = [
        Button(
            words.verdict(result, names, language),
            control(Verb.ASK_RULE, tournament, pairing.number, result, news.version),
            Tone.MAIN if result in (Result.FIRST, Result.SECOND) else Tone.PLAIN,
        )
        for result in words.RULINGS
    ]
    pings = [tournament.organiser_id] if tournament.organiser_id else []
    text = markup.lines(
        f"{display.title} · {display.round(pairing.round)}",
        say(_TROUBLES[pairing.trouble], game=display.game(pairing._replace(trouble=None))),
        " ".join((*map(markup.mention, pings), language.say("An organiser must give the result."))),
    )
    return Screen(text, [buttons], pings=pings)
