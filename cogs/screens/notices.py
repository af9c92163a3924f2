"""What is said once: results, which stay, and pings, which are deleted when they have served."""

from collections.abc import Sequence
from dataclasses import replace

from bot.matches.match import Match
from bot.store.rows import Notice, NoticeKind
from bot.text import markup
from cogs.screens import buttons, status
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen

LASTING = (NoticeKind.ROUND, NoticeKind.RESULT)

_SAID_WITHOUT_A_PING_TOO = (NoticeKind.AWAY, NoticeKind.HELD)


def is_due(notice: Notice, match: Match) -> bool:
    """Whether the notice still has something to say."""
    if notice.kind in LASTING:
        return True
    if not match.game or not match.is_open:
        return False
    in_the_same_position = match.turn_version <= notice.version
    match notice.kind:
        case NoticeKind.START:
            return not match.played_in_dm  # which lists everyone who has moved
        case NoticeKind.REMINDER | NoticeKind.LAST_CALL | NoticeKind.TAKEN_BACK:
            return in_the_same_position
        case NoticeKind.TAKEBACK:
            return in_the_same_position and match.takeback_asked_by is not None
        case NoticeKind.OFFER:
            offer = match.offer
            return bool(
                offer and offer.version <= notice.version and notice.subject not in offer.agreed
            )
        case NoticeKind.AWAY:
            return match.players.index(notice.subject) in match.game.away
        case NoticeKind.HELD:
            return match.clock.held_since is not None
    return False


def audience(notice: Notice, match: Match) -> Sequence[int]:
    """The participants whom it is for."""
    if notice.kind == NoticeKind.ROUND:
        return ()
    return (notice.subject,) if notice.subject else match.humans


def screen(display: MatchDisplay, notice: Notice, pings: Sequence[int]) -> Screen | None:
    """`pings` are the users in its audience who want pings. None if there is nothing to send."""
    if notice.kind == NoticeKind.ROUND:
        return kind_of(display.match).round_result(display, notice.subject)
    if not pings and notice.kind not in _SAID_WITHOUT_A_PING_TOO:
        return None
    called = " ".join(map(markup.mention, pings)) or display.name(notice.subject)
    text = markup.lines(
        f"{called} {_words(display, notice)}", markup.small(display.heading(status.link(display)))
    )
    rows = [[buttons.come_back(display)]] if notice.kind == NoticeKind.AWAY else []
    return Screen(text, rows, pings=pings)


def as_a_ping(game: Screen, display: MatchDisplay, notice: Notice, user_id: int) -> Screen:
    """By DM, the ping is the game itself, ready to play."""
    is_news = notice.kind in (NoticeKind.LAST_CALL, NoticeKind.AWAY)  # to the game's own words
    call = markup.mention(user_id) + (f" {_words(display, notice)}\n" if is_news else " ")
    return replace(game, text=call + game.text, pings=[user_id])


def _words(display: MatchDisplay, notice: Notice) -> str:
    say, sentences = display.language.say, display.language.sentences
    match notice.kind:
        case NoticeKind.START:
            first = say("{name} moves first.", name=display.names[0])
            return sentences(say("Your game has started."), first)
        case NoticeKind.REMINDER:
            return sentences(say("Your turn."), status.time_left(display))
        case NoticeKind.LAST_CALL:
            return sentences(say("Your turn is nearly up."), status.time_left(display))
        case NoticeKind.TAKEBACK | NoticeKind.TAKEN_BACK:
            return status.takeback(display)
        case NoticeKind.OFFER:
            return status.offer(display)
        case NoticeKind.RESULT:
            return status.result(display)
        case NoticeKind.AWAY:
            return say("Your time ran out. The computer plays for you until you are back.")
    return status.trouble(display)
