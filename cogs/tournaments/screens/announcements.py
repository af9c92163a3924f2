"""What a tournament says once."""

from collections.abc import Sequence

from bot.store.tournament_rows import Announcement, News, Phase, Result, Trouble
from bot.text import markup
from bot.text.language import later
from bot.tournaments.rounds import CALLED_AT_ONCE
from bot.tournaments.standings import winners
from bot.tournaments.tournament import LONGEST_SIGN_UP_DAYS, Tournament
from cogs.screens.controls import Control
from cogs.screens.screen import Button, Screen, Tone
from cogs.tournaments.screens import pictures, words
from cogs.tournaments.screens.controls import Verb, control
from cogs.tournaments.screens.display import TournamentDisplay, when

_NAMED_WINNERS = 10
_TROUBLES = {
    Trouble.STOPPED: later("{game} ended with no result."),
    Trouble.HIDDEN: later("{game} can no longer be shown, so its clock is stopped."),
}


def audience(tournament: Tournament, news: Announcement) -> list[int]:
    """The players whom it would ping."""
    numbers: Sequence[int] = ()
    if news.kind is News.CALL:
        part = list(tournament.entrants)[news.subject * CALLED_AT_ONCE :][:CALLED_AT_ONCE]
        numbers = [number for number in part if number in tournament.active]
    elif news.kind in (News.REMOVED, News.DROPPED):
        numbers = [news.subject]
    elif news.kind is News.PODIUM:
        numbers = winners(tournament)[:_NAMED_WINNERS]
    return [user_id for n in numbers if (user_id := tournament.entrants[n].user_id)]


def first_control(tournament: Tournament, news: Announcement) -> Control:
    """It tells the message from every other."""
    if news.kind is News.RULING_WANTED:
        return control(Verb.RULE, tournament, news.subject, Result.FIRST, news.version)
    return control(Verb.PLACE, tournament, news.subject, news.kind, news.version)


def screen(
    display: TournamentDisplay, news: Announcement, pings: Sequence[int], remark: str = ""
) -> Screen | None:
    """None if it is no longer worth saying."""
    if news.kind is News.RULING_WANTED:
        return _ruling_wanted(display, news)
    tournament, say = display.tournament, display.language.say
    if news.kind is News.CALL and (tournament.phase is not Phase.SIGN_UP or not pings):
        return None
    mentions = " ".join(map(markup.mention, pings))
    text = markup.lines(f"{display.title} · {_words(display, news)}", remark, mentions)
    podium = pictures.podium_page(display) if news.kind is News.PODIUM else None
    drawings, stand_in = ([podium.drawing], podium.stand_in) if podium else ([], "")
    button = Button(say("Standings"), first_control(tournament, news))
    return Screen(text, [[button]], drawings, stand_in, pings=pings)


def cut_off(display: TournamentDisplay) -> Screen:
    """For the organiser, by DM."""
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
            return say("It starts {when}. Be ready!", when=when(tournament.round_at or 0))
        case News.RULED:
            pairing = tournament.pairings[news.subject]
            ruled = pairing._replace(result=Result(news.detail), basis=None)
            game = f"{display.round(pairing.round)} · {display.game(ruled)}"
            return say("{organiser} set a result: {game}", organiser=organiser, game=game)
        case News.REMOVED:
            name = display.name(news.subject)
            return say("{organiser} removed {name}.", organiser=organiser, name=name)
        case News.DROPPED:
            name = display.name(news.subject)
            return say("{name} ran out of time twice in a row, and is withdrawn.", name=name)
        case News.CANCELLED:
            return say("{name} cancelled it.", name=organiser)
        case News.LAPSED if news.detail:
            return say("It is cancelled, because fewer than two players were there at the start.")
        case News.LAPSED:
            days = LONGEST_SIGN_UP_DAYS
            return say("It is cancelled, because nobody started it in {days} days.", days=days)
    corrected = say("A correction has changed the podium.") if news.subject else ""
    return display.language.sentences(corrected, _winners(display))


def _winners(display: TournamentDisplay) -> str:
    language, won = display.language, winners(display.tournament)
    names = [display.name(entrant) for entrant in won[:_NAMED_WINNERS]]
    if rest := len(won) - len(names):
        names.append(language.say("and {n} more", n=rest))
    if len(names) == 1:
        return language.say("{name} wins the tournament!", name=names[0])
    if names:
        return language.say("{names} share the win!", names=language.listing(names))
    return language.say("It ends with no winner.")


def _ruling_wanted(display: TournamentDisplay, news: Announcement) -> Screen | None:
    tournament, language, say = display.tournament, display.language, display.language.say
    pairing = tournament.pairings[news.subject]
    if not pairing.trouble or not tournament.is_open:
        return None
    first, second = (display.plain_names[player] for player in pairing.players)
    labels = {
        Result.FIRST: say("{name} wins", name=first),
        Result.DRAW: say(words.RULINGS[Result.DRAW]),
        Result.SECOND: say("{name} wins", name=second),
        Result.NEITHER: say(words.RULINGS[Result.NEITHER]),
    }
    buttons = [
        Button(
            label,
            control(Verb.RULE, tournament, pairing.number, result, news.version),
            Tone.MAIN if result in (Result.FIRST, Result.SECOND) else Tone.PLAIN,
        )
        for result, label in labels.items()
    ]
    pings = [tournament.organiser_id] if tournament.organiser_id else []
    text = markup.lines(
        f"{display.title} · {display.round(pairing.round)}",
        say(_TROUBLES[pairing.trouble], game=display.game(pairing._replace(trouble=None))),
        " ".join((*map(markup.mention, pings), language.say("An organiser must give the result."))),
    )
    return Screen(text, [buttons], pings=pings)
