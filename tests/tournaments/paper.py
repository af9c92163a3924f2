"""A tournament on paper: the real decisions, with results made up in place of games."""

from bot.matches.clocks.clock import Pace
from bot.matches.match import Person
from bot.rules import RULESETS
from bot.store.tournament_rows import Basis, Format, Result
from bot.tournaments import entries, results, rounds
from bot.tournaments.change import Change
from bot.tournaments.standings import standings
from bot.tournaments.tournament import Tournament

ORGANISER = Person(9000, "Olga", "olga")


class Paper:
    """Entrants are known by their numbers, which are also their user ids and their seeds."""

    def __init__(self, format, players, *, pace=Pace.NORMAL, names=(), start=True, **fields):
        ruleset = RULESETS["jinme"]
        self.tournament = Tournament(
            1, 1, 1, "en", "Cup", ruleset, ruleset.complete({}), Format(format), pace, **fields
        )
        self.now = 1000.0
        self.news = []
        self.ratings = {}
        change = Change(self.tournament, self.now)
        for number in range(1, players + 1):
            name = names[number - 1] if number <= len(names) else f"p{number}"
            entries.join(change, Person(number, name, f"p{number}"))
        self.tournament = change.tournament
        if start:
            self.do(rounds.start_now)

    def do(self, decide=lambda change: None, *args, **kwargs):
        change = Change(self.tournament, self.now)
        decide(change, *args, **kwargs)
        rounds.advance(change, dict.fromkeys(change.tournament.entrants, 0) | self.ratings)
        self.tournament = change.tournament
        self.news += change.announcements

    def wait(self, seconds=rounds.BREAK_SECONDS):
        self.now += seconds
        self.do()

    def join(self, number=None):
        number = number or len(self.tournament.entrants) + 1
        self.do(entries.join, Person(number, f"p{number}", f"p{number}"))

    def withdraw(self, number):
        self.do(entries.withdraw, number)

    def rule(self, pairing, result):
        self.do(results.rule, pairing.number, Result(result), ORGANISER)

    def end(self, judge, pairings=None):
        """Ends games as the judge says: with a result, or with a result and its basis."""
        verdicts = {p.number: judge(p) for p in pairings or self.tournament.pending}
        reports = {
            n: results.Ending(*v) if isinstance(v, tuple) else results.Ending(v)
            for n, v in verdicts.items()
        }
        self.do(results.collect, reports)

    def play_out(self, judge):
        while self.tournament.is_open:
            self.end(judge)
            self.wait()
        return self

    def round(self, number):
        return [pairing for pairing in self.tournament.pairings if pairing.round == number]

    @property
    def table(self):
        return [tuple(standing) for standing in standings(self.tournament)]


def better_seed(pairing):
    return Result.FIRST if pairing.first < pairing.second else Result.SECOND


def by_chance(random):
    outcomes = (Result.FIRST, Result.FIRST, Result.SECOND, Result.SECOND, Result.DRAW)
    return lambda pairing: random.choice(outcomes)


def absent(*players):
    """They lose on time, and otherwise the better seed wins."""

    def judge(pairing):
        if pairing.first in players:
            return Result.SECOND, Basis.TIME
        return (Result.FIRST, Basis.TIME) if pairing.second in players else better_seed(pairing)

    return judge
