"""What a release stored, or wrote into a control, keeps its value. Values only grow."""

import json
from dataclasses import asdict
from enum import StrEnum
from importlib import import_module
from pathlib import Path

from bot.members.preferences import MemberSettings, ServerSettings
from bot.rules import RULESETS
from tests.compatibility.release import RELEASES

SETTINGS = {"member": MemberSettings, "server": ServerSettings}


def string_enums():
    """Each is stored, or written into controls."""
    import_module("bot.app")
    ours = (e for e in StrEnum.__subclasses__() if e.__module__.startswith(("bot.", "cogs.")))
    return {enum.__name__: {member.name: member.value for member in enum} for enum in ours}


def test_each_member_of_a_stored_enum_keeps_its_value(release):
    today = string_enums()
    for name, released in release.values["enums"].items():
        assert {member: today[name].get(member) for member in released} == released, name


def test_each_rule_option_keeps_its_values_and_its_default(release):
    for name, released in release.values["rules"].items():
        game, key = name.split()
        ruleset = RULESETS[game]
        assert ruleset.complete({})[key] == released["default"], name
        for value in released.get("values") or range(*released["range"]):
            assert ruleset.complete({key: value})[key] == value, name


def test_each_setting_keeps_its_key_and_its_default(release):
    for scope, released in release.values["settings"].items():
        today = json.loads(json.dumps(asdict(SETTINGS[scope]())))
        assert {key: today[key] for key in released} == released, scope


def test_no_later_value_is_left_unguarded():
    """A new value goes into `later-values.json`, and from then on may not change either."""
    later = json.loads((Path(__file__).parent / "later-values.json").read_text(encoding="utf-8"))
    released = RELEASES[-1].values["enums"]
    expected = {name: released.get(name, {}) | later.get(name, {}) for name in released | later}
    assert string_enums() == expected
