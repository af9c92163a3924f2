"""A server's rankings."""

from collections.abc import Mapping

from bot.ratings.rankings import Ladder
from bot.ratings.ratings import is_provisional
from bot.ratings.words import figure, footnote
from bot.store.ratings import Ranked
from bot.text import markup
from bot.text.language import Language
from cogs.screens.controls import Action
from cogs.screens.paging import page_buttons
from cogs.screens.registry import rated_title
from cogs.screens.screen import Screen, button_rows

_LONGEST_NAME = 22  # so that two full tables fit into a message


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
            lines.append(language.say("Nobody has a rating yet."))
        shown += [*ladder.leaders, *own]
    if not all(ladder.leaders for ladder in ladders.values()) and not page:
        how = language.say(
            "Ratings come from standard games between members, not from games with the computer. "
            "`/games seek` finds you an opponent."
        )
        lines.append(markup.small(how))
    if any(is_provisional(ranked.games) for ranked in shown):
        lines.append(markup.small(footnote(language)))
    more = any(ladder.has_more for ladder in ladders.values())
    buttons = page_buttons(Action.LEADERBOARD, page, more, language)
    return Screen(markup.lines(*lines), button_rows(buttons))


def _standing(ranked: Ranked, is_own: bool, language: Language) -> str:
    name = markup.safe(ranked.name, _LONGEST_NAME)
    if is_own:
        name = language.say("{name} (you)", name=f"**{name}**")
    games = language.count("{n} game", "{n} games", ranked.games)
    return f"`{ranked.rank}` {name} · **{figure(ranked.mu, ranked.games)}** · {games}"
