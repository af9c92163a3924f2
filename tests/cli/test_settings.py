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


@pytest.mark.parametrize("empty", ["", " ", '""', "' '", " # paste it here"])
def test_an_empty_value_hides_no_other(empty):
    example = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
    given = "DISCORD_TOKEN=a.b-c\nMIRRORFENCE_SEARCH_WORKERS=3\n"
    blanks = f"DISCORD_TOKEN={empty}\nMIRRORFENCE_SEARCH_WORKERS={empty}\n"
    Path(".env").write_text(blanks + given + example + blanks, encoding="utf-8")

    settings = load_settings()

    assert (settings.token.get_secret_value(), settings.search_workers) == ("a.b-c", 3)


def test_empty_quotes_in_the_environment_leave_the_default(monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_SEARCH_WORKERS", '""')  # as `docker run --env-file` passes them

    assert load_settings().search_workers == 1


def test_a_bad_setting_is_named_without_its_value(monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_SEARCH_WORKERS", "secret")

    with pytest.raises(BadSettings, match=r"^MIRRORFENCE_SEARCH_WORKERS: (?!.*secret)"):
        load_settings()


@pytest.mark.parametrize("arguments", [[], ["run"]])
def test_with_no_token_run_says_what_to_do(arguments, capsys):
    assert main(arguments) == 1

    [line] = capsys.readouterr().err.splitlines()
    assert "DISCORD_TOKEN" in line and "mirrorfence demo" in line


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("WEB_URL", "https://games.example.org/board/", "https://games.example.org/board"),
        ("WEB_URL", "HTTPS://Games.Example.org", "https://games.example.org"),
        ("WEB_URL", "http://localhost:8080/盤", "http://localhost:8080/%E7%9B%A4"),
        ("WEB_LISTEN", "0.0.0.0:81", ("0.0.0.0", 81)),
        ("WEB_LISTEN", "[::1]:81", ("::1", 81)),
        ("WEB_LISTEN", "9000", ("127.0.0.1", 9000)),
    ],
)
def test_the_web_boards_addresses(monkeypatch, name, typed, meant):
    monkeypatch.setenv(f"MIRRORFENCE_{name}", typed)
    assert getattr(load_settings(), name.lower()) == meant


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *(("WEB_URL", url) for url in ("example.org", "ftp://example.org", "https://a.org/#b")),
        *(("WEB_URL", url) for url in ("https://a b.org", "https://me:pw@a.org", "https://")),
        *(("WEB_LISTEN", at) for at in ("localhost", "a:0", "a:65536", "http://127.0.0.1:80")),
    ],
)
def test_a_bad_address_stops_the_start_with_one_line(monkeypatch, capsys, name, typed):
    monkeypatch.setenv(f"MIRRORFENCE_{name}", typed)
    assert main(["run"]) == 1

    [line] = capsys.readouterr().err.splitlines()
    assert f"MIRRORFENCE_{name}: it should be" in line and "such as" in line
