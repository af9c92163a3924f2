"""A tournament, with all else that its messages depend on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from bot.render.look import Look, Theme
from bot.store.tournament_rows import Format, Pairing, Phase, Result
from bot.studies import Study
from bot.text import markup
from bot.text.language import Language
from bot.text.tournaments import knockout_round
from bot.tournaments.standings import Standing, standings
from bot.tournaments.tournament import LONGEST_NAME, Tournament
from cogs.screens.registry import KINDS
from cogs.screens.screen import Button, Tone
from cogs.tournaments.screens import words
from cogs.tournaments.screens.controls import Verb, control

_LONGEST_PLAYER_NAME = 22  # so that a list of games fits into a message


@dataclass(frozen=True)
class TournamentDisplay:
    tournament: Tournament
    language: Language
    theme: Theme = Theme.CLASSIC
    links: Mapping[int | None, str] = field(default_factory=dict)  # to running games, by match
    study: Study | None = None  # one that the server made of its rules

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.tournament)

    @cached_property
    def plain_names(self) -> dict[int, str]:
        """Each entrant's name without markup. Those who share one go by their user names."""
        entrants, unknown = self.tournament.entrants.values(), self.language.say("Former member")
        names = {e.number: markup.visible(e.name) or e.username or unknown for e in entrants}
        uses = Counter(names.values())
        return names | {
            e.number: e.username for e in entrants if e.username and uses[names[e.number]] > 1
        }

    @cached_property
    def look(self) -> Look:
        entrants = self.tournament.entrants
        names = ((self.plain_names[n], entrants[n].username) for n in self.tournament.seeded)
        return Look(self.language, self.theme, tuple(names))

    @property
    def title(self) -> str:
        return f"🏆 **{markup.safe(self.tournament.name, LONGEST_NAME)}**"

    @property
    def heading(self) -> str:
        tournament = self.tournament
        game = KINDS[tournament.ruleset.name].title(tournament.options, self.language)
        variant = tournament.variant.safe(self.language) if tournament.variant else ""
        format = self.language.say(words.FORMAT_NAMES[tournament.format])
        return " · ".join(filter(None, (self.title, game, variant, format)))

    @property
    def phase(self) -> str:
        say = self.language.say
        return {
            Phase.SIGN_UP: say("open to join"),
            Phase.RUNNING: say("under way"),
            Phase.FINISHED: say("finished"),
            Phase.CANCELLED: say("cancelled"),
        }[self.tournament.phase]

    def standing_of(self, entrant: int) -> Standing:
        return next(standing for standing in self.standings if standing.entrant == entrant)

    def name(self, entrant: int) -> str:
        return f"**{markup.safe(self.plain_names[entrant], _LONGEST_PLAYER_NAME)}**"

    def some_names(self, entrants: Sequence[int], most: int) -> str:
        """Lists the first so many, and counts the rest."""
        names = [self.name(entrant) for entrant in entrants[:most]]
        if rest := len(entrants) - len(names):
            names.append(self.language.say("and {n} more", n=rest))
        return self.language.listing(names)

    def round(self, number: int) -> str:
        if self.tournament.format is Format.KNOCKOUT:
            return knockout_round(number, self.tournament.rounds or 0, self.language)
        return self.language.say("Round {n}", n=number)

    def game(self, pairing: Pairing) -> str:
        """Who plays, and the result or else a link to the game."""
        say, first = self.language.say, self.name(pairing.first)
        if pairing.second is None:
            return f"{first} · " + say("bye")
        number = say("game {number}", number=pairing.match_id) if pairing.match_id else ""
        if link := self.links.get(pairing.match_id):
            number = f"[{number}]({link})"
        note = say(words.BASES[pairing.basis]) if pairing.basis in words.BASES else ""
        if not pairing.result and not self.tournament.is_open:
            note = say("cancelled")
        elif pairing.trouble:
            note = "⚠️ " + say("needs a result from an organiser")
        players = f"{first} {score(pairing)} {self.name(pairing.second)}"
        return " · ".join(filter(None, (players, number, note)))

    def round_and_game(self, pairing: Pairing) -> str:
        return f"{self.round(pairing.round)} · {self.game(pairing)}"

    def verdict(self, pairing: Pairing, result: Result) -> str:
        return words.verdict(result, [*map(self.name, pairing.players)], self.language)

    def button(
        self, label: str, verb: Verb, number: int = 0, word: str = "", tone: Tone = Tone.PLAIN
    ) -> Button:
        return Button(label, control(verb, self.tournament, number, word), tone)


def score(pairing: Pairing) -> str:
    return words.SCORES.get(pairing.result, "–") if pairing.result else "–"


def when(moment: float) -> str:
    return markup.relative(datetime.fromtimestamp(moment, UTC))
