"""No text passes Discord's limits, in any language, under the longest names."""

from functools import partial
from random import Random

import pytest

from bot.ai.levels import Level
from bot.matches.change import Change
from bot.matches.clocks.clock import Pace
from bot.matches.decisions import lobby, turns
from bot.matches.match import Match, Person
from bot.matches.proposals import Proposal
from bot.play.snapshot import Snapshot
from bot.rules import DOMINO, JINME
from bot.rules.jinme.twists import TWISTS
from bot.text import markup
from bot.text.language import language_codes, language_for
from cogs.screens import games
from cogs.screens.domino import table
from cogs.screens.obstacles import Obstacle
from cogs.screens.registry import display_of
from cogs.screens.screen import Menu
from tests.support.variants import LONGEST_VARIANT

PEOPLE = [Person(10**18 + n, f"{n}_" + "W" * 30, "w") for n in range(4)]
LINK = "https://discord.com/channels" + f"/{10**18}" * 3
ODD_RULES = {
    "board": "hex6",
    "symmetry": "point",
    "scoring": "union",
    "ties": "white",
    "swap": True,
}


def matches(ruleset, options, random):
    """A lobby, and then every position of a random game."""
    change = Change(Match(10**9, ruleset, 1, "en"), 0, 0, random)
    lobby.open_lobby(change, Proposal(ruleset, options, Pace.DAILY, PEOPLE[0], level=Level.HARD))
    for person in PEOPLE[1 : ruleset.seats[-1]]:
        yield change.match
        lobby.join(change, person)
    if not change.match.game:
        lobby.start(change, PEOPLE[0].user_id)
    while change.match.is_open:
        change.settle()
        yield (match := change.match)
        if match.is_open:
            move = str(random.choice(match.game.legal_moves))
            turns.move(change, match.people[match.to_move].user_id, move, in_dm=False)
    yield change.match


def screens(match, display):
    yield games.public(display(None))
    if match.game and match.ruleset.has_secrets:
        yield games.private(display(match.people[match.to_move or 1].user_id))
        if (rounds := len(match.game.deals)) > 1:
            yield table.round_result(display(None), rounds - 1)


def check(screen):
    assert len(markup.lines(screen.text, screen.in_words(), screen.prompt)) <= 2000
    assert len(screen.rows) <= 5
    for row in screen.rows:
        if isinstance(row, Menu):
            assert len(row.placeholder) <= 150 and 0 < len(row.choices) <= 25
            assert all(len(c.label) <= 100 >= len(c.description or "") for c in row.choices)
        else:
            assert len(row) <= 5
            assert all(len(b.label) <= 80 and len(b.control.custom_id) <= 100 for b in row)


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize(
    ("ruleset", "options"),
    [
        (DOMINO, {"limit": 300}),
        (JINME, LONGEST_VARIANT),
        *((JINME, ODD_RULES | {"twist": twist}) for twist in TWISTS),
    ],
    ids=lambda value: str(getattr(value, "name", None) or value.get("twist", "")),
)
def test_game_messages(code, ruleset, options):
    details = {"link": LINK, "channel_link": LINK, "obstacles": frozenset({Obstacle.NO_FILES})}

    def display(match, user_id):
        snapshot = Snapshot.of(match, user_id, now=1.9e9, seconds_left=600)
        return display_of(snapshot, language_for(code), **details)

    for match in list(matches(ruleset, options, Random(0)))[::-3]:
        for screen in screens(match, partial(display, match)):
            check(screen)


async def test_commands(server):
    def check_picker(node):
        """Returns the characters that count towards a command's total."""
        size = len(str(node.get("value", "")))
        for key in ("name", "description"):
            if key in node:
                forms = [node[key], *node.get(f"{key}_localizations", {}).values()]
                longest = max(map(len, forms))
                assert longest <= (32 if key == "name" and "value" not in node else 100), forms
                is_command_name = key == "name" and node.get("type") in (1, 2)  # or a group's
                assert is_command_name or "ja" in node[f"{key}_localizations"], forms
                size += longest
        children = [*node.get("options", ()), *node.get("choices", ())]
        assert len(children) <= 25
        return size + sum(map(check_picker, children))

    [sync] = server.requests("PUT", "/commands")
    assert [command["name"] for command in sync.json] == ["jinme", "domino", "games", "tournament"]
    assert all(check_picker(command) <= 8000 for command in sync.json)
