"""Ratings in words: under a result, and on the leaderboard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.matches.ratings import PROVISIONAL_GAMES, Unrated, is_provisional, why_unrated
from bot.rules import RULESETS
from bot.store.ratings import Ranked
from bot.store.results import RatingChange
from bot.text import markup, terms
from bot.text.language import Language, later
from cogs.screens.controls import Action
from cogs.screens.paging import page_buttons
from cogs.screens.screen import Screen, button_rows
from cogs.screens.stage import Stage

LEADERS = 10
_LONGEST_NAME = 22  # so that two full tables fit into a message

_SURPRISES = {
    Unrated.COMPUTER: later("Unrated, because a computer had a seat."),
    Unrated.VARIANT: later("Unrated, because it wasn't played by the standard rules."),
    Unrated.TAKEBACK: later("Unrated, because a move was taken back."),
}


@dataclass(frozen=True)
class Ladder:
    """One page of one game's ranking."""

    leaders: Sequence[Ranked]
    has_more: bool
    own: Ranked | None


def rated_title(kind: str, language: Language) -> str:
    return terms.title(RULESETS[kind].complete({}), language)


def figure(rating: float, games: int) -> str:
    return f"{round(rating)}{'?' if is_provisional(games) else ''}"


def changed(change: RatingChange) -> str:
    gain = round(change.after) - round(change.before)
    signed = f"{gain:+}".replace("-", "−") if gain else "±0"
    return f"{figure(change.after, change.games)} ({signed})"


def footnote(language: Language) -> str:
    return markup.small(
        language.say(
            "A rating is provisional, and marked ?, until {number} rated games are played.",
            number=PROVISIONAL_GAMES,
        )
    )


def after_the_game(stage: Stage) -> str:
    """Each player's new rating, or why there is none if they may have expected one."""
    match, say = stage.match, stage.language.say
    changes = [
        f"{stage.name(number)} {changed(match.rating_changes[number])}"
        for number in match.players
        if number in match.rating_changes
    ]
    if changes:
        unsure = any(is_provisional(change.games) for change in match.rating_changes.values())
        told = say("Ratings: {changes}", changes=" · ".join(changes))
        return markup.lines(told, footnote(stage.language) if unsure else "")
    why, people = why_unrated(match), len(match.players) - len(match.computers)
    return markup.small(say(_SURPRISES[why])) if why in _SURPRISES and people > 1 else ""


def leaderboard(ladders: Mapping[str, Ladder], page: int, language: Language) -> Screen:
    lines, shown = [], list[Ranked]()
    for kind, ladder in ladders.items():
        if page and not ladder.leaders:
            continue
        own = [ladder.own] if ladder.own and ladder.own not in ladder.leaders else []
        lines.append(f"### {rated_title(kind, language)}")
        lines += [_standing(ranked, ranked == ladder.own, language) for ranked in ladder.leaders]
        lines += [f"> {_standing(ranked, True, language)}" for ranked in own]
        if not ladder.leaders:
            lines.append(language.say("Nobody has a rating yet. Finish a game to get one."))
        shown += [*ladder.leaders, *own]
    if any(is_provisional(ranked.games) for ranked in shown):
        lines.append(footnote(language))
    more = any(ladder.has_more for ladder in ladders.values())
    buttons = page_buttons(Action.LEADERBOARD, page, more, language)
    return Screen(markup.lines(*lines), button_rows(buttons))


def _standing(ranked: Ranked, is_own: bool, language: Language) -> str:
    name = markup.safe(ranked.name, _LONGEST_NAME)
    if is_own:
        name = language.say("{name} (you)", name=f"**{name}**")
    games = language.count("{n} game", "{n} games", ranked.games)
    return f"`{ranked.rank}` {name} · **{figure(ranked.mu, ranked.games)}** · {games}"
