"""A snapshot in words, as plain text. A front end with markup overrides the few that style it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from bot.ai.levels import Level
from bot.matches.decisions.requests import undone_by_takeback
from bot.matches.match import Closure, PauseCause, RulingCause
from bot.matches.proposals import WINS_FOR_THE_NEXT_LEVEL, level_earned
from bot.matches.refusals import Denied
from bot.matches.requests import Fate, Request, RequestKind
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.ratings import words as ratings
from bot.ratings.ratings import is_provisional, why_never_rated, why_unrated
from bot.rules.game import GameView, Happening, Ply
from bot.rules.refusals import Refusal
from bot.text import markup, results, terms
from bot.text.games import GameNames
from bot.text.language import Language, later
from bot.text.refusals import explain

_LONGEST_VARIANT = 80  # characters; the rules page has the rest
_LABELS = {
    Act.DECLINE: later("Decline"),
    Act.CANCEL: later("Cancel"),
    Act.LEAVE_LOBBY: later("Leave"),
    Act.ADD_COMPUTER: later("Add computer"),
    Act.OFFER_HANDICAP: later("Offer the handicap"),
    Act.START: later("Start"),
    Act.HINT: later("Hint"),
    Act.COME_BACK: later("I'm back"),
    Act.ASK_TAKEBACK: later("Takeback"),
    Act.ALLOW_TAKEBACK: later("Allow takeback"),
    Act.REFUSE_TAKEBACK: later("Refuse takeback"),
    Act.WITHDRAW_TAKEBACK: later("Withdraw takeback"),
    Act.WITHDRAW_ENDING: later("Withdraw offer"),
    Act.REMATCH: later("Rematch"),
}
_ENDING_LABELS = {
    (RequestKind.DRAW, Act.OFFER_ENDING): later("Offer draw"),
    (RequestKind.DRAW, Act.ACCEPT_ENDING): later("Accept draw"),
    (RequestKind.DRAW, Act.DECLINE_ENDING): later("Decline draw"),
    (RequestKind.CALL_OFF, Act.OFFER_ENDING): later("Call off"),
    (RequestKind.CALL_OFF, Act.ACCEPT_ENDING): later("Agree to call off"),
    (RequestKind.CALL_OFF, Act.DECLINE_ENDING): later("Play on"),
}
_REQUESTS = {
    RequestKind.TAKEBACK: later("{asker}'s request for a takeback"),
    RequestKind.DRAW: later("{asker}'s offer of a draw"),
    RequestKind.CALL_OFF: later("{asker}'s offer to call the game off"),
}
_WITHDRAWALS = {
    RequestKind.TAKEBACK: later("{name} withdrew their request for a takeback."),
    RequestKind.DRAW: later("{name} withdrew their offer of a draw."),
    RequestKind.CALL_OFF: later("{name} withdrew their offer to call the game off."),
}
_PAUSES = {
    PauseCause.VACATION: later("{name} is away, and their clock is stopped until {when}."),
    PauseCause.DMS_CLOSED: later("I can't reach {name}, so their clock is stopped until {when}."),
}
_CLOSURES = {
    Closure.DECLINED: later("{name} declined."),
    Closure.CANCELLED: later("{name} cancelled it."),
    Closure.STOPPED: later("{name} stopped it."),
    Closure.EXPIRED: later("It expired before a game began."),
}
_RULINGS = {
    RulingCause.ORGANISER: later("An organiser set this result."),
    RulingCause.WALKOVER: later("It is a walkover."),
    RulingCause.CANCELLED: later("The tournament was cancelled."),
    RulingCause.NOT_NEEDED: later("A correction has made this replay unnecessary."),
}


def refusal_words(refusal: Refusal, language: Language, *, plain: bool = False) -> str:
    """`plain` leaves out Discord's markup."""
    if isinstance(refusal, Denied):
        return refusal.words(language, plain=plain)
    return explain(refusal, language, plain=plain)


