"""The version names the schema, and advice on installing needs no project folder."""

import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from bot.cli import main, run
from bot.store import Store
from bot.version import MIGRATIONS, PATCH

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))


async def test_the_middle_number_is_the_schema_of_the_database_that_it_makes(tmp_path, capsys):
    database = Store(tmp_path / "games.db").database
    await database.open()
    [schema] = await database.column("PRAGMA user_version")
    await database.close()

    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"1.{schema}.{PATCH} (schema {schema})\n"


def test_migrations_are_numbered_without_a_gap_or_a_repeat():
    assert [int(file.name[:3]) for file in MIGRATIONS] == list(range(1, len(MIGRATIONS) + 1))


@pytest.mark.parametrize("has_pip", [True, False])
def test_the_advice_names_the_demos_packages_and_this_python(monkeypatch, capsys, has_pip):
    monkeypatch.setattr(run, "find_spec", lambda name: has_pip and name == "pip")
    assert main(["demo"]) == 1

    command = shlex.split(capsys.readouterr().err.partition("Run: ")[2])
    with_pip = [sys.executable, "-m", "pip", "install"]
    installer = with_pip if has_pip else ["uv", "pip", "install", "--python", sys.executable]
    assert command[: len(installer)] == installer
    assert set(command[len(installer) :]) == set(
        PROJECT["project"]["optional-dependencies"]["demo"]
    )
