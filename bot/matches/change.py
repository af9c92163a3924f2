"""One change to a match, as it is being decided. Nothing in it is real until it is stored."""

from dataclasses import replace
from random import Random

from bot.matches.clocks.clock import (
    ATTENTION_SECONDS,
    SOLO_IDLE_SECONDS,
    WARNING_SECONDS,
    Clock,
    Pace,
)
from bot.matches.log import Entry, apply
from bot.matches.match import Match, Person
from bot.rules.game import Happening
from bot.store.database import Statement
from bot.store.rows import CHANNEL, LogEntry, Notice, NoticeKind, Status


class Change:
    def __init__(self, match: Match, at: float, running_time: float, random: Random) -> None:
        self.before = self.match = match
        self.at = at  # on the wall clock
        self.running_time = running_time
        self.random = random
        self.entries: list[LogEntry] = []
        self.notices: list[Notice] = []
        self.also: list[Statement] = []  # to be stored in the same transaction

    def log(self, kind: Entry, **data: object) -> None:
        given = {key: value for key, value in data.items() if value is not None}
        entry = LogEntry(self.match.version + 1, self.at, kind, given)
        self.match = apply(self.match, entry)
        self.entries.append(entry)

    def enrol(self, person: Person) -> int:
        """The person's number in this match. Someone with no user id always gets a new one."""
        known = self.match.number_of(person.user_id) if person.user_id else None
        number = known or len(self.match.people) + 1
        self.match = replace(self.match, people={**self.match.people, number: person})
        return number

    def announce(self, kind: NoticeKind, subject: int = 0) -> None:
        """Tells the channel, if the game has one."""
        if not self.match.by_dm:
            self.notices.append(Notice(self.match.version, kind, subject))

    def ping(self, kind: NoticeKind, number: int) -> None:
        """Tells one player, where they last played."""
        by_dm = self.match.by_dm or self.match.played_in_dm.get(number)
        self.notices.append(Notice(self.match.version, kind, number, number if by_dm else CHANNEL))

    def pause_left(self) -> float:
        """For how long the clock of the person to move stands still."""
        return max(0, self.match.paused_until(self.match.to_move) - self.at)

    def set_clock(self, clock: Clock) -> None:
        self.match = replace(self.match, clock=clock)

    def restart_clock(self) -> None:
        self.set_clock(self._fresh_clock())

    def settle(self) -> None:
        """Adds all that follows by itself: deals, forced moves and the next deadline."""
        while (game := self.match.game) and not game.outcome and not self.match.is_damaged:
            ending = self.match.request(self.match.agreed_ending)
            if all(map(self.match.is_away, self.match.humans)):
                self.log(Entry.INCIDENT, what=Happening.ABANDON)
            elif ending and set(self.match.humans) <= set(ending.agreed):
                self.log(Entry.INCIDENT, what=Happening(ending.kind), who=ending.agreed[-1])
            elif game.needs_deal:
                if game.deals:
                    self._tell_the_round(len(game.deals))
                self.log(Entry.DEAL, deal=game.position.shuffle(self.random))
            elif forced := game.position.forced_move:
                self.log(Entry.MOVE, move=str(forced))
            else:
                break
        if _turn(self.match) != _turn(self.before):
            self.restart_clock()
        if self.before.is_open and self.match.status is Status.FINISHED:
            self._tell_the_result()

    def _tell_the_round(self, number: int) -> None:
        """By DM each player has a notice of their own, and so they are its subject."""
        self.announce(NoticeKind.ROUND, number)
        for player in self.match.humans if self.match.by_dm else ():
            self.ping(NoticeKind.ROUND, player)

    def _tell_the_result(self) -> None:
        """Nobody watches a daily game, so all but the one who ended it hear of its end."""
        match, first = self.match, self.entries[0].data
        if match.pace is not Pace.DAILY or match.game is None:
            return
        ender = match.ended_by
        if any("dm" in entry.data for entry in self.entries):  # a person's move
            ender = self.before.to_move
        elif first.get("what") in (Happening.RESIGN, Happening.LEAVE):
            ender = match.players[first["seat"]]
        elif self.before.is_solo and not (match.game.outcome and match.game.outcome.cause):
            return  # the computer has answered their move at once
        for number in self.before.humans:
            if number != ender:
                self.ping(NoticeKind.RESULT, number)

    def _fresh_clock(self) -> Clock:
        match, now = self.match, self.running_time
        if not match.is_open or match.is_damaged:
            return Clock()
        if match.status is Status.LOBBY:
            return match.clock.restarted(now, match.pace.lobby_seconds)
        if match.status is Status.COMPUTER:
            return match.clock.restarted(now, None)
        if match.is_solo:
            return match.clock.restarted(now, SOLO_IDLE_SECONDS + self.pause_left())
        seconds, reminders = match.pace.turn_seconds, match.pace.reminders
        goes_on = (self.before.to_move, self.before.takebacks) == (match.to_move, match.takebacks)
        if self.before.game is None or goes_on:
            # Someone who has just been pinged, or has just moved, needs no ping at once.
            reminders = tuple(left for left in reminders if left < seconds)
        wait = max(self.pause_left(), self._warning_left())
        return match.clock.restarted(now, seconds + wait, len(reminders))

    def _warning_left(self) -> float:
        """A live game from a lobby that has stood for long gives its players time to come."""
        match = self.match
        if match.pace is Pace.DAILY or match.started_at - match.opened_at <= ATTENTION_SECONDS:
            return 0
        return WARNING_SECONDS - min(WARNING_SECONDS, max(0, self.at - match.started_at))


def _turn(match: Match) -> object:
    """What the clock is timing."""
    return match.version > 0, match.status, match.turn_version, match.is_solo
