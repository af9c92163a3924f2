"""The operator's settings, from the environment or a `.env` file."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    Field,
    HttpUrl,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
)

from bot.errors import OperatorError

_PREFIX = "MIRRORFENCE_"
_TOKEN = "DISCORD_TOKEN"
_STRAY = " \t\r\n\"'“”‘’\ufeff\xa0\u200b\u3000\x1a"
_ASSIGNMENT = re.compile(r"""([^=]*)=(?:\s*["'“‘](.*?)["'”’]\s*(?:#.*)?|(.*?)(?:\s+#.*)?)""")
_HOST_AND_PORT = re.compile(r"(?:(?:\[(?P<ipv6>[\w:.%]+)\]|(?P<host>[\w.-]+)):)?(?P<port>\d{1,5})")
_URL_LENGTH = 400  # with a key, it must fit the 512 characters of a link button


class BadSettings(OperatorError):
    """The message names the setting, and never its value."""


class Settings(BaseModel, hide_input_in_errors=True):
    token: SecretStr | None = None
    database: Path = Field(
        default_factory=lambda: user_data_path("mirrorfence", appauthor=False) / "mirrorfence.db"
    )
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    search_workers: PositiveInt = 1
    search_seconds: float = Field(default=10, gt=0)
    study_seconds: PositiveInt = 300
    games_per_member: PositiveInt = 50
    games_per_server: PositiveInt = 2000
    new_games_per_minute: PositiveInt = 20
    games_by_dm: bool = True
    forget_servers_after_days: NonNegativeInt = 0
    web_url: str | None = None  # with no slash at its end
    web_listen: tuple[str, int] = Field("127.0.0.1:8080", validate_default=True)

    @field_validator("database")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("log_level", mode="before")
    @classmethod
    def _ignore_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("web_url")
    @classmethod
    def _check_url(cls, typed: str) -> str:
        with suppress(ValidationError):
            url = HttpUrl(typed)
            if (
                not re.search(r"[\s?#]", typed)
                and not url.username
                and len(str(url)) <= _URL_LENGTH
            ):
                return str(url).rstrip("/")
        raise ValueError("it should be an address such as https://games.example.org/board")

    @field_validator("web_listen", mode="before")
    @classmethod
    def _split_address(cls, typed: str) -> tuple[str, int]:
        found = _HOST_AND_PORT.fullmatch(typed)
        if not found or not 0 < int(found["port"]) < 2**16:
            raise ValueError("it should be a host and a port, such as 127.0.0.1:8080")
        return found["ipv6"] or found["host"] or "127.0.0.1", int(found["port"])


def load_settings() -> Settings:
    """The environment wins over `.env` in the working directory. An empty value hides no other."""
    given = _ours((*_read_env_file(Path(".env")), *os.environ.items()))
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        name, cause = str(problem["loc"][0]).upper(), problem["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{_PREFIX}{name}: {cause}") from None


def _ours(variables: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Our settings by field name, without the stray spaces and quotes that editors leave."""
    found = {}
    for raw_name, raw_value in variables:
        name, value = raw_name.strip(_STRAY).upper(), raw_value.strip(_STRAY)
        if value and (name == _TOKEN or name.startswith(_PREFIX)):
            found["token" if name == _TOKEN else name.removeprefix(_PREFIX).lower()] = value
    return found


def _read_env_file(path: Path) -> list[tuple[str, str]]:
    """Not by dotenv, which finds a line break in "C:\\new" and drops a line with an odd quote."""
    saved = path.read_bytes() if path.is_file() else b""
    lines = saved.decode(json.detect_encoding(saved), errors="replace").splitlines()
    found = (_ASSIGNMENT.fullmatch(line.strip()) for line in lines)
    return [(m[1].removeprefix("export "), m[2] or m[3] or "") for m in found if m]
