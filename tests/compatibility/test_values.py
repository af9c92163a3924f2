"""What the first release stored, or wrote into a control, keeps its value. Values only grow."""

import json
from dataclasses import asdict
from enum import StrEnum
from importlib import import_module
from pathlib import Path

import pytest

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.log import Entry
from bot.matches.match import Closure
from bot.members.preferences import MemberSettings, ServerSettings
from bot.render.look import Theme
from bot.rules import RULESETS
from bot.rules.game import Happening
from bot.store.results import Verdict
from bot.store.rows import NoticeKind, Status
from cogs.screens.controls import Action
from cogs.screens.obstacles import Obstacle

RELEASED = json.loads((Path(__file__).parent / "data" / "values.json").read_text(encoding="utf-8"))
ENUMS = {
    "Action": Action,
    "Closure": Closure,
    "Entry": Entry,
    "Happening": Happening,
    "Level": Level,
    "NoticeKind": NoticeKind,
    "Obstacle": Obstacle,
    "Pace": Pace,
    "Status": Status,
    "Theme": Theme,
    "Verdict": Verdict,
}
SETTINGS = {"member": MemberSettings, "server": ServerSettings}


@pytest.mark.parametrize(("name", "released"), RELEASED["enums"].items(), ids=RELEASED["enums"])
def test_each_member_of_a_stored_enum_keeps_its_value(name, released):
    today = {member.name: member.value for member in ENUMS[name]}
    assert {member: today.get(member) for member in released} == released


@pytest.mark.parametrize(("name", "released"), RELEASED["rules"].items(), ids=RELEASED["rules"])
def test_each_rule_option_keeps_its_values_and_its_default(name, released):
    game, key = name.split()
    ruleset = RULESETS[game]
    assert ruleset.complete({})[key] == released["default"]
    for value in released.get("values") or range(*released["range"]):
        assert ruleset.complete({key: value})[key] == value


@pytest.mark.parametrize("scope", SETTINGS)
def test_each_setting_keeps_its_key_and_its_default(scope):
    released = RELEASED["settings"][scope]
    today = json.loads(json.dumps(asdict(SETTINGS[scope]())))
    assert {key: today[key] for key in released} == released


def string_enums():
    """Each is stored, or written into controls."""
    import_module("bot.app")
    ours = (e for e in StrEnum.__subclasses__() if e.__module__.startswith(("bot.", "cogs.")))
    return {enum.__name__: {member.name: member.value for member in enum} for enum in ours}


def test_no_later_value_is_left_unguarded():
    """A new value goes into `later-values.json`, and from then on may not change either."""
    later = json.loads((Path(__file__).parent / "later-values.json").read_text(encoding="utf-8"))
    names = {*RELEASED["enums"], *later}
    assert string_enums() == {n: RELEASED["enums"].get(n, {}) | later.get(n, {}) for n in names}
