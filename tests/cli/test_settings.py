from pathlib import Path

import pytest

from bot.cli import main
from bot.settings import BadSettings, load_settings


@pytest.fixture(autouse=True)
def clean_environment(database, monkeypatch):
    monkeypatch.delenv("MIRRORFENCE_DATABASE")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b-c",
        "  DISCORD_TOKEN = a.b-c  ",
        'DISCORD_TOKEN="a.b-c"',
        "DISCORD_TOKEN=' a.b-c '  # from the portal",
        "DISCORD_TOKEN=“a.b-c”",
        'DISCORD_TOKEN="a.b-c”',
        'DISCORD_TOKEN="a.b-c',
        '"DISCORD_TOKEN=a.b-c" ',
        "export discord_token=a.b-c # comment",
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(encoding, line):
    others = '# DISCORD_TOKEN=old\r\n\r\nMIRRORFENCE_DATABASE="C:\\new\\陣 #1.db"\r\nOTHER=1'
    text = f"{line}\r\n{others}"
    Path(".env").write_bytes(text.encode(encoding))

    settings = load_settings()

    assert settings.token.get_secret_value() == "a.b-c"
    assert settings.database == Path("C:\\new\\陣 #1.db")


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=file\nMIRRORFENCE_SEARCH_WORKERS=3\n")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("MIRRORFENCE_SEARCH_WORKERS", ' "2" ')

    settings = load_settings()

    assert (settings.token.get_secret_value(), settings.search_workers) == ("file", 2)
    assert "file" not in repr(settings.token)


def test_a_bad_setting_is_named_without_its_value(monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_SEARCH_WORKERS", "secret")

    with pytest.raises(BadSettings, match=r"^MIRRORFENCE_SEARCH_WORKERS: (?!.*secret)"):
        load_settings()


@pytest.mark.parametrize("arguments", [[], ["run"]])
def test_with_no_token_run_says_what_to_do(arguments, capsys):
    assert main(arguments) == 1

    [line] = capsys.readouterr().err.splitlines()
    assert "DISCORD_TOKEN" in line and "mirrorfence demo" in line
