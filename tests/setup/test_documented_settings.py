import re
from pathlib import Path

import pytest

from bot.settings import Settings

ROOT = Path(__file__).parents[2]
DEFAULTS = {
    f"MIRRORFENCE_{name.upper()}": str(field.default)
    for name, field in Settings.model_fields.items()
    if name not in ("token", "database", "web_url")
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
    text = (ROOT / file).read_text(encoding="utf-8")
    given = dict(re.findall(setting, text))
    for without_a_plain_default in ("MIRRORFENCE_DATABASE", "MIRRORFENCE_WEB_URL"):
        assert without_a_plain_default in text
        given.pop(without_a_plain_default, None)
    assert given == DEFAULTS
