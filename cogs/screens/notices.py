"""Pings, which are deleted when they have served."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from bot.play.actions import Act
from bot.play.notices import request_behind
from bot.store.rows import Notice, NoticeKind
from bot.text import markup
from cogs.screens import buttons, status
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Screen

_NEWS_TO_THE_GAME = (NoticeKind.LAST_CALL, NoticeKind.AWAY, NoticeKind.VACATION_OVER)
"""The game's own message does not say these."""
_SAID_WITHOUT_A_PING_TOO = (NoticeKind.AWAY, NoticeKind.HELD)


def is_said(notice: Notice, users: Sequence[int]) -> bool:
    """`users` are those in its audience who want pings."""
    return bool(users) or notice.kind in _SAID_WITHOUT_A_PING_TOO


def pings(
    display: MatchDisplay, calls: Mapping[Notice, Sequence[int]], new: Container[Notice]
) -> Screen:
    """`calls` has the users whom each notice mentions."""
    called: dict[str, list[str]] = {}  # by what they are told
    for notice, users in calls.items():
        names = [*map(markup.mention, users)] or [display.name(notice.subject)]
        called.setdefault(_words(display, notice), []).extend(names)
    lines = (f"{' '.join(names)} {words}" for words, names in called.items())
    text = markup.lines(*lines, markup.small(display.heading(status.link(display))))
    is_away = any(notice.kind == NoticeKind.AWAY for notice in calls)
    rows = [[buttons.of(display, Act.COME_BACK)]] if is_away else []
    notified = {user: None for notice, users in calls.items() if notice in new for user in users}
    return Screen(text, rows, pings=[*notified])


def as_a_ping(game: Screen, display: MatchDisplay, notice: Notice, user_id: int) -> Screen:
    """By DM, the ping is the game itself, ready to play."""
    is_news = notice.kind in _NEWS_TO_THE_GAME
    call = markup.mention(user_id) + (f" {_words(display, notice)}\n" if is_news else " ")
    return replace(game, text=call + game.text, pings=[user_id])


def _words(display: MatchDisplay, notice: Notice) -> str:
    say, sentences = display.language.say, display.language.sentences
    match notice.kind:
        case NoticeKind.START:
            first = say("{name} moves first.", name=display.names[0])
            return sentences(say("Your game has started."), first)
        case NoticeKind.HANDICAP:
            return say("{name} would like to play with a handicap.", name=display.names[0])
        case NoticeKind.REMINDER:
            return sentences(say("Your turn."), status.time_left(display))
        case NoticeKind.LAST_CALL:
            return sentences(say("Your turn is nearly up."), status.time_left(display))
        case NoticeKind.VACATION_OVER:
            over = say("Your time away is over, and it's your turn.")
            return sentences(over, status.time_left(display))
        case NoticeKind.TAKEBACK | NoticeKind.OFFER:
            request = request_behind(notice, display.match)
            return display.request(request) if request else ""
        case NoticeKind.TAKEN_BACK:
            return display.taken_back()
        case NoticeKind.RESULT:
            return display.result()
        case NoticeKind.AWAY:
            return say("Your time ran out. The computer plays for you until you are back.")
    return status.trouble(display)
