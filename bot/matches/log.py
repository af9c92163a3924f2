"""What each kind of log entry does to a match. Stored entries must keep their meaning for good."""

from dataclasses import replace
from enum import StrEnum

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.match import Closure, Match, Offer, PauseCause
from bot.rules.game import Game, Happening
from bot.store.rows import LogEntry


class Entry(StrEnum):
    OPEN = "open"  # options, pace, level, invited, order, token, event, event_title
    OPTIONS = "options"  # options
    JOIN = "join"  # who, and a computer's level
    LEVEL = "level"  # who, level
    PART = "part"  # who, removed
    CLOSE = "close"  # why, who
    START = "start"  # seats
    DEAL = "deal"  # deal
    MOVE = "move"  # move; from a person also dm, click
    INCIDENT = "incident"  # what, seat; who stopped the game, or agreed last
    ASK_TAKEBACK = "ask-takeback"  # seat
    REFUSE_TAKEBACK = "refuse-takeback"
    TAKEBACK = "takeback"  # plies
    WITHDRAW_TAKEBACK = "withdraw-takeback"
    OFFER = "offer"  # ending, who; also from each who agrees to it
    REFUSE_OFFER = "refuse-offer"  # who, which may be the one who made it
    PAUSE = "pause"  # who, cause, until; without until it ends


def apply(match: Match, entry: LogEntry) -> Match:
    match = replace(match, version=entry.version)
    if match.game is None:
        return _in_lobby(match, entry)
    match = _at_table(match, match.game, entry)
    if match.turn_version == match.version:
        match = replace(match, turn_at=entry.at)
    return replace(match, ended_at=entry.at) if match.game and match.game.outcome else match


def _in_lobby(match: Match, entry: LogEntry) -> Match:
    data = entry.data
    match entry.kind:
        case Entry.OPEN:
            return replace(
                match,
                token=data.get("token", ""),
                event=data.get("event"),
                event_title=data.get("event_title", ""),
                opened_at=entry.at,
                options=match.ruleset.complete(data["options"]),
                pace=Pace(data["pace"]),
                level=Level(data["level"]),
                invited=tuple(data["invited"]),
                order=tuple(data["order"]),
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
            return replace(match, closure=closure, ended_by=data.get("who"), ended_at=entry.at)
        case Entry.START:
            game = Game.begin(match.ruleset, match.options, len(data["seats"]))
            seated = replace(match, players=tuple(data["seats"]), start_version=match.version)
            return _new_position(replace(seated, turn_at=entry.at), game)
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
                match = replace(match, played_in_dm=played_in_dm)
                offer = match.offer
                if offer and offer.ending is Happening.DRAW and match.to_move not in offer.agreed:
                    match = replace(match, offer=None)  # to move is to decline
            if "click" in data:
                match = replace(match, clicks=match.clicks | {data["click"]})
            return _new_position(match, game.play(game.parse(data["move"])))
        case Entry.INCIDENT:
            game = game.after(Happening(data["what"]), data.get("seat"))
            return replace(match, game=game, ended_by=data.get("who"))
        case Entry.ASK_TAKEBACK:
            return replace(match, takeback_asked_by=data["seat"])
        case Entry.REFUSE_TAKEBACK | Entry.WITHDRAW_TAKEBACK:
            return replace(match, takeback_asked_by=None, takeback_refused=True)
        case Entry.TAKEBACK:
            counted = replace(match, takebacks=match.takebacks + 1)
            rewound = _new_position(counted, game.rewound(data["plies"]))
            return replace(rewound, taken_back=game.plies[data["plies"] :], offer=None)
        case Entry.OFFER:
            offer = match.offer or Offer(Happening(data["ending"]), match.version, ())
            return replace(match, offer=replace(offer, agreed=(*offer.agreed, data["who"])))
        case Entry.REFUSE_OFFER:
            return replace(match, offer=None, offer_refused=True)
        case Entry.PAUSE:
            key = data["who"], PauseCause(data["cause"])
            pauses = {other: until for other, until in match.pauses.items() if other != key}
            return replace(match, pauses=pauses | ({key: data["until"]} if "until" in data else {}))
    raise ValueError(f"a game has no entry {entry.kind!r}")


def _new_position(match: Match, game: Game) -> Match:
    return replace(
        match,
        game=game,
        turn_version=match.version,
        takeback_asked_by=None,
        takeback_refused=False,
        taken_back=(),
        offer_refused=False,
    )
