"""What each kind of log entry does to a match. Stored entries must keep their meaning for good."""

from dataclasses import replace
from enum import StrEnum

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.match import Closure, Match, PauseCause, Ruling, RulingCause, SuggestedHandicap
from bot.matches.requests import FailedRequest, Fate, Request, RequestKind
from bot.rules.game import Game, Happening
from bot.store.rows import LogEntry


class Entry(StrEnum):
    OPEN = "open"  # options, pace, level, invited, order, token, event, event_title,
    # continues, inherited, suggested_handicap, has_handicap
    HANDICAP = "handicap"  # who offers the suggested one, and so becomes the challenger
    OPTIONS = "options"  # options
    JOIN = "join"  # who, and a computer's level
    LEVEL = "level"  # who, level
    PART = "part"  # who, removed
    CLOSE = "close"  # why, who
    START = "start"  # seats, solved
    DEAL = "deal"  # deal
    MOVE = "move"  # move; from a person also dm, click
    INCIDENT = "incident"  # what, seat; who stopped the game, or agreed last
    REQUEST = "request"  # what, who; also from each who agrees to it
    REFUSE = "refuse"  # what, who; from someone who had agreed, it withdraws the request
    TAKEBACK = "takeback"  # plies
    PAUSE = "pause"  # who, cause, until; without until it ends
    RULING = "ruling"  # why, places; only after the end, and the latest one counts

    # No longer written: `_as_a_request` reads them.
    ASK_TAKEBACK = "ask-takeback"  # seat
    REFUSE_TAKEBACK = "refuse-takeback"
    WITHDRAW_TAKEBACK = "withdraw-takeback"
    OFFER = "offer"  # ending, who
    REFUSE_OFFER = "refuse-offer"  # who


def apply(match: Match, entry: LogEntry) -> Match:
    match = replace(match, version=entry.version)
    if match.game is None:
        return _in_lobby(match, entry)
    if entry.kind == Entry.RULING:
        places = tuple(entry.data.get("places", ())) or None
        return replace(match, ruling=Ruling(RulingCause(entry.data["why"]), places))
    match = _at_table(match, match.game, entry)
    if match.turn_version == match.version:
        match = replace(match, turn_at=entry.at)
    return replace(match, ended_at=entry.at) if match.game and match.game.outcome else match


def _in_lobby(match: Match, entry: LogEntry) -> Match:
    data = entry.data
    match entry.kind:
        case Entry.OPEN:
            suggested = data.get("suggested_handicap")
            return replace(
                match,
                token=data.get("token", ""),
                event=data.get("event"),
                event_title=data.get("event_title", ""),
                continues=data.get("continues"),
                inherited=data.get("inherited", 0),
                opened_at=entry.at,
                options=match.ruleset.complete(data["options"]),
                pace=Pace(data["pace"]),
                level=Level(data["level"]),
                invited=tuple(data["invited"]),
                order=tuple(data["order"]),
                suggested_handicap=SuggestedHandicap(**suggested) if suggested else None,
                has_handicap=data.get("has_handicap", False),
            )
        case Entry.HANDICAP if handicap := match.suggested_handicap:
            return replace(
                match,
                options=match.ruleset.complete({**match.options, **handicap.rules}),
                order=tuple(handicap.order),
                players=(data["who"],),
                invited=tuple(number for number in handicap.order if number != data["who"]),
                suggested_handicap=None,
                has_handicap=True,
                handicap_version=match.version,
            )
        case Entry.OPTIONS:
            return replace(match, options=match.ruleset.complete(data["options"]))
        case Entry.JOIN if "level" in data:
            computers = {**match.computers, data["who"]: Level(data["level"])}
            return replace(match, players=(*match.players, data["who"]), computers=computers)
        case Entry.JOIN:
            return replace(match, players=(*match.players, data["who"]))
        case Entry.LEVEL:
            return replace(match, computers={**match.computers, data["who"]: Level(data["level"])})
        case Entry.PART:
            return replace(
                match,
                players=tuple(n for n in match.players if n != data["who"]),
                computers={n: level for n, level in match.computers.items() if n != data["who"]},
                removed=match.removed | {data["who"]} if data.get("removed") else match.removed,
            )
        case Entry.CLOSE:
            closure = Closure(data["why"])
            closed = replace(match, closure=closure, code=None)
            return replace(closed, ended_by=data.get("who"), ended_at=entry.at)
        case Entry.START:
            game = Game.begin(match.ruleset, match.options, len(data["seats"]))
            seated = replace(
                match,
                players=tuple(data["seats"]),
                start_version=match.version,
                code=None,
                began_solved=data.get("solved", False),
            )
            return _new_position(replace(seated, started_at=entry.at, turn_at=entry.at), game)
    raise ValueError(f"a lobby has no entry {entry.kind!r}")