@dataclass(frozen=True)
class Wording:
    """Each line is empty where it has nothing to say."""

    match: Snapshot
    kind: GameNames
    language: Language

    def name(self, number: int) -> str:
        """As it stands in a sentence."""
        return self.plain_name(number)

    def aside(self, text: str) -> str:
        """Small print."""
        return text

    def moment(self, when: datetime) -> str:
        return f"{when:%Y-%m-%d %H:%M} UTC"

    @property
    def game(self) -> GameView:
        assert self.match.game
        return self.match.game

    @property
    def title(self) -> str:
        return self.kind.title(self.match.options, self.language)

    @property
    def variant_name(self) -> str:
        return self.match.variant.plain(self.language) if self.match.variant else ""

    @property
    def variant(self) -> str:
        """The names of the non-standard rules that the title does not already give."""
        if self.match.variant and not self.match.variant.is_modified:
            return ""  # their own name stands for them
        unusual = self.match.ruleset.unusual(self.match.options).items()
        names = (terms.term(key, value, self.language).name for key, value in unusual)
        return markup.shorten(" · ".join(n for n in names if n != self.title), _LONGEST_VARIANT)

    @property
    def number(self) -> str:
        match, say = self.match, self.language.say
        if match.continues:
            return say(
                "game {number} (from game {earlier})", number=match.id, earlier=match.continues
            )
        return say("game {number}", number=match.id)

    def plain_name(self, number: int) -> str:
        computers, say = self.match.computers, self.language.say
        if number not in computers:
            person = self.match.people[number]
            return markup.visible(person.name) or person.username or say("Former member")
        level = self._level_name(computers[number])
        if len(computers) == 1:
            return say("Computer ({level})", level=level)
        ordinal = list(computers).index(number) + 1
        return say("Computer {ordinal} ({level})", ordinal=ordinal, level=level)

    @cached_property
    def names(self) -> list[str]:
        """By seat."""
        return [self.name(number) for number in self.match.players]

    @cached_property
    def plain_names(self) -> list[str]:
        return [self.plain_name(number) for number in self.match.players]

    def label(self, act: Act) -> str:
        """For any act but MOVE and ARRANGE."""
        match, say = self.match, self.language.say
        if act is Act.JOIN:
            return say("Accept") if match.is_challenge else say("Join")
        if act is Act.GIVE_UP:
            return say("Leave") if match.ruleset.stands_in_for_absentees else say("Resign")
        if act is Act.NEXT_LEVEL and (level := level_earned(match)):
            return say("Next level: {level}", level=self._level_name(level))
        return say(_LABELS.get(act) or _ENDING_LABELS[match.agreed_ending, act])

    def question(self, act: Act) -> str:
        """What to ask before an act that ends something at once, and cannot be undone."""
        match, say = self.match, self.language.say
        if (act is Act.OFFER_ENDING and match.is_solo) or (act is Act.GIVE_UP and match.is_damaged):
            return say("End this game with no winner?")
        if act is not Act.GIVE_UP:
            return ""
        if not match.ruleset.stands_in_for_absentees:
            return say("Resign this game?")
        if match.is_solo or self.game.seats - len(self.game.left) == 2:
            return say("Leave this game? That ends it, and you can't win.")
        return say("Leave this game? Your turns will be played for you, and you can't win.")

    def closure(self) -> str:
        """Why a lobby ended without a game."""
        match = self.match
        name = self.name(match.ended_by) if match.ended_by else ""
        return self.language.say(_CLOSURES[match.closure], name=name) if match.closure else ""

    def pauses(self) -> list[str]:
        match = self.match
        return [
            self.language.say(
                _PAUSES[cause],
                name=self.name(number),
                when=self.moment(datetime.fromtimestamp(until, UTC)),
            )
            for (number, cause), until in match.pauses.items()
            if until > match.now and number in match.humans and match.is_open
        ]

    def requests(self) -> list[str]:
        """Those that wait for an answer, or else what has just become of one."""
        if not self.match.is_open:
            return []
        waiting = [self.request(request) for request in self.match.requests]
        return waiting or [line for line in [self._last_failure() or self.taken_back()] if line]

    def request(self, request: Request) -> str:
        match, language, name = self.match, self.language, self.name(request.asker)
        if request.kind is RequestKind.DRAW:
            return language.say("{name} offers a draw.", name=name)
        if request.kind is RequestKind.CALL_OFF:
            awaited = (self.name(n) for n in match.humans if n not in request.agreed)
            return language.say(
                "{name} wants to call the game off. Waiting for {names}.",
                name=name,
                names=language.listing(awaited),
            )
        undone = undone_by_takeback(match, request.asker)
        moves = self._moves(undone)
        if len(undone) == 1:  # it is the asker's own, so it needs no name
            moves = self.kind.move_name(undone[0].move, language)
        return language.sentences(
            language.say("{name} asks to take back {moves}.", name=name, moves=moves),
            "" if why_never_rated(match) else language.say("A takeback makes this game unrated."),
        )

    def taken_back(self) -> str:
        moves = self._moves(self.match.taken_back)
        return self.language.say("Taken back: {moves}.", moves=moves) if moves else ""

    def result(self, reason: str = "") -> str:
        """Who won, the reason if the game was played out, and the new ratings."""
        if (outcome := self.game.outcome) is None:
            return ""
        trophy = "🏆 " if 0 < len(outcome.winners) < self.game.seats else ""
        headline = trophy + self.language.sentences(self.winners(), self.ending(reason))
        return markup.lines(headline, self.new_ratings(), self.wins_in_a_row())

    def winners(self) -> str:
        """This and the next two are for a game that is over."""
        assert self.game.outcome
        if self.match.ruling and self.match.ruling.is_loss_for_both:
            return self.language.say("Both lose.")
        return results.winners(self.game.outcome, self.names, self.language)

    def ending(self, reason: str) -> str:
        """How it came to an end, which is `reason` if it was played out."""
        match, language, outcome = self.match, self.language, self.game.outcome
        assert outcome
        if outcome.is_ruled:
            reason = self.ruling()
        elif outcome.cause and outcome.cause.what is Happening.STOP and match.ended_by:
            reason = language.say("{name} stopped it.", name=self.name(match.ended_by))
        elif outcome.cause:
            reason = results.cause(outcome, self.names, language)
        absentees = [
            language.say(
                "{name} was away for over a third of their turns, which counts as leaving.",
                name=self.names[seat],
            )
            for seat in sorted(outcome.forfeited - self.game.left)
        ]
        return language.sentences(reason, *absentees)

    def new_ratings(self) -> str:
        """Or why there are none, if the players may have expected them."""
        match, language = self.match, self.language
        changes = [
            f"{self.name(number)} {ratings.changed(match.rating_changes[number])}"
            for number in match.players
            if number in match.rating_changes
        ]
        if changes:
            unsure = any(is_provisional(change.games) for change in match.rating_changes.values())
            told = language.say("Ratings: {changes}", changes=" · ".join(changes))
            if match.ruling:
                told = language.say(
                    "Ratings, as it was played: {changes}", changes=" · ".join(changes)
                )
            return markup.lines(told, self.aside(ratings.footnote(language)) if unsure else "")
        if match.is_damaged or match.ruling or len(match.players) - len(match.computers) < 2:
            return ""
        return self.aside(ratings.why_it_was_unrated(why_unrated(match), language))

    def wins_in_a_row(self) -> str:
        wins, level = self.match.wins_in_a_row, self.match.level_played_alone
        if not level or wins < WINS_FOR_THE_NEXT_LEVEL:
            return ""
        return self.language.say(
            "That makes {number} wins in a row against {level}.",
            number=wins,
            level=self._level_name(level),
        )

    def ruling(self) -> str:
        """Why the result is not the game's own."""
        return self.language.say(_RULINGS[self.match.ruling.cause]) if self.match.ruling else ""

    def _level_name(self, level: Level) -> str:
        return terms.term("level", level, self.language).name

    def _last_failure(self) -> str:
        match, say = self.match, self.language.say
        if not match.failed_requests or match.failed_requests[-1].version < match.turn_version:
            return ""
        failed = match.failed_requests[-1]
        name, request = (
            self.name(failed.by),
            say(_REQUESTS[failed.kind], asker=self.name(failed.asker)),
        )
        if failed.fate is Fate.LAPSED:
            return say("{name} played on, so {request} has lapsed.", name=name, request=request)
        if failed.fate is Fate.WITHDRAWN:
            return say(_WITHDRAWALS[failed.kind], name=name)
        return say("{name} refused {request}. The game goes on.", name=name, request=request)

    def _moves(self, plies: Sequence[Ply]) -> str:
        language = self.language
        return language.listing(
            language.say(
                "{move} ({name})",
                move=self.kind.move_name(ply.move, language),
                name=self.names[ply.seat],
            )
            for ply in plies
        )
