import re
from pathlib import Path

import pytest

from bot.settings import Settings

ROOT = Path(__file__).parents[2]
DEFAULTS = {
    f"MIRRORFENCE_{name.upper()}": str(field.default)
    for name, field in Settings.model_fields.items()
    if name not in ("token", "database")
}


@pytest.mark.parametrize(
    ("file", "setting"),
    [
        (".env.example", r"# (MIRRORFENCE_\w+)=(.*)"),
        ("docs/operating.md", r"\| `(MIRRORFENCE_\w+)` \| `(.*?)` \|"),
    ],
    ids=["example", "manual"],
)
def test_every_setting_is_given_with_its_default(file, setting):
    given = dict(re.findall(setting, (ROOT / file).read_text(encoding="utf-8")))
    given.pop("MIRRORFENCE_DATABASE", None)
    assert given == DEFAULTS