def _at_table(match: Match, game: Game, entry: LogEntry) -> Match:
    data = entry.data
    match entry.kind:
        case Entry.DEAL:
            dealt = replace(match, deal_version=match.version, clicks=frozenset())
            return _new_position(dealt, game.deal(data["deal"]))
        case Entry.MOVE:
            if "dm" in data and match.to_move:
                played_in_dm = {**match.played_in_dm, match.to_move: data["dm"]}
                moved_at = {**match.moved_at, match.to_move: entry.at}
                match = replace(match, played_in_dm=played_in_dm, moved_at=moved_at)
            if match.requests:
                match = _after_lapses(match, is_chosen="dm" in data)
            if "click" in data:
                match = replace(match, clicks=match.clicks | {data["click"]})
            return _new_position(match, game.play(game.parse(data["move"])))
        case Entry.INCIDENT:
            game = game.after(Happening(data["what"]), data.get("seat"))
            return replace(match, game=game, ended_by=data.get("who"))
        case Entry.REQUEST:
            return _agreeing(match, RequestKind(data["what"]), data["who"])
        case Entry.REFUSE:
            return _refusing(match, RequestKind(data["what"]), data["who"])
        case Entry.TAKEBACK:
            counted = replace(match, takebacks=match.takebacks + 1, requests=())
            rewound = _new_position(counted, game.rewound(data["plies"]))
            return replace(rewound, taken_back=game.plies[data["plies"] :])
        case Entry.PAUSE:
            key = data["who"], PauseCause(data["cause"])
            pauses = {other: until for other, until in match.pauses.items() if other != key}
            return replace(match, pauses=pauses | ({key: data["until"]} if "until" in data else {}))
    return _as_a_request(match, entry)


def _as_a_request(match: Match, entry: LogEntry) -> Match:
    data, takeback = entry.data, match.request(RequestKind.TAKEBACK)
    match entry.kind:
        case Entry.ASK_TAKEBACK:
            return _agreeing(match, RequestKind.TAKEBACK, match.players[data["seat"]])
        case Entry.WITHDRAW_TAKEBACK if takeback:
            return _refusing(match, takeback.kind, takeback.asker)
        case Entry.REFUSE_TAKEBACK if takeback:
            [opponent] = set(match.players) - {takeback.asker}
            return _refusing(match, takeback.kind, opponent)
        case Entry.OFFER:
            kind = RequestKind(data["ending"])
            return _agreeing(match, kind, data["who"], outlasts_moves=kind is RequestKind.CALL_OFF)
        case Entry.REFUSE_OFFER:
            return _refusing(match, match.agreed_ending, data["who"])
    raise ValueError(f"a game has no entry {entry.kind!r}")


def _agreeing(match: Match, kind: RequestKind, who: int, outlasts_moves: bool = False) -> Match:
    request = match.request(kind) or Request(kind, match.version, (), outlasts_moves)
    others = (other for other in match.requests if other is not request)
    return replace(match, requests=(*others, replace(request, agreed=(*request.agreed, who))))


def _refusing(match: Match, kind: RequestKind, who: int) -> Match:
    if not (request := match.request(kind)):
        raise ValueError(f"no {kind} was asked for")
    return _failing(match, request, Fate.WITHDRAWN if who == request.asker else Fate.REFUSED, who)


def _after_lapses(match: Match, *, is_chosen: bool) -> Match:
    """To move is to decline, and so is to let the computer move for you. A forced move is not."""
    mover = match.to_move
    assert mover
    declines = is_chosen or match.is_away(mover)
    for request in match.requests:
        is_declined = declines and mover not in request.agreed and not request.outlasts_moves
        # A takeback was asked for one position, so any move ends it.
        if is_declined or request.kind is RequestKind.TAKEBACK:
            fate = Fate.WITHDRAWN if mover == request.asker else Fate.LAPSED
            match = _failing(match, request, fate, mover)
    return match


def _failing(match: Match, request: Request, fate: Fate, by: int) -> Match:
    failed = FailedRequest(request.kind, request.asker, fate, by, match.version)
    others = tuple(other for other in match.requests if other is not request)
    return replace(match, requests=others, failed_requests=(*match.failed_requests, failed))


def _new_position(match: Match, game: Game) -> Match:
    return replace(match, game=game, turn_version=match.version, taken_back=())
