"""Turns stored rows into a tournament, and a change into the rows to write."""

import json
from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

from bot.matches.clocks.clock import Pace
from bot.matches.variant_name import name_from_json, name_to_json
from bot.rules import RULESETS
from bot.store.database import Statement
from bot.store.tournament_rows import Entrant, Format, Pairing, Phase, TournamentRow
from bot.store.tournaments import TournamentStore
from bot.tournaments.change import Change
from bot.tournaments.tournament import Tournament


def from_rows(
    row: TournamentRow, entrants: Iterable[Entrant] = (), pairings: Iterable[Pairing] = ()
) -> Tournament:
    fields: dict[str, Any] = row._asdict() | {
        "options": RULESETS[row.kind].complete(json.loads(row.options)),
        "variant": name_from_json(row.variant),
        "format": Format(row.format),
        "pace": Pace(row.pace),
        "phase": Phase(row.phase),
        "entrants": {entrant.number: entrant for entrant in entrants},
        "pairings": tuple(pairings),
    }
    return Tournament(ruleset=RULESETS[fields.pop("kind")], **fields)


def saving(store: TournamentStore, change: Change) -> list[Statement]:
    """Writes only the entrants and pairings that have changed."""
    before, after = change.before, change.tournament
    fields = vars(after) | {
        "kind": after.ruleset.name,
        "options": json.dumps(after.options),
        "variant": name_to_json(after.variant),
    }
    return store.saving(
        TournamentRow._make(fields[name] for name in TournamentRow._fields),
        (new for number, new in after.entrants.items() if new != before.entrants.get(number)),
        (new for new, old in zip_longest(after.pairings, before.pairings) if new is not old),
        change.announcements,
    )
