"""What an organiser asks for, and its checks."""

import re
import secrets
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from bot.matches.clocks.clock import DAY, HOUR, MINUTE, Pace
from bot.matches.refusals import Denied
from bot.matches.variant_name import VariantName
from bot.pairing.admission import Venue
from bot.rules.protocol import Ruleset
from bot.store.tournament_rows import Format
from bot.text.language import later
from bot.text.markup import visible
from bot.tournaments.breaks import BREAK_SECONDS, LONGEST_CALL_SECONDS
from bot.tournaments.tournament import (
    LONGEST_NAME,
    LONGEST_SIGN_UP_DAYS,
    MOST_SWISS_ROUNDS,
    Tournament,
)

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "分"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "時間"), HOUR),
    **dict.fromkeys(("d", "day", "days", "日"), DAY),
    **dict.fromkeys(("w", "week", "weeks", "週", "週間"), 7 * DAY),
}
_PART = re.compile(rf"(\d+(?:\.\d+)?) *({'|'.join(sorted(_UNITS, key=len, reverse=True))})[ ,]*")
_DELAY = re.compile(rf"(?:in )? *(?:{_PART.pattern})+後?")


@dataclass(frozen=True)
class Plan:
    name: str
    ruleset: Ruleset
    options: Mapping[str, object]
    organiser_id: int
    format: Format = Format.SWISS
    pace: Pace = Pace.NORMAL
    rounds: int | None = None
    starts: str | None = None  # a delay, as it was typed
    role_id: int | None = None
    variant: VariantName | None = None


def new_tournament(id: int, plan: Plan, venue: Venue, now: float) -> Tournament:
    """The tournament before anyone has joined. Raises a Refusal with the cause."""
    name = visible(plan.name, LONGEST_NAME + 1).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise Denied(later("Give it a name of 1 to {limit} characters."), limit=LONGEST_NAME)
    if foreign := [key for key in plan.options if key not in plan.ruleset.complete({})]:
        raise Denied(later("`{option}` is a rule of another game."), option=foreign[0])
    if plan.rounds is not None and plan.format is not Format.SWISS:
        raise Denied(later("Only a Swiss takes `rounds`. Otherwise the players decide how many."))
    if plan.rounds is not None and not 1 <= plan.rounds <= MOST_SWISS_ROUNDS:
        raise Denied(later("A Swiss has 1 to {limit} rounds."), limit=MOST_SWISS_ROUNDS)
    round_at = call_at = None
    if plan.starts is not None:
        delay = seconds_in(plan.starts)
        round_at = now + delay
        if plan.pace is not Pace.DAILY:
            call_at = round_at - max(BREAK_SECONDS, min(delay // 2, LONGEST_CALL_SECONDS))
    return Tournament(
        id=id,
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        locale=venue.locale,
        name=name,
        ruleset=plan.ruleset,
        options=plan.ruleset.complete(plan.options),
        variant=plan.variant,
        format=plan.format,
        pace=plan.pace,
        rounds=plan.rounds,
        role_id=plan.role_id,
        organiser_id=plan.organiser_id,
        created_at=now,
        call_at=call_at,
        round_at=round_at,
        token=secrets.token_hex(3),
    )


def seconds_in(delay: str) -> int:
    """Reads `2h`, `1 hour 30 min` or `３日後`."""
    text = visible(unicodedata.normalize("NFKC", delay), 100).lower().strip()
    if not _DELAY.fullmatch(text):
        raise Denied(later("`starts` is a delay from now, such as `30m`, `2h` or `3d`."))
    seconds = sum(float(amount) * _UNITS[unit] for amount, unit in _PART.findall(text))
    if not MINUTE <= seconds <= LONGEST_SIGN_UP_DAYS * DAY:
        raise Denied(
            later("The start must be between a minute and {days} days away."),
            days=LONGEST_SIGN_UP_DAYS,
        )
    return round(seconds)
