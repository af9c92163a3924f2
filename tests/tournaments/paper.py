"""A tournament on paper: the real decisions, with results made up in place of games."""

from bot.matches.clocks.clock import Pace
from bot.matches.match import Person
from bot.rules import RULESETS
from bot.store.tournament_rows import Basis, Format, News, Result, Trouble
from bot.tournaments import breaks, entries, results, rounds
from bot.tournaments.change import Change, Now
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
        change = self._change()
        for number in range(1, players + 1):
            name = names[number - 1] if number <= len(names) else f"p{number}"
            entries.join(change, Person(number, name, f"p{number}"))
        self.tournament = change.tournament
        if start:
            self.do(rounds.start_now)
            self.wait()

    def _change(self):
        return Change(self.tournament, Now(self.now, self.now, self.now))

    def do(self, decide=lambda change: None, *args, **kwargs):
        """Also does what the service would: stops and starts games, and sends the calls."""
        change = self._change()
        decide(change, *args, **kwargs)
        active = change.tournament.active
        deserted = (p for p in change.tournament.pending if not active.issuperset(p.players))
        results.collect(change, {p.number: Trouble.STOPPED for p in deserted})
        if rounds.advance(change, dict.fromkeys(change.tournament.entrants, 0) | self.ratings):
            unstarted = change.tournament.unstarted
            change.put_pairings(*(p._replace(match_id=p.number + 1) for p in unstarted))
        if any(news.kind is News.CALL for news in change.announcements):
            breaks.note_call_sent(change)
        self.tournament = change.tournament
        self.news += change.announcements

    def said(self, *kinds):
        return [news for news in self.news if news.kind in kinds]

    def wait(self, seconds=breaks.BREAK_SECONDS):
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
        """Ends games as the judge says: with a result, or with a result and its basis.

        Both players have moved in a game that was played, and neither in one lost on time.
        """
        verdicts = {p.number: judge(p) for p in pairings or self.tournament.pending}
        reports = {
            n: results.Ending(*v) if isinstance(v, tuple) else results.Ending(v)
            for n, v in verdicts.items()
        }
        movers = {
            player
            for game in (self.tournament.pairings[number] for number in reports)
            for player in game.players
            if reports[game.number].basis is Basis.PLAYED
        }
        self.do(
            lambda change: (entries.note_moves(change, movers), results.collect(change, reports))
        )

    def play_out(self, judge):
        while self.tournament.is_open:
            self.end(judge)
            self.wait()
        return self

    def round(self, number):
        return [pairing for pairing in self.tournament.pairings if pairing.round == number]

    @property
    def table(self):
        return [standing[:4] for standing in standings(self.tournament)]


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


def by_list(*wins):
    """The first of each couple beats the second, and all other games are drawn."""

    def judge(pairing):
        if pairing.players in wins:
            return Result.FIRST
        return Result.SECOND if pairing.players[::-1] in wins else Result.DRAW

    return judge


def draw(pairing):
    return Result.DRAW
