"""A tournament's one live message: the card to join, and then the standings."""

from bot.ratings.ratings import why_rules_are_unrated
from bot.ratings.words import why_it_will_be_unrated
from bot.store.tournament_rows import Format, Phase
from bot.text import markup, terms
from bot.text.findings import findings
from bot.tournaments.tournament import Tournament
from cogs.screens.controls import Control
from cogs.screens.registry import KINDS
from cogs.screens.screen import Screen, Tone
from cogs.tournaments.screens import pictures, words
from cogs.tournaments.screens.controls import Verb, control
from cogs.tournaments.screens.display import TournamentDisplay, when

NAMED_ON_THE_CARD = 20
_GAMES_CHARACTERS = 1000


def first_controls(tournament: Tournament) -> list[Control]:
    """Of all the tournament's public messages, only this one begins with one of these."""
    return [control(verb, tournament) for verb in (Verb.JOIN, Verb.PLACE)]


def screen(display: TournamentDisplay) -> Screen:
    tournament = display.tournament
    if tournament.phase is Phase.SIGN_UP:
        return card(display)
    if not tournament.pairings and not tournament.is_open:
        return Screen(markup.lines(display.heading, progress(display)))
    say = display.language.say
    buttons = [display.button(say("My place"), Verb.PLACE, tone=Tone.MAIN)]
    buttons.append(display.button(say("All games"), Verb.GAMES))
    late = ""
    if tournament.takes_entries:
        buttons.append(display.button(say("Join"), Verb.JOIN, tone=Tone.GOOD))
        late = say(
            "You can still join, until round {n} begins.", n=tournament.last_round_to_join + 1
        )
    if not tournament.pairings:  # the break before the first round
        text = markup.lines(display.heading, progress(display), _entrants(display))
        return Screen(markup.lines(text, markup.small(late)), [buttons])
    more = say("My place shows the rest.") if pictures.page_count(tournament) > 1 else ""
    footnote = markup.small(display.language.sentences(late, more))
    text = markup.lines(display.heading, progress(display), footnote, *_games(display))
    drawing, stand_in = pictures.page(display, pictures.page_of(display))
    return Screen(text, [buttons], [drawing], stand_in)


def progress(display: TournamentDisplay) -> str:
    tournament, language, say = display.tournament, display.language, display.language.say
    if tournament.phase is Phase.CANCELLED:
        return say("It was cancelled.")
    if tournament.phase is Phase.FINISHED:
        early = say("No pairing was left after round {n}.", n=tournament.round)
        is_early = tournament.round < (tournament.rounds or 0)
        return language.sentences(say("Final standings."), early if is_early else "")
    now = ""
    if running := sorted({pairing.round for pairing in tournament.pending}):
        if tournament.format is Format.KNOCKOUT:
            now = say("Now playing: {round}.", round=display.round(running[0]))
        else:
            now = language.count(
                "Round {rounds} of {total}.",
                "Rounds {rounds} of {total}.",
                len(running),
                rounds=language.listing(running),
                total=tournament.rounds,
            )
    if not tournament.round_at:
        return now
    start = when(tournament.round_at)
    if tournament.unstarted:
        coming = say("The next games begin {when}.", when=start)
    else:
        coming = say(
            "Next: {round}, {when}.", round=display.round(tournament.round + 1), when=start
        )
    return language.sentences(now, coming)


def card(display: TournamentDisplay) -> Screen:
    tournament, language, say = display.tournament, display.language, display.language.say
    if tournament.round_at:
        start = say(
            "It starts {when}, at {time}.",
            when=when(tournament.round_at),
            time=f"<t:{int(tournament.round_at)}:f>",
        )
    else:
        start = say("It starts when an organiser presses Start.")
    rules = KINDS[tournament.ruleset.name].lobby_terms(tournament.options)
    rounds = tournament.rounds and language.count("{n} round.", "{n} rounds.", tournament.rounds)
    conditions = [
        language.sentences(
            rounds or say(words.FORMAT_SUMMARIES[tournament.format]),
            words.tie_rule(tournament.format, language),
        ),
        *terms.statements(rules, language, terms.ROOM_IN_A_LOBBY),
        language.sentences(
            terms.statement("pace", tournament.pace, language),
            say("Running out of time loses, and twice in a row withdraws you."),
            say("One absence counts once.") if tournament.is_daily_league else "",
        ),
    ]
    if why := why_rules_are_unrated(tournament.ruleset, tournament.options):
        conditions.append(why_it_will_be_unrated(why, language))
    if tournament.role_id:
        conditions.append(say("The winner gets {role}.", role=f"<@&{tournament.role_id}>"))
    buttons = [
        display.button(say("Join"), Verb.JOIN, tone=Tone.GOOD),
        display.button(say("Leave"), Verb.LEAVE),
        display.button(say("Start"), Verb.START, tone=Tone.MAIN),
        display.button(say("Cancel"), Verb.ASK_CANCEL),
    ]
    chosen = tournament.ruleset.unusual(tournament.options)
    text = markup.lines(
        display.heading,
        start,
        _entrants(display),
        *(f"- {condition}" for condition in conditions),
        findings(tournament.ruleset, tournament.options, language, display.study) if chosen else "",
    )
    drawings = KINDS[tournament.ruleset.name].lobby_drawings(tournament.options, display.look)
    return Screen(text, [buttons], drawings)


def _entrants(display: TournamentDisplay) -> str:
    language, players = display.language, sorted(display.tournament.active)
    if not players:
        return language.say("Nobody has joined yet.")
    counted = language.count("{n} player", "{n} players", len(players))
    return language.labelled(counted, display.some_names(players, NAMED_ON_THE_CARD))


def _games(display: TournamentDisplay) -> list[str]:
    """Lists the running games, as far as there is room, and who sits this round out."""
    tournament, say = display.tournament, display.language.say
    if not tournament.is_open or not tournament.pending:
        return []
    running = sorted(tournament.pending, key=lambda pairing: not pairing.trouble)
    lines, room = list[str](), _GAMES_CHARACTERS
    for pairing in running:
        line = f"- {display.game(pairing)}"
        if (room := room - len(line)) < 0:
            rest = len(running) - len(lines)
            lines.append(
                "- " + display.language.count("and {n} more game", "and {n} more games", rest)
            )
            break
        lines.append(line)
    latest = [pairing for pairing in tournament.pairings if pairing.round == tournament.round]
    if tournament.format is Format.SWISS:
        lines += [f"- {display.game(pairing)}" for pairing in latest if pairing.second is None]
    elif tournament.format is Format.LEAGUE and running[0].round == running[-1].round:
        resting = tournament.active - tournament.players_in(running[0].round)
        lines += [f"- {display.name(player)} · " + say("rests") for player in resting]
    return lines
