"""The parts of a state that both games share: the turn, the clock, the actions and the result."""

from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.play.wording import Wording
from bot.ratings import words as ratings
from bot.web.frames.encoding import Data
from bot.web.frames.games import frames_of
from bot.web.frames.requests import action_name

# Where each action's button stands, and its tone.
_BUTTONS = {
    Act.COME_BACK: ("prompt", "good"),
    Act.NEXT_LEVEL: ("tool", "good"),  # on a phone the result has no room for it
    Act.REMATCH: ("prompt", "main"),
    Act.ASK_TAKEBACK: ("tool", ""),
    Act.HINT: ("tool", ""),
    Act.OFFER_ENDING: ("tool", ""),
    Act.GIVE_UP: ("tool", ""),
}
_ANSWER_BUTTONS = {
    Act.ALLOW_TAKEBACK: ("answer", "good"),
    Act.REFUSE_TAKEBACK: ("answer", ""),
    Act.WITHDRAW_TAKEBACK: ("answer", ""),
    Act.ACCEPT_ENDING: ("answer", "good"),
    Act.DECLINE_ENDING: ("answer", ""),
    Act.WITHDRAW_ENDING: ("answer", ""),
}
_REMATCH_BUTTONS = {
    Act.JOIN: ("answer", "good"),
    Act.START: ("answer", "good"),
    Act.DECLINE: ("answer", ""),
    Act.CANCEL: ("answer", ""),
}


def state(words: Wording, rematch: Snapshot | None) -> Data:
    match, game, language = words.match, words.game, words.language
    frames, is_moving = frames_of(match), match.seat is not None and match.offers(Act.MOVE)
    is_away, requests = match.seat in game.away, words.requests()
    buttons = _BUTTONS | _ANSWER_BUTTONS if match.requests else _BUTTONS
    actions = _actions(words, buttons) if match.seat is not None else []
    # What cannot be answered is only news, and does not cover anything.
    is_asking = any(action["place"] == "answer" for action in actions)
    request, news = (requests, []) if is_asking else ([], requests)
    if rematch and match.seat is not None:
        offer = Wording(rematch, words.kind, language)
        actions, request = _actions(offer, _REMATCH_BUTTONS), [_rematch_offer(offer)]
    if match.is_open and not news:
        news = [frames.notice(game.own, language)]
    if is_away and match.is_open:
        news = [language.say("You are away, so the computer plays for you."), *news]
    return {
        "game": match.id,
        "version": match.version,
        "since": match.turn_version,
        "seat": match.seat,
        "names": words.plain_names,
        "notes": [_note(words, seat) for seat in range(game.seats)],
        "status": _status(words),
        "notice": language.sentences(*news, *words.pauses()),
        "request": language.sentences(*request),
        "yourTurn": is_moving and not is_away,
        "clock": _clock(match),
        "result": _result(words),
        "reviewable": not match.is_open and bool(game.plies),
        "actions": actions,
        "roundStart": game.dealt_at[-1] if game.dealt_at else 0,
        "position": frames.position(game.own, game.outcome, language),
        "turn": frames.turn(game.own, language) if is_moving else None,
    }


def _actions(words: Wording, buttons: dict[Act, tuple[str, str]]) -> list[Data]:
    return [
        {
            "action": action_name(act),
            "label": words.label(act),
            "place": place,
            "tone": tone,
            "question": words.question(act),
        }
        for act, (place, tone) in buttons.items()
        if words.match.offers(act)
    ]


def _rematch_offer(words: Wording) -> str:
    lobby, language = words.match, words.language
    if lobby.number in lobby.players:
        awaited = language.listing(words.name(n) for n in lobby.invited if n not in lobby.players)
        return language.say("The rematch waits for {names}.", names=awaited)
    return language.say("{name} asks for a rematch.", name=words.name(lobby.players[0]))


def _status(words: Wording) -> str:
    match, seat, say = words.match, words.game.turn, words.language.say
    if seat is None:
        return ""
    if match.level_to_move:
        return say("{name} is thinking…", name=words.names[seat])
    if seat == match.seat:
        return say("Your turn.")
    return say("It's {name}'s turn.", name=words.names[seat])


def _note(words: Wording, seat: int) -> str:
    match, game, say = words.match, words.game, words.language.say
    if change := match.rating_changes.get(match.players[seat]):
        return ratings.changed(change)
    if game.outcome:
        return ""
    return say("gone") if seat in game.left else say("away") if seat in game.away else ""


def _clock(match: Snapshot) -> Data | None:
    if match.seconds_left is None or match.is_solo or not match.is_open:
        return None
    # A pause that lies ahead is no part of the time that the player has to think in.
    left = match.seconds_left - max(0, match.paused_until(match.to_move) - match.now)
    return {
        "left": round(max(0, left), 2),
        "whole": match.pace.turn_seconds,
        "running": match.is_clock_running,
    }


def _result(words: Wording) -> Data | None:
    """New ratings are left out, since each stands under its player's name."""
    if words.game.outcome is None:
        return None
    ending = words.ending(frames_of(words.match).verdict(words.game.own, words.language))
    why_unrated = "" if words.match.rating_changes else words.new_ratings()
    return {"headline": words.winners(), "text": words.language.sentences(ending, why_unrated)}
